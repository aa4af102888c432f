//! Falling: by gravity, by soft drop and to the floor.

use super::items::NORMAL_SPEED;
use super::{Game, LastMove};
use crate::ruleset::Lock;

const SOFT_DROP_POINTS_PER_ROW: u32 = 1;

impl Game {
    /// How far the piece is through its fall to the next row, and how long a row takes now, both in microseconds.
    /// With [gravity off](crate::Match::set_gravity), a row takes `u32::MAX`.
    pub fn fall_us(&self) -> (u32, u32) {
        if !self.has_gravity {
            return (0, u32::MAX);
        }
        let speed = self.items.speed(self.now_ms);
        let progress = self.falling.map_or(0, |falling| falling.fall_progress);
        let fallen_us = progress / speed;
        let row_us = (u64::from(self.row_us) * NORMAL_SPEED / speed).max(1);
        (fallen_us as u32, row_us as u32)
    }

    /// The multiple of gravity at which the piece falls now, where 0 goes to the floor, and what each row scores.
    fn pull(&self) -> (u32, u32) {
        if self.soft_dropping && self.now_ms >= self.soft_drop_from_ms {
            (self.handling.soft_drop_factor, SOFT_DROP_POINTS_PER_ROW)
        } else {
            (1, 0)
        }
    }

    /// Progress is in microseconds times [`NORMAL_SPEED`], so that a slowed fall is still a whole number.
    fn progress_per_ms(&self, factor: u32) -> u64 {
        1000 * self.items.speed(self.now_ms) * u64::from(factor.max(1))
    }

    fn progress_per_row(&self) -> u64 {
        u64::from(self.row_us) * NORMAL_SPEED
    }

    pub(super) fn apply_gravity(&mut self) {
        let (factor, points_per_row) = self.pull();
        if factor == 0 {
            self.drop_to_floor(points_per_row);
        }
        let progress_per_ms = self.progress_per_ms(factor);
        let progress_per_row = self.progress_per_row();
        let Some(falling) = &mut self.falling else { return };
        if self.now_ms < falling.falls_from_ms {
            return;
        }
        falling.fall_progress += progress_per_ms;
        if falling.fall_progress < progress_per_row {
            return;
        }
        let rows = falling.fall_progress / progress_per_row;
        falling.fall_progress %= progress_per_row;
        for _ in 0..rows {
            let may_fall_again = self.fall(points_per_row);
            if !may_fall_again {
                break;
            }
        }
    }

    /// Falls the whole rows that one millisecond is worth. No time passes, so it never locks the piece.
    pub(super) fn fall_between_slides(&mut self) {
        let (factor, points_per_row) = self.pull();
        if factor == 0 {
            self.drop_to_floor(points_per_row);
            return;
        }
        for _ in 0..self.progress_per_ms(factor) / self.progress_per_row() {
            if !self.move_down(points_per_row) {
                break;
            }
        }
    }

    pub(super) fn press_soft_drop(&mut self) {
        self.soft_dropping = true;
        // A fresh press is meant for this piece, so it does not wait out the pause after the spawn.
        self.soft_drop_from_ms = 0;
        if self.handling.soft_drop_factor == 0 {
            self.time_next_row_from_now();
            self.drop_to_floor(SOFT_DROP_POINTS_PER_ROW);
        } else {
            self.drop_one_row();
        }
    }

    /// It is a fall like any other, so it locks the piece under the rules where a fall does.
    pub(super) fn drop_one_row(&mut self) {
        self.time_next_row_from_now();
        self.fall(SOFT_DROP_POINTS_PER_ROW);
    }

    /// This is not done at rest, or tapping would put off for ever the fall that locks the piece.
    fn time_next_row_from_now(&mut self) {
        if let Some(falling) = &mut self.falling
            && !falling.resting
        {
            falling.fall_progress = 0;
            falling.falls_from_ms = self.now_ms + 1;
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
    fn fall(&mut self, points: u32) -> bool {
        if self.falling.is_none() {
            return false;
        }
        let was_resting = !self.move_down(points);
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

    /// Moves the piece down a row if there is room, and returns whether there was.
    fn move_down(&mut self, points: u32) -> bool {
        let Some(falling) = self.falling else { return false };
        if falling.resting {
            return false;
        }
        self.move_piece(falling.piece.shifted([0, -1, 0]), LastMove::NotATurn);
        self.award_drop_points(points);
        true
    }

    fn award_drop_points(&mut self, points: u32) {
        if self.rules.drop_points {
            self.tally.score = self.tally.score.saturating_add(points.into());
        }
    }
}
