//! Making a GIF of a replay in the background, by running this program's own `render` command.
//!
//! It has to be a process: outside Linux, a context with no window can be made only on a main thread.

use std::io::{self, BufRead, BufReader, PipeReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};
use twinwell_game::text::{excerpt, printable, shown};

use super::mail::Mailbox;
use crate::client::{ExportEnd, GifOrder, UserEvent};
use crate::platform::files::Folders;

/// Dropping it stops the export. `render` writes its file in one step at the end, so none is left half made.
pub struct GifExport {
    process: Arc<Process>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Process {
    /// `None` until it has been started.
    child: Mutex<Option<Child>>,
    is_cancelled: AtomicBool,
}

impl GifExport {
    /// It never waits. Whatever happens, `ExportEnded` is reported once.
    pub fn start(program: io::Result<PathBuf>, order: GifOrder, folders: Folders, mailbox: Mailbox) -> Self {
        let process = Arc::new(Process::default());
        let work = {
            let process = process.clone();
            let mailbox = mailbox.clone();
            move || {
                let ended = process.export(program, &order, &folders, &mailbox);
                let end = ended.unwrap_or_else(|error| ExportEnd::Failed(format!("{error:#}")));
                mailbox.report(UserEvent::ExportEnded(end));
            }
        };
        let thread = thread::Builder::new().name("gif export".into()).spawn(work);
        if let Err(error) = &thread {
            mailbox.report(UserEvent::ExportEnded(ExportEnd::Failed(error.to_string())));
        }
        Self {
            process,
            thread: thread.ok(),
        }
    }

    pub fn cancel(&self) {
        let mut child = self.process.child();
        self.process.is_cancelled.store(true, Ordering::Relaxed);
        if let Some(child) = &mut *child {
            // It may have ended already.
            let _ = child.kill();
        }
    }
}

impl Drop for GifExport {
    fn drop(&mut self) {
        self.cancel();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Process {
    fn child(&self) -> MutexGuard<'_, Option<Child>> {
        self.child.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn export(
        &self,
        program: io::Result<PathBuf>,
        order: &GifOrder,
        folders: &Folders,
        mailbox: &Mailbox,
    ) -> Result<ExportEnd> {
        let program = program.context("cannot find the game's own program")?;
        let output = folders.free_gif_path(&order.replay)?;
        let Some(lines) = self.spawn(command(&program, order, &output))? else {
            return Ok(ExportEnd::Cancelled);
        };
        let complaint = follow(lines, mailbox);
        let mut child = self.child().take().context("the process has gone")?;
        let status = child.wait()?;
        Ok(if status.success() {
            ExportEnd::Saved(output)
        } else if self.is_cancelled.load(Ordering::Relaxed) {
            ExportEnd::Cancelled
        } else {
            ExportEnd::Failed(complaint.unwrap_or_else(|| status.to_string()))
        })
    }

    /// Returns both of its outputs as one; `None` if the export has been cancelled already.
    fn spawn(&self, mut command: Command) -> Result<Option<PipeReader>> {
        let (reader, writer) = io::pipe()?;
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        let mut child = self.child();
        if self.is_cancelled.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let started = command.spawn();
        *child = Some(started.with_context(|| format!("cannot run {}", shown(command.get_program().as_ref())))?);
        Ok(Some(reader))
    }
}

fn command(program: &Path, order: &GifOrder, output: &Path) -> Command {
    let [width, height] = order.size;
    let mut command = Command::new(program);
    command.args(["render", "--progress"]);
    command.args(["--at", &order.from_ms.to_string()]);
    command.args(["--seconds", &order.seconds.to_string()]);
    command.args(["--size", &format!("{width}x{height}")]);
    command.args(["--quality", order.quality.name()]);
    command.arg("--output").arg(output).arg("--").arg(&order.replay);
    command
}

/// Reports progress until the process ends. Returns its error, if it printed one.
fn follow(output: PipeReader, mailbox: &Mailbox) -> Option<String> {
    let mut complaint = None;
    for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        if let Some(share) = share_done(line.trim()) {
            mailbox.report(UserEvent::Exporting(share));
        } else if let Some(cause) = line.strip_prefix("error: ") {
            complaint = Some(printable(&excerpt(cause.trim())));
        }
    }
    complaint
}

/// From a line such as `3/158`.
fn share_done(line: &str) -> Option<f32> {
    let (done, total) = line.split_once('/')?;
    let done: u32 = done.parse().ok()?;
    let total: u32 = total.parse().ok()?;
    (done <= total && total > 0).then(|| done as f32 / total as f32)
}

#[cfg(all(test, unix))]
mod tests {
    use std::sync::mpsc::Receiver;
    use std::time::Instant;

    use twinwell_render::Quality;

    use super::*;
    use crate::platform::desktop::mail::Mail;

    type Inbox = Receiver<(Instant, Mail)>;

    /// A shell script stands in for the program.
    fn start(home: &Path, script: &str) -> (GifExport, Inbox) {
        let program = home.join("program");
        // Another process writes it, since a file that any thread here has open for writing cannot be run.
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" >"$0" && chmod +x "$0""#;
        let written = Command::new("sh")
            .args(["-c", write])
            .arg(&program)
            .arg(script)
            .status();
        assert!(written.unwrap().success());
        let order = GifOrder {
            replay: home.join("a round.json"),
            from_ms: 1500,
            seconds: 3,
            size: [480, 270],
            quality: Quality::Low,
        };
        let (mailbox, inbox) = Mailbox::new();
        (
            GifExport::start(Ok(program), order, Folders::all_in(home), mailbox),
            inbox,
        )
    }

    fn next(inbox: &Inbox) -> Result<f32, ExportEnd> {
        match inbox.recv().unwrap() {
            (_, Mail::Event(UserEvent::Exporting(share))) => Ok(share),
            (_, Mail::Event(UserEvent::ExportEnded(end))) => Err(end),
            _ => panic!("that is not about the export"),
        }
    }

    #[test]
    fn progress_is_reported_and_an_earlier_gif_keeps_its_name() {
        let home = tempfile::tempdir().unwrap();
        for name in ["gifs/a round.gif", "gifs/a round-2.gif"] {
            let (_export, inbox) = start(home.path(), r#"echo 1/4; echo 4/4; echo "$*" >"${12}""#);
            assert_eq!([next(&inbox), next(&inbox)], [Ok(0.25), Ok(1.0)]);
            assert_eq!(next(&inbox), Err(ExportEnd::Saved(home.path().join(name))));
            let call = std::fs::read_to_string(home.path().join(name)).unwrap();
            assert!(call.starts_with("render --progress --at 1500 --seconds 3 --size 480x270 --quality low"));
        }
    }

    #[test]
    fn a_failure_comes_with_the_programs_own_cause() {
        let home = tempfile::tempdir().unwrap();
        let (_export, inbox) = start(home.path(), "echo 'error: there is no OpenGL' >&2; exit 1");
        assert_eq!(next(&inbox), Err(ExportEnd::Failed("there is no OpenGL".into())));
    }

    #[test]
    fn cancelling_stops_the_program() {
        let home = tempfile::tempdir().unwrap();
        let (export, inbox) = start(home.path(), "echo 1/2; exec sleep 600");
        assert_eq!(next(&inbox), Ok(0.5));
        export.cancel();
        assert_eq!(next(&inbox), Err(ExportEnd::Cancelled));
    }
}
