//! A chart of how high the stacks stood, through one round or through each round of a match.

use egui::Align2;
use glam::vec2;
use twinwell_game::{Summary, tr};

use super::theme::{FAINT, MUTED, Type, ink};
use super::{Pen, words};
use crate::client::scene::Rect;
use crate::client::scene::palette::PLAYERS;

/// The top of the plot, as a share of the well's height.
const TOP: f32 = 1.1;
const LABEL_HEIGHT: f32 = 20.0;
/// Between two rounds, where they are few.
const GAP: f32 = 8.0;
/// A round that is narrower than this has no words under it.
const LEAST_WIDTH_FOR_WORDS: f32 = 52.0;

/// The rounds stand side by side, each over its length and a bar of its winner's colour.
pub fn draw(pen: &Pen, mut place: Rect, rounds: &[Summary]) {
    let title = place.cut_top(LABEL_HEIGHT);
    let at = title.centre().with_x(title.min.x);
    pen.text(
        at,
        Align2::LEFT_CENTER,
        Type::CAPTION,
        MUTED,
        &tr!("result-stack-height"),
    );
    let foot = place.cut_bottom(LABEL_HEIGHT + 4.0);

    let gap = GAP.min(0.1 * place.size().x / rounds.len() as f32);
    let pitch = (place.size().x + gap) / rounds.len() as f32;
    for (index, round) in rounds.iter().enumerate() {
        let plot = place.column(place.min.x + index as f32 * pitch, pitch - gap);
        draw_round(pen, plot, round);
        let colour = round.winner.map_or(MUTED, |winner| ink(PLAYERS[winner]));
        let mut words = words::time(round.length_ms);
        if rounds.len() > 1 {
            pen.fill(
                Rect::new(vec2(plot.min.x, foot.min.y + 2.0), vec2(plot.size().x, 3.0)),
                1.5,
                colour,
            );
            words = format!("{} · {words}", index + 1);
        }
        if plot.size().x >= LEAST_WIDTH_FOR_WORDS {
            pen.text(
                vec2(plot.max.x, foot.max.y),
                Align2::RIGHT_BOTTOM,
                Type::CAPTION,
                MUTED,
                &words,
            );
        }
    }
    let rim = vec2(place.min.x + 4.0, place.max.y - place.size().y / TOP + 2.0);
    pen.text(rim, Align2::LEFT_TOP, Type::TINY, MUTED, &tr!("result-rim"));
}

fn draw_round(pen: &Pen, plot: Rect, round: &Summary) {
    // From a share of the round's time and a share of the well's height.
    let at = |time: f32, height: f32| plot.min + vec2(time, 1.0 - height.min(TOP) / TOP) * plot.size();
    pen.fill(plot, 3.0, FAINT.gamma_multiply(0.45));
    pen.line([at(0.0, 1.0), at(1.0, 1.0)], 1.0, FAINT);
    for (player, colour) in round.players.iter().zip(PLAYERS) {
        let last_step = (player.heights.len() - 1) as f32;
        let steps = player.heights.iter().enumerate();
        pen.line(
            steps.map(|(step, &height)| at(step as f32 / last_step, height)),
            1.6,
            ink(colour),
        );
    }
}
