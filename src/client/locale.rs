//! Choosing the window's language, from the setting, the system's language and the system's fonts.

use egui::FontFamily;
use egui::epaint::text::FallbackRequest;
use twinwell_game::language::Language;

use super::ui_layer::{FallbackFonts, UiLayer};

/// It is never translated, since it is shown only where Chinese cannot be.
pub const NO_CHINESE_FONT: &str = "No Chinese font is installed, so the game is in English. Install Noto Sans CJK \
    or WenQuanYi Micro Hei (on Debian or Ubuntu: sudo apt install fonts-wqy-microhei), and start the game again.";

/// A letter that only Simplified Chinese has, so that a Japanese font does not pass for a Chinese one.
const CHINESE_LETTER: &str = "对";

/// What the system has to say about text.
#[derive(Clone, Default)]
pub struct Locale {
    pub language: Language,
    pub fonts: Option<FallbackFonts>,
}

impl Locale {
    pub fn ui_layer(&self) -> UiLayer {
        match &self.fonts {
            Some(fonts) => UiLayer::with_fallback_fonts(fonts.clone()),
            None => UiLayer::new(),
        }
    }

    /// The language that a setting asks for. If no font can show it, the error says what to install.
    pub fn language_for(&self, setting: Option<Language>) -> Result<Language, &'static str> {
        match setting.unwrap_or(self.language) {
            Language::Chinese if !self.has_chinese_font() => Err(NO_CHINESE_FONT),
            language => Ok(language),
        }
    }

    fn has_chinese_font(&self) -> bool {
        let request = FallbackRequest {
            cluster: CHINESE_LETTER,
            family: &FontFamily::Proportional,
        };
        match &self.fonts {
            Some(FallbackFonts::Files(files)) => files.font_for(&request).is_some(),
            #[cfg(target_arch = "wasm32")]
            Some(FallbackFonts::Letters(_)) => true,
            None => false,
        }
    }
}
