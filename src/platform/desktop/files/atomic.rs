//! Writing a file so that it is either whole or as it was before.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// Replaces the file. A link is followed, and a device or a pipe, which cannot be replaced, is written into.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let written = match fs::metadata(path) {
        Ok(found) if !found.is_file() => fs::write(path, bytes),
        found => staged(&real, bytes).and_then(|file| {
            found.map_or(Ok(()), |found| file.as_file().set_permissions(found.permissions()))?;
            file.persist(&real).map(drop).map_err(|failure| failure.error)
        }),
    };
    written.with_context(|| cannot_write(path))
}

/// Writes a new file: this one, or if that is taken, the first free of `name-2`, `name-3` and so on.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<PathBuf> {
    let (mut file, mut name, mut number) = (
        staged(path, bytes).with_context(|| cannot_write(path))?,
        path.to_owned(),
        1,
    );
    while let Err(failure) = file.persist_noclobber(&name) {
        if failure.error.kind() != io::ErrorKind::AlreadyExists {
            return Err(failure.error).with_context(|| cannot_write(&name));
        }
        number += 1;
        let mut numbered = path.file_stem().unwrap_or_default().to_owned();
        numbered.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            numbered.extend([".".as_ref(), extension]);
        }
        (file, name) = (failure.file, path.with_file_name(numbered));
    }
    Ok(name)
}

/// Fails now if a write to this path would fail later, so that no work is lost to it.
pub fn check_writable(path: &Path) -> Result<()> {
    let outcome = match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::Error::other("it is a folder; name a file in it")),
        Ok(found) if !found.is_file() => Ok(()),
        _ => staged(path, &[]).map(drop),
    };
    outcome.with_context(|| cannot_write(path))
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", path.display()))
}

/// The bytes on disk under a temporary name beside `path`, where a rename is atomic.
fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(io::Error::other(format!(
            "there is no folder {}; make it first",
            folder.display()
        )));
    }
    // Opened as any file would be, since a temporary file's own permissions are for its owner alone.
    let mut file = tempfile::Builder::new()
        .prefix(".twinwell")
        .make_in(folder, |name| fs::File::create_new(name))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

pub(super) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_file_never_replaces_an_old_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("round.v1.json");
        let names = [b"a", b"b", b"c"].map(|bytes| write_new(&path, bytes).unwrap().file_name().unwrap().to_owned());
        assert_eq!(names, ["round.v1.json", "round.v1-2.json", "round.v1-3.json"]);
        assert_eq!(fs::read(path).unwrap(), b"a");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }

    #[cfg(unix)]
    #[test]
    fn writing_through_a_link_keeps_the_link() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        write(&real, b"old").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(real).unwrap(), b"new");
    }
}
