//! From a bare connection to a channel: versions, then SPAKE2 on the code, then Noise keyed by SPAKE2's result.
//!
//! Someone who listens learns nothing of the code, and someone who guesses gets one guess a connection.

use std::io::{Read, Write};
use std::net::TcpStream;

use anyhow::{Result, anyhow, bail, ensure};
use snow::HandshakeState;
use spake2::{Ed25519Group, Identity, Password, Spake2};
use twinwell_rules::REVISION;

use super::channel::{Channel, read_frame, write_frame};
use super::code::Code;

const NAME: &[u8; 8] = b"TWINWELL";
const PROTOCOL: u32 = 1;
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";
/// An ephemeral key and a tag.
const NOISE_BYTES: usize = 48;

/// The first 16 bytes in each direction. Their layout is the same in every version.
fn greeting() -> Vec<u8> {
    [&NAME[..], &PROTOCOL.to_be_bytes(), &REVISION.to_be_bytes()].concat()
}

/// The other end's protocol and rules revision; `None` if it is no Twinwell.
pub fn read_greeting(mut socket: &TcpStream) -> Option<[u32; 2]> {
    let mut bytes = [0; 16];
    socket.read_exact(&mut bytes).ok()?;
    let numbers = bytes.strip_prefix(NAME)?.as_chunks().0;
    Some([numbers[0], numbers[1]].map(u32::from_be_bytes))
}

pub fn greet(mut socket: &TcpStream) -> std::io::Result<()> {
    socket.set_nodelay(true)?;
    socket.write_all(&greeting())
}

pub fn check_versions(who: &str, [protocol, revision]: [u32; 2]) -> Result<()> {
    ensure!(
        [protocol, revision] == [PROTOCOL, REVISION],
        "{who} has another Twinwell: protocol {protocol} and rules revision {revision}, against {PROTOCOL} and {REVISION} \
         here; update the older one"
    );
    Ok(())
}

/// The guest's side, after the greetings.
pub fn as_guest(socket: TcpStream, code: Code) -> Result<Channel> {
    let mut noise = start_noise(&socket, code, true)?;
    write_noise(&mut noise, &socket)?;
    match read_frame(&socket)?[..] {
        [] => bail!("the host refused the code; check it against the host's line"),
        ref answer => noise
            .read_message(answer, &mut [])
            .map_err(|_| anyhow!("whoever answered does not know the code"))?,
    };
    Ok(Channel::new(socket, noise.into_stateless_transport_mode()?)?)
}

/// The host's side, after the greetings. `judge` is told whether the code was right, and says whether to let the caller
/// in. The caller learns nothing before then.
pub fn as_host(socket: TcpStream, code: Code, judge: impl FnOnce(bool) -> bool) -> Result<Channel> {
    let mut noise = start_noise(&socket, code, false)?;
    let proof = read_frame(&socket)?;
    ensure!(proof.len() == NOISE_BYTES, "that was no attempt at the code");
    if !judge(noise.read_message(&proof, &mut []).is_ok()) {
        write_frame(&socket, &[])?;
        bail!("the caller was refused");
    }
    write_noise(&mut noise, &socket)?;
    Ok(Channel::new(socket, noise.into_stateless_transport_mode()?)?)
}

fn start_noise(socket: &TcpStream, code: Code, is_guest: bool) -> Result<HandshakeState> {
    let start = if is_guest {
        Spake2::<Ed25519Group>::start_a
    } else {
        Spake2::start_b
    };
    let (spake, offer) = start(
        &Password::new(code.0),
        &Identity::new(b"twinwell guest"),
        &Identity::new(b"twinwell host"),
    );
    write_frame(socket, &offer)?;
    let key = spake
        .finish(&read_frame(socket)?)
        .map_err(|_| anyhow!("the other end's key exchange is malformed"))?;
    let prologue = greeting();
    let builder = snow::Builder::new(NOISE.parse()?)
        .prologue(&prologue)?
        .psk(0, key[..].try_into()?)?;
    Ok(if is_guest {
        builder.build_initiator()
    } else {
        builder.build_responder()
    }?)
}

fn write_noise(noise: &mut HandshakeState, socket: &TcpStream) -> Result<()> {
    let mut bytes = [0; 2 * NOISE_BYTES];
    let length = noise.write_message(&[], &mut bytes)?;
    Ok(write_frame(socket, &bytes[..length])?)
}
