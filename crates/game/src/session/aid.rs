//! The help that costs a round its records.

use super::Session;

/// Something that chooses for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hints,
    BestFit,
}

/// The first help that a round has had.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Assistance {
    None,
    Aid(Aid),
    /// It began as a replay, or the player has seen a solution.
    Other,
}

impl Session {
    /// The aid that has cost this round its records. `None` also in a round that could have set none anyway.
    pub fn aid(&self) -> Option<Aid> {
        match self.assistance {
            Assistance::Aid(aid) => Some(aid),
            Assistance::None | Assistance::Other => None,
        }
    }

    /// Whether the player has had help in this round.
    pub fn has_had_help(&self) -> bool {
        self.assistance != Assistance::None
    }

    /// For help that is no [`Aid`], such as a look at a solution.
    pub fn note_help(&mut self) {
        if !self.has_had_help() {
            self.assistance = Assistance::Other;
        }
    }

    pub(super) fn note_aid(&mut self, aid: Aid) {
        if !self.has_had_help() {
            self.assistance = Assistance::Aid(aid);
        }
    }
}
