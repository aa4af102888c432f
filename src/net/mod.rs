//! Play against one other computer. docs/network.md gives the protocol.
//!
//! `lobby` brings two ends together over an encrypted `channel`. `sitting` and `duel` are the protocol, with no socket
//! and no clock, and `link` gives them both.

mod channel;
mod code;
mod duel;
mod fault;
mod handshake;
mod invitation;
mod link;
mod lobby;
mod message;
mod sitting;
mod terms;
#[cfg(test)]
pub mod tests;

pub use self::fault::Fault;
pub use self::invitation::{Invitation, USUAL_BIND};
pub use self::link::Link;
pub use self::lobby::{Connection, Lobby, Notice};
pub use self::sitting::{Stage, View};
pub use self::terms::{MatchConfig, PlayerInfo};
