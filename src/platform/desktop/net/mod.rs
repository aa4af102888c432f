//! The sockets and threads of network play. The protocol itself is in `twinwell_game::net`.
//!
//! A `Lobby` waits for a guest or calls a host. The `handshake` turns their socket into an encrypted `channel`, and a
//! `Connection` carries a session's messages over that.

mod address;
mod channel;
mod connection;
mod guest;
mod handshake;
mod host;
mod lobby;
#[cfg(test)]
mod tests;

pub use self::address::USUAL_BIND;
pub use self::connection::Connection;
pub use self::lobby::{Lobby, LobbyEvent};
