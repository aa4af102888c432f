//! The type and the colours of all text.

use egui::epaint::text::VariationCoords;
use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId, TextFormat};

use crate::client::scene::palette::Colour;

pub const INK: Color32 = Color32::from_rgb(238, 242, 255);
pub const MUTED: Color32 = Color32::from_rgb(158, 168, 204);
pub const FAINT: Color32 = Color32::from_rgba_premultiplied(34, 38, 56, 56);
/// Under the HUD's words, so that they read over any stage.
pub const PLATE: Color32 = Color32::from_rgba_premultiplied(6, 7, 20, 196);
pub const CARD: Color32 = Color32::from_rgba_premultiplied(9, 10, 27, 236);

/// A size in points, a weight from 100 to 900, and the extra room between letters.
#[derive(Clone, Copy)]
pub struct Type(f32, f32, f32);

impl Type {
    pub const HUGE: Self = Self(150.0, 800.0, 0.0);
    pub const LOGO: Self = Self(78.0, 900.0, 2.0);
    pub const TRIUMPH: Self = Self(52.0, 900.0, 0.0);
    pub const CLOCK: Self = Self(42.0, 750.0, 0.0);
    pub const HEADLINE: Self = Self(28.0, 800.0, 0.0);
    pub const TITLE: Self = Self(42.0, 800.0, 0.0);
    pub const SCORE: Self = Self(32.0, 700.0, 0.0);
    pub const NAME: Self = Self(22.0, 750.0, 0.2);
    pub const FEAT: Self = Self(48.0, 900.0, 1.0);
    pub const CALLOUT: Self = Self(21.0, 850.0, 2.0);
    pub const NUMBER: Self = Self(23.0, 700.0, 0.0);
    pub const PLAYER: Self = Self(19.0, 750.0, 0.0);
    pub const STAT: Self = Self(16.0, 700.0, 0.0);
    pub const COUNT: Self = Self(18.0, 700.0, 0.0);
    pub const BODY: Self = Self(17.0, 450.0, 0.0);
    pub const DETAIL: Self = Self(15.0, 450.0, 0.0);
    pub const SMALL: Self = Self(13.0, 500.0, 0.1);
    pub const TAG: Self = Self(13.0, 650.0, 0.1);
    pub const KEY: Self = Self(12.0, 700.0, 0.0);
    pub const CAPTION: Self = Self(12.5, 550.0, 0.0);
    pub const TINY: Self = Self(11.0, 550.0, 0.0);
    /// These two are set in capitals.
    pub const HEADING: Self = Self(13.0, 800.0, 1.2);
    pub const LABEL: Self = Self(11.5, 650.0, 1.6);

    pub fn scaled(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1, self.2 * factor)
    }

    pub fn size(self) -> f32 {
        self.0
    }

    pub fn format(self, color: Color32) -> TextFormat {
        let Self(size, weight, extra_letter_spacing) = self;
        let coords = VariationCoords::new([(b"wght", weight), (b"opsz", size.clamp(14.0, 32.0))]);
        TextFormat {
            font_id: FontId::proportional(size),
            color,
            extra_letter_spacing,
            coords,
            ..TextFormat::default()
        }
    }
}

pub fn ink([red, green, blue]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// An egui context that sets everything in Inter.
pub fn context() -> Context {
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert(
        "Inter".into(),
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).into(),
    );
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec!["Inter".into()]);
    }
    let context = Context::default();
    context.set_fonts(fonts);
    // Light text on a dark ground needs the dark theme's coverage curve.
    context.set_theme(egui::Theme::Dark);
    context
}
