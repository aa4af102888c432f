//! The lobby's part of the protocol: who is there, who is ready, and for which of the host's offers.
//!
//! Either end can change its mind at any time, and the two changes may cross on the wire. So a status only informs,
//! and the host alone decides: it sends its `Ready` when it sees both ready, and the guest answers that with its own.

use super::Message;
use crate::names::plain_name;

/// What one end knows of the lobby.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadyCheck {
    /// The host's, then the guest's. The rival's is empty until it has said.
    pub names: [String; 2],
    pub is_ready: [bool; 2],
    /// How often the host has changed the match. A status counts only for the match that its sender saw.
    changes: u32,
}

impl ReadyCheck {
    pub(super) fn status_of(&self, player: usize) -> Message {
        Message::Status {
            name: self.names[player].clone(),
            is_ready: self.is_ready[player],
            changes: self.changes,
        }
    }

    pub(super) fn set_status(&mut self, player: usize, name: &str, is_ready: bool) {
        self.names[player] = plain_name(name).unwrap_or_default();
        self.is_ready[player] = is_ready;
    }

    /// From the fields of a `Status`.
    pub(super) fn hear_status(&mut self, player: usize, name: &str, is_ready: bool, changes: u32) {
        self.set_status(player, name, is_ready && changes == self.changes);
    }

    /// Nobody is ready for a match that they have not seen.
    pub(super) fn count_a_change(&mut self) {
        self.changes = self.changes.wrapping_add(1);
        self.clear();
    }

    pub(super) fn clear(&mut self) {
        self.is_ready = [false; 2];
    }
}
