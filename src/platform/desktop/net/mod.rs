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

use twinwell_game::net::LobbyError;

pub use self::address::USUAL_BIND;
pub use self::connection::Connection;
pub use self::lobby::Lobby;

#[expect(clippy::large_enum_variant, reason = "a lobby has only a handful of events")]
pub enum LobbyEvent {
    /// A caller was turned away, and the host goes on waiting.
    TurnedAway(LobbyError),
    Connected(Connection),
    Failed(LobbyError),
}
