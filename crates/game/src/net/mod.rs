//! The protocol for play against one other computer, with no socket and no clock. docs/network.md describes it.
//!
//! A [`Session`](crate::Session) speaks it. Whoever owns the session carries its [`Message`]s.

mod code;
mod config;
mod duel;
mod error;
mod extras;
mod invitation;
mod lobby_error;
mod message;
mod net_match;
mod ready_check;
#[cfg(test)]
mod tests;

pub use self::code::Code;
pub use self::config::{MatchConfig, PlayerInfo};
pub(crate) use self::duel::Duel;
pub use self::error::NetError;
pub use self::invitation::Invitation;
pub use self::lobby_error::{AddressNote, InvitationError, LobbyError};
pub use self::message::{Entry, Message, Stream};
pub(crate) use self::net_match::NetMatch;
pub use self::ready_check::ReadyCheck;

/// The port on which a host listens, unless it chooses another.
pub const USUAL_PORT: u16 = 24680;
