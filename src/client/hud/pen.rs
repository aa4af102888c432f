//! Drawing text and simple shapes, in points from the picture's top left.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, Galley, Painter, Pos2, Shadow, Shape, Stroke, StrokeKind, Ui};
use glam::{Vec2, vec2};

use super::theme::{CARD, FAINT, INK, MUTED, PLATE, Type};
use crate::client::scene::Rect;

pub const KEY_CAP_HEIGHT: f32 = 18.0;
/// Type is made no smaller than this to fit.
const LEAST_FITTED_SIZE: f32 = 10.5;

#[derive(Clone)]
pub struct Pen {
    painter: Painter,
    /// The whole picture.
    pub size: Vec2,
}

impl Pen {
    /// It draws where `ui` does, and is clipped as that is.
    pub fn new(ui: &Ui, size: Vec2) -> Self {
        Self {
            painter: ui.painter().clone(),
            size,
        }
    }

    /// A pen whose marks are only this opaque.
    pub fn faded(&self, opacity: f32) -> Self {
        let mut pen = self.clone();
        pen.painter.multiply_opacity(opacity.clamp(0.0, 1.0));
        pen
    }

    /// A pen that leaves no mark outside `rect`.
    pub fn within(&self, rect: Rect) -> Self {
        Self {
            painter: self.painter.with_clip_rect(to_egui(rect)),
            size: self.size,
        }
    }

    pub fn text(&self, at: Vec2, anchor: Align2, style: Type, colour: Color32, text: &str) -> Rect {
        self.text_within(f32::INFINITY, at, anchor, style, colour, text)
    }

    /// One line, cut short if it is wider than `width`.
    pub fn text_within(&self, width: f32, at: Vec2, anchor: Align2, style: Type, colour: Color32, text: &str) -> Rect {
        self.place(
            at,
            anchor,
            self.lay_out(text, style, colour, TextWrapping::truncate_at_width(width)),
        )
    }

    /// One line, in smaller type if it is wider than `width`, and cut short only if that is not enough.
    pub fn text_fitted(&self, width: f32, at: Vec2, anchor: Align2, style: Type, colour: Color32, text: &str) -> Rect {
        // There are few sizes, since each has glyphs of its own.
        let styles = [1.0, 0.875, 0.75, 0.625].map(|factor| style.scaled(factor));
        let readable = styles.into_iter().filter(|smaller| smaller.size() >= LEAST_FITTED_SIZE);
        let mut fitted = style;
        for smaller in readable {
            fitted = smaller;
            if self.width_of(smaller, text) <= width {
                break;
            }
        }
        self.text_within(width, at, anchor, fitted, colour, text)
    }

    /// A number that changes fast, placed by its centre. Every digit gets the same width, so that none shakes.
    pub fn digits(&self, centre: Vec2, style: Type, colour: Color32, text: &str) {
        let width = |letter: &str| match letter.parse::<u8>() {
            Ok(_) => self.width_of(style, "0"),
            Err(_) => self.width_of(style, letter),
        };
        let letters: Vec<String> = text.chars().map(String::from).collect();
        let mut left = centre.x - letters.iter().map(|letter| width(letter)).sum::<f32>() / 2.0;
        for letter in &letters {
            let middle = centre.with_x(left + width(letter) / 2.0);
            self.text(middle, Align2::CENTER_CENTER, style, colour, letter);
            left += width(letter);
        }
    }

    /// Lines of at most `width`, placed by the middle of their top.
    pub fn paragraph(&self, width: f32, at: Vec2, style: Type, colour: Color32, text: &str) -> Rect {
        self.place(
            at,
            Align2::CENTER_TOP,
            self.lay_out(text, style, colour, TextWrapping::wrap_at_width(width)),
        )
    }

    /// Two lines at most, placed by their middle.
    pub fn caption(&self, width: f32, centre: Vec2, style: Type, colour: Color32, text: &str) {
        let wrap = TextWrapping {
            max_rows: 2,
            ..TextWrapping::wrap_at_width(width)
        };
        self.place(centre, Align2::CENTER_CENTER, self.lay_out(text, style, colour, wrap));
    }

    fn place(&self, at: Vec2, anchor: Align2, galley: Arc<Galley>) -> Rect {
        let place = anchor.anchor_size(pos(at), galley.size());
        self.painter.galley(place.min, galley, INK);
        from_egui(place)
    }

    pub fn width_of(&self, style: Type, text: &str) -> f32 {
        self.lay_out(text, style, INK, TextWrapping::no_max_width()).size().x
    }

    /// A small heading in capitals.
    pub fn label(&self, at: Vec2, anchor: Align2, text: &str) {
        self.text(at, anchor, Type::LABEL, MUTED, &text.to_uppercase());
    }

