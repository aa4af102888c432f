//! An outside program: started with no shell, never waited for without a limit, and never left running.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value as Json;

use super::messages::{self, BotMessage};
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
    for child in running().drain(..) {
        kill(child);
    }
}

/// Errors are ignored, since they mean that the program has ended already.
fn kill(mut child: Child) {
    // The whole group, since the program may be a script that started the real bot.
    #[cfg(unix)]
    let _ =
        rustix::process::kill_process_group(rustix::process::Pid::from_child(&child), rustix::process::Signal::KILL);
    let _ = child.kill();
    let _ = child.wait();
}

/// Asks the program to quit when it is dropped, and then makes sure of it.
pub(crate) struct ProgramGuard {
    id: u32,
    outbox: SyncSender<Json>,
    /// Closed once the program's output is. The mutex only keeps a [`Bot`](crate::Bot) `Sync`.
    ended: Mutex<Receiver<()>>,
}

impl Drop for ProgramGuard {
    fn drop(&mut self) {
        let was_asked = self.outbox.try_send(messages::bare("quit")).is_ok();
        if was_asked && let Ok(ended) = self.ended.get_mut() {
            // It is killed next, whether or not it ended in time.
            let _ = ended.recv_timeout(GRACE);
        }
        for child in running().extract_if(.., |child| child.id() == self.id) {
            kill(child);
        }
    }
}

pub(super) struct Program {
    outbox: SyncSender<Json>,
    inbox: Receiver<Result<BotMessage, String>>,
}

impl Program {
    /// Each pipe has a thread, so that a program that neither reads nor writes holds up nobody.
    pub fn start(mut command: Command) -> Result<(Self, ProgramGuard), Forfeit> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        // The list is locked first, so that `stop_programs` cannot miss a program that is just starting.
        let mut children = running();
        let mut child = command
            .spawn()
            .map_err(|error| Forfeit(format!("cannot be started ({error}); check its path")))?;
        let id = child.id();
        let input = child.stdin.take().expect("its input is piped");
        let output = child.stdout.take().expect("its output is piped");
        children.push(child);

        let (outbox, to_write) = mpsc::sync_channel(MOST_MESSAGES);
        let (read, inbox) = mpsc::sync_channel(4);
        let (is_open, ended) = mpsc::channel();
        std::thread::spawn(move || write_messages(input, to_write));
        std::thread::spawn(move || {
            read_messages(output, read);
            drop(is_open);
        });
        let guard = ProgramGuard {
            id,
            outbox: outbox.clone(),
            ended: Mutex::new(ended),
        };
        Ok((Self { outbox, inbox }, guard))
    }

    /// A program that has stopped reading is found out when its answer is waited for.
    pub fn send(&self, message: Json) {
        let _ = self.outbox.try_send(message);
    }

    /// Waits for the first message that `is_wanted`. An error calls it `what`.
    pub fn expect(&self, what: &str, is_wanted: impl Fn(&BotMessage) -> bool) -> Result<BotMessage, Forfeit> {
        let deadline = Instant::now() + PATIENCE;
        for _ in 0..MOST_MESSAGES {
            let message = self.receive(what, deadline).map_err(Forfeit)?;
            if is_wanted(&message) {
                return Ok(message);
            }
        }
        Err(Forfeit(format!("sent {MOST_MESSAGES} other messages and no `{what}`")))
    }

    fn receive(&self, what: &str, deadline: Instant) -> Result<BotMessage, String> {
        let time_left = deadline.saturating_duration_since(Instant::now());
        match self.inbox.recv_timeout(time_left) {
            Err(RecvTimeoutError::Timeout) => Err(format!("sent no `{what}` within {} seconds", PATIENCE.as_secs())),
            Err(RecvTimeoutError::Disconnected) => {
                Err(format!("ended before it sent `{what}`; run it alone to see why"))
            }
            Ok(Ok(BotMessage::Error { reason })) => {
                let start: String = reason.chars().take(80).collect();
                Err(format!("reported {start:?}"))
            }
            Ok(message) => message,
        }
    }
}

/// Runs until the program stops reading, or nobody has more to say to it.
fn write_messages(mut input: ChildStdin, messages: Receiver<Json>) {
    for message in messages {
        if input.write_all(format!("{message}\n").as_bytes()).is_err() {
            return;
        }
    }
}

/// Runs until the program's output ends, or nobody listens.
fn read_messages(output: ChildStdout, messages: SyncSender<Result<BotMessage, String>>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let length = output
            .by_ref()
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut line);
        let message = match length {
            Ok(0) | Err(_) => return,
            Ok(length) if length > LONGEST_LINE => Err("sent a line of more than 1 MiB".into()),
            Ok(_) if line.trim_ascii().is_empty() => Ok(BotMessage::Unknown),
            Ok(_) => messages::read(&line),
        };
        if messages.send(message).is_err() {
            return;
        }
    }
}
