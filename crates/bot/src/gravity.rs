//! What a key does to the piece, and what gravity does before the next key.

use twinwell_rules::{Action, Game, Piece, Rules, Spin, Well};

use crate::settings;

/// One step of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A move, a turn, or a soft drop of one row.
    Tap(Action),
    /// Soft drop, until the piece rests.
    Sink,
}

/// The falling piece, as a bot foresees it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "internal-workers", derive(serde::Serialize, serde::Deserialize))]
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
        let (progress_us, _) = game.fall_us();
        Some(Self {
            progress_us,
            rested_ms,
            ..Self::new(game.active()?)
        })
    }

    /// Where a hard drop would lock it, and with what spin.
    pub fn dropped(&self, well: &Well) -> (Piece, Option<Spin>) {
        let landed = well.landed(self.piece);
        let spin = if landed == self.piece { self.spin } else { None };
        (landed, spin)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-workers", derive(serde::Serialize, serde::Deserialize))]
enum LockRule {
    Timer { delay_ms: u32, restarts: u32 },
    FailedFall,
    Landing,
}

/// How pieces fall and lock, for a player who presses a key every `key_ms`.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "internal-workers", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Gravity {
    pub key_ms: u32,
    pub row_us: u32,
    lock: LockRule,
    /// Whether one press of soft drop goes to the floor.
    sinks_at_once: bool,
}

impl Gravity {
    pub fn of(game: &Game, key_ms: u32) -> Self {
        let rules = game.rules();
        let lock = match settings::text(rules, "lock").as_str() {
            "failed_fall" => LockRule::FailedFall,
            "landing" => LockRule::Landing,
            _ => LockRule::Timer {
                delay_ms: settings::number(rules, "lock_delay_ms"),
                restarts: settings::number(rules, "lock_restarts"),
            },
        };
        let (_, row_us) = game.fall_us();
        Self {
            key_ms,
            row_us,
            lock,
            sinks_at_once: game.handling().soft_drop_factor == 0,
        }
    }

    /// The same rules for a player so quick that the piece never falls by itself.
    #[cfg(feature = "outside-bots")]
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
        if falling.is_locked {
            return None;
        }
        let from = falling.piece;
        match step {
            Step::Sink | Step::Tap(Action::SoftDrop) => {
                if rests(well, from) {
                    return None;
                }
                falling.piece = if step == Step::Sink || self.sinks_at_once {
                    well.landed(from)
                } else {
                    from.shifted([0, -1, 0])
                };
                falling.is_locked = self.lock == LockRule::Landing && !self.sinks_at_once && rests(well, falling.piece);
                falling.spin = None;
                // The next row is timed from the millisecond after the press.
                falling.progress_us = 0;
                Some(self.after(well, falling, self.key_ms - 1))
            }
            Step::Tap(action) => {
                falling.piece = rules.steer(well, from, action)?;
                falling.spin = rules.spin(well, from, action);
                if let LockRule::Timer { restarts, .. } = self.lock
                    && falling.restarts < restarts
                    && rests(well, from)
                {
                    falling.restarts += 1;
                    falling.rested_ms = 0;
                }
                Some(self.after(well, falling, self.key_ms))
            }
        }
    }

    /// The piece after this long with no key.
    pub fn after(&self, well: &Well, mut falling: Falling, wait_ms: u32) -> Falling {
        let progress_us = u64::from(falling.progress_us) + 1000 * u64::from(wait_ms);
        // No well is 100 layers high.
        let rows_due = (progress_us / u64::from(self.row_us)).min(100) as i32;
        falling.progress_us = (progress_us % u64::from(self.row_us)) as u32;
        // Most places are high over the stack, where nothing locks and there is no need to find the landing.
        let stack_top = well.filled().len() as i32;
        if falling.piece.cells().iter().all(|&[_, y, _]| y - rows_due > stack_top) {
            if rows_due > 0 {
                falling.piece = falling.piece.shifted([0, -rows_due, 0]);
                falling.spin = None;
            }
            return falling;
        }
        let room = room_below(well, falling.piece);
        let rows_fallen = rows_due.min(room);
        if rows_fallen > 0 {
            falling.piece = falling.piece.shifted([0, -rows_fallen, 0]);
            falling.spin = None;
        }
        let locks = match self.lock {
            LockRule::FailedFall => rows_due > room,
            LockRule::Landing => rows_due >= room.max(1),
            LockRule::Timer { .. } if rows_due < room => false,
            LockRule::Timer { delay_ms, restarts } => {
                falling.rested_ms += wait_ms + 1;
                falling.rested_ms > delay_ms || (restarts > 0 && falling.restarts == restarts)
            }
        };
        falling.is_locked |= locks;
        falling
    }
}

fn rests(well: &Well, piece: Piece) -> bool {
    !well.fits(&piece.shifted([0, -1, 0]))
}

/// The rows that a piece can fall.
pub(crate) fn room_below(well: &Well, piece: Piece) -> i32 {
    let [_, y, _] = piece.cells()[0];
    let [_, landed_y, _] = well.landed(piece).cells()[0];
    y - landed_y
}
