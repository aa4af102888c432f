//! The protocol for play against one other computer, with no socket and no clock. docs/network.md describes it.
//!
//! A [`Session`](crate::Session) speaks it. Whoever owns the session carries its [`Message`]s.

mod code;
mod config;
mod duel;
mod error;
mod extras;
mod invitation;
mod message;
mod net_match;
#[cfg(test)]
mod tests;

pub use self::code::Code;
pub use self::config::{MatchConfig, PlayerInfo};
pub(crate) use self::duel::Duel;
pub use self::error::NetError;
pub use self::invitation::{Invitation, USUAL_PORT};
pub use self::message::{Entry, Message, Stream};
pub(crate) use self::net_match::NetMatch;
