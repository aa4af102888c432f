//! The lobby and the connection, on the client's behalf.

use std::thread::{self, JoinHandle};

use twinwell_game::Seat;

use super::net::{Connection, Lobby, LobbyEvent};
use crate::client::{NetEffect, OpenLobby, Opening, UserEvent};

#[derive(Default)]
pub struct Network {
    /// With who is to play at this end.
    lobby: Option<(Lobby, Seat)>,
    connection: Option<Connection>,
    /// A connection waits for its last words to be read before it closes, which the game must not.
    closing: Option<JoinHandle<()>>,
}

impl Network {
    pub fn wait_in(&mut self, lobby: Lobby, seat: Seat) -> OpenLobby {
        let open = OpenLobby {
            invitation: lobby.invitation.clone(),
            address_note: lobby.address_note.clone(),
        };
        self.lobby = Some((lobby, seat));
        open
    }

    /// Returns the match to play over it.
    pub fn connect(&mut self, connection: Connection, seat: Seat) -> Opening {
        let opening = Opening::Online {
            config: connection.config.clone(),
            own: connection.own,
            seat,
        };
        self.connection = Some(connection);
        opening
    }

    pub fn is_active(&self) -> bool {
        self.lobby.is_some() || self.connection.is_some()
    }

    pub fn carry_out(&mut self, effect: NetEffect) {
        match effect {
            NetEffect::Join(invitation) => {
                self.wait_in(Lobby::join(invitation), Seat::Human);
            }
            NetEffect::CloseLobby => self.lobby = None,
            NetEffect::Send(message) => {
                if let Some(connection) = &self.connection {
                    connection.send(message);
                }
            }
            NetEffect::Disconnect => self.disconnect(),
        }
    }

    /// The next thing that the other end has done, if anything.
    pub fn poll(&mut self) -> Option<UserEvent> {
        if let Some(connection) = &self.connection {
            return Some(match connection.poll()? {
                Ok(message) => UserEvent::Received(message),
                Err(error) => UserEvent::Disconnected(error),
            });
        }
        let (lobby, seat) = self.lobby.as_ref()?;
        Some(match lobby.poll()? {
            LobbyEvent::TurnedAway(why) => UserEvent::TurnedAway(why),
            LobbyEvent::Failed(error) if lobby.is_hosting() => UserEvent::HostingFailed(error),
            LobbyEvent::Failed(error) => UserEvent::CallFailed(error),
            LobbyEvent::Connected(connection) => UserEvent::Open(Box::new(self.connect(connection, seat.clone()))),
        })
    }

    /// Waits until the last words have left.
    pub fn finish(mut self) {
        self.disconnect();
        if let Some(closing) = self.closing {
            let _ = closing.join();
        }
    }

    fn disconnect(&mut self) {
        if let Some(connection) = self.connection.take() {
            // If no thread can be had, it is closed here instead.
            self.closing = thread::Builder::new().spawn(move || drop(connection)).ok();
        }
    }
}
