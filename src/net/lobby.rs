//! Waiting for a guest, or calling a host, on threads of its own.

use std::io::ErrorKind;
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};

use super::channel::Channel;
use super::code::Code;
use super::{Invitation, MatchConfig, handshake};

const MOST_WRONG_CODES: u32 = 10;
/// Callers who may be in the handshake at once. One more pushes out the oldest of those who have said least.
const MOST_CALLERS: usize = 32;
const HANDSHAKE_TIME: Duration = Duration::from_secs(10);
const CONNECT_TIME: Duration = Duration::from_secs(5);
const LOOK_EVERY: Duration = Duration::from_millis(10);

/// Two ends that know the code, and what they will play.
pub struct Connection {
    pub terms: MatchConfig,
    /// This end's player. The host is 0.
    pub own: usize,
    pub(super) channel: Channel,
}

pub enum Notice {
    /// A caller was turned away, and the host goes on waiting.
    TurnedAway(String),
    Met(Box<Connection>),
    Failed(anyhow::Error),
}

/// A host stops listening once a guest is in, or when this is dropped.
pub struct Lobby {
    pub invitation: Invitation,
    notices: Receiver<Notice>,
    door: Option<(Arc<Door>, JoinHandle<()>)>,
    /// Held for as long as a call is wanted. One that is given up must not use the code.
    _wish: Arc<()>,
}

struct Door {
    code: Code,
    terms: MatchConfig,
    /// 0 once nobody more may come in.
    tries_left: Mutex<u32>,
    notices: SyncSender<Notice>,
}

struct Caller {
    socket: TcpStream,
    since: Instant,
    has_greeted: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl Lobby {
    pub fn host(bind: SocketAddr, terms: MatchConfig) -> Result<Self> {
        let listener = TcpListener::bind(bind).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => {
                anyhow!(
                    "port {} is in use; close what is using it, or host with --bind ADDR:PORT",
                    bind.port()
                )
            }
            ErrorKind::AddrNotAvailable => {
                anyhow!(
                    "{} is not an address of this computer; use 0.0.0.0 for all of them",
                    bind.ip()
                )
            }
            _ => anyhow!("cannot listen on {bind}: {error}"),
        })?;
        listener.set_nonblocking(true)?;
        let (invitation, (sender, notices)) = (
            Invitation::to(listener.local_addr()?)?,
            mpsc::sync_channel(MOST_CALLERS),
        );
        let door = Arc::new(Door {
            code: invitation.code,
            terms,
            tries_left: MOST_WRONG_CODES.into(),
            notices: sender,
        });
        let door = Some((door.clone(), thread::spawn(move || door.listen(&listener))));
        Ok(Self {
            invitation,
            notices,
            door,
            _wish: Arc::default(),
        })
    }

    pub fn join(invitation: Invitation) -> Self {
        let ((sender, notices), called, wish) = (mpsc::sync_channel(1), invitation.clone(), Arc::new(()));
        let wanted = Arc::downgrade(&wish);
        thread::spawn(move || {
            sender
                .send(call(&called, &wanted).map_or_else(Notice::Failed, |meeting| Notice::Met(meeting.into())))
                .is_ok()
        });
        Self {
            invitation,
            notices,
            door: None,
            _wish: wish,
        }
    }

    pub fn is_host(&self) -> bool {
        self.door.is_some()
    }

    pub fn poll(&self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }
}

impl Drop for Lobby {
    fn drop(&mut self) {
        if let Some((door, thread)) = self.door.take() {
            *door.tries_left() = 0;
            let _ = thread.join();
        }
    }
}

impl Door {
    fn tries_left(&self) -> std::sync::MutexGuard<'_, u32> {
        self.tries_left.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each caller has a thread, so that a silent one keeps nobody waiting.
    fn listen(self: Arc<Self>, listener: &TcpListener) {
        let mut callers: Vec<Caller> = Vec::new();
        let hang_up = |caller: Caller| _ = caller.socket.shutdown(Shutdown::Both);
        while *self.tries_left() > 0 {
            callers.retain(|caller| !caller.thread.is_finished());
            callers
                .extract_if(.., |caller| caller.since.elapsed() > HANDSHAKE_TIME)
                .for_each(hang_up);
            let Ok(caller) = listener
                .accept()
                .and_then(|(socket, from)| self.clone().answer(socket, from))
            else {
                thread::sleep(LOOK_EVERY);
                continue;
            };
            if callers.len() == MOST_CALLERS {
                hang_up(
                    callers.remove(
                        callers
                            .iter()
                            .position(|caller| !caller.has_greeted.load(Ordering::Relaxed))
                            .unwrap_or(0),
                    ),
                );
            }
            callers.push(caller);
        }
    }

