//! What is made of a placement that has been played.

use crate::Placement;

/// What a [`Judge`](crate::Judge) makes of a placement.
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
