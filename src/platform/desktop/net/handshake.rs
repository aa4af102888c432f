//! From a bare socket to a channel: versions, then SPAKE2 on the code, then Noise keyed by SPAKE2's result.
//!
//! Someone who listens learns nothing of the code, and someone who guesses gets one guess a connection.

use std::io::{self, Read, Write};
use std::net::TcpStream;

use anyhow::{Result, anyhow, bail, ensure};
use snow::HandshakeState;
use spake2::{Ed25519Group, Identity, Password, Spake2};
use twinwell_game::net::{Code, LobbyError};
use twinwell_rules::REVISION;

use super::channel::{Channel, read_frame, write_frame};

const NAME: &[u8; 8] = b"TWINWELL";
const PROTOCOL: u32 = 1;
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";
/// An ephemeral key and a tag.
const NOISE_BYTES: usize = 48;

/// What an end says of itself in its greeting.
pub struct Versions {
    protocol: u32,
    revision: u32,
}

#[derive(Clone, Copy)]
enum Role {
    Guest,
    Host,
}

/// A caller who has made its one guess at the code, and has not yet been told whether it was right.
pub struct Guess {
    socket: TcpStream,
    noise: HandshakeState,
    pub is_right: bool,
}

/// The first 16 bytes in each direction. Their layout is the same in every version.
fn greeting() -> Vec<u8> {
    [&NAME[..], &PROTOCOL.to_be_bytes(), &REVISION.to_be_bytes()].concat()
}

pub fn greet(mut socket: &TcpStream) -> io::Result<()> {
    socket.set_nodelay(true)?;
    socket.write_all(&greeting())
}

/// Fails if the other end is no Twinwell.
pub fn read_greeting(mut socket: &TcpStream) -> Result<Versions> {
    let mut name = [0; NAME.len()];
    let mut protocol = [0; 4];
    let mut revision = [0; 4];
    socket.read_exact(&mut name)?;
    ensure!(name == *NAME, "the greeting is not Twinwell's");
    socket.read_exact(&mut protocol)?;
    socket.read_exact(&mut revision)?;
    Ok(Versions {
        protocol: u32::from_be_bytes(protocol),
        revision: u32::from_be_bytes(revision),
    })
}

impl Versions {
    /// `who` names the other end in the error.
    pub fn check(&self, who: &str) -> Result<(), LobbyError> {
        let theirs = [self.protocol, self.revision];
        let ours = [PROTOCOL, REVISION];
        if theirs == ours {
            return Ok(());
        }
        Err(LobbyError::OtherVersion {
            who: who.into(),
            theirs,
            ours,
        })
    }
}

/// The guest's side, after the greetings.
pub fn as_guest(socket: TcpStream, code: Code) -> Result<Channel> {
    let mut noise = start_noise(&socket, code, Role::Guest)?;
    write_noise(&mut noise, &socket)?;
    let answer = read_frame(&socket)?;
    if answer.is_empty() {
        bail!(LobbyError::CodeRefused);
    }
    if noise.read_message(&answer, &mut []).is_err() {
        bail!(LobbyError::Impostor);
    }
    Ok(Channel::new(socket, noise.into_stateless_transport_mode()?)?)
}

/// The host's side, after the greetings, up to the caller's guess.
pub fn as_host(socket: TcpStream, code: Code) -> Result<Guess> {
    let mut noise = start_noise(&socket, code, Role::Host)?;
    let proof = read_frame(&socket)?;
    ensure!(proof.len() == NOISE_BYTES, "that was no attempt at the code");
    let is_right = noise.read_message(&proof, &mut []).is_ok();
    Ok(Guess {
        socket,
        noise,
        is_right,
    })
}

impl Guess {
    pub fn accept(mut self) -> Result<Channel> {
        write_noise(&mut self.noise, &self.socket)?;
        Ok(Channel::new(self.socket, self.noise.into_stateless_transport_mode()?)?)
    }

    pub fn refuse(self) {
        // A caller who has hung up needs no answer.
        let _ = write_frame(&self.socket, &[]);
    }
}

fn start_noise(socket: &TcpStream, code: Code, role: Role) -> Result<HandshakeState> {
    let key = exchange_key(socket, code, role)?;
    let prologue = greeting();
    let builder = snow::Builder::new(NOISE.parse()?)
        .prologue(&prologue)?
        .psk(0, key[..].try_into()?)?;
    match role {
        Role::Guest => Ok(builder.build_initiator()?),
        Role::Host => Ok(builder.build_responder()?),
    }
}

/// Both ends get the same key only if they have the same code.
fn exchange_key(socket: &TcpStream, code: Code, role: Role) -> Result<Vec<u8>> {
    let password = Password::new(code.as_bytes());
    let guest = Identity::new(b"twinwell guest");
    let host = Identity::new(b"twinwell host");
    let (spake, offer) = match role {
        Role::Guest => Spake2::<Ed25519Group>::start_a(&password, &guest, &host),
        Role::Host => Spake2::<Ed25519Group>::start_b(&password, &guest, &host),
    };
    write_frame(socket, &offer)?;
    let answer = read_frame(socket)?;
    spake
        .finish(&answer)
        .map_err(|_| anyhow!("the other end's key exchange is malformed"))
}

fn write_noise(noise: &mut HandshakeState, socket: &TcpStream) -> Result<()> {
    let mut bytes = [0; 2 * NOISE_BYTES];
    let length = noise.write_message(&[], &mut bytes)?;
    Ok(write_frame(socket, &bytes[..length])?)
}
