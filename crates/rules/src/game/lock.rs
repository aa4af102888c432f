//! The lock timer, and the lock itself: the one moment at which a player changes their own cells.

use super::{Game, LastMove};
use crate::ruleset::Lock;
use crate::score::Clear;
use crate::{Event, Loss, Piece, Spin};

/// How a piece came to its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    /// The piece as it spawned.
    pub spawned: Piece,
    /// The piece where it locked.
    pub piece: Piece,
    /// The spin that it made.
    pub spin: Option<Spin>,
    /// The presses of directions and turns in between. A key that is held counts once.
    pub presses: u32,
}

impl Game {
    /// The latest piece to lock.
    pub fn last_placed(&self) -> Option<Placed> {
        self.last_placed
    }

    /// How long the falling piece has rested, and how long it may; `None` unless a timer is about to lock it.
    pub fn lock_timer_ms(&self) -> Option<(u32, u32)> {
        let falling = self.falling?;
        if !falling.resting || self.rules.lock != Lock::Timer || !self.has_gravity {
            return None;
        }
        Some((falling.rested_ms.saturating_sub(1), self.rules.lock_delay_ms))
    }

    /// Called just before a move or a turn is made.
    pub(super) fn restart_lock_timer(&mut self) {
        let Some(falling) = &mut self.falling else { return };
        if falling.resting && falling.restarts < self.rules.lock_restarts {
            falling.restarts += 1;
            falling.rested_ms = 0;
        }
    }

    /// The timer stands still while the piece is in the air, so hopping cannot put off a lock for ever.
    pub(super) fn run_lock_timer(&mut self) {
        let Some(falling) = &mut self.falling else { return };
        if !falling.resting || self.rules.lock != Lock::Timer {
            return;
        }
        falling.rested_ms += 1;
        let restarts_spent = falling.restarts > 0 && falling.restarts == self.rules.lock_restarts;
        if restarts_spent || falling.rested_ms > self.rules.lock_delay_ms {
            self.lock_by_itself();
        }
    }

    /// A lock that the player may not have seen coming, so a hard drop meant for this piece must not hit the next.
    pub(super) fn lock_by_itself(&mut self) {
        self.guard_until_ms = self.now_ms + self.handling.drop_guard_ms;
        self.lock();
    }

    pub(super) fn lock(&mut self) {
        let Some(falling) = self.falling.take() else { return };
        let piece = falling.piece;
        let spin = match falling.last_move {
            LastMove::Turn { took_last_srs_kick } => self.rules.judge_spin(&self.well, &piece, took_last_srs_kick),
            LastMove::NotATurn => None,
        };
        self.last_placed = Some(Placed {
            spawned: falling.dealt,
            piece,
            spin,
            presses: falling.presses,
        });
        self.well.begin_change();
        self.well.lock(&piece);
        self.events.push(Event::Locked(piece));

        let lines = self.clear_lines();
        if lines > 0 {
            self.tally.last_clear_ms = self.now_ms;
        }
        let clear = Clear {
            kind: piece.kind,
            lines,
            spin,
            emptied: self.well.filled().is_empty(),
        };
        let attack = self.tally.count(&self.rules, clear, &mut self.events);
        self.send_attack(attack);
        if lines == 0 && piece.bottom() >= self.well.height() {
            self.lose(Loss::LockOut);
            return;
        }
        self.apply_waiting_items();
        if lines == 0 {
            self.raise_ripe_garbage();
        }
        self.raise_messy_rows();
        if self.lost.is_none() && !self.has_finished() {
            self.spawn_next();
        }
    }

    fn clear_lines(&mut self) -> u32 {
        let cleared = self.well.clear();
        let lines = (cleared.len() / self.well.area()) as u32;
        let items: Vec<_> = cleared.iter().filter_map(|(_, cube)| cube.item).collect();
        self.report_removed(cleared);
        for item in items {
            self.bank(item);
        }
        lines
    }
}
