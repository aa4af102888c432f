//! The wait before a connection, for a host or a guest. The waiting is done on other threads.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use anyhow::{Result, anyhow};
use twinwell_game::net::{AddressNote, Code, Invitation, MatchConfig};

use super::connection::spawn;
use super::host::Host;
use super::{LobbyEvent, address, guest, host};

/// Events that may wait to be polled.
const MOST_EVENTS: usize = 32;

/// A host stops listening once a guest is in, or when this is dropped.
pub struct Lobby {
    pub invitation: Invitation,
    /// What a host should know about the invitation's address: that it works only here, or that there are others.
    pub address_note: Option<AddressNote>,
    events: Receiver<LobbyEvent>,
    role: Role,
}

enum Role {
    Host(Host),
    Guest {
        /// A call that is given up must not go on to use the code.
        is_wanted: Arc<AtomicBool>,
    },
}

impl Lobby {
    pub fn host(bind: SocketAddr, config: MatchConfig) -> Result<Self> {
        let listener = host::bind(bind)?;
        let bound = listener.local_addr()?;
        let address = address::for_guests(bound.ip());
        let invitation = Invitation {
            address: SocketAddr::new(address.ip, bound.port()).to_string(),
            code: random_code()?,
        };
        let (sender, events) = mpsc::sync_channel(MOST_EVENTS);
        let host = Host::start(listener, invitation.code, config, sender)?;
        Ok(Self {
            invitation,
            address_note: address.note,
            events,
            role: Role::Host(host),
        })
    }

    pub fn join(invitation: Invitation) -> Self {
        let (sender, events) = mpsc::sync_channel(1);
        let is_wanted = Arc::new(AtomicBool::new(true));
        let call = {
            let invitation = invitation.clone();
            let is_wanted = is_wanted.clone();
            let sender = sender.clone();
            move || {
                let event = match guest::call(&invitation, &is_wanted) {
                    Ok(connection) => LobbyEvent::Connected(connection),
                    Err(error) => LobbyEvent::Failed(error.into()),
                };
                // Nobody is listening if the lobby has been left.
                let _ = sender.send(event);
            }
        };
        if let Err(error) = spawn("net guest", call) {
            let _ = sender.send(LobbyEvent::Failed(error.into()));
        }
        Self {
            invitation,
            address_note: None,
            events,
            role: Role::Guest { is_wanted },
        }
    }

    pub fn is_hosting(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    /// It never waits.
    pub fn poll(&self) -> Option<LobbyEvent> {
        self.events.try_recv().ok()
    }
}

impl Drop for Lobby {
    fn drop(&mut self) {
        match &mut self.role {
            Role::Host(host) => host.stop(),
            Role::Guest { is_wanted } => is_wanted.store(false, Ordering::Relaxed),
        }
    }
}

fn random_code() -> Result<Code> {
    let mut bytes = [0; 8];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("the system gives no random numbers: {error}"))?;
    Ok(Code::from_random_bytes(bytes))
}
