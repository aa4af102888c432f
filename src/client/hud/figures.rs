//! A player's live figures: the one that the mode is played for, how fast they play, and how far they have got.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};
use twinwell_game::{Totals, tr};
use twinwell_rules::{Game, Mode};

use super::theme::{INK, MUTED, Type, ink};
use super::{Pen, words};
use crate::client::scene::palette::DANGER;
use crate::client::scene::{Form, GAP, PADDING, Panel, RATE_HEIGHT, Rect, STAT_HEIGHT};

/// What each figure needs in the row under a small well.
const FIGURE_WIDTH: f32 = 76.0;

/// Something to know about a player's round, or about all the rounds of their match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Score,
    ScorePerMinute,
    Lines,
    Pieces,
    PiecesPerSecond,
    AttackPerMinute,
    KeysPerPiece,
    Sent,
    Time,
}

impl Figure {
    pub fn label(self, is_flat: bool) -> String {
        tr!(match self {
            Self::Score => "figure-score",
            Self::ScorePerMinute => "figure-score-per-minute",
            Self::Lines if is_flat => "figure-lines",
            Self::Lines => "figure-layers",
            Self::Pieces => "figure-pieces",
            Self::PiecesPerSecond => "figure-pieces-per-second",
            Self::AttackPerMinute => "figure-attack-per-minute",
            Self::KeysPerPiece => "figure-keys-per-piece",
            Self::Sent if is_flat => "figure-rows-sent",
            Self::Sent => "figure-layers-sent",
            Self::Time => "figure-time",
        })
    }

    pub fn value(self, totals: &Totals) -> String {
        match self {
            Self::Score => words::number(totals.score),
            Self::ScorePerMinute => words::number(totals.score_per_minute()),
            Self::Lines => words::number(totals.lines),
            Self::Pieces => words::number(totals.pieces),
            Self::PiecesPerSecond => format!("{:.2}", totals.pieces_per_second()),
            Self::AttackPerMinute => format!("{:.1}", totals.attack_per_minute()),
            Self::KeysPerPiece => format!("{:.2}", totals.keys_per_piece()),
            Self::Sent => words::number(totals.sent),
            Self::Time => words::time(totals.time_ms.try_into().unwrap_or(u32::MAX)),
        }
    }

    /// How fast a player plays. Only a duel has anyone to send rows to.
    pub fn rates(mode: Mode) -> [Self; 4] {
        let last = if mode.is_duel() { Self::Sent } else { Self::Pieces };
        [Self::PiecesPerSecond, Self::AttackPerMinute, Self::KeysPerPiece, last]
    }
}

/// A figure as it is drawn.
struct Reading {
    label: String,
    value: String,
    colour: Color32,
}

/// `extra_presses` is `None` for anyone but a person at this computer.
pub fn draw(pen: &Pen, panel: &Panel, game: &Game, mode: Mode, extra_presses: Option<u32>) {
    let scale = panel.text_scale;
    let read = |figure: Figure| Reading::of(figure, game, mode);
    let chief = if mode.is_race() { Figure::Lines } else { Figure::Score };
    if let Some(mut rect) = panel.score {
        rect.max.y -= GAP / 2.0;
        pen.plate(rect);
        read(chief).draw_large(pen, rect.shrunk(vec2(PADDING, 3.0)), scale);
    }
    if let Some(rect) = panel.rates {
        pen.plate(rect);
        let mut inside = rect.shrunk(Vec2::splat(PADDING));
        if panel.form == Form::Rival {
            let figures = if mode.is_duel() {
                [Figure::Sent, Figure::AttackPerMinute, Figure::PiecesPerSecond]
            } else {
                [chief, Figure::PiecesPerSecond, Figure::KeysPerPiece]
            };
            draw_side_by_side(pen, inside, scale, &figures.map(read));
        } else {
            for figure in Figure::rates(mode)
                .into_iter()
                .take(fitting(inside, RATE_HEIGHT * scale))
            {
                read(figure).draw_large(pen, inside.cut_top(RATE_HEIGHT * scale), scale);
            }
        }
    }
    if let Some(rect) = panel.stats {
        pen.plate(rect);
        let mut inside = rect.shrunk(Vec2::splat(PADDING));
        for reading in stats(game, mode, extra_presses)
            .iter()
            .take(fitting(inside, STAT_HEIGHT * scale))
        {
            reading.draw_small(pen, inside.cut_top(STAT_HEIGHT * scale), scale);
        }
    }
}

