//! What a key does to the piece, and what gravity does before the next key.

use twinwell_rules::{Action, Game, Piece, Rules, Spin, Value, Well};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A move, a turn, or a soft drop of one row.
    Tap(Action),
    /// Soft drop, until the piece rests.
    Sink,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Falling {
    pub piece: Piece,
    /// The spin that it would make if it locked here.
    pub spin: Option<Spin>,
    /// Whether it locks before another key can be pressed.
    pub is_locked: bool,
    progress_us: u32,
    /// An upper bound on the lock timer, and the moves that may have restarted it.
    rested_ms: u32,
    restarts: u32,
}

impl Falling {
    pub fn new(piece: Piece) -> Self {
        Self {
            piece,
            spin: None,
            is_locked: false,
            progress_us: 0,
            rested_ms: 0,
            restarts: 0,
        }
    }

    pub fn of(game: &Game) -> Option<Self> {
        let rested_ms = game.lock_timer_ms().map_or(0, |(rested_ms, _)| rested_ms + 1);
        Some(Self {
            progress_us: game.fall_us().0,
            rested_ms,
            ..Self::new(game.active()?)
        })
    }

    /// Where a hard drop would lock it, and with what spin.
    pub fn dropped(&self, well: &Well) -> (Piece, Option<Spin>) {
        let landed = well.landed(self.piece);
        (landed, self.spin.filter(|_| landed == self.piece))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lock {
    Timer { delay_ms: u32, restarts: u32 },
    FailedFall,
    Landing,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gravity {
    pub key_ms: u32,
    pub row_us: u32,
    lock: Lock,
    /// Whether one press of soft drop goes to the floor.
    sinks_at_once: bool,
}

impl Gravity {
    pub fn of(game: &Game, key_ms: u32) -> Self {
        let number = |key| {
            if let Some(Value::Number(number)) = game.rules().value(key) {
                number as u32
            } else {
                0
            }
        };
        let lock = match game.rules().value("lock") {
            Some(Value::Text(word)) if word == "failed_fall" => Lock::FailedFall,
            Some(Value::Text(word)) if word == "landing" => Lock::Landing,
            _ => Lock::Timer {
                delay_ms: number("lock_delay_ms"),
                restarts: number("lock_restarts"),
            },
        };
        Self {
            key_ms,
            row_us: game.fall_us().1,
            lock,
            sinks_at_once: game.handling().soft_drop_factor == 0,
        }
    }

    /// The same rules for hands so quick that the piece never falls by itself.
    pub fn weightless(self) -> Self {
        Self {
            row_us: u32::MAX,
            key_ms: 1,
            sinks_at_once: false,
            ..self
        }
    }

    /// The piece when the next key is due; `None` if the step would do nothing.
    pub fn step(&self, rules: &Rules, well: &Well, mut falling: Falling, step: Step) -> Option<Falling> {
        let (from, mut wait_ms) = (falling.piece, self.key_ms);
        let rests = |piece: Piece| !well.fits(&piece.shifted([0, -1, 0]));
        match step {
            _ if falling.is_locked => return None,
            Step::Sink | Step::Tap(Action::SoftDrop) if rests(from) => return None,
            Step::Sink | Step::Tap(Action::SoftDrop) => {
                let sinks = step == Step::Sink || self.sinks_at_once;
                falling.piece = if sinks {
                    well.landed(from)
                } else {
                    from.shifted([0, -1, 0])
                };
                falling.is_locked = self.lock == Lock::Landing && !self.sinks_at_once && rests(falling.piece);
                (falling.spin, falling.progress_us, wait_ms) = (None, 0, wait_ms - 1);
            }
            Step::Tap(action) => {
                (falling.piece, falling.spin) = (rules.steer(well, from, action)?, rules.spin(well, from, action));
                if matches!(self.lock, Lock::Timer { restarts, .. } if falling.restarts < restarts) && rests(from) {
                    (falling.restarts, falling.rested_ms) = (falling.restarts + 1, 0);
                }
            }
        }
        Some(self.after(well, falling, wait_ms))
    }

    /// The piece after this long with no key.
    pub fn after(&self, well: &Well, mut falling: Falling, wait_ms: u32) -> Falling {
        let progress_us = u64::from(falling.progress_us) + 1000 * u64::from(wait_ms);
        let rows = (progress_us / u64::from(self.row_us)).min(100) as i32;
        falling.progress_us = (progress_us % u64::from(self.row_us)) as u32;
        let room = falling.piece.cells()[0][1] - well.landed(falling.piece).cells()[0][1];
        if rows.min(room) > 0 {
            (falling.piece, falling.spin) = (falling.piece.shifted([0, -rows.min(room), 0]), None);
        }
        falling.is_locked |= match self.lock {
            Lock::FailedFall => rows > room,
            Lock::Landing => rows >= room.max(1),
            Lock::Timer { .. } if rows < room => false,
            Lock::Timer { delay_ms, restarts } => {
                falling.rested_ms += wait_ms + 1;
                falling.rested_ms > delay_ms || (restarts > 0 && falling.restarts == restarts)
            }
        };
        falling
    }
}
