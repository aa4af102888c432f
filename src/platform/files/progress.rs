//! `progress.json`, as it is kept.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use twinwell_game::learning::Progress;
use twinwell_game::text::shown;

use super::{Folders, storage, text};

const MOST_BYTES: u64 = text::MIB;

pub fn load(folders: &Folders) -> Result<Progress> {
    let path = path(folders);
    if !storage::exists(&path) {
        return Ok(Progress::default());
    }
    Progress::from_json(&text::read(&path, MOST_BYTES)?, &shown(&path))
}

/// Adds to what the file has. It is read under a lock, so two copies of the game lose nothing.
pub fn add(folders: &Folders, gained: Progress) -> Result<()> {
    let path = path(folders);
    let _lock = storage::lock(&path)?;
    let mut progress = load(folders)?;
    progress.merge(gained);
    let json = progress.to_json()?;
    ensure!(
        json.len() as u64 <= MOST_BYTES,
        "{} would pass its limit of 1 MiB; delete some of its entries",
        shown(&path)
    );
    storage::write(&path, json.as_bytes())
}

fn path(folders: &Folders) -> PathBuf {
    folders.data.join("progress.json")
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;

    const FIXTURE: &str = include_str!("../../../tests/fixtures/progress-v1/progress.json");

    fn having_solved(id: &str) -> Progress {
        let mut progress = Progress::default();
        progress.solved.insert(id.into());
        progress
    }

    #[test]
    fn the_first_version_opens_whole_and_is_written_again_byte_for_byte() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::all_in(home.path());
        fs::write(path(&folders), FIXTURE).unwrap();
        let progress = load(&folders).unwrap();
        assert!(progress.tutorial_offered);
        assert_eq!(progress.next_rung(), Some(2));
        assert_eq!((progress.solved.len(), progress.solved_with_help.len()), (2, 1));
        add(&folders, Progress::default()).unwrap();
        assert_eq!(fs::read_to_string(path(&folders)).unwrap(), FIXTURE);
    }

    #[test]
    fn writers_at_the_same_moment_lose_nothing_and_keep_unknown_keys() {
        let home = tempfile::tempdir().unwrap();
        let folders = &Folders::all_in(home.path());
        fs::write(path(folders), "\u{feff}{\"version\": 1,\r\n\"note\": \"mine\"}").unwrap();
        thread::scope(|scope| {
            for writer in 0..4 {
                scope.spawn(move || {
                    for puzzle in 0..5 {
                        add(folders, having_solved(&format!("{writer} {puzzle}"))).unwrap();
                    }
                });
            }
        });
        assert_eq!(load(folders).unwrap().solved.len(), 20);
        assert!(fs::read_to_string(path(folders)).unwrap().contains(r#""note": "mine""#));
    }

    #[test]
    fn a_damaged_newer_or_huge_file_is_left_as_it_is() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::all_in(home.path());
        let nearly_full = format!(r#"{{"version":1,"solved":["{}"]}}"#, "x".repeat((1 << 20) - 40));
        for (text, cause) in [
            (r#"{"version": 1, "sol"#, "stops short"),
            ("", "the file is empty"),
            (r#"{"version": 1, "beaten": 3}"#, "is damaged"),
            (r#"{"version": 2, "beaten": 3}"#, "from a newer Twinwell"),
            (&" ".repeat(2 << 20), "larger than the limit of 1 MiB"),
            (&nearly_full, "would pass its limit of 1 MiB"),
        ] {
            fs::write(path(&folders), text).unwrap();
            let error = add(&folders, having_solved("a")).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
            assert_eq!(fs::read_to_string(path(&folders)).unwrap(), text);
        }
    }
}
