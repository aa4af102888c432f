//! Falling: by gravity, by soft drop and to the floor.

use super::items::NORMAL_SPEED;
use super::{Game, LastMove};
use crate::ruleset::Lock;

const SOFT_DROP_POINTS_PER_ROW: u32 = 1;

impl Game {
    /// How far the piece is through its fall to the next row, and how long a row takes now, both in microseconds.
    pub fn fall_us(&self) -> (u32, u32) {
        let speed = self.items.speed(self.now_ms);
        let progress = self.falling.map_or(0, |falling| falling.fall_progress);
        let fallen_us = progress / speed;
        let row_us = (u64::from(self.row_us) * NORMAL_SPEED / speed).max(1);
        (fallen_us as u32, row_us as u32)
    }

    /// Progress is in microseconds times [`NORMAL_SPEED`], so that a slowed fall is still a whole number.
    pub(super) fn apply_gravity(&mut self) {
        let factor = if self.soft_dropping {
            self.handling.soft_drop_factor
        } else {
            1
        };
        if factor == 0 {
            self.drop_to_floor(SOFT_DROP_POINTS_PER_ROW);
        }
        let Some(falling) = &mut self.falling else { return };
        if self.now_ms < falling.falls_from_ms {
            return;
        }
        falling.fall_progress += 1000 * self.items.speed(self.now_ms) * u64::from(factor.max(1));
        let progress_per_row = u64::from(self.row_us) * NORMAL_SPEED;
        if falling.fall_progress < progress_per_row {
            return;
        }
        let rows = falling.fall_progress / progress_per_row;
        falling.fall_progress %= progress_per_row;
        for _ in 0..rows {
            let may_fall_again = self.fall();
            if !may_fall_again {
                break;
            }
        }
    }

    pub(super) fn press_soft_drop(&mut self) {
        self.soft_dropping = true;
        // The next row is timed from the press. That is not done at rest, or tapping would put off for ever the
        // fall that locks the piece.
        if let Some(falling) = &mut self.falling
            && !falling.resting
        {
            falling.fall_progress = 0;
            falling.falls_from_ms = self.now_ms + 1;
        }
        if self.handling.soft_drop_factor == 0 {
            self.drop_to_floor(SOFT_DROP_POINTS_PER_ROW);
        } else {
            self.fall();
        }
    }

    /// Takes the piece to rest without locking it, and returns the rows that it fell.
    pub(super) fn drop_to_floor(&mut self, points_per_row: u32) -> u32 {
        let Some(falling) = self.falling else { return 0 };
        if falling.resting {
            return 0;
        }
        let landed = self.well.landed(falling.piece);
        let rows = (falling.piece.bottom() - landed.bottom()) as u32;
        self.move_piece(landed, LastMove::NotATurn);
        self.award_drop_points(points_per_row * rows);
        rows
    }

    /// Tries to fall one row. Returns whether the same piece could be asked to fall again.
    fn fall(&mut self) -> bool {
        let Some(falling) = self.falling else { return false };
        let was_resting = falling.resting;
        if !was_resting {
            self.move_piece(falling.piece.shifted([0, -1, 0]), LastMove::NotATurn);
            if self.soft_dropping {
                self.award_drop_points(SOFT_DROP_POINTS_PER_ROW);
            }
        }
        let locks = match self.rules.lock {
            Lock::Timer => false,
            Lock::FailedFall => was_resting,
            Lock::Landing => self.falling.is_some_and(|fallen| fallen.resting),
        };
        if locks {
            self.lock_by_itself();
        }
        !locks && !was_resting
    }

    fn award_drop_points(&mut self, points: u32) {
        if self.rules.drop_points {
            self.tally.score = self.tally.score.saturating_add(points.into());
        }
    }
}
