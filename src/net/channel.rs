//! Messages over TCP: each is a two-byte length and then that many bytes, sealed by Noise.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::Arc;

use snow::StatelessTransportState;

use super::Fault;
use super::message::{MOST_BYTES, Message};

/// What sealing adds to a message.
const TAG_BYTES: usize = 16;

/// One end's two directions, which can go to different threads.
pub struct Channel {
    pub incoming: Half,
    pub outgoing: Half,
}

pub struct Half {
    pub socket: TcpStream,
    keys: Arc<StatelessTransportState>,
    /// Messages so far. Each is sealed under its number, so none can be dropped, repeated or moved.
    pub count: u64,
    pub bytes: usize,
}

impl Channel {
    pub fn new(socket: TcpStream, keys: StatelessTransportState) -> io::Result<Self> {
        let keys = Arc::new(keys);
        let half = |socket| Half {
            socket,
            keys: keys.clone(),
            count: 0,
            bytes: 0,
        };
        Ok(Self {
            incoming: half(socket.try_clone()?),
            outgoing: half(socket),
        })
    }
}

impl Half {
    pub fn send(&mut self, message: &Message) -> io::Result<()> {
        let mut sealed = [0; MOST_BYTES + TAG_BYTES];
        let length = self
            .keys
            .write_message(self.count, &message.encode(), &mut sealed)
            .map_err(io::Error::other)?;
        (self.count, self.bytes) = (self.count + 1, self.bytes + 2 + length);
        write_frame(&self.socket, &sealed[..length])
    }

    pub fn receive(&mut self) -> Result<Message, Fault> {
        let sealed = read_frame(&self.socket)?;
        let mut plain = vec![0; sealed.len()];
        let opened = self.keys.read_message(self.count, &sealed, &mut plain);
        self.count += 1;
        Message::decode(&plain[..opened.map_err(|_| Fault::breach("sent a message that was changed on its way"))?])
    }
}

/// In one write, so that it leaves in one packet.
pub fn write_frame(mut socket: impl Write, bytes: &[u8]) -> io::Result<()> {
    socket.write_all(&[&(bytes.len() as u16).to_be_bytes(), bytes].concat())
}

pub fn read_frame(mut socket: impl Read) -> Result<Vec<u8>, Fault> {
    let mut length = [0; 2];
    socket.read_exact(&mut length).map_err(|_| Fault::Cut)?;
    let length = usize::from(u16::from_be_bytes(length));
    if length > MOST_BYTES + TAG_BYTES {
        return Err(Fault::breach(format!("sent a message of more than {MOST_BYTES} bytes")));
    }
    let mut bytes = vec![0; length];
    socket.read_exact(&mut bytes).map_err(|_| Fault::Cut)?;
    Ok(bytes)
}
