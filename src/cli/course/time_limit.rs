//! Running a student's work in another process, for no longer than it is allowed.

use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// `None` if it had to be stopped.
pub fn run(command: &mut Command, limit: Duration) -> Result<Option<ExitStatus>> {
    let program = command.get_program().to_string_lossy().into_owned();
    let child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn();
    let mut child = child.with_context(|| format!("cannot run {program}"))?;
    let started = Instant::now();
    while started.elapsed() < limit {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    // Cargo's compiler would outlive it. A process group would catch that too, but Ctrl-C would then miss both.
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, ProcessRefreshKind::nothing());
    kill_descendants(&system, Pid::from_u32(child.id()));
    child.kill()?;
    child.wait()?;
    Ok(None)
}

fn kill_descendants(system: &System, parent: Pid) {
    for process in system.processes().values() {
        if process.parent() == Some(parent) {
            kill_descendants(system, process.pid());
            process.kill();
        }
    }
}
