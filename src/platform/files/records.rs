//! `records.json`, as it is kept.

use std::path::PathBuf;

use anyhow::Result;
use twinwell_game::records::{Leaderboard, Record, RecordBook};
use twinwell_game::text::shown;

use super::{Folders, storage, text};

const MOST_BYTES: u64 = 32 * text::MIB;

pub fn load(folders: &Folders) -> Result<Vec<Record>> {
    Ok(read_book(folders)?.records())
}

pub fn leaderboards(folders: &Folders) -> Result<Vec<Leaderboard>> {
    Ok(read_book(folders)?.leaderboards().to_vec())
}

/// Enters a round's results, and returns the bests. The file is read under a lock, so two copies of the game lose none.
pub fn submit(folders: &Folders, candidates: Vec<Record>) -> Result<Vec<Record>> {
    if candidates.is_empty() {
        return Ok(Vec::new());
    }
    let _lock = storage::lock(&path(folders))?;
    let mut book = read_book(folders)?;
    let bests = book.enter(candidates, &jiff::Zoned::now().date().to_string());
    storage::write(&path(folders), book.to_json()?.as_bytes())?;
    Ok(bests)
}

fn path(folders: &Folders) -> PathBuf {
    folders.data.join("records.json")
}

fn read_book(folders: &Folders) -> Result<RecordBook> {
    let path = path(folders);
    if !storage::exists(&path) {
        return Ok(RecordBook::default());
    }
    RecordBook::from_json(&text::read(&path, MOST_BYTES)?, &shown(&path))
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use twinwell_game::records::Feat;

    use super::*;

    fn score(mode: &str, value: u64) -> Record {
        Record {
            rules: "modern".into(),
            settings: Default::default(),
            mode: mode.into(),
            feat: Feat::Score,
            value,
            player: "A".into(),
            replay: format!("{value}.json"),
        }
    }

    #[test]
    fn every_result_is_saved_and_only_a_best_is_returned() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::all_in(home.path());
        for (value, bests) in [(50, 1), (60, 1), (40, 0)] {
            assert_eq!(submit(&folders, vec![score("marathon", value)]).unwrap().len(), bests);
        }
        assert_eq!(load(&folders).unwrap(), [score("marathon", 60)]);
        assert_eq!(leaderboards(&folders).unwrap()[0].history.len(), 3);
    }

    #[test]
    fn writers_at_the_same_moment_lose_no_record() {
        let home = tempfile::tempdir().unwrap();
        let folders = &Folders::all_in(home.path());
        thread::scope(|scope| {
            for writer in 0..4 {
                scope.spawn(move || {
                    for mode in 0..10 {
                        submit(folders, vec![score(&format!("{writer} {mode}"), 1)]).unwrap();
                    }
                });
            }
        });
        assert_eq!(load(folders).unwrap().len(), 40);
    }

    #[test]
    fn a_damaged_or_newer_book_is_left_as_it_is() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::all_in(home.path());
        for text in [r#"{"version": 1, "rec"#, "[]", r#"{"version": 3, "records": []}"#] {
            fs::write(path(&folders), text).unwrap();
            assert!(submit(&folders, vec![score("versus", 1)]).is_err());
            assert_eq!(fs::read_to_string(path(&folders)).unwrap(), text);
        }
    }
}