/// How many figures of this height a place was made for.
fn fitting(place: Rect, height: f32) -> usize {
    (place.size().y / height).round() as usize
}

/// As many as fit.
fn draw_side_by_side(pen: &Pen, place: Rect, scale: f32, readings: &[Reading]) {
    let count = ((place.size().x / (FIGURE_WIDTH * scale)) as usize).clamp(1, readings.len());
    let width = place.size().x / count as f32;
    for (index, reading) in readings.iter().take(count).enumerate() {
        let column = place.column(place.min.x + index as f32 * width, width - PADDING / 2.0);
        reading.draw_large(pen, column, scale);
    }
}

/// The most useful first.
fn stats(game: &Game, mode: Mode, extra_presses: Option<u32>) -> [Reading; 4] {
    let read = |figure: Figure| Reading::of(figure, game, mode);
    let level = Reading {
        label: tr!("figure-level"),
        value: game.level().to_string(),
        colour: INK,
    };
    let garbage = Reading {
        label: tr!("figure-garbage"),
        value: game.pending().to_string(),
        colour: if game.pending() > 0 { ink(DANGER) } else { MUTED },
    };
    let finesse_or = |figure: Figure| match extra_presses {
        Some(count) => Reading {
            label: tr!("figure-extra-presses"),
            value: count.to_string(),
            colour: INK,
        },
        None => read(figure),
    };
    match mode {
        Mode::Sprint | Mode::Dig => [
            read(Figure::Score),
            level,
            finesse_or(Figure::Time),
            read(Figure::ScorePerMinute),
        ],
        Mode::Blitz => [
            read(Figure::Lines),
            level,
            finesse_or(Figure::Time),
            read(Figure::ScorePerMinute),
        ],
        Mode::Marathon => [
            read(Figure::Lines),
            level,
            read(Figure::Time),
            read(Figure::ScorePerMinute),
        ],
        _ => [read(Figure::Lines), level, read(Figure::Time), garbage],
    }
}

impl Reading {
    fn of(figure: Figure, game: &Game, mode: Mode) -> Self {
        let mut value = figure.value(&Totals::of(game));
        let mut label = figure.label(game.rules().is_flat());
        match game.lines_left().filter(|_| figure == Figure::Lines) {
            Some(left) if mode == Mode::Dig => {
                label = tr!("figure-to-dig");
                value = left.to_string();
            }
            Some(_) => value = format!("{value} / {}", game.goal_lines()),
            None => {}
        }
        Self {
            label,
            value,
            colour: INK,
        }
    }

    /// The label over the value.
    fn draw_large(&self, pen: &Pen, place: Rect, scale: f32) {
        let width = place.size().x;
        let line = |y: f32| place.min + vec2(0.0, y * scale);
        pen.text_fitted(
            width,
            line(8.0),
            Align2::LEFT_CENTER,
            Type::CAPTION.scaled(scale),
            MUTED,
            &self.label,
        );
        pen.text_fitted(
            width,
            line(27.0),
            Align2::LEFT_CENTER,
            Type::NUMBER.scaled(scale),
            self.colour,
            &self.value,
        );
    }

    /// The label beside the value.
    fn draw_small(&self, pen: &Pen, place: Rect, scale: f32) {
        let width = place.size().x;
        let right = place.centre().with_x(place.max.x);
        let style = Type::STAT.scaled(scale);
        let value = pen.text_fitted(
            0.6 * width,
            right,
            Align2::RIGHT_CENTER,
            style,
            self.colour,
            &self.value,
        );
        let left = right.with_x(place.min.x);
        let room = width - value.size().x - 3.0;
        pen.text_fitted(
            room,
            left,
            Align2::LEFT_CENTER,
            Type::CAPTION.scaled(scale),
            MUTED,
            &self.label,
        );
    }
}
