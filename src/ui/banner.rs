//! Messages in the middle of the picture: the countdown, the pause and the result.

use std::time::Duration;

use egui::Align2;
use glam::vec2;
use twinwell_rules::Match;

use super::theme::{INK, MUTED, Type, ink};
use super::{Pen, words};
use crate::scene::Area;
use crate::scene::palette::PLAYERS;

pub fn countdown(pen: &Pen, left: Duration) {
    let seconds = left.as_secs_f32();
    let number = seconds.ceil().max(1.0);
    let pen = pen.faded(0.25 + 2.0 * (seconds - number + 1.0));
    pen.text(pen.size * vec2(0.5, 0.42), Align2::CENTER_CENTER, Type::HUGE, INK, &number.to_string());
}

pub fn pause(pen: &Pen, hints: &[(&str, &str)]) {
    message(pen, INK, "Paused", "", hints);
}

pub fn result(pen: &Pen, round: &Match, names: &[String], ends_match: bool, hints: &[(&str, &str)]) {
    let (headline, reason) = words::result(round, names, ends_match);
    message(pen, round.winner().map_or(INK, |winner| ink(PLAYERS[winner])), &headline, &reason, hints);
}

/// The line of hints at the foot of the picture.
pub fn footer(pen: &Pen, hints: &[(&str, &str)]) {
    pen.faded(0.7).hints(vec2(pen.size.x / 2.0, pen.size.y - 16.0), hints);
}

fn message(pen: &Pen, colour: egui::Color32, headline: &str, reason: &str, hints: &[(&str, &str)]) {
    let width = (pen.width_of(Type::TITLE, headline).max(pen.width_of(Type::BODY, reason)) + 90.0)
        .max(420.0)
        .min(pen.size.x - 20.0);
    let size = vec2(width, if reason.is_empty() { 150.0 } else { 180.0 });
    let card = Area::new(pen.size * vec2(0.5, 0.4) - size / 2.0, size);
    pen.card(card, colour);
    let row = |y: f32| vec2(card.centre().x, card.min.y + y);
    pen.text_within(width - 40.0, row(56.0), Align2::CENTER_CENTER, Type::TITLE, colour, headline);
    pen.text_within(width - 40.0, row(100.0), Align2::CENTER_CENTER, Type::BODY, MUTED, reason);
    pen.hints(row(size.y - 36.0), hints);
}
