//! An open connection. A reader thread and a writer thread do the waiting, so its owner never does.

use std::cell::Cell;
use std::io::ErrorKind;
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use twinwell_game::net::{MatchConfig, Message, NetError};

use super::channel::{Channel, Reader, Writer};

const WRITE_TIME: Duration = Duration::from_secs(3);
/// How long the other end gets to read the last words. Closing on unread data can destroy them.
const LINGER: Duration = Duration::from_secs(1);
/// While this many messages wait to be polled, no more are read.
const INBOX_MESSAGES: usize = 64;
/// Half a minute of play. With more waiting to be sent, the connection counts as cut.
const OUTBOX_MESSAGES: usize = 1024;

/// Two ends that know the code, and what they will play.
///
/// Dropping it sends what is queued and gives the other end up to a second to hang up, and waits for both.
pub struct Connection {
    pub config: MatchConfig,
    /// This end's player. The host is 0.
    pub own: usize,
    socket: TcpStream,
    inbox: Receiver<Result<Message, NetError>>,
    /// `None` only while the connection is dropped.
    sending: Option<Sending>,
}

struct Sending {
    outbox: SyncSender<Message>,
    thread: JoinHandle<()>,
    has_overflowed: Cell<bool>,
}

impl Connection {
    pub(super) fn start(config: MatchConfig, own: usize, channel: Channel) -> Result<Self> {
        let Channel { reader, writer } = channel;
        let socket = writer.socket.try_clone()?;
        socket.set_read_timeout(None)?;
        socket.set_write_timeout(Some(WRITE_TIME))?;
        let (heard, inbox) = mpsc::sync_channel(INBOX_MESSAGES);
        let (outbox, to_send) = mpsc::sync_channel(OUTBOX_MESSAGES);
        let thread = spawn("net writer", move || write_all(writer, &to_send))?;
        let connection = Self {
            config,
            own,
            socket,
            inbox,
            sending: Some(Sending {
                outbox,
                thread,
                has_overflowed: Cell::new(false),
            }),
        };
        spawn("net reader", move || read_all(reader, &heard))?;
        Ok(connection)
    }

    /// The rival's next message, if one has come. An error comes once, and nothing comes after it.
    pub fn poll(&self) -> Option<Result<Message, NetError>> {
        self.inbox.try_recv().ok()
    }

    /// Queues a message. If it cannot be sent, `poll` reports the connection as cut.
    pub fn send(&self, message: Message) {
        let Some(sending) = &self.sending else { return };
        // The other end must never get a message after one that it has missed.
        if sending.has_overflowed.get() {
            return;
        }
        if let Err(TrySendError::Full(_)) = sending.outbox.try_send(message) {
            sending.has_overflowed.set(true);
            hang_up(&self.socket);
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(Sending { outbox, thread, .. }) = self.sending.take() {
            // The writer ends once its queue is closed and empty.
            drop(outbox);
            let _ = thread.join();
        }
        // The inbox closes when the other end hangs up.
        let deadline = Instant::now() + LINGER;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            if self.inbox.recv_timeout(left).is_err() {
                break;
            }
        }
        hang_up(&self.socket);
    }
}

fn read_all(mut reader: Reader, inbox: &SyncSender<Result<Message, NetError>>) {
    loop {
        let heard = reader.receive();
        let is_last = heard.is_err();
        if inbox.send(heard).is_err() || is_last {
            return;
        }
    }
}

fn write_all(mut writer: Writer, outbox: &Receiver<Message>) {
    let started = Instant::now();
    for message in outbox {
        if let Err(error) = writer.send(&message) {
            // If the other end has closed, the reader reports that after whatever came before it.
            if !matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset) {
                hang_up(&writer.socket);
            }
            break;
        }
    }
    let seconds = started.elapsed().as_secs_f64();
    log::info!(
        "sent {} bytes in {} messages over {seconds:.1} s",
        writer.bytes,
        writer.messages
    );
    let _ = writer.socket.shutdown(Shutdown::Write);
}

/// Closes both directions, which ends any read of the socket. It may be closed already.
pub(super) fn hang_up(socket: &TcpStream) {
    let _ = socket.shutdown(Shutdown::Both);
}

/// Unlike `thread::spawn`, it does not panic when the system has no thread to give.
pub(super) fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    thread::Builder::new()
        .name(name.into())
        .spawn(work)
        .context("cannot start a thread for the network")
}
