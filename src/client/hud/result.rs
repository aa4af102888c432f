//! The card at the end of a round: who won and why, the players' figures, and a chart of their stacks.

use egui::Align2;
use glam::vec2;
use twinwell_game::records::Record;
use twinwell_rules::Match;

use super::theme::{FAINT, INK, MUTED, Type, ink};
use super::{Pen, words};
use crate::client::scene::Rect;
use crate::client::scene::palette::{PLAYERS, WARNING};
use twinwell_game::Summary;

pub struct Outcome<'a> {
    pub round: &'a Match,
    pub names: &'a [String],
    pub ends_match: bool,
    pub summaries: &'a [Summary],
    pub bests: &'a [Record],
    /// How the connection stands, if that is worth a word.
    pub news: Option<String>,
}

impl Outcome<'_> {
    /// Returns the place for the buttons.
    pub fn draw(&self, pen: &Pen) -> Rect {
        let size = vec2(
            580.0_f32.min(pen.size.x - 16.0),
            378.0 + 28.0 * self.summaries.len() as f32,
        );
        let card = Rect::new((pen.size - size) * vec2(0.5, 0.3), size);
        let (inner, colour) = (
            Rect {
                min: card.min + 28.0,
                max: card.max - 28.0,
            },
            self.round.winner().map_or(INK, |winner| ink(PLAYERS[winner])),
        );
        pen.card(card, colour);
        let line = |y: f32, style, colour, text: &str| {
            pen.text_within(
                inner.size().x,
                vec2(card.centre().x, card.min.y + y),
                Align2::CENTER_CENTER,
                style,
                colour,
                text,
            )
        };
        let (headline, reason) = words::result(self.round, self.names, self.ends_match);
        line(50.0, Type::TITLE, colour, &headline);
        let (cause, news) = if self.round.is_over() {
            (None, self.news.clone())
        } else {
            (self.news.clone(), None)
        };
        line(90.0, Type::BODY, MUTED, &cause.unwrap_or(reason));
        let bests: Vec<String> = self
            .bests
            .iter()
            .map(words::record)
            .map(|(feat, value)| format!("{feat} {value}"))
            .collect();
        let bests = (!bests.is_empty()).then(|| format!("New best: {}", bests.join(" · ")));
        line(
            114.0,
            Type::SMALL,
            ink(WARNING),
            &bests.into_iter().chain(news).collect::<Vec<_>>().join("  —  "),
        );
        self.figures(
            pen,
            Rect {
                min: vec2(inner.min.x, card.min.y + 142.0),
                ..inner
            },
        );
        self.chart(
            pen,
            Rect {
                min: vec2(inner.min.x, inner.max.y - 166.0),
                max: inner.max - vec2(0.0, 66.0),
            },
        );
        Rect {
            min: vec2(inner.min.x - 4.0, inner.max.y - 32.0),
            max: inner.max + vec2(4.0, 6.0),
        }
    }

    fn figures(&self, pen: &Pen, area: Rect) {
        let at = |column: usize, line: usize| {
            vec2(
                area.max.x - area.size().x * [0.58, 0.42, 0.22, 0.0][column],
                area.min.y + 27.0 * line as f32,
            )
        };
        for (column, heading) in ["score", words::lines(self.round.rules()), "pieces/s", "attack/min"]
            .into_iter()
            .enumerate()
        {
            pen.label(at(column, 0), Align2::RIGHT_CENTER, heading);
        }
        for (player, (game, summary)) in self.round.games().iter().zip(self.summaries).enumerate() {
            let y = at(0, player + 1).y;
            pen.text_within(
                area.size().x * 0.25,
                vec2(area.min.x, y),
                Align2::LEFT_CENTER,
                Type::BODY,
                ink(PLAYERS[player]),
                &self.names[player],
            );
            let figures = [
                words::number(game.score()),
                game.lines().to_string(),
                format!("{:.2}", summary.pieces_per_second),
                format!("{:.1}", summary.attack_per_minute),
            ];
            for (column, figure) in figures.iter().enumerate() {
                pen.text(at(column, player + 1), Align2::RIGHT_CENTER, Type::BODY, INK, figure);
            }
        }
    }

    fn chart(&self, pen: &Pen, area: Rect) {
        const TOP: f32 = 1.15;
        let at = |share: f32, height: f32| {
            vec2(
                area.min.x + share * area.size().x,
                area.max.y - height.min(TOP) / TOP * area.size().y,
            )
        };
        [0.0, 1.0]
            .into_iter()
            .for_each(|height| pen.line([at(0.0, height), at(1.0, height)], 1.0, FAINT));
        pen.label(at(0.0, 1.0) - vec2(0.0, 3.0), Align2::LEFT_BOTTOM, "rim");
        pen.label(at(0.0, 0.0) + vec2(0.0, 5.0), Align2::LEFT_TOP, "stack height");
        pen.label(
            at(1.0, 0.0) + vec2(0.0, 5.0),
            Align2::RIGHT_TOP,
            &words::time(self.round.time_ms()),
        );
        for (summary, colour) in self.summaries.iter().zip(PLAYERS) {
            let last = (summary.heights.len() - 1) as f32;
            pen.line(
                summary
                    .heights
                    .iter()
                    .enumerate()
                    .map(|(step, &height)| at(step as f32 / last, height)),
                1.8,
                ink(colour),
            );
        }
    }
}
