//! An outside program: started with no shell, never waited for without a limit, and never left running.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value as Json;

use super::messages::{self, Said};
use crate::Forfeit;

const PATIENCE: Duration = Duration::from_secs(5);
const LONGEST_LINE: usize = 1 << 20;
/// Messages that may come before the one that is waited for, or wait to be read by the program.
const MOST_MESSAGES: usize = 1000;
/// The time that it has to end by itself after `quit`.
const GRACE: Duration = Duration::from_millis(100);

static RUNNING: Mutex<Vec<Child>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<Child>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every outside bot now. Dropping a [`Bot`](crate::Bot) ends its own, so this is for a process that is about
/// to exit without dropping them, as on a signal.
pub fn stop_programs() {
    running().drain(..).for_each(kill);
}

fn kill(mut child: Child) {
    // The whole group, since the program may be a script that started the real bot.
    #[cfg(unix)]
    let _ =
        rustix::process::kill_process_group(rustix::process::Pid::from_child(&child), rustix::process::Signal::KILL);
    let _ = child.kill();
    let _ = child.wait();
}

/// Asks the program to quit when it is dropped, and then makes sure of it.
pub(crate) struct Leash {
    id: u32,
    outbox: SyncSender<Json>,
    /// Closed once the program's output is.
    ended: Mutex<Receiver<()>>,
}

impl Drop for Leash {
    fn drop(&mut self) {
        if self.outbox.try_send(messages::bare("quit")).is_ok() {
            let _ = self.ended.get_mut().map(|ended| ended.recv_timeout(GRACE));
        }
        running().extract_if(.., |child| child.id() == self.id).for_each(kill);
    }
}

pub(super) struct Program {
    outbox: SyncSender<Json>,
    inbox: Receiver<Result<Said, String>>,
}

impl Program {
    /// Each pipe has a thread, so that a program that neither reads nor writes holds up nobody.
    pub fn start(mut command: Command) -> Result<(Self, Leash), Forfeit> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut children = running();
        let mut child = command
            .spawn()
            .map_err(|error| Forfeit(format!("cannot be started ({error}); check its path")))?;
        let (input, output, id) = (child.stdin.take(), child.stdout.take(), child.id());
        children.push(child);
        let ((outbox, to_write), (read, inbox)) = (mpsc::sync_channel::<Json>(MOST_MESSAGES), mpsc::sync_channel(4));
        let (alive, ended) = mpsc::channel();
        std::thread::spawn(move || {
            let mut input = input?;
            to_write
                .iter()
                .try_for_each(|message| input.write_all(format!("{message}\n").as_bytes()))
                .ok()
        });
        std::thread::spawn(move || {
            let (mut output, _alive) = (BufReader::new(output?), alive);
            std::iter::from_fn(|| next_message(&mut output))
                .try_for_each(|said| read.send(said))
                .ok()
        });
        Ok((
            Self {
                outbox: outbox.clone(),
                inbox,
            },
            Leash {
                id,
                outbox,
                ended: ended.into(),
            },
        ))
    }

    /// A program that has stopped reading is found out when its answer is waited for.
    pub fn send(&self, message: Json) {
        let _ = self.outbox.try_send(message);
    }

    /// Waits for the first message that `pick` takes.
    pub fn expect<T>(&self, what: &str, pick: impl Fn(Said) -> Option<T>) -> Result<T, Forfeit> {
        let deadline = Instant::now() + PATIENCE;
        for _ in 0..MOST_MESSAGES {
            let said = match self
                .inbox
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Err(RecvTimeoutError::Timeout) => {
                    Err(format!("sent no `{what}` within {} seconds", PATIENCE.as_secs()))
                }
                Err(RecvTimeoutError::Disconnected) => {
                    Err(format!("ended before it sent `{what}`; run it alone to see why"))
                }
                Ok(Ok(Said::Error { reason })) => {
                    Err(format!("reported {:?}", reason.chars().take(80).collect::<String>()))
                }
                Ok(said) => said,
            };
            if let Some(wanted) = pick(said.map_err(Forfeit)?) {
                return Ok(wanted);
            }
        }
        Err(Forfeit(format!("sent {MOST_MESSAGES} other messages and no `{what}`")))
    }
}

/// `None` at the end of the output.
fn next_message(output: &mut impl BufRead) -> Option<Result<Said, String>> {
    let mut line = Vec::new();
    Some(
        match output.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line).ok()? {
            0 => return None,
            length if length > LONGEST_LINE => Err("sent a line of more than 1 MiB".into()),
            _ if line.trim_ascii().is_empty() => Ok(Said::Unknown),
            _ => messages::read(&line),
        },
    )
}
