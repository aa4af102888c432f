//! The storage of a desktop. `local_storage` has the same functions for a browser.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use super::atomic::{make_folder, write, write_new};
pub use super::lock::acquire as lock;

/// A link that leads nowhere counts, so that it is reported and not written over.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// `None` if the file is longer than `most_bytes`.
pub fn read(path: &Path, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > most_bytes {
        return Ok(None);
    }
    // A pipe or a device does not say how long it is.
    let mut bytes = Vec::with_capacity(length as usize);
    let read = file.take(most_bytes + 1).read_to_end(&mut bytes)?;
    Ok((read as u64 <= most_bytes).then_some(bytes))
}

/// In any order. A folder that cannot be read has none.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(_) => Vec::new(),
    }
}

/// A file that has gone already is no error.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
