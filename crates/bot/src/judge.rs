//! Judging a placement that has been played, by what its player could see.

use twinwell_rules::{Match, Placed};

use crate::observation::Observation;
use crate::search::Search;
use crate::{Placement, Profile};

/// A better placement must be within reach of a player whose keys are this far apart.
const KEY_MS: u32 = 80;
/// The search's budget. The two placements that are compared take as much again.
const NODES: i32 = 27_000;
/// How many guesses at the unseen pieces the bold style tries, before a move is blamed.
const GUESSES: u64 = 3;
/// What a needless hole costs besides, in hundredths of a row. A search can often mend one with tucks that few people
/// would find. The bold style allows more for holes that are made on purpose.
const PLAIN_HOLE_LOSS: i64 = 300;
const BOLD_HOLE_LOSS: i64 = 100;
/// What the plain style takes off an all clear for each piece before it, so that it expects only the near ones of a player.
const EMPTIED_DELAY: i32 = -150;

/// What a [`Judge`] makes of a placement.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// How much worse it is than the best, in rows of attack, from 0 to 20.
    pub loss: f64,
    /// The best placement, and why; `None` if the loss is 0.
    pub better: Option<(Placement, Reason)>,
}

impl Verdict {
    pub(crate) const BEST: Self = Self {
        loss: 0.0,
        better: None,
    };
}

/// The plainest way in which a placement is worse than the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-workers", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// It loses the game, now or within the pieces in sight.
    ToppedOut,
    /// The best empties the well.
    MissedAllClear,
    /// The best leads to an empty well with the pieces in sight.
    MissedWayToAllClear,
    /// The best clears with a spin.
    MissedSpin {
        /// The lines that it clears.
        lines: u32,
    },
    /// The best clears more.
    MissedClear {
        /// The lines that it clears.
        lines: u32,
    },
    /// It puts cubes over empty cells.
    BuriedHoles {
        /// How many cells.
        holes: u32,
    },
    /// It spoils a slot that was ready for a T-spin.
    SpoiltSlot,
    /// The best builds such a slot.
    MissedSlot,
    /// It ends a back-to-back chain.
    BrokeBackToBack,
    /// It stacks on a hole that is to be dug out.
    CoveredHole,
    /// It spends lines that were worth saving for a stronger clear.
    ClearedEarly,
    /// It leaves the stack higher.
    StackedHigh,
    /// It leaves the top of the stack less even.
    RoughSurface,
    /// The two stacks are much alike, but the coming pieces fit the other one better.
    WorseForTheQueue,
}

/// Judges one player's placements under one ruleset, from what the player could see. The same position always gets the
/// same verdict.
///
/// There is more than one good way to play, so it searches in two styles. The plain style gives the loss. It keeps to the
/// pieces in sight, and does not plan for an empty well. The bold one is `max`'s own, which does, and guesses at the rest of
/// the bag. A move in which the bold style finds no fault loses nothing.
pub struct Judge {
    plain: Search,
    bold: Search,
    seen: Option<Observation>,
}

impl Judge {
    /// A judge who has seen nothing yet.
    pub fn new() -> Self {
        let bold = Profile {
            nodes: NODES,
            ..Profile::level("max").expect("a built-in level")
        };
        let mut plain = bold.clone();
        plain.flat.emptying = 0;
        plain.flat.emptied_delay = EMPTIED_DELAY;
        Self {
            plain: Search::without_guesses(plain),
            bold: Search::new(bold, 0),
            seen: None,
        }
    }

    /// Notes what the player sees now. Call it when a piece spawns, and again if garbage rises under the piece.
    ///
    /// # Panics
    /// If there is no such player.
    pub fn look(&mut self, round: &Match, player: usize) {
        self.seen = Observation::of(round, player, 0, KEY_MS);
    }

    /// Judges the piece that locked after the latest [`look`](Self::look). A player who had no choice loses nothing,
    /// and nor does one who held for a piece that they could not see. It uses that look up, and with none the loss is 0.
    pub fn verdict(&mut self, placed: &Placed) -> Verdict {
        let Some(seen) = self.seen.take() else {
            return Verdict::BEST;
        };
        let kind = placed.piece.kind();
        let was_in_sight =
            seen.falling.piece.kind() == kind || seen.hold_brings().is_some_and(|other| other.kind() == kind);
        if !was_in_sight || !seen.well.fits(&placed.piece) {
            return Verdict::BEST;
        }
        let verdict = self.plain.verdict(&seen, placed, 0, PLAIN_HOLE_LOSS);
        let has_no_fault = |seed| self.bold.verdict(&seen, placed, seed, BOLD_HOLE_LOSS).better.is_none();
        if verdict.better.is_some() && (0..GUESSES).any(has_no_fault) {
            return Verdict::BEST;
        }
        verdict
    }
}

impl Default for Judge {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Judge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Judge").finish_non_exhaustive()
    }
}
