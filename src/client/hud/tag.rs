//! A few words on a dark ground, over a well.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};

use super::Pen;
use super::theme::{CARD, Type, ink};
use crate::client::scene::Rect;
use crate::client::scene::palette::HOLE;

pub const HEIGHT: f32 = 22.0;
const PADDING: f32 = 10.0;
const MARK_WIDTH: f32 = 13.0;

pub struct Tag {
    pub text: String,
    pub colour: Color32,
    /// Whether the diamond that marks a hole comes before the words.
    pub has_hole_mark: bool,
}

impl Tag {
    pub fn new(text: String, colour: Color32) -> Self {
        Self {
            text,
            colour,
            has_hole_mark: false,
        }
    }

    /// As near to `centre` as it can be while it is between the sides of `room`.
    pub fn draw(&self, pen: &Pen, centre: Vec2, room: Rect, scale: f32) {
        let style = Type::TAG.scaled(scale);
        let mark_width = if self.has_hole_mark { MARK_WIDTH } else { 0.0 };
        let size = vec2(2.0 * PADDING + mark_width, HEIGHT) * scale + vec2(pen.width_of(style, &self.text), 0.0);
        let left = (centre.x - size.x / 2.0).min(room.max.x - size.x).max(room.min.x);
        let ground = Rect::new(vec2(left, centre.y - size.y / 2.0), size);
        pen.fill(ground, size.y / 2.0, CARD);
        pen.outline(ground, size.y / 2.0, 1.0, self.colour.gamma_multiply(0.45));
        if self.has_hole_mark {
            pen.diamond(vec2(left + 13.0 * scale, centre.y), 4.5 * scale, ink(HOLE));
        }
        let at = vec2(left + (PADDING + mark_width) * scale, centre.y);
        pen.text(at, Align2::LEFT_CENTER, style, self.colour, &self.text);
    }
}
