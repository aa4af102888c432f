//! Falling: by gravity, by soft drop and to the floor.

use super::Game;
use super::items::NORMAL_SPEED;
use crate::ruleset::Lock;

impl Game {
    /// How far the piece is through its fall to the next row, and how long a row takes now, both in microseconds.
    pub fn fall_us(&self) -> (u32, u32) {
        let speed = self.items.speed(self.now_ms);
        let progress = self.falling.map_or(0, |falling| falling.fall_progress);
        (
            (progress / speed) as u32,
            (u64::from(self.row_us) * NORMAL_SPEED / speed).max(1) as u32,
        )
    }

    /// Progress is in microseconds times [`NORMAL_SPEED`], so that a slowed fall is still a whole number.
    pub(super) fn gravity(&mut self) {
        let factor = if self.soft_dropping {
            self.handling.soft_drop_factor
        } else {
            1
        };
        if factor == 0 {
            self.drop_to_floor(1);
        }
        let now_ms = self.now_ms;
        let Some(falling) = self.falling.as_mut().filter(|falling| falling.falls_from_ms <= now_ms) else {
            return;
        };
        falling.fall_progress += 1000 * self.items.speed(now_ms) * u64::from(factor.max(1));
        let row = u64::from(self.row_us) * NORMAL_SPEED;
        if falling.fall_progress >= row {
            let rows = falling.fall_progress / row;
            falling.fall_progress %= row;
            let mut falls = 0..rows;
            while falls.next().is_some() && self.fall() {}
        }
    }

    pub(super) fn press_soft_drop(&mut self) {
        self.soft_dropping = true;
        // The next row is timed from the press, but not at rest, or tapping would put off the fall that locks it for ever.
        if let Some(falling) = self.falling.as_mut().filter(|falling| !falling.resting) {
            (falling.fall_progress, falling.falls_from_ms) = (0, self.now_ms + 1);
        }
        if self.handling.soft_drop_factor == 0 {
            self.drop_to_floor(1);
        } else {
            self.fall();
        }
    }

    /// Takes the piece to rest without locking it, and returns the rows that it fell.
    pub(super) fn drop_to_floor(&mut self, points_per_row: u32) -> u32 {
        let Some(falling) = self.falling.filter(|falling| !falling.resting) else {
            return 0;
        };
        let landed = self.well.landed(falling.piece);
        let rows = (falling.piece.cells[0][1] - landed.cells[0][1]) as u32;
        self.move_piece(landed, None);
        self.award_drop_points(points_per_row * rows);
        rows
    }

    /// Tries to fall one row. Returns whether the same piece could be asked to fall again.
    fn fall(&mut self) -> bool {
        let Some(falling) = self.falling else { return false };
        if !falling.resting {
            self.move_piece(falling.piece.shifted([0, -1, 0]), None);
            self.award_drop_points(u32::from(self.soft_dropping));
        }
        let locks = match self.rules.lock {
            Lock::Timer => false,
            Lock::FailedFall => falling.resting,
            Lock::Landing => self.falling.is_some_and(|fallen| fallen.resting),
        };
        if locks {
            self.lock_by_itself();
        }
        !(locks || falling.resting)
    }

    fn award_drop_points(&mut self, points: u32) {
        if self.rules.drop_points {
            self.tally.score = self.tally.score.saturating_add(points.into());
        }
    }
}
