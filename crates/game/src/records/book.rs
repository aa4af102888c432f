//! `records.json`, and how a file of version 1 becomes one of today's.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::{Leaderboard, Record};
use crate::SavedReplay;
use crate::versioned::VersionedJson;

const VERSION: u32 = 2;
/// The keys that a record has had since version 2.
const KEYS_OF_VERSION_2: [&str; 3] = ["date", "runners_up", "history"];

/// The whole file. Keys that this version does not know are kept.
#[derive(Debug, Serialize, Deserialize)]
#[serde(expecting = "a book of records, which is a JSON object")]
pub struct RecordBook {
    version: u32,
    records: Vec<Leaderboard>,
    #[serde(flatten)]
    unknown: Map<String, Json>,
}

impl Default for RecordBook {
    fn default() -> Self {
        Self {
            version: VERSION,
            records: Vec::new(),
            unknown: Map::new(),
        }
    }
}

impl RecordBook {
    /// `file` names the text in an error.
    pub fn from_json(text: &str, file: &str) -> Result<Self> {
        let json = VersionedJson::open(text, file, VERSION)?;
        if json.version == VERSION {
            json.parse()
        } else {
            Self::from_version_1(&json)
        }
    }

    /// Version 1 has only the bests. Each begins its own history, on the day that its replay is named for.
    fn from_version_1(json: &VersionedJson) -> Result<Self> {
        let mut book: Self = json.parse_changed(move_own_keys_aside)?;
        book.version = VERSION;
        for board in &mut book.records {
            board.best.date = SavedReplay::date_in(&board.best.replay).unwrap_or_default().into();
            board.history = vec![board.best.attempt()];
        }
        Ok(book)
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string_pretty(self)?)
    }

    pub fn leaderboards(&self) -> &[Leaderboard] {
        &self.records
    }

    /// The best of each leaderboard.
    pub fn records(&self) -> Vec<Record> {
        self.records.iter().map(Leaderboard::best_record).collect()
    }

    /// Enters the results of one round, and returns those that are bests. `date` is such as `2026-12-25`.
    pub fn enter(&mut self, mut candidates: Vec<Record>, date: &str) -> Vec<Record> {
        candidates.retain(|candidate| self.enter_one(candidate, date));
        // Both players of one round may beat the book. Only the better has a best.
        let bests = self.records();
        candidates.retain(|candidate| bests.contains(candidate));
        self.records
            .sort_by_cached_key(|board| (board.rules.clone(), board.mode.clone(), board.feat));
        candidates
    }

    /// Returns whether it is the best so far.
    fn enter_one(&mut self, record: &Record, date: &str) -> bool {
        match self.records.iter_mut().find(|board| board.takes(record)) {
            Some(board) => board.enter(record, date),
            None => {
                self.records.push(Leaderboard::new(record, date));
                true
            }
        }
    }
}

/// In version 1 a key such as `date` was the player's own, and may hold anything. It becomes `own_date`.
fn move_own_keys_aside(book: &mut Json) {
    let Some(Json::Array(records)) = book.get_mut("records") else {
        return;
    };
    for record in records.iter_mut().filter_map(Json::as_object_mut) {
        for key in KEYS_OF_VERSION_2 {
            let Some(value) = record.shift_remove(key) else {
                continue;
            };
            let mut free_key = format!("own_{key}");
            while record.contains_key(&free_key) {
                free_key.push('_');
            }
            record.insert(free_key, value);
        }
    }
}
