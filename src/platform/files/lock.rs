//! Keeping other copies of the game from changing a file while this one does.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use twinwell_game::text::shown;

use super::atomic;

/// A copy of the game holds a lock for as long as one small write takes. One that holds it for longer is stuck.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const TRY_EVERY: Duration = Duration::from_millis(2);

/// Holds the lock until the result is dropped. The lock is on a file beside `path`, since a write replaces the file
/// itself.
pub fn acquire(path: &Path) -> Result<File> {
    acquire_within(path, LONGEST_WAIT)
}

fn acquire_within(path: &Path, longest_wait: Duration) -> Result<File> {
    if let Some(folder) = path.parent() {
        atomic::make_folder(folder)?;
    }
    let lock_path = path.with_extension("lock");
    let lock = File::create(&lock_path).with_context(|| atomic::cannot_write(path))?;
    let deadline = Instant::now() + longest_wait;
    loop {
        match lock.try_lock() {
            Ok(()) => return Ok(lock),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => thread::sleep(TRY_EVERY),
            Err(TryLockError::WouldBlock) => bail!(
                "{}: another program holds {}; close any other Twinwell that is stuck or suspended",
                atomic::cannot_write(path),
                shown(&lock_path)
            ),
            Err(TryLockError::Error(error)) => return Err(error).with_context(|| atomic::cannot_write(path)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_that_is_held_elsewhere_is_an_error_and_not_a_wait_for_ever() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("records.json");
        let held = acquire(&path).unwrap();
        let error = acquire_within(&path, Duration::from_millis(10))
            .unwrap_err()
            .to_string();
        assert!(
            error.contains("another program holds") && error.contains("records.lock"),
            "{error}"
        );
        drop(held);
        acquire(&path).unwrap();
    }
}
