//! Calling a host.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use twinwell_game::net::{Invitation, LobbyError, MatchConfig};

use super::{Connection, handshake};

const GUEST: usize = 1;
const CONNECT_TIME: Duration = Duration::from_secs(5);

/// Waits for the host's answer, so it needs a thread of its own.
pub fn call(invitation: &Invitation, is_wanted: &AtomicBool) -> Result<Connection> {
    let address = &invitation.address;
    let socket = connect(address)?;
    socket.set_read_timeout(Some(CONNECT_TIME))?;
    let Ok(versions) = exchange_greetings(&socket) else {
        bail!(LobbyError::NoHost(address.clone()));
    };
    versions.check("the host")?;
    ensure!(is_wanted.load(Ordering::Relaxed), "the call was given up");
    let mut channel = handshake::as_guest(socket, invitation.code)?;
    let config = MatchConfig::from_message(channel.reader.receive()?)?;
    Connection::start(config, GUEST, channel)
}

fn exchange_greetings(socket: &TcpStream) -> Result<handshake::Versions> {
    handshake::greet(socket)?;
    handshake::read_greeting(socket)
}

/// A name may stand for several addresses, and each is tried in turn.
fn connect(address: &str) -> Result<TcpStream> {
    let candidates = address
        .to_socket_addrs()
        .map_err(|_| LobbyError::UnknownAddress(address.into()))?;
    let mut last_error = io::Error::from(ErrorKind::NotFound);
    for candidate in candidates {
        match TcpStream::connect_timeout(&candidate, CONNECT_TIME) {
            Ok(socket) => return Ok(socket),
            Err(error) => last_error = error,
        }
    }
    if last_error.kind() == ErrorKind::ConnectionRefused {
        bail!(LobbyError::NobodyListens(address.into()));
    }
    bail!(LobbyError::Unreachable {
        address: address.into(),
        cause: last_error.to_string()
    })
}
