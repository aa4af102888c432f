//! Small things laid over the picture: the countdown, hints, notices and a replay's seek bar.

use std::time::Duration;

use egui::Align2;
use glam::vec2;

use super::theme::{CARD, FAINT, INK, MUTED, Type, ink};
use super::{Pen, words};
use crate::client::replay_player::ReplayPlayer;
use crate::client::scene::Rect;
use crate::client::scene::palette::{PLAYERS, WARNING};

pub fn countdown(pen: &Pen, left: Duration) {
    let seconds = left.as_secs_f32();
    let number = seconds.ceil().max(1.0);
    let pen = pen.faded(0.25 + 2.0 * (seconds - number + 1.0));
    pen.text(
        pen.size * vec2(0.5, 0.42),
        Align2::CENTER_CENTER,
        Type::HUGE,
        INK,
        &number.to_string(),
    );
}

/// The line of hints at the foot of the picture.
pub fn footer(pen: &Pen, hints: &[(&str, &str)]) {
    pen.faded(0.7).hints(vec2(pen.size.x / 2.0, pen.size.y - 14.0), hints);
}

/// A passing message at the top of the picture.
pub fn notice(pen: &Pen, text: &str, is_warning: bool) {
    let (at, width) = (vec2(pen.size.x / 2.0, 16.0), pen.size.x - 60.0);
    let colour = if is_warning { ink(WARNING) } else { INK };
    // Set once unseen, to learn how large a ground it needs.
    let words = pen.faded(0.0).paragraph(width, at, Type::SMALL, colour, text);
    pen.fill(
        Rect {
            min: words.min - vec2(14.0, 8.0),
            max: words.max + vec2(14.0, 8.0),
        },
        10.0,
        CARD,
    );
    pen.paragraph(width, at, Type::SMALL, colour, text);
}

/// Returns the bar's place, for the mouse.
pub fn seek_bar(pen: &Pen, playback: &ReplayPlayer) -> Rect {
    let (now_ms, end_ms) = (playback.state().time_ms(), playback.replay().end_ms);
    let bar = Rect {
        min: vec2(120.0, pen.size.y - 39.0),
        max: pen.size - vec2(120.0, 35.0),
    };
    let head = vec2(
        bar.min.x + bar.size().x * now_ms as f32 / end_ms.max(1) as f32,
        bar.centre().y,
    );
    pen.fill(bar, 2.0, FAINT);
    pen.fill(
        Rect {
            max: vec2(head.x, bar.max.y),
            ..bar
        },
        2.0,
        ink(PLAYERS[0]),
    );
    pen.dot(head, 6.0, INK);
    let pace = if playback.is_paused() {
        "paused".into()
    } else {
        format!("{}×", playback.speed())
    };
    pen.text(
        vec2(24.0, head.y),
        Align2::LEFT_CENTER,
        Type::SMALL,
        INK,
        &words::exact_time(now_ms),
    );
    pen.text(
        vec2(pen.size.x - 18.0, head.y),
        Align2::RIGHT_CENTER,
        Type::SMALL,
        MUTED,
        &format!("{} · {pace}", words::time(end_ms)),
    );
    Rect {
        min: bar.min - vec2(0.0, 12.0),
        max: bar.max + vec2(0.0, 12.0),
    }
}
