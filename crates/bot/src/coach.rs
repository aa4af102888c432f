//! Hints for a person: where a bot would put their piece.

use twinwell_rules::Match;

use crate::observation::Observation;
use crate::search::Search;
use crate::worker::Worker;
use crate::{Placement, Profile};

/// A hint must be within reach of a player whose keys are this far apart.
const KEY_MS: u32 = 120;

/// Works out hints on a thread of its own. Without the `threads` feature, it does so when it is first asked.
pub struct Coach {
    worker: Worker,
    /// What the latest hint was asked for; `None` with no piece in play.
    asked: Option<Situation>,
    hint: Option<Placement>,
}

/// A hint stands until one of these changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Situation {
    well_changes: u32,
    may_hold: bool,
}

impl Coach {
    /// A coach who thinks as this profile does.
    pub fn new(profile: &Profile) -> Self {
        let worker = Worker::new(Search::new(profile.clone(), 0));
        #[cfg(all(feature = "internal-workers", target_arch = "wasm32"))]
        let worker = worker.in_a_worker();
        #[cfg(feature = "threads")]
        let worker = worker.on_a_thread();
        Self {
            worker,
            asked: None,
            hint: None,
        }
    }

    /// The hint for a player's falling piece; `None` until it has been worked out. It never waits for its thread,
    /// so ask every frame.
    ///
    /// # Panics
    /// If there is no such player.
    pub fn hint(&mut self, round: &Match, player: usize) -> Option<Placement> {
        let game = &round.games()[player];
        if game.active().is_none() {
            self.asked = None;
            self.hint = None;
            return None;
        }
        let now = Situation {
            well_changes: game.well().changes(),
            may_hold: game.may_hold(),
        };
        if self.asked != Some(now) {
            let is_same_stack = self.asked.is_some_and(|asked| asked.well_changes == now.well_changes);
            self.asked = Some(now);
            match &mut self.hint {
                // Someone who held as they were told keeps the placement that they were shown.
                Some(hint) if hint.holds && is_same_stack => hint.holds = false,
                _ => {
                    self.hint = None;
                    self.worker.ask(Observation::of(round, player, 0, KEY_MS)?);
                }
            }
        }
        if let Some(Ok(placements)) = self.worker.answer() {
            self.hint = placements.first().copied();
        }
        self.hint
    }
}

impl std::fmt::Debug for Coach {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Coach")
            .field("hint", &self.hint)
            .finish_non_exhaustive()
    }
}
