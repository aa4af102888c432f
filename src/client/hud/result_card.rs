//! The card at the end of a round: who won and why, the players' figures, and a chart of their stacks.

use egui::{Align2, Color32};
use glam::vec2;
use twinwell_game::records::Record;
use twinwell_game::{Aid, Summary};
use twinwell_rules::Match;

use super::theme::{FAINT, INK, MUTED, Type, ink};
use super::{Pen, words};
use crate::client::scene::Rect;
use crate::client::scene::palette::{PLAYERS, WARNING};

const PADDING: f32 = 28.0;
/// How far each column's right end lies from the table's, as a share of its width.
const COLUMNS: [f32; 4] = [0.58, 0.42, 0.22, 0.0];
const LINE_HEIGHT: f32 = 27.0;
/// The top of the chart, as a share of the well's height.
const CHART_TOP: f32 = 1.15;

pub struct ResultCard<'a> {
    pub round: &'a Match,
    pub names: &'a [String],
    pub ends_match: bool,
    pub summaries: &'a [Summary],
    pub bests: &'a [Record],
    /// What cost the round its records.
    pub aid: Option<Aid>,
    /// How the connection stands, if that is worth a word.
    pub connection: Option<String>,
}

impl ResultCard<'_> {
    /// Returns the place for the buttons.
    pub fn draw(&self, pen: &Pen) -> Rect {
        let width = (pen.size.x - 16.0).min(580.0);
        let size = vec2(width, 378.0 + 28.0 * self.summaries.len() as f32);
        let card = Rect::new((pen.size - size) * vec2(0.5, 0.3), size);
        let band =
            |top: f32, height: f32| Rect::new(card.min + vec2(PADDING, top), vec2(width - 2.0 * PADDING, height));
        let colour = self.round.winner().map_or(INK, |winner| ink(PLAYERS[winner]));

        pen.card(card, colour);
        self.draw_words(pen, band(0.0, 142.0), colour);
        self.draw_figures(pen, band(142.0, 3.0 * LINE_HEIGHT));
        self.draw_chart(pen, band(size.y - 194.0, 100.0));
        let buttons = band(size.y - 60.0, 38.0);
        Rect::new(buttons.min - vec2(4.0, 0.0), buttons.size() + vec2(8.0, 0.0))
    }

    fn draw_words(&self, pen: &Pen, place: Rect, headline_colour: Color32) {
        let (headline, mut reason) = words::result(self.round, self.names, self.ends_match);
        let mut remarks = Vec::new();
        if !self.bests.is_empty() {
            let bests = self.bests.iter().map(words::record);
            let bests: Vec<String> = bests.map(|(feat, value)| format!("{feat} {value}")).collect();
            remarks.push(format!("New best: {}", bests.join(" · ")));
        }
        if let Some(aid) = self.aid {
            remarks.push(words::no_record(aid).into());
        }
        match &self.connection {
            // A round that was cut short ended because of the connection.
            Some(connection) if !self.round.is_over() => reason = connection.clone(),
            Some(connection) => remarks.push(connection.clone()),
            None => {}
        }

        let line = |y: f32, style: Type, colour: Color32, text: &str| {
            let at = vec2(place.centre().x, place.min.y + y);
            pen.text_within(place.size().x, at, Align2::CENTER_CENTER, style, colour, text);
        };
        line(50.0, Type::TITLE, headline_colour, &headline);
        line(90.0, Type::BODY, MUTED, &reason);
        line(114.0, Type::SMALL, ink(WARNING), &remarks.join("  —  "));
    }

    fn draw_figures(&self, pen: &Pen, table: Rect) {
        let column_ends = COLUMNS.map(|share| table.max.x - table.size().x * share);
        let headings = ["score", words::lines(self.round.rules()), "pieces/s", "attack/min"];
        for (x, heading) in column_ends.into_iter().zip(headings) {
            pen.label(vec2(x, table.min.y), Align2::RIGHT_CENTER, heading);
        }
        for (player, (game, summary)) in self.round.games().iter().zip(self.summaries).enumerate() {
            let y = table.min.y + LINE_HEIGHT * (player + 1) as f32;
            let name = &self.names[player];
            let room = table.size().x * 0.25;
            pen.text_within(
                room,
                vec2(table.min.x, y),
                Align2::LEFT_CENTER,
                Type::BODY,
                ink(PLAYERS[player]),
                name,
            );
            let figures = [
                words::number(game.score()),
                game.lines().to_string(),
                format!("{:.2}", summary.pieces_per_second),
                format!("{:.1}", summary.attack_per_minute),
            ];
            for (x, figure) in column_ends.into_iter().zip(figures) {
                pen.text(vec2(x, y), Align2::RIGHT_CENTER, Type::BODY, INK, &figure);
            }
        }
    }

    fn draw_chart(&self, pen: &Pen, chart: Rect) {
        // From a share of the round's time and a share of the well's height.
        let at = |time: f32, height: f32| {
            let rise = height.min(CHART_TOP) / CHART_TOP;
            vec2(chart.min.x + time * chart.size().x, chart.max.y - rise * chart.size().y)
        };
        for height in [0.0, 1.0] {
            pen.line([at(0.0, height), at(1.0, height)], 1.0, FAINT);
        }
        let length = words::time(self.round.time_ms());
        pen.label(at(0.0, 1.0) - vec2(0.0, 3.0), Align2::LEFT_BOTTOM, "rim");
        pen.label(at(0.0, 0.0) + vec2(0.0, 5.0), Align2::LEFT_TOP, "stack height");
        pen.label(at(1.0, 0.0) + vec2(0.0, 5.0), Align2::RIGHT_TOP, &length);
        for (summary, colour) in self.summaries.iter().zip(PLAYERS) {
            let last_step = (summary.heights.len() - 1) as f32;
            let steps = summary.heights.iter().enumerate();
            pen.line(
                steps.map(|(step, &height)| at(step as f32 / last_step, height)),
                1.8,
                ink(colour),
            );
        }
    }
}
