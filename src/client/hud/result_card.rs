//! The card at the end of a round: who won and why, the players' figures, and a chart of their stacks.
//!
//! Once a match is decided, the figures and the chart are of all its rounds.

use egui::{Align2, Color32};
use glam::vec2;
use twinwell_game::language::given_name;
use twinwell_game::records::Record;
use twinwell_game::{Aid, Score, Summary, Totals, tr};
use twinwell_rules::Match;

use super::figures::Figure;
use super::theme::{CARD, FAINT, INK, MUTED, Type, ink};
use super::verdict::Verdict;
use super::{Pen, stack_chart, words};
use crate::client::scene::Rect;
use crate::client::scene::palette::{FRIENDLY, PLAYERS, WARNING};

const WIDTH: f32 = 640.0;
const PADDING: f32 = 28.0;
const RADIUS: f32 = 14.0;
/// The heights of the card's parts, from the top.
const HEADLINE_HEIGHT: f32 = 100.0;
const WINS_HEIGHT: f32 = 54.0;
const LINE_HEIGHT: f32 = 26.0;
const CHART_HEIGHT: f32 = 140.0;
const BUTTONS_HEIGHT: f32 = 38.0;
const GAP: f32 = 10.0;
/// The share of the table that the names have.
const NAME_SHARE: f32 = 0.2;

pub struct ResultCard<'a> {
    pub round: &'a Match,
    pub names: &'a [String],
    pub score: &'a Score,
    /// The rounds that the figures are of, oldest first.
    pub summaries: &'a [Summary],
    pub bests: &'a [Record],
    /// The best sprint's time, as it was before this round.
    pub best_sprint_ms: Option<u32>,
    /// What cost the round its records.
    pub aid: Option<Aid>,
    /// How the connection stands, if that is worth a word.
    pub connection: Option<String>,
}