    fn answer(self: Arc<Self>, socket: TcpStream, from: SocketAddr) -> std::io::Result<Caller> {
        socket.set_nonblocking(false)?;
        socket.set_read_timeout(Some(HANDSHAKE_TIME))?;
        let (own, has_greeted) = (socket.try_clone()?, Arc::new(AtomicBool::new(false)));
        let greeted = has_greeted.clone();
        let thread = thread::Builder::new().spawn(move || {
            let Some(versions) = handshake::read_greeting(&own).filter(|_| handshake::greet(&own).is_ok()) else {
                return;
            };
            greeted.store(true, Ordering::Relaxed);
            match handshake::check_versions(&format!("the caller at {}", from.ip()), versions) {
                Ok(()) => self.examine(own, from),
                Err(mismatch) => _ = self.notices.try_send(Notice::TurnedAway(mismatch.to_string())),
            }
        })?;
        Ok(Caller {
            socket,
            since: Instant::now(),
            has_greeted,
            thread,
        })
    }

    fn examine(&self, socket: TcpStream, from: SocketAddr) {
        let mut verdict = None;
        let channel = handshake::as_host(socket, self.code, |is_right| {
            let mut tries_left = self.tries_left();
            if *tries_left > 0 {
                *tries_left = if is_right { 0 } else { *tries_left - 1 };
                verdict = Some((is_right, *tries_left));
            }
            matches!(verdict, Some((true, _)))
        });
        let meet = |mut channel: Channel| {
            channel.outgoing.send(&self.terms.to_message())?;
            Ok(Notice::Met(
                Connection {
                    terms: self.terms.clone(),
                    own: 0,
                    channel,
                }
                .into(),
            ))
        };
        let _ = self.notices.send(match verdict {
            None => return,
            Some((true, _)) => channel
                .and_then(meet)
                .context("the guest was cut off")
                .unwrap_or_else(Notice::Failed),
            Some((false, 0)) => Notice::Failed(anyhow!(
                "{MOST_WRONG_CODES} wrong codes were tried; host again for a new one"
            )),
            Some((false, left)) => {
                Notice::TurnedAway(format!("a wrong code came from {}; tries left: {left}", from.ip()))
            }
        });
    }
}

fn call(invitation: &Invitation, wanted: &Weak<()>) -> Result<Connection> {
    let address = &invitation.address;
    let mut connected = Err(ErrorKind::NotFound.into());
    for candidate in address
        .to_socket_addrs()
        .map_err(|_| anyhow!("cannot find {address}; check its spelling"))?
    {
        connected = connected.or_else(|_| TcpStream::connect_timeout(&candidate, CONNECT_TIME));
    }
    let socket = connected.map_err(|error: std::io::Error| match error.kind() {
        ErrorKind::ConnectionRefused => {
            anyhow!("{address} refused the connection; is the host still waiting, and is that its port?")
        }
        _ => anyhow!("cannot reach {address}: {error}. A direct connection needs a LAN, a VPN or a forwarded port"),
    })?;
    socket.set_read_timeout(Some(CONNECT_TIME))?;
    let versions = handshake::greet(&socket)
        .ok()
        .and_then(|()| handshake::read_greeting(&socket));
    handshake::check_versions(
        "the host",
        versions.with_context(|| format!("no Twinwell host answers at {address}"))?,
    )?;
    wanted.upgrade().context("the call was given up")?;
    let mut channel = handshake::as_guest(socket, invitation.code)?;
    Ok(Connection {
        terms: MatchConfig::from_message(channel.incoming.receive()?)?,
        own: 1,
        channel,
    })
}
