//! The modes that can be finished: a sprint's lines, a dig's messy rows and a blitz's time. A handicap lengthens the
//! first two.

use super::Game;
use super::garbage::Gaps;
use crate::{Event, Mode};

impl Game {
    /// Whether the player has run the whole distance of a sprint or a dig, or lasted through a blitz.
    pub fn has_finished(&self) -> bool {
        match self.mode {
            Mode::Blitz => self.lost.is_none() && self.time_left_ms() == Some(0),
            _ => self.lines_left() == Some(0),
        }
    }

    /// The lines that a sprint still needs, or the messy rows that a dig does. `None` in other modes.
    pub fn lines_left(&self) -> Option<u32> {
        match self.mode {
            Mode::Sprint => Some(self.goal_lines().saturating_sub(self.tally.lines)),
            Mode::Dig => Some(self.rows_yet_to_rise() + self.well.garbage_layers()),
            _ => None,
        }
    }

    /// The time until a blitz ends. `None` in other modes.
    pub fn time_left_ms(&self) -> Option<u32> {
        if self.mode != Mode::Blitz {
            return None;
        }
        Some((1000 * self.rules.blitz_seconds).saturating_sub(self.now_ms))
    }

    /// The share of their work that a player gives up, as in [`Start`](crate::Start).
    pub fn handicap_percent(&self) -> u32 {
        self.handicap_percent
    }

    /// The share that counts.
    pub(super) fn counted_percent(&self) -> u32 {
        100 - self.handicap_percent
    }

    /// All the messy rows of a dig, or the lines of a sprint, as the player's handicap makes them. In other modes it
    /// has no meaning.
    pub fn goal_lines(&self) -> u32 {
        let lines = if self.mode == Mode::Dig {
            self.rules.dig_rows()
        } else {
            self.rules.sprint_lines
        };
        (100 * lines).div_ceil(self.counted_percent())
    }

    pub(super) fn stop_if_time_is_up(&mut self) {
        if self.time_left_ms() == Some(0) {
            self.falling = None;
            self.events.push(Event::TimeUp);
        }
    }

    fn rows_yet_to_rise(&self) -> u32 {
        self.goal_lines() - self.garbage.messy_rows_risen
    }

    /// In a dig, raises messy rows until they fill half the well or all have risen.
    pub(super) fn raise_messy_rows(&mut self) {
        if self.mode != Mode::Dig {
            return;
        }
        let room = (self.rules.height / 2).saturating_sub(self.well.garbage_layers());
        let mut rows = Vec::new();
        for _ in 0..room.min(self.rows_yet_to_rise()) {
            // Two rows with the same gaps would clear together.
            let mut gaps = self.draw_gaps();
            while gaps == self.garbage.last_messy_gaps {
                gaps = self.draw_gaps();
            }
            self.garbage.last_messy_gaps = gaps;
            self.garbage.messy_rows_risen += 1;
            rows.push(Gaps::Shared(gaps));
        }
        self.raise(rows);
    }
}
