//! What the two ends say to each other, in postcard's encoding. The order of variants and fields is the protocol.

use serde::{Deserialize, Serialize};
use twinwell_rules::{Action, Input};

use super::NetError;

/// One message of protocol 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// The host's first message, which says what is played. In a lobby, it comes again with each change.
    MatchConfig {
        /// The text of a rule file.
        rules: String,
        /// The mode's name.
        mode: String,
        /// The first round's seed.
        seed: u64,
        /// The rounds that a player must win to take the match.
        wins_needed: u32,
    },
    /// The sender wants the next round, with this name and handling.
    Ready {
        /// The sender's name.
        name: String,
        /// `das_ms`, `arr_ms`, `soft_drop_factor`, `drop_guard_ms` and `spawn_pause_ms`.
        timing: [u32; 5],
        /// Whether a held key acts on each piece as it spawns.
        act_on_spawn: bool,
    },
    /// The next stretch of the sender's game.
    Stream(Stream),
    /// The sender has seen the round end, in a state with this checksum.
    Over(u64),
    /// Asks for a `Pong` with the same number, which is the sender's time. With its top bit set, the number is
    /// instead an offer of what the first release cannot play.
    Ping(u64),
    /// Answers a `Ping`.
    Pong(u64),
    /// The sender's last message.
    Bye {
        /// Whether it leaves because of a desync or a breach of the protocol.
        found_a_fault: bool,
    },
    /// Where the sender stands in the lobby. It goes only to an end that has offered the lobby.
    Status {
        /// The sender's name.
        name: String,
        /// Whether the sender wants the match to begin.
        is_ready: bool,
        /// How many times the sender has seen the host change the match.
        changes: u32,
    },
}

/// A stretch of one player's game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stream {
    /// Every millisecond before this one has been played.
    pub until_ms: u32,
    /// What reached the game, and when.
    pub entries: Vec<(u32, Entry)>,
    /// Of the sender's game, at the end of the stretch.
    pub checksum: u64,
}

/// Something that reached a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    /// A key went down, for the action with this index in `Action::ALL`.
    Press(u8),
    /// Such a key went up.
    Release(u8),
    /// The oldest attack or item on its way to the sender arrives. Both ends know what that is.
    Arrive,
    /// The sender gives up the round.
    Forfeit,
}

impl Entry {
    pub(super) fn of(input: Input) -> Self {
        let index_of = |action| Action::ALL.iter().take_while(|&&other| other != action).count() as u8;
        match input {
            Input::Press(action) => Self::Press(index_of(action)),
            Input::Release(action) => Self::Release(index_of(action)),
        }
    }

    /// `None` if it is no key, or a key that does not exist.
    pub(super) fn input(self) -> Option<Input> {
        let action_at = |index: u8| Action::ALL.get(usize::from(index)).copied();
        match self {
            Self::Press(index) => action_at(index).map(Input::Press),
            Self::Release(index) => action_at(index).map(Input::Release),
            Self::Arrive | Self::Forfeit => None,
        }
    }
}

impl Message {
    /// The most that one encoded message may take.
    pub const MOST_BYTES: usize = 4096;

    /// The bytes that are sealed and sent.
    pub fn encode(&self) -> Vec<u8> {
        // Only a sequence of unknown length can fail, and a message has none.
        postcard::to_allocvec(self).unwrap_or_default()
    }

    /// The bytes must be one whole message and no more.
    pub fn decode(bytes: &[u8]) -> Result<Self, NetError> {
        match postcard::take_from_bytes(bytes) {
            Ok((message, [])) => Ok(message),
            _ => Err(NetError::breach("sent something that is no message")),
        }
    }
}
