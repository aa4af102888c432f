//! A record's latest results in the order of their playing, with a line for the best so far. Higher is always better.

use egui::accesskit::Role;
use egui::{Align2, Sense, Ui, WidgetInfo};
use glam::{Vec2, vec2};
use twinwell_game::names::plain_name;
use twinwell_game::records::{Leaderboard, Placing};
use twinwell_game::tr;

use super::value_in_words;
use crate::client::hud::theme::{FAINT, INK, MUTED, Type, ink};
use crate::client::hud::{Pen, to_egui};
use crate::client::menu::style::accent;
use crate::client::scene::Rect;
use crate::client::scene::palette::FRIENDLY;

pub const HEIGHT: f32 = 164.0;
/// The room for the values at the left, and for the dates below.
const LEFT: f32 = 72.0;
const BOTTOM: f32 = 36.0;
const TOP: f32 = 10.0;

/// From a result to its place in the picture.
struct Axes {
    plot: Rect,
    count: usize,
    best: u64,
    worst: u64,
}

impl Axes {
    /// A lone result stands in the middle, and results that are all equal at the top.
    fn point(&self, index: usize, value: u64) -> Vec2 {
        let across = if self.count > 1 {
            index as f32 / (self.count - 1) as f32
        } else {
            0.5
        };
        let down = value.abs_diff(self.best) as f32 / self.worst.abs_diff(self.best).max(1) as f32;
        self.plot.min + self.plot.size() * vec2(across, down)
    }
}

/// The `selected` result is ringed, if it is among the latest.
pub fn show(ui: &Ui, pen: &Pen, place: Rect, board: &Leaderboard, selected: Option<&Placing>) {
    let values = Vec::from_iter(board.history.iter().map(|attempt| attempt.value));
    let better = |one: u64, other: u64| if board.feat.is_better(other, one) { other } else { one };
    let worse = |one: u64, other: u64| if board.feat.is_better(one, other) { other } else { one };
    let axes = Axes {
        plot: Rect::around([place.min + vec2(LEFT, TOP), place.max - vec2(6.0, BOTTOM)]),
        count: values.len(),
        best: values.iter().copied().fold(board.best.value, better),
        worst: values.iter().copied().fold(board.best.value, worse),
    };
    let caption = tr!("records-history", count = values.len());
    let response = ui.interact(to_egui(place), ui.make_persistent_id("chart"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &caption));
    draw_frame(pen, &axes, board, &caption);

    let points = Vec::from_iter(
        values
            .iter()
            .enumerate()
            .map(|(index, &value)| axes.point(index, value)),
    );
    pen.line(points.clone(), 1.0, accent().gamma_multiply(0.35));
    pen.line(staircase(&points), 2.0, ink(FRIENDLY));
    let radius = if points.len() > 60 { 1.8 } else { 3.0 };
    for (attempt, &point) in board.history.iter().zip(&points) {
        pen.dot(point, radius, accent());
        if selected.is_some_and(|placing| placing.value == attempt.value && placing.date == attempt.date) {
            pen.outline(Rect::new(point - 7.0, Vec2::splat(14.0)), 7.0, 1.5, INK);
        }
    }
}

/// The best so far, which keeps its height until a point is higher.
fn staircase(points: &[Vec2]) -> Vec<Vec2> {
    let mut corners: Vec<Vec2> = Vec::new();
    for (index, &point) in points.iter().enumerate() {
        let level = corners.last().map_or(point.y, |corner| corner.y);
        let is_an_end = index == 0 || index + 1 == points.len();
        if point.y < level {
            corners.extend([point.with_y(level), point]);
        } else if is_an_end {
            corners.push(point.with_y(level));
        }
    }
    corners
}

fn draw_frame(pen: &Pen, axes: &Axes, board: &Leaderboard, caption: &str) {
    let plot = axes.plot;
    for y in [plot.min.y, plot.centre().y, plot.max.y] {
        pen.line([plot.min.with_y(y), plot.max.with_y(y)], 1.0, FAINT);
    }
    for value in [axes.best, axes.worst] {
        let at = vec2(plot.min.x - 12.0, axes.point(0, value).y);
        pen.text_within(
            LEFT,
            at,
            Align2::RIGHT_CENTER,
            Type::SMALL,
            MUTED,
            &value_in_words(board, value),
        );
        if axes.best == axes.worst {
            break;
        }
    }
    let y = plot.max.y + 15.0;
    pen.label(plot.centre().with_y(y), Align2::CENTER_CENTER, caption);
    if let [first, .., last] = &board.history[..] {
        for (attempt, x, anchor) in [
            (first, plot.min.x, Align2::LEFT_CENTER),
            (last, plot.max.x, Align2::RIGHT_CENTER),
        ] {
            let date = plain_name(&attempt.date).unwrap_or_default();
            pen.text(vec2(x, y), anchor, Type::TINY, MUTED, &date);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_of_the_best_rises_only_at_a_new_best_and_goes_on_to_the_end() {
        let points = [[0.0, 5.0], [1.0, 8.0], [2.0, 3.0], [3.0, 4.0]].map(Vec2::from);
        let corners = [[0.0, 5.0], [2.0, 5.0], [2.0, 3.0], [3.0, 3.0]].map(Vec2::from);
        assert_eq!(staircase(&points), corners);
    }
}
