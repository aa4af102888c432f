//! Messages over TCP: each is a two-byte length and then that many bytes, sealed by Noise.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::Arc;

use snow::StatelessTransportState;
use twinwell_game::net::{Message, NetError};

const LENGTH_BYTES: usize = 2;
/// What sealing adds to a message.
const TAG_BYTES: usize = 16;
const MOST_SEALED_BYTES: usize = Message::MOST_BYTES + TAG_BYTES;

/// One end's two directions, which can go to different threads.
///
/// Each direction counts its messages, and each message is sealed under its number. So none can be dropped, repeated
/// or moved.
pub struct Channel {
    pub reader: Reader,
    pub writer: Writer,
}

pub struct Reader {
    socket: TcpStream,
    keys: Arc<StatelessTransportState>,
    messages: u64,
}

pub struct Writer {
    pub socket: TcpStream,
    keys: Arc<StatelessTransportState>,
    /// How many have been sent, and their size on the wire.
    pub messages: u64,
    pub bytes: usize,
}

impl Channel {
    pub fn new(socket: TcpStream, keys: StatelessTransportState) -> io::Result<Self> {
        let keys = Arc::new(keys);
        Ok(Self {
            reader: Reader {
                socket: socket.try_clone()?,
                keys: keys.clone(),
                messages: 0,
            },
            writer: Writer {
                socket,
                keys,
                messages: 0,
                bytes: 0,
            },
        })
    }
}

impl Writer {
    pub fn send(&mut self, message: &Message) -> io::Result<()> {
        let mut sealed = [0; MOST_SEALED_BYTES];
        let length = self
            .keys
            .write_message(self.messages, &message.encode(), &mut sealed)
            .map_err(io::Error::other)?;
        self.messages += 1;
        self.bytes += LENGTH_BYTES + length;
        write_frame(&self.socket, &sealed[..length])
    }
}

impl Reader {
    pub fn receive(&mut self) -> Result<Message, NetError> {
        let sealed = read_frame(&self.socket)?;
        let mut plain = vec![0; sealed.len()];
        let length = self
            .keys
            .read_message(self.messages, &sealed, &mut plain)
            .map_err(|_| NetError::breach("sent a message that was changed on its way"))?;
        self.messages += 1;
        Message::decode(&plain[..length])
    }
}

/// In one write, so that it leaves in one packet.
pub fn write_frame(mut socket: impl Write, bytes: &[u8]) -> io::Result<()> {
    let length = (bytes.len() as u16).to_be_bytes();
    socket.write_all(&[&length, bytes].concat())
}

pub fn read_frame(mut socket: impl Read) -> Result<Vec<u8>, NetError> {
    let mut length = [0; LENGTH_BYTES];
    socket.read_exact(&mut length).map_err(|_| NetError::Cut)?;
    let length = usize::from(u16::from_be_bytes(length));
    if length > MOST_SEALED_BYTES {
        let breach = format!("sent a message of more than {} bytes", Message::MOST_BYTES);
        return Err(NetError::breach(breach));
    }
    let mut bytes = vec![0; length];
    socket.read_exact(&mut bytes).map_err(|_| NetError::Cut)?;
    Ok(bytes)
}
