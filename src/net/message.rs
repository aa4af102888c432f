//! What the two ends say to each other, in postcard's encoding. The order of variants and fields is the protocol.

use serde::{Deserialize, Serialize};
use twinwell_rules::{Action, Input};

use super::Fault;

/// The most that one message may take.
pub const MOST_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// The host's first message. The rules are the text of a rule file.
    MatchConfig {
        rules: String,
        mode: String,
        seed: u64,
        wins_needed: u32,
    },
    /// The sender wants the next round, with this name and handling.
    Ready {
        name: String,
        timing: [u32; 5],
        act_on_spawn: bool,
    },
    Stream(Stream),
    /// The sender has seen the round end, in a state with this checksum.
    Over(u64),
    Ping(u64),
    Pong(u64),
    Bye {
        found_a_fault: bool,
    },
}

/// The next stretch of the sender's game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stream {
    /// Every millisecond before this one has been played.
    pub until_ms: u32,
    pub entries: Vec<(u32, Entry)>,
    /// Of the sender's game, at the end of the stretch.
    pub checksum: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    /// With the action's place in `Action::ALL`.
    Press(u8),
    Release(u8),
    /// The oldest attack or item on its way to the sender arrives. Both ends know what that is.
    Arrive,
    Forfeit,
}

impl Entry {
    pub fn of(input: Input) -> Self {
        let place = |action| Action::ALL.iter().take_while(|&&other| other != action).count() as u8;
        match input {
            Input::Press(action) => Self::Press(place(action)),
            Input::Release(action) => Self::Release(place(action)),
        }
    }

    pub fn input(self) -> Option<Input> {
        let action = |place: u8| Action::ALL.get(usize::from(place)).copied();
        match self {
            Self::Press(place) => action(place).map(Input::Press),
            Self::Release(place) => action(place).map(Input::Release),
            Self::Arrive | Self::Forfeit => None,
        }
    }
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        // Only a sequence of unknown length can fail, and a message has none.
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        match postcard::take_from_bytes(bytes) {
            Ok((message, [])) => Ok(message),
            _ => Err(Fault::breach("sent something that is no message")),
        }
    }
}
