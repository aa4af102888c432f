//! What the first release cannot play, and how two ends find out which of it they share.
//!
//! Just before each `Ready`, an end sends an [`Offer`] as the number in a `Ping`. The first release only echoes that,
//! and sends no offer of its own. So an end that has the rival's `Ready` knows all that the rival can play.
//! An end that wants a lobby sends an offer as its first message, and no `Ready` until it knows whether it gets one.

use twinwell_rules::Handling;

use super::Message;

/// Marks a `Ping` as an offer. No clock gets this far.
const OFFER_MARK: u64 = 1 << 63;

/// A set of the things that protocol 1 has gained since the first release, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Extras(u16);

impl Extras {
    const FALL_WHILE_SLIDING: Self = Self(1 << 0);
    const SOFT_DROP_PAUSES: Self = Self(1 << 1);
    const REVERSAL_RESETS_DAS: Self = Self(1 << 2);
    pub const ROW_DROP: Self = Self(1 << 3);
    /// All that this build can play in a round.
    pub const KNOWN: Self = Self(0b1111);
    /// Offered only for a person in a window.
    pub const LOBBY: Self = Self(1 << 4);

    /// What a player with this handling uses. Anyone may press the one-row drop.
    pub fn used_with(handling: &Handling) -> Self {
        let mut used = Self::ROW_DROP;
        for (extra, is_on) in [
            (Self::FALL_WHILE_SLIDING, handling.fall_while_sliding),
            (Self::SOFT_DROP_PAUSES, handling.soft_drop_pauses),
            (Self::REVERSAL_RESETS_DAS, handling.reversal_resets_das),
        ] {
            if is_on {
                used.0 |= extra.0;
            }
        }
        used
    }

    /// Switches on the handling in this set, and switches off the rest.
    pub fn apply_to(self, handling: &mut Handling) {
        handling.fall_while_sliding = self.has(Self::FALL_WHILE_SLIDING);
        handling.soft_drop_pauses = self.has(Self::SOFT_DROP_PAUSES);
        handling.reversal_resets_das = self.has(Self::REVERSAL_RESETS_DAS);
    }

    pub fn has(self, extra: Self) -> bool {
        self.0 & extra.0 != 0
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// By their keys in the settings file.
    pub fn names(self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for (extra, name) in [
            (Self::ROW_DROP, "row_drop"),
            (Self::FALL_WHILE_SLIDING, "fall_while_sliding"),
            (Self::SOFT_DROP_PAUSES, "soft_drop_pauses"),
            (Self::REVERSAL_RESETS_DAS, "reversal_resets_das"),
        ] {
            if self.has(extra) {
                names.push(name);
            }
        }
        names
    }
}

/// What one end says of the extras before a round. The default stands for the first release, which says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Offer {
    /// What its build can play.
    pub known: Extras,
    /// What its player uses, as far as the other end can play it too.
    pub used: Extras,
}

impl Offer {
    pub fn of(handling: &Handling) -> Self {
        Self {
            known: Extras::KNOWN,
            used: Extras::used_with(handling),
        }
    }

    pub fn with_lobby(self) -> Self {
        Self {
            known: Extras(self.known.0 | Extras::LOBBY.0),
            ..self
        }
    }

    pub fn to_message(self) -> Message {
        Message::Ping(OFFER_MARK | (u64::from(self.known.0) << 16) | u64::from(self.used.0))
    }

    /// From the number in a `Ping` or a `Pong`; `None` if it is an ordinary time.
    pub fn from_number(number: u64) -> Option<Self> {
        if number & OFFER_MARK == 0 {
            return None;
        }
        Some(Self {
            known: Extras((number >> 16) as u16),
            used: Extras(number as u16),
        })
    }
}
