//! The storage of a browser, with the functions of `disk`. Each file is a text under the key `twinwell/PATH`.
//!
//! A file that the browser refuses is kept in memory, so it can still be used and downloaded until the page closes.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use twinwell_game::tr;
use web_sys::Storage;

/// Other pages of the same host share the store.
const KEY_PREFIX: &str = "twinwell/";

thread_local! {
    static UNSAVED: RefCell<BTreeMap<PathBuf, String>> = RefCell::default();
    /// Why the latest file was refused, until someone is told.
    static REFUSAL: RefCell<Option<String>> = RefCell::default();
}

/// `None` if the browser forbids it.
fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn key(path: &Path) -> String {
    format!("{KEY_PREFIX}{}", path.display())
}

pub fn text(path: &Path) -> Option<String> {
    let unsaved = UNSAVED.with_borrow(|files| files.get(path).cloned());
    unsaved.or_else(|| storage()?.get_item(&key(path)).ok()?)
}

pub fn exists(path: &Path) -> bool {
    text(path).is_some()
}

/// `None` if the file is longer than `most_bytes`.
pub fn read(path: &Path, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    let text = text(path).ok_or_else(|| io::Error::other("this browser has no such file"))?;
    Ok((text.len() as u64 <= most_bytes).then(|| text.into_bytes()))
}

pub fn all_files() -> BTreeSet<PathBuf> {
    let mut paths: BTreeSet<PathBuf> = UNSAVED.with_borrow(|files| files.keys().cloned().collect());
    if let Some(storage) = storage() {
        for index in 0..storage.length().unwrap_or(0) {
            if let Ok(Some(key)) = storage.key(index)
                && let Some(path) = key.strip_prefix(KEY_PREFIX)
            {
                paths.insert(path.into());
            }
        }
    }
    paths
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    let paths = all_files().into_iter();
    paths.filter(|path| path.parent() == Some(folder)).collect()
}

/// It fails only for bytes that are not text. [`take_refusal`] tells if the browser would not keep them.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let text = str::from_utf8(bytes)?;
    let refusal = match storage() {
        Some(storage) if storage.set_item(&key(path), text).is_ok() => {
            UNSAVED.with_borrow_mut(|files| files.remove(path));
            return Ok(());
        }
        Some(_) => tr!("browser-store-is-full"),
        None => tr!("browser-store-is-forbidden"),
    };
    UNSAVED.with_borrow_mut(|files| files.insert(path.into(), text.into()));
    REFUSAL.set(Some(refusal));
    Ok(())
}

/// Writes this file, or if that is taken, the first free of `NAME-2`, `NAME-3` and so on.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().display();
    let extension = path.extension().unwrap_or_default().display();
    let mut name = path.to_owned();
    let mut number = 1;
    while exists(&name) {
        number += 1;
        name = path.with_file_name(format!("{stem}-{number}.{extension}"));
    }
    write(&name, bytes)?;
    Ok(name)
}

pub fn take_refusal() -> Option<String> {
    REFUSAL.take()
}

pub fn is_unsaved(path: &Path) -> bool {
    UNSAVED.with_borrow(|files| files.contains_key(path))
}

/// The room that it leaves goes to the files that were refused.
pub fn remove(path: &Path) -> io::Result<()> {
    UNSAVED.with_borrow_mut(|files| files.remove(path));
    if let Some(storage) = storage() {
        let removed = storage.remove_item(&key(path));
        removed.map_err(|_| io::Error::other("the browser refused"))?;
        UNSAVED.with_borrow_mut(|files| files.retain(|path, text| storage.set_item(&key(path), text).is_err()));
    }
    Ok(())
}

/// A folder is only the start of a key.
pub fn make_folder(_: &Path) -> Result<()> {
    Ok(())
}

/// Stands for a lock. A page reads and writes a file within one event, which a person causes in one tab at a time.
pub struct Turn;

pub fn lock(_: &Path) -> Result<Turn> {
    Ok(Turn)
}
