//! Judging a placement that has been played, by what its player could see.

use twinwell_rules::{Match, Placed};

use crate::observation::Observation;
use crate::search::Search;
use crate::{Profile, Verdict};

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
