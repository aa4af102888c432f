//! Writing a file so that it is either whole or as it was before.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;
use twinwell_game::text::shown;

/// A file that is being written has a name that starts and ends with these.
const STAGED_PREFIX: &str = ".twinwell-";
const STAGED_SUFFIX: &str = ".part";

/// Replaces the file, unless it is read-only. A link is followed, and a device or a pipe, which cannot be replaced, is
/// written into.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).with_context(|| cannot_write(path))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) => {
            check_replaceable(path)?;
            let real_path = fs::canonicalize(path)?;
            let staged = stage(&real_path, bytes)?;
            staged.as_file().set_permissions(old.permissions())?;
            staged.persist(real_path)?;
        }
        Err(_) => {
            stage(path, bytes)?.persist(path)?;
        }
    }
    Ok(())
}

/// As [`write()`], but what the file held is kept beside it as `NAME-old`, `NAME-old-2` and so on. Returns that path.
pub fn write_keeping_old(path: &Path, bytes: &[u8]) -> Result<Option<PathBuf>> {
    let holds_something = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
    if !holds_something {
        write(path, bytes)?;
        return Ok(None);
    }
    let copy = || {
        let mut staged = stage(path, &[])?;
        io::copy(&mut File::open(path)?, staged.as_file_mut())?;
        staged.as_file().sync_all()?;
        persist_under_free_name(staged, &with_stem_ending(path, "-old"))
    };
    let old_path = copy().with_context(|| cannot_write(path))?;
    if let Err(error) = write(path, bytes) {
        // The file is as it was, so the copy is not needed. One that cannot be removed does no harm.
        let _ = fs::remove_file(old_path);
        return Err(error);
    }
    Ok(Some(old_path))
}

/// Writes a new file: this one, or if that is taken, the first free of `NAME-2`, `NAME-3` and so on.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<PathBuf> {
    let staged = stage(path, bytes).with_context(|| cannot_write(path))?;
    persist_under_free_name(staged, path).with_context(|| cannot_write(path))
}

fn persist_under_free_name(mut staged: NamedTempFile, path: &Path) -> io::Result<PathBuf> {
    let mut name = path.to_owned();
    let mut number = 1;
    while let Err(failure) = staged.persist_noclobber(&name) {
        if failure.error.kind() != io::ErrorKind::AlreadyExists {
            return Err(failure.error);
        }
        staged = failure.file;
        number += 1;
        name = with_stem_ending(path, &format!("-{number}"));
    }
    Ok(name)
}

/// The name that [`write_new`] would take now, for a file that another program is to write.
pub fn free_name(path: &Path) -> PathBuf {
    let mut name = path.to_owned();
    let mut number = 1;
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = with_stem_ending(path, &format!("-{number}"));
    }
    name
}

/// `round.json` with the ending `-2` is `round-2.json`.
fn with_stem_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// Fails now if a write to this path would fail later, so that no work is lost to it.
pub fn check_writable(path: &Path) -> Result<()> {
    let check = || {
        match fs::metadata(path) {
            Ok(old) if old.is_dir() => return Err(io::Error::other("it is a folder; name a file in it")),
            Ok(old) if !old.is_file() => return Ok(()),
            Ok(_) => check_replaceable(path)?,
            Err(_) => {}
        }
        stage(path, &[])?.close()
    };
    check().with_context(|| cannot_write(path))
}

/// A rename needs only the folder's permission, so the file's own has to be asked for.
fn check_replaceable(path: &Path) -> io::Result<()> {
    if fs::metadata(path)?.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    File::options().write(true).open(path)?;
    Ok(())
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", shown(path)))
}

pub(super) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", shown(path))
}

/// Puts the bytes on disk under a temporary name beside `path`, from where a rename is atomic.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    };
    if !folder.is_dir() {
        let cause = format!("there is no folder {}; make it first", shown(folder));
        return Err(io::Error::other(cause));
    }
    // Once a run is enough, and a folder may have very many files.
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let is_first_write = SWEPT
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .insert(folder.into());
    if is_first_write {
        sweep(folder);
    }

    let mut staged = tempfile::Builder::new()
        .prefix(STAGED_PREFIX)
        .suffix(STAGED_SUFFIX)
        .make_in(folder, create_locked)?;
    staged.as_file_mut().write_all(bytes)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

/// The lock tells [`sweep`] that the writer is alive. The file is made as any file would be, since a temporary file's
/// own permissions are for its owner alone.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // If another process's sweep came between the making and the locking, this error gets another name tried.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Removes the staged files of processes that were killed. A lock ends with its process.
fn sweep(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(STAGED_PREFIX)
            && name.ends_with(STAGED_SUFFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            // What cannot be removed now is tried again by the next run.
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap().flatten();
        let mut names: Vec<String> = entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn a_new_file_never_replaces_an_old_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("round.v1.json");
        for (bytes, name) in [
            (b"a", "round.v1.json"),
            (b"b", "round.v1-2.json"),
            (b"c", "round.v1-3.json"),
        ] {
            assert_eq!(write_new(&path, bytes).unwrap(), folder.path().join(name));
        }
        assert_eq!(fs::read(path).unwrap(), b"a");
        assert_eq!(names_in(folder.path()).len(), 3);
    }

    #[cfg(unix)]
    #[test]
    fn writing_through_a_link_keeps_the_link() {
        let folder = tempfile::tempdir().unwrap();
        let real = folder.path().join("real");
        let link = folder.path().join("link");
        write(&real, b"old").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(real).unwrap(), b"new");
    }

    #[test]
    fn every_earlier_content_can_be_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("round.json");
        assert_eq!(write_keeping_old(&path, b"a").unwrap(), None);
        for (new, old, old_name) in [(b"b", b"a", "round-old.json"), (b"c", b"b", "round-old-2.json")] {
            let old_path = write_keeping_old(&path, new).unwrap().unwrap();
            assert_eq!(old_path, folder.path().join(old_name));
            assert_eq!(fs::read(old_path).unwrap(), old);
            assert_eq!(fs::read(&path).unwrap(), new);
        }
    }

    #[test]
    fn a_read_only_file_is_left_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine");
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();

        for error in [
            check_writable(&path).unwrap_err(),
            write(&path, b"new").unwrap_err(),
            write_keeping_old(&path, b"new").unwrap_err(),
        ] {
            assert!(format!("{error:#}").ends_with("mine: it is read-only"), "{error:#}");
        }
        assert_eq!(fs::read(path).unwrap(), b"old");
        assert_eq!(names_in(folder.path()), ["mine"]);
    }

    #[test]
    fn a_write_clears_what_a_killed_writer_left_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(".twinwell-killed.part"), "half").unwrap();
        fs::write(folder.path().join(".twinwell-notes"), "mine").unwrap();
        let _being_written = create_locked(&folder.path().join(".twinwell-living.part")).unwrap();

        write(&folder.path().join("new"), b"whole").unwrap();
        assert_eq!(
            names_in(folder.path()),
            [".twinwell-living.part", ".twinwell-notes", "new"]
        );
    }
}
