//! Hints for a person: where a bot would put their piece.

use twinwell_rules::Match;

use crate::search::Search;
use crate::sight::Sight;
use crate::thinker::Thinker;
use crate::{Placement, Profile};

/// A hint must be within reach of hands that are this slow.
const KEY_MS: u32 = 120;

/// Works out hints on a thread of its own.
pub struct Coach {
    thinker: Thinker,
    /// The well's count of changes, and whether the hold was open, when the latest hint was asked for.
    asked: Option<(u32, bool)>,
    hint: Option<Placement>,
}

impl Coach {
    /// A coach who thinks as this profile does.
    pub fn new(profile: &Profile) -> Self {
        Self {
            thinker: Thinker::new(Search::new(profile.clone(), 0)).on_a_thread(),
            asked: None,
            hint: None,
        }
    }

    /// The hint for a player's falling piece; `None` until it has been worked out. It never waits, so ask every frame.
    ///
    /// # Panics
    /// If there is no such player.
    pub fn hint(&mut self, round: &Match, player: usize) -> Option<Placement> {
        let game = &round.games()[player];
        let now = game.active().map(|_| (game.well().changes(), game.may_hold()));
        let before = std::mem::replace(&mut self.asked, now);
        if before != now {
            // Someone who held as they were told keeps the placement that they were shown.
            let is_same_piece = before.zip(now).is_some_and(|(before, now)| before.0 == now.0);
            self.hint = self
                .hint
                .filter(|hint| hint.holds && is_same_piece)
                .map(|hint| Placement { holds: false, ..hint });
            if self.hint.is_none() {
                self.thinker.ask(Sight::of(round, player, 0, KEY_MS)?);
            }
        }
        if let Some(Ok(advice)) = self.thinker.answer() {
            self.hint = advice.first().copied();
        }
        self.hint.filter(|_| now.is_some())
    }
}

impl std::fmt::Debug for Coach {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Coach")
            .field("hint", &self.hint)
            .finish_non_exhaustive()
    }
}
