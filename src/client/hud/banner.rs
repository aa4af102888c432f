//! Small things laid over the picture: the countdown and a replay's seek bar.

use std::time::Duration;

use egui::Align2;
use glam::vec2;
use twinwell_game::tr;

use super::theme::{FAINT, INK, MUTED, Type, ink};
use super::{Pen, words};
use crate::client::scene::Rect;
use crate::client::scene::palette::PLAYERS;

/// Each number fades as its second runs out.
pub fn countdown(pen: &Pen, left: Duration) {
    let seconds = left.as_secs_f32();
    let number = seconds.ceil().max(1.0);
    let pen = pen.faded(0.25 + 2.0 * (seconds - number + 1.0));
    let at = pen.size * vec2(0.5, 0.42);
    pen.text(at, Align2::CENTER_CENTER, Type::HUGE, INK, &number.to_string());
}

/// `speed` is `None` during a pause. Returns the place in which the mouse is on the bar.
pub fn seek_bar(pen: &Pen, now_ms: u32, end_ms: u32, speed: Option<f64>) -> Rect {
    let bar = Rect::new(vec2(120.0, pen.size.y - 39.0), vec2(pen.size.x - 240.0, 4.0));
    let share = now_ms as f32 / end_ms.max(1) as f32;
    let played = Rect::new(bar.min, bar.size() * vec2(share, 1.0));
    let y = bar.centre().y;
    pen.fill(bar, 2.0, FAINT);
    pen.fill(played, 2.0, ink(PLAYERS[0]));
    pen.dot(vec2(played.max.x, y), 6.0, INK);

    let pace = speed.map_or(tr!("seek-bar-paused"), |speed| format!("{speed}×"));
    let position = words::exact_time(now_ms);
    let length = format!("{} · {pace}", words::time(end_ms));
    pen.text(vec2(24.0, y), Align2::LEFT_CENTER, Type::SMALL, INK, &position);
    pen.text(
        vec2(pen.size.x - 18.0, y),
        Align2::RIGHT_CENTER,
        Type::SMALL,
        MUTED,
        &length,
    );

    let reach = vec2(0.0, 12.0);
    Rect::new(bar.min - reach, bar.size() + 2.0 * reach)
}
