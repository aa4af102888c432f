//! The clock of a race or a blitz, and the pace against the best sprint so far.

use egui::Align2;
use glam::vec2;
use twinwell_game::{Pace, tr};
use twinwell_rules::Game;

use super::theme::{INK, MUTED, Type, ink};
use super::{Pen, words};
use crate::client::scene::palette::{FRIENDLY, WARNING};
use crate::client::scene::{PADDING, Rect};

/// What the clock's type needs.
const FULL_WIDTH: f32 = 236.0;
const PACE_HEIGHT: f32 = 24.0;
/// The end of a blitz, in which the clock changes colour.
const LAST_MS: u32 = 10_000;

pub fn draw(pen: &Pen, mut place: Rect, game: &Game, pace: Option<&Pace>) {
    pen.plate(place);
    if let Some(pace) = pace {
        draw_pace(pen, place.cut_bottom(PACE_HEIGHT), game, pace);
    }
    // Few scales, since each has glyphs of its own.
    let scale = (8.0 * place.size().x / FULL_WIDTH).floor().clamp(1.0, 8.0) / 8.0;
    let time = words::exact_time(game.time_left_ms().unwrap_or(game.time_ms()));
    let is_running_out = game.time_left_ms().is_some_and(|left_ms| left_ms < LAST_MS);
    let colour = if is_running_out { ink(WARNING) } else { INK };
    pen.digits(
        place.centre() + vec2(0.0, 1.0),
        Type::CLOCK.scaled(scale),
        colour,
        &time,
    );
}

/// The best's time on the left, and the lead over it on the right. Under a narrow well, the lead alone.
fn draw_pace(pen: &Pen, strip: Rect, game: &Game, pace: &Pace) {
    let y = strip.centre().y - 2.0;
    let half_width = strip.size().x / 2.0 - 2.0 * PADDING;
    let best = tr!("pace-best", time = words::exact_time(pace.best_ms()));
    let Some(behind_ms) = pace.behind_ms(game) else {
        pen.text_fitted(
            2.0 * half_width,
            strip.centre().with_y(y),
            Align2::CENTER_CENTER,
            Type::SMALL,
            MUTED,
            &best,
        );
        return;
    };
    let seconds = format!("{:.2}", behind_ms.abs() as f64 / 1000.0);
    let (text, colour) = if behind_ms > 0 {
        (tr!("pace-behind", seconds = seconds), WARNING)
    } else {
        (tr!("pace-ahead", seconds = seconds), FRIENDLY)
    };
    if strip.size().x < FULL_WIDTH {
        let middle = strip.centre().with_y(y);
        pen.text_fitted(
            2.0 * half_width,
            middle,
            Align2::CENTER_CENTER,
            Type::STAT,
            ink(colour),
            &text,
        );
        return;
    }
    let left = vec2(strip.min.x + 2.0 * PADDING, y);
    let right = vec2(strip.max.x - 2.0 * PADDING, y);
    pen.text_fitted(half_width, left, Align2::LEFT_CENTER, Type::SMALL, MUTED, &best);
    pen.text_fitted(half_width, right, Align2::RIGHT_CENTER, Type::STAT, ink(colour), &text);
}
