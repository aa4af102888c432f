//! The help that costs a round its records.

use super::Session;

/// Something that chooses for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hints,
    BestFit,
}

impl Session {
    /// The aid that has cost this round its records. `None` also in a round that could have set none anyway.
    pub fn aid(&self) -> Option<Aid> {
        self.aid
    }

    pub(super) fn note_aid(&mut self, aid: Aid) {
        if !self.is_assisted {
            self.is_assisted = true;
            self.aid = Some(aid);
        }
    }
}
