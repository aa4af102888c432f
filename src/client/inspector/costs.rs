//! What the latest frames cost: a table of passes, and a plot of time with the locks and the uploads under it.

use std::collections::VecDeque;
use std::time::Duration;

use egui::Align2;
use glam::vec2;
use twinwell_rules::Match;

use super::sheet::Sheet;
use crate::client::hud::theme::{FAINT, INK, MUTED, Type, ink};
use crate::client::hud::words::number;
use crate::client::scene::Rect;
use crate::client::scene::palette::{FRIENDLY, PLAYERS, WARNING};
use crate::gl::PassStats;
use crate::measure::Spread;

const FRAMES: usize = 140;
const SIXTY_A_SECOND_MS: f32 = 1000.0 / 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sample {
    pub ms: f32,
    pub has_lock: bool,
    pub uploads_a_well: bool,
}

#[derive(Default)]
pub(super) struct Costs {
    pub passes: Vec<PassStats>,
    pub samples: VecDeque<Sample>,
    pieces: Option<u32>,
}

impl Costs {
    pub fn add(&mut self, time: Duration, passes: Vec<PassStats>, round: &Match) {
        let pieces = round.games().iter().map(|game| game.pieces()).sum();
        self.samples.push_back(Sample {
            ms: time.as_secs_f32() * 1000.0,
            has_lock: self.pieces.replace(pieces).is_some_and(|before| pieces > before),
            uploads_a_well: passes
                .iter()
                .any(|pass| matches!(pass.name, "rebuild" | "stacks") && pass.upload_bytes > 0),
        });
        self.samples.drain(..self.samples.len().saturating_sub(FRAMES));
        self.passes = passes;
    }

    pub fn draw(&self, sheet: &mut Sheet) {
        sheet.heading_over("pass", &["calls", "triangles", "bytes up"]);
        for PassStats {
            name,
            draw_calls,
            triangles,
            upload_bytes,
            ..
        } in &self.passes
        {
            let is_busy = draw_calls + upload_bytes > 0;
            sheet.row(
                name,
                &[*draw_calls, *triangles, *upload_bytes].map(number),
                if is_busy { INK } else { MUTED.gamma_multiply(0.5) },
            );
        }
        let Spread { median, p95, .. } = Spread::of(self.samples.iter().map(|sample| sample.ms.into()).collect());
        sheet.heading(&format!("frame: median {median:.1} ms, p95 {p95:.1}"));
        let (pen, plot) = (sheet.pen, sheet.take(52.0));
        let (plot, top_ms) = (
            Rect {
                min: plot.min + vec2(50.0, 0.0),
                ..plot
            },
            (1.3 * p95 as f32).max(1.2 * SIXTY_A_SECOND_MS),
        );
        let (step, y_of) = (plot.size().x / FRAMES as f32, |ms: f32| {
            plot.max.y - plot.size().y * (ms / top_ms).min(1.0)
        });
        let bar = |frame: usize, top: f32, bottom: f32| {
            Rect::new(vec2(plot.min.x + step * frame as f32, top), vec2(step, bottom - top))
        };
        pen.fill(plot, 0.0, FAINT);
        pen.blocks(self.samples.iter().enumerate().map(|(frame, sample)| {
            (
                bar(frame, y_of(sample.ms), plot.max.y),
                ink(if sample.has_lock { WARNING } else { PLAYERS[0] }).gamma_multiply(0.8),
            )
        }));
        pen.line(
            [plot.min.x, plot.max.x].map(|x| vec2(x, y_of(SIXTY_A_SECOND_MS))),
            1.0,
            MUTED,
        );
        pen.text(
            vec2(plot.min.x - 50.0, y_of(SIXTY_A_SECOND_MS)),
            Align2::LEFT_CENTER,
            Type::SMALL,
            MUTED,
            "16.7",
        );
        for (name, colour, is_lock) in [("lock", WARNING, true), ("upload", FRIENDLY, false)] {
            let strip = sheet.take(14.0);
            pen.text(
                vec2(strip.min.x, strip.centre().y),
                Align2::LEFT_CENTER,
                Type::SMALL,
                ink(colour),
                name,
            );
            let marked = self.samples.iter().enumerate().filter(|(_, sample)| {
                if is_lock {
                    sample.has_lock
                } else {
                    sample.uploads_a_well
                }
            });
            pen.blocks(marked.map(|(frame, _)| (bar(frame, strip.min.y + 3.0, strip.max.y), ink(colour))));
        }
    }
}