    pub fn key_cap_width(&self, label: &str) -> f32 {
        (self.width_of(Type::KEY, label) + 9.0).max(KEY_CAP_HEIGHT)
    }

    /// A drawn key, placed by its centre.
    pub fn key_cap(&self, centre: Vec2, label: &str) {
        self.key_cap_in(centre, label, FAINT, INK);
    }

    /// A key that stands out over a well.
    pub fn tinted_key_cap(&self, centre: Vec2, label: &str, colour: Color32) {
        self.key_cap_in(centre, label, colour, CARD.to_opaque());
    }

    fn key_cap_in(&self, centre: Vec2, label: &str, ground: Color32, colour: Color32) {
        let size = vec2(self.key_cap_width(label), KEY_CAP_HEIGHT);
        self.fill(Rect::new(centre - size / 2.0, size), 4.0, ground);
        // At the size of a letter, a comma or a quote is only a speck.
        let (style, lift) = match label {
            "," | "." | ", ." => (Type::NAME, 5.5),
            "'" | "`" => (Type::NAME, -4.0),
            _ => (Type::KEY, 0.0),
        };
        self.text(centre - vec2(0.0, lift), Align2::CENTER_CENTER, style, colour, label);
    }

    pub fn fill(&self, rect: Rect, radius: f32, colour: Color32) {
        self.painter.rect_filled(to_egui(rect), radius, colour);
    }

    pub fn outline(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        self.painter
            .rect_stroke(to_egui(rect), radius, Stroke::new(width, colour), StrokeKind::Inside);
    }

    /// The ground for a part of the HUD.
    pub fn plate(&self, rect: Rect) {
        self.fill(rect, 8.0, PLATE);
    }

    /// A filled shape whose edge fades out over `reach`.
    pub fn glow(&self, rect: Rect, radius: f32, reach: f32, colour: Color32) {
        let shadow = Shadow {
            blur: reach as u8,
            spread: (reach / 4.0) as u8,
            color: colour,
            ..Shadow::NONE
        };
        self.painter.add(shadow.as_shape(to_egui(rect), radius));
    }

    /// The ground for a message or a menu, with a lit top edge.
    pub fn card(&self, rect: Rect, accent: Color32) {
        self.fill(rect, 14.0, CARD);
        self.outline(rect, 14.0, 1.0, FAINT);
        self.fill(
            Rect::new(rect.min + vec2(28.0, 0.0), vec2(rect.size().x - 56.0, 3.0)),
            1.5,
            accent,
        );
    }

    pub fn line(&self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: Color32) {
        self.painter
            .line(points.into_iter().map(pos).collect(), Stroke::new(width, colour));
    }

    pub fn dot(&self, centre: Vec2, radius: f32, colour: Color32) {
        self.painter.circle_filled(pos(centre), radius, colour);
    }

    /// It must be convex.
    pub fn polygon(&self, corners: impl IntoIterator<Item = Vec2>, colour: Color32) {
        let corners = corners.into_iter().map(pos).collect();
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    pub fn diamond(&self, centre: Vec2, radius: f32, colour: Color32) {
        let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        self.polygon(corners.map(|corner| centre + corner * radius), colour);
    }

    /// One pixel's width in points.
    pub fn pixel(&self) -> f32 {
        1.0 / self.painter.pixels_per_point()
    }

    /// The nearest corner of a pixel.
    pub fn snap(&self, at: Vec2) -> Vec2 {
        (at / self.pixel()).round() * self.pixel()
    }

    /// Many rectangles with hard edges on whole pixels, at two triangles each.
    pub fn blocks(&self, blocks: impl IntoIterator<Item = (Rect, Color32)>) {
        let mut mesh = egui::Mesh::default();
        for (rect, colour) in blocks {
            mesh.add_colored_rect(
                to_egui(Rect {
                    min: self.snap(rect.min),
                    max: self.snap(rect.max),
                }),
                colour,
            );
        }
        self.painter.add(Shape::mesh(mesh));
    }

    fn lay_out(&self, text: &str, style: Type, colour: Color32, wrap: TextWrapping) -> Arc<Galley> {
        self.painter.layout_job(LayoutJob {
            wrap,
            ..LayoutJob::single_section(text.into(), style.format(colour))
        })
    }
}

fn pos(at: Vec2) -> Pos2 {
    Pos2::new(at.x, at.y)
}

pub fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(pos(rect.min), pos(rect.max))
}

pub fn from_egui(rect: egui::Rect) -> Rect {
    Rect {
        min: vec2(rect.min.x, rect.min.y),
        max: vec2(rect.max.x, rect.max.y),
    }
}
