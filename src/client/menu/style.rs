//! The colours and small shapes that the parts of a menu share.

use egui::{Align2, Color32};
use glam::Vec2;

use crate::client::hud::Pen;
use crate::client::hud::theme::{FAINT, Type, ink};
use crate::client::scene::Rect;
use crate::client::scene::palette::{DANGER, PLAYERS, WHITE, blend};

pub const UNSELECTED_INK: Color32 = Color32::from_rgb(192, 200, 228);
/// Text is set no smaller than this share of its size to make it fit. After that it is cut short.
const LEAST_TYPE_SCALE: f32 = 0.8;

pub fn accent() -> Color32 {
    ink(PLAYERS[0])
}

pub fn warning_ink() -> Color32 {
    ink(blend(DANGER, WHITE, 0.35))
}

/// The mark of what Enter would work.
pub fn draw_highlight(pen: &Pen, place: Rect, radius: f32) {
    pen.fill(place, radius, accent().gamma_multiply(0.16));
    pen.outline(place, radius, 1.2, accent().gamma_multiply(0.75));
}

/// `share` is from 0 to 1.
pub fn draw_progress_bar(pen: &Pen, bar: Rect, share: f32) {
    let radius = bar.size().y / 2.0;
    pen.fill(bar, radius, FAINT);
    let done = Rect::new(bar.min, bar.size() * Vec2::new(share, 1.0));
    pen.fill(done, radius, accent());
}

/// One line in `width`, in smaller type if it needs that.
pub fn fitted_text(pen: &Pen, width: f32, at: Vec2, anchor: Align2, style: Type, colour: Color32, text: &str) -> Rect {
    let needed = pen.width_of(style, text);
    // Each new size makes egui draw its glyphs again, so there are only a few.
    let scale = if needed <= width {
        1.0
    } else {
        ((19.0 * width / needed).floor() / 20.0).max(LEAST_TYPE_SCALE)
    };
    pen.text_within(width + 1.0, at, anchor, style.scaled(scale), colour, text)
}
