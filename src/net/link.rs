//! A sitting on a real clock and a real connection. It runs on a thread of its own, so that a window that is dragged,
//! hidden or slow stops neither this end's game nor its stream.

use std::io::ErrorKind;
use std::net::Shutdown;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use twinwell_game::Replay;
use twinwell_rules::Input;

use super::channel::{Channel, Half};
use super::message::Message;
use super::sitting::{Bots, Sitting};
use super::{Connection, Fault, PlayerInfo, View};

const TICK: Duration = Duration::from_millis(4);
const WRITE_TIME: Duration = Duration::from_secs(3);
/// How long the other end gets to read the last words. Closing on unread data can destroy them.
const LINGER: Duration = Duration::from_secs(1);
const INBOX_MESSAGES: usize = 64;

pub struct Link {
    shared: Arc<Shared>,
    pump: Option<JoinHandle<()>>,
}

struct Shared {
    sitting: Mutex<Sitting>,
    started: Instant,
}

impl Link {
    pub fn start(meeting: Connection, bots: Bots) -> Result<Self> {
        let Connection {
            terms,
            own,
            channel: Channel { mut incoming, outgoing },
        } = meeting;
        incoming.socket.set_read_timeout(None)?;
        outgoing.socket.set_write_timeout(Some(WRITE_TIME))?;
        let shared = Arc::new(Shared {
            sitting: Sitting::new(terms, own, bots)?.into(),
            started: Instant::now(),
        });
        let (sender, inbox) = mpsc::sync_channel(INBOX_MESSAGES);
        thread::spawn(move || {
            let mut is_sound = true;
            while is_sound {
                let heard = incoming.receive();
                is_sound = heard.is_ok() & sender.send(heard).is_ok();
            }
        });
        Ok(Self {
            shared: shared.clone(),
            pump: Some(thread::spawn(move || shared.pump(&inbox, outgoing))),
        })
    }

    pub fn look(&self) -> View {
        self.shared.now().look()
    }

    pub fn so_far(&self) -> Replay {
        self.shared.now().so_far()
    }

    pub fn get_ready(&self, entrant: PlayerInfo) {
        self.shared.now().get_ready(entrant);
    }

    pub fn send(&self, input: Input) {
        self.shared.now().send(input);
    }

    pub fn forfeit(&self) {
        self.shared.now().forfeit();
    }

    /// The next look has the round so far.
    pub fn leave(&self) {
        self.shared.now().end(Fault::Leaving);
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.leave();
        let _ = self.pump.take().map(JoinHandle::join);
    }
}

impl Shared {
    /// The sitting, brought up to this moment.
    fn now(&self) -> MutexGuard<'_, Sitting> {
        let mut sitting = self.sitting.lock().unwrap_or_else(PoisonError::into_inner);
        sitting.advance_to(self.started.elapsed().as_millis() as u64);
        sitting
    }

    fn pump(&self, inbox: &Receiver<Result<Message, Fault>>, mut outgoing: Half) {
        let mut has_ended = false;
        while !has_ended {
            let (heard, mut sitting) = (inbox.recv_timeout(TICK), self.now());
            match heard {
                Ok(Ok(message)) => sitting.receive(message),
                Ok(Err(fault)) => sitting.end(fault),
                Err(RecvTimeoutError::Disconnected) => sitting.end(Fault::Cut),
                Err(RecvTimeoutError::Timeout) => {}
            }
            let outbox = std::mem::take(&mut sitting.outbox);
            has_ended = sitting.has_ended();
            drop(sitting);
            // A closed connection is left for the reader to report, after whatever came before it.
            let failure = outbox
                .iter()
                .try_for_each(|message| outgoing.send(message))
                .err()
                .map(|error| error.kind());
            if failure.is_some_and(|kind| !matches!(kind, ErrorKind::BrokenPipe | ErrorKind::ConnectionReset)) {
                self.now().end(Fault::Cut);
            }
        }
        let (seconds, ended) = (self.started.elapsed().as_secs_f64(), Instant::now());
        log::info!(
            "sent {} bytes in {} messages over {seconds:.1} s",
            outgoing.bytes,
            outgoing.count
        );
        let _ = outgoing.socket.shutdown(Shutdown::Write);
        while LINGER
            .checked_sub(ended.elapsed())
            .is_some_and(|left| inbox.recv_timeout(left).is_ok())
        {}
        let _ = outgoing.socket.shutdown(Shutdown::Both);
    }
}
