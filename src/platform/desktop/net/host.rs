//! Listening for callers until one has the code.

use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use twinwell_game::net::{Code, LobbyError, MatchConfig};

use super::connection::{hang_up, spawn};
use super::handshake::{self, Guess};
use super::{Connection, LobbyEvent};

const HOST: usize = 0;
const MOST_WRONG_CODES: u32 = 10;
/// Callers who may be in the handshake at once. One more pushes out the oldest of those who have said least.
const MOST_CALLERS: usize = 32;
const HANDSHAKE_TIME: Duration = Duration::from_secs(10);
const POLL_EVERY: Duration = Duration::from_millis(10);

/// The thread that listens.
pub struct Host {
    gate: Arc<Gate>,
    thread: Option<JoinHandle<()>>,
}

/// Decides who comes in. The threads of all callers share it.
struct Gate {
    code: Code,
    config: MatchConfig,
    /// 0 once nobody more may come in.
    tries_left: Mutex<u32>,
    events: SyncSender<LobbyEvent>,
}

enum Verdict {
    Right,
    Wrong { tries_left: u32 },
    TooLate,
}

/// Someone in the handshake. Each has a thread, so that a silent one keeps nobody waiting.
struct Caller {
    socket: TcpStream,
    since: Instant,
    has_greeted: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

pub fn bind(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => LobbyError::PortInUse(address.port()).into(),
        ErrorKind::AddrNotAvailable => {
            let ip = address.ip();
            anyhow!("{ip} is not an address of this computer; use 0.0.0.0 for all of them")
        }
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

impl Host {
    pub fn start(
        listener: TcpListener,
        code: Code,
        config: MatchConfig,
        events: SyncSender<LobbyEvent>,
    ) -> Result<Self> {
        listener.set_nonblocking(true)?;
        let gate = Arc::new(Gate {
            code,
            config,
            tries_left: Mutex::new(MOST_WRONG_CODES),
            events,
        });
        let shared_gate = gate.clone();
        let thread = spawn("net host", move || listen(&listener, &shared_gate))?;
        Ok(Self {
            gate,
            thread: Some(thread),
        })
    }

    /// Returns once the port is free.
    pub fn stop(&mut self) {
        *self.gate.tries_left() = 0;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn listen(listener: &TcpListener, gate: &Arc<Gate>) {
    let mut callers: Vec<Caller> = Vec::new();
    while gate.is_open() {
        callers.retain(|caller| !caller.thread.is_finished());
        for slow in callers.extract_if(.., |caller| caller.since.elapsed() > HANDSHAKE_TIME) {
            hang_up(&slow.socket);
        }
        let Ok((socket, from)) = listener.accept() else {
            thread::sleep(POLL_EVERY);
            continue;
        };
        if callers.len() == MOST_CALLERS {
            let is_silent = |caller: &Caller| !caller.has_greeted.load(Ordering::Relaxed);
            let oldest = callers.iter().position(is_silent).unwrap_or(0);
            hang_up(&callers.remove(oldest).socket);
        }
        match Caller::answer(socket, from.ip(), gate.clone()) {
            Ok(caller) => callers.push(caller),
            Err(error) => gate.report_turned_away(error.context(format!("cannot answer {}", from.ip())).into()),
        }
    }
}

impl Caller {
    fn answer(socket: TcpStream, from: IpAddr, gate: Arc<Gate>) -> Result<Self> {
        socket.set_nonblocking(false)?;
        socket.set_read_timeout(Some(HANDSHAKE_TIME))?;
        let has_greeted = Arc::new(AtomicBool::new(false));
        let examine = {
            let socket = socket.try_clone()?;
            let has_greeted = has_greeted.clone();
            move || {
                if let Err(error) = gate.examine(socket, from, &has_greeted) {
                    log::debug!("the caller at {from} made no guess at the code: {error:#}");
                }
            }
        };
        Ok(Self {
            thread: spawn("net caller", examine)?,
            socket,
            since: Instant::now(),
            has_greeted,
        })
    }
}

impl Gate {
    fn tries_left(&self) -> MutexGuard<'_, u32> {
        self.tries_left.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_open(&self) -> bool {
        *self.tries_left() > 0
    }

    /// Takes a caller through the handshake. Fails for one who breaks it off, or is no Twinwell.
    fn examine(&self, socket: TcpStream, from: IpAddr, has_greeted: &AtomicBool) -> Result<()> {
        let versions = handshake::read_greeting(&socket)?;
        handshake::greet(&socket)?;
        has_greeted.store(true, Ordering::Relaxed);
        if let Err(mismatch) = versions.check(&format!("the caller at {from}")) {
            self.report_turned_away(mismatch);
            return Ok(());
        }

        let guess = handshake::as_host(socket, self.code)?;
        match self.judge(&guess) {
            Verdict::Right => match self.let_in(guess) {
                Ok(connection) => self.report(LobbyEvent::Connected(connection)),
                Err(error) => self.report(LobbyEvent::Failed(error.context("the guest was cut off").into())),
            },
            Verdict::Wrong { tries_left: 0 } => {
                guess.refuse();
                self.report(LobbyEvent::Failed(LobbyError::TooManyWrongCodes(MOST_WRONG_CODES)));
            }
            Verdict::Wrong { tries_left } => {
                guess.refuse();
                self.report(LobbyEvent::TurnedAway(LobbyError::WrongCode { from, tries_left }));
            }
            Verdict::TooLate => guess.refuse(),
        }
        Ok(())
    }

    /// Counts a guess before its caller learns anything, so that callers who guess at once get no more tries.
    fn judge(&self, guess: &Guess) -> Verdict {
        let mut tries_left = self.tries_left();
        if *tries_left == 0 {
            Verdict::TooLate
        } else if guess.is_right {
            *tries_left = 0;
            Verdict::Right
        } else {
            *tries_left -= 1;
            Verdict::Wrong {
                tries_left: *tries_left,
            }
        }
    }

    fn let_in(&self, guess: Guess) -> Result<Connection> {
        let mut channel = guess.accept()?;
        channel.writer.send(&self.config.to_message())?;
        Connection::start(self.config.clone(), HOST, channel)
    }

    /// Waits for room in the lobby's queue. Nobody is listening if the lobby has been left.
    fn report(&self, event: LobbyEvent) {
        let _ = self.events.send(event);
    }

    /// For what any number of callers can cause: it is left out when the lobby's queue is full.
    fn report_turned_away(&self, why: LobbyError) {
        let _ = self.events.try_send(LobbyEvent::TurnedAway(why));
    }
}
