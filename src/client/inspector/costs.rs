//! What the latest frames cost: a table of passes, and a plot of time with the locks and the uploads under it.

use std::collections::VecDeque;
use std::time::Duration;

use egui::{Align2, Ui};
use glam::vec2;
use twinwell_bench::Percentiles;
use twinwell_game::tr;
use twinwell_rules::Match;

use super::sheet;
use crate::client::hud::theme::{FAINT, INK, MUTED, Type, ink};
use crate::client::hud::words::number;
use crate::client::scene::Rect;
use crate::client::scene::palette::{Colour, FRIENDLY, PLAYERS, WARNING};
use twinwell_gl::PassStats;

const FRAMES: usize = 140;
const SIXTY_A_SECOND_MS: f32 = 1000.0 / 60.0;
/// The room for the names at the left of the plot.
const NAME_WIDTH: f32 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub ms: f32,
    pub has_lock: bool,
    pub uploads_a_well: bool,
}

#[derive(Default)]
pub struct Costs {
    pub passes: Vec<PassStats>,
    pub samples: VecDeque<Sample>,
    /// The pieces that had locked by the latest frame.
    pieces: Option<u32>,
    /// Whether the frame that is being drawn is the first to show a lock.
    has_lock: bool,
}

impl Costs {
    pub fn begin_frame(&mut self, round: &Match) {
        let pieces = round.games().iter().map(|game| game.pieces()).sum();
        self.has_lock = self.pieces.is_some_and(|before| pieces > before);
        self.pieces = Some(pieces);
    }

    pub fn end_frame(&mut self, time: Duration, passes: Vec<PassStats>) {
        let uploads_a_well = passes
            .iter()
            .any(|pass| matches!(pass.name, "rebuild" | "stacks") && pass.upload_bytes > 0);
        if self.samples.len() == FRAMES {
            self.samples.pop_front();
        }
        self.samples.push_back(Sample {
            ms: time.as_secs_f32() * 1000.0,
            has_lock: self.has_lock,
            uploads_a_well,
        });
        self.passes = passes;
    }

    pub fn show(&self, ui: &mut Ui) {
        let [calls, triangles, bytes] =
            ["inspector-calls", "inspector-triangles", "inspector-bytes-up"].map(|id| tr!(id));
        sheet::heading_over(ui, &tr!("inspector-pass"), &[&calls, &triangles, &bytes]);
        for pass in &self.passes {
            let is_busy = pass.draw_calls + pass.upload_bytes > 0;
            let colour = if is_busy { INK } else { MUTED.gamma_multiply(0.5) };
            sheet::row(
                ui,
                pass.name,
                &[pass.draw_calls, pass.triangles, pass.upload_bytes].map(number),
                colour,
            );
        }

        let Percentiles { median, p95, .. } =
            Percentiles::of(self.samples.iter().map(|sample| sample.ms.into()).collect());
        let heading = tr!(
            "inspector-frame",
            median = format!("{median:.1}"),
            p95 = format!("{p95:.1}")
        );
        sheet::heading(ui, &heading);
        self.show_times(ui, (1.3 * p95 as f32).max(1.2 * SIXTY_A_SECOND_MS));
        self.show_marks(ui, &tr!("inspector-lock"), WARNING, |sample| sample.has_lock);
        self.show_marks(ui, &tr!("inspector-upload"), FRIENDLY, |sample| sample.uploads_a_well);
    }

    /// A bar for each frame, on a scale that ends at `top_ms`.
    fn show_times(&self, ui: &mut Ui, top_ms: f32) {
        let (line, pen) = sheet::line(ui, 52.0);
        let plot = Rect {
            min: line.min + vec2(NAME_WIDTH, 0.0),
            ..line
        };
        let y_of = |ms: f32| plot.max.y - plot.size().y * (ms / top_ms).min(1.0);
        let mut bars = Vec::new();
        for (frame, sample) in self.samples.iter().enumerate() {
            let colour = if sample.has_lock { WARNING } else { PLAYERS[0] };
            bars.push((bar(line, frame, y_of(sample.ms)), ink(colour).gamma_multiply(0.8)));
        }
        pen.fill(plot, 0.0, FAINT);
        pen.blocks(bars);

        let y = y_of(SIXTY_A_SECOND_MS);
        pen.line([vec2(plot.min.x, y), vec2(plot.max.x, y)], 1.0, MUTED);
        pen.text(vec2(line.min.x, y), Align2::LEFT_CENTER, Type::SMALL, MUTED, "16.7");
    }

    /// A strip under the plot, with a mark for each frame in which something happened.
    fn show_marks(&self, ui: &mut Ui, name: &str, colour: Colour, is_marked: fn(&Sample) -> bool) {
        let (line, pen) = sheet::line(ui, 14.0);
        pen.text(
            vec2(line.min.x, line.centre().y),
            Align2::LEFT_CENTER,
            Type::SMALL,
            ink(colour),
            name,
        );
        let mut marks = Vec::new();
        for (frame, sample) in self.samples.iter().enumerate() {
            if is_marked(sample) {
                marks.push((bar(line, frame, line.min.y + 3.0), ink(colour)));
            }
        }
        pen.blocks(marks);
    }
}

/// One frame's column of a line, from `top` down to the line's foot.
fn bar(line: Rect, frame: usize, top: f32) -> Rect {
    let width = (line.size().x - NAME_WIDTH) / FRAMES as f32;
    let left = line.min.x + NAME_WIDTH + width * frame as f32;
    Rect {
        min: vec2(left, top),
        max: vec2(left + width, line.max.y),
    }
}