impl ResultCard<'_> {
    /// Returns the place for the buttons.
    pub fn draw(&self, pen: &Pen) -> Rect {
        let verdict = Verdict::of(self.round, self.names, self.score);
        let remarks = self.remarks(&verdict);
        let has_wins = self.names.len() == 2 && self.score.wins_needed() > 1;
        let wins_height = if has_wins { WINS_HEIGHT } else { 0.0 };
        let remarks_height = LINE_HEIGHT * remarks.len() as f32;
        let table_height = LINE_HEIGHT * (1 + self.names.len()) as f32;
        let parts = HEADLINE_HEIGHT + wins_height + remarks_height + table_height + CHART_HEIGHT + BUTTONS_HEIGHT;
        let size = vec2(WIDTH.min(pen.size.x - 16.0), parts + 6.0 * GAP);
        let card = Rect::new(((pen.size - size) * vec2(0.5, 0.35)).max(vec2(0.0, 4.0)), size);

        let mut rest = card.shrunk(vec2(PADDING, 0.0));
        self.draw_headline(pen, card, rest.cut_top(HEADLINE_HEIGHT), &verdict);
        rest.cut_top(GAP);
        if has_wins {
            self.draw_wins(pen, rest.cut_top(wins_height));
        }
        for (text, colour) in &remarks {
            let line = rest.cut_top(LINE_HEIGHT);
            pen.text_fitted(
                line.size().x,
                line.centre(),
                Align2::CENTER_CENTER,
                Type::BODY,
                *colour,
                text,
            );
        }
        rest.cut_top(GAP);
        self.draw_figures(pen, rest.cut_top(table_height));
        rest.cut_top(GAP);
        stack_chart::draw(pen, rest.cut_top(CHART_HEIGHT), self.summaries);
        rest.cut_top(GAP);
        rest.cut_top(BUTTONS_HEIGHT).shrunk(vec2(-4.0, 0.0))
    }

    /// A match that is won, or a sprint that is run, fills the card's top with the winner's colour.
    fn draw_headline(&self, pen: &Pen, card: Rect, place: Rect, verdict: &Verdict) {
        let accent = self.round.winner().map_or(INK, |winner| ink(PLAYERS[winner]));
        let (colour, label_colour) = if verdict.is_triumph {
            pen.glow(card, RADIUS, 40.0, accent.gamma_multiply(0.55));
            pen.fill(card, RADIUS, CARD.to_opaque());
            pen.within(card.with_height_of(place)).fill(card, RADIUS, accent);
            (CARD.to_opaque(), CARD.to_opaque())
        } else {
            pen.fill(card, RADIUS, CARD);
            pen.card(card, accent);
            (accent, MUTED)
        };
        let line = |y: f32, style: Type, colour: Color32, text: &str| {
            let at = vec2(place.centre().x, place.min.y + y);
            pen.text_fitted(place.size().x, at, Align2::CENTER_CENTER, style, colour, text);
        };
        let style = if verdict.is_triumph { Type::TRIUMPH } else { Type::TITLE };
        line(24.0, Type::HEADING, label_colour, &verdict.label.to_uppercase());
        line(63.0, style, colour, &verdict.headline);
    }

    /// Such as "Ada  2 – 1  Ben".
    fn draw_wins(&self, pen: &Pen, place: Rect) {
        let middle = place.centre();
        pen.text(middle, Align2::CENTER_CENTER, Type::SCORE, MUTED, "–");
        let sides = [(-1.0, Align2::RIGHT_CENTER), (1.0, Align2::LEFT_CENTER)];
        for (player, (side, anchor)) in sides.into_iter().enumerate() {
            let colour = ink(PLAYERS[player]);
            let wins = self.score.wins()[player].to_string();
            let number = pen.text(middle + vec2(20.0 * side, 0.0), anchor, Type::TITLE, colour, &wins);
            let reach = 38.0 + number.size().x;
            let name = given_name(&self.names[player]);
            let room = place.size().x / 2.0 - reach;
            pen.text_fitted(
                room,
                middle + vec2(reach * side, 0.0),
                anchor,
                Type::NAME,
                colour,
                &name,
            );
        }
    }

    /// The lines under the headline, each with its colour.
    fn remarks(&self, verdict: &Verdict) -> Vec<(String, Color32)> {
        let mut remarks = Vec::new();
        // A round that was cut short ended because of the connection.
        if self.round.is_over() || self.connection.is_none() {
            remarks.push((verdict.reason.clone(), MUTED));
        }
        for (player, name) in self.names.iter().enumerate() {
            let own = self.bests.iter().filter(|best| best.player == *name);
            let bests: Vec<String> = own
                .map(words::record)
                .map(|(feat, value)| format!("{feat} {value}"))
                .collect();
            if !bests.is_empty() && !self.names[..player].contains(name) {
                let text = tr!("result-new-best", name = given_name(name), bests = bests.join(" · "));
                remarks.push((text, ink(FRIENDLY)));
            }
        }
        remarks.extend(self.against_best());
        if let Some(aid) = self.aid {
            remarks.push((words::no_record(aid), ink(WARNING)));
        }
        if let Some(connection) = &self.connection {
            remarks.push((connection.clone(), ink(WARNING)));
        }
        remarks
    }

    /// How a sprint that someone ran alone compares with the best before it.
    fn against_best(&self) -> Option<(String, Color32)> {
        let best_ms = self.best_sprint_ms?;
        let [game] = self.round.games() else { return None };
        if !game.has_finished() {
            return None;
        }
        let seconds = format!("{:.3}", f64::from(game.time_ms().abs_diff(best_ms)) / 1000.0);
        let best = words::exact_time(best_ms);
        Some(if game.time_ms() < best_ms {
            (tr!("result-faster", seconds = seconds, best = best), ink(FRIENDLY))
        } else {
            (tr!("result-slower", seconds = seconds, best = best), MUTED)
        })
    }

    fn draw_figures(&self, pen: &Pen, mut table: Rect) {
        let mut figures = vec![Figure::Score, Figure::Lines];
        if self.round.mode().is_race() {
            figures.reverse();
        }
        figures.extend(Figure::rates(self.round.mode()));
        let name_width = NAME_SHARE * table.size().x;
        let width = (table.size().x - name_width) / figures.len() as f32;
        let draw_cells = |line: Rect, style: Type, colour: Color32, text_of: &dyn Fn(Figure) -> String| {
            for (index, &figure) in figures.iter().enumerate() {
                let end = vec2(line.min.x + name_width + (index + 1) as f32 * width, line.centre().y);
                pen.text_fitted(width - 4.0, end, Align2::RIGHT_CENTER, style, colour, &text_of(figure));
            }
        };

        let headings = table.cut_top(LINE_HEIGHT);
        draw_cells(headings, Type::CAPTION, MUTED, &|figure| {
            figure.label(self.round.rules().is_flat())
        });
        if self.summaries.len() > 1 {
            let rounds = tr!("result-all-rounds", count = self.summaries.len());
            let at = headings.centre().with_x(headings.min.x);
            pen.text_fitted(name_width, at, Align2::LEFT_CENTER, Type::CAPTION, MUTED, &rounds);
        }
        for (player, name) in self.names.iter().enumerate() {
            let line = table.cut_top(LINE_HEIGHT);
            pen.line([line.min, line.min.with_x(line.max.x)], 1.0, FAINT);
            let at = line.centre().with_x(line.min.x);
            pen.text_fitted(
                name_width,
                at,
                Align2::LEFT_CENTER,
                Type::BODY,
                ink(PLAYERS[player]),
                &given_name(name),
            );
            let totals = Totals::over(self.summaries, player);
            draw_cells(line, Type::BODY, INK, &|figure| figure.value(&totals));
        }
    }
}
