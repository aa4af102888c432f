//! Personal bests, for each ruleset and mode, and `records.json`, which holds them.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};
use twinwell_rules::{Match, Mode, Rules};

use crate::versioned::VersionedJson;

const VERSION: u32 = 1;
/// A rate over less time than this is luck.
const LEAST_MS_FOR_A_RATE: u32 = 30_000;

/// What a record measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    Score,
    ScorePerMinute,
    SprintMs,
    SurvivalMs,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The ruleset's name.
    pub rules: String,
    /// The settings in which the ruleset differs from `modern`. These tell rulesets apart, and names do not.
    pub settings: BTreeMap<String, String>,
    pub mode: String,
    pub feat: Feat,
    pub value: u64,
    pub player: String,
    /// A file in the folder of replays. It is empty if the replay could not be saved.
    pub replay: String,
}

impl Record {
    /// What one player's finished round would put in an empty book. Whoever saves the replay fills in its name.
    pub fn earned(round: &Match, player: usize, name: &str) -> Vec<Self> {
        let game = &round.games()[player];
        let mode = round.mode();
        let time_ms = u64::from(game.time_ms());

        let mut feats = Vec::new();
        if mode != Mode::Sprint {
            feats.push((Feat::Score, game.score()));
        }
        if mode == Mode::Marathon && game.time_ms() >= LEAST_MS_FOR_A_RATE {
            feats.push((Feat::ScorePerMinute, game.score().saturating_mul(60_000) / time_ms));
        }
        if game.has_finished() {
            feats.push((Feat::SprintMs, time_ms));
        }
        if mode == Mode::Survival {
            feats.push((Feat::SurvivalMs, time_ms));
        }
        feats.retain(|&(_, value)| value > 0);

        let record = |(feat, value)| Self {
            rules: round.rules().name().into(),
            settings: differences_from_modern(round.rules()),
            mode: mode.name().into(),
            feat,
            value,
            player: name.into(),
            replay: String::new(),
        };
        feats.into_iter().map(record).collect()
    }

    /// Whether the two measure the same thing, so that a book holds only the better.
    fn competes_with(&self, other: &Self) -> bool {
        self.settings == other.settings && self.mode == other.mode && self.feat == other.feat
    }

    fn beats(&self, other: &Self) -> bool {
        if self.feat == Feat::SprintMs {
            self.value < other.value
        } else {
            self.value > other.value
        }
    }
}

fn differences_from_modern(rules: &Rules) -> BTreeMap<String, String> {
    let mut differences = BTreeMap::new();
    for (own, usual) in rules.settings().iter().zip(Rules::default().settings()) {
        if *own != usual && own.key != "name" {
            differences.insert(own.key.into(), own.value.to_string().replace('"', ""));
        }
    }
    differences
}

/// The whole of `records.json`. Keys that this version does not know are kept.
#[derive(Debug, Serialize, Deserialize)]
#[serde(expecting = "a book of records, which is a JSON object")]
pub struct RecordBook {
    version: u32,
    records: Vec<Entry>,
    #[serde(flatten)]
    unknown: Map<String, Json>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(expecting = "a record, which is a JSON object")]
struct Entry {
    #[serde(flatten)]
    record: Record,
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
        VersionedJson::open(text, file, VERSION)?.parse()
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string_pretty(self)?)
    }

    pub fn records(&self) -> Vec<Record> {
        self.records.iter().map(|entry| entry.record.clone()).collect()
    }

    /// Enters the candidates that are bests, and returns them.
    pub fn enter(&mut self, candidates: Vec<Record>) -> Vec<Record> {
        let mut bests: Vec<Record> = Vec::new();
        for new in candidates {
            let is_matched = |old: &Entry| new.competes_with(&old.record) && !new.beats(&old.record);
            if self.records.iter().any(is_matched) {
                continue;
            }
            // Both players of one round may beat the book. Only the better has a best.
            bests.retain(|old| !new.competes_with(old));
            bests.push(new.clone());
            self.records.retain(|old| !new.competes_with(&old.record));
            self.records.push(Entry {
                record: new,
                unknown: Map::new(),
            });
        }
        self.records
            .sort_by_cached_key(|Entry { record, .. }| (record.rules.clone(), record.mode.clone(), record.feat));
        bests
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(mode: &str, feat: Feat, value: u64) -> Record {
        Record {
            rules: "modern".into(),
            settings: BTreeMap::new(),
            mode: mode.into(),
            feat,
            value,
            player: "A".into(),
            replay: format!("{value}.json"),
        }
    }

    fn score(value: u64) -> Record {
        record("marathon", Feat::Score, value)
    }

    fn sprint(value: u64) -> Record {
        record("sprint", Feat::SprintMs, value)
    }

    #[test]
    fn a_higher_score_and_a_lower_sprint_time_are_bests() {
        let mut book = RecordBook::default();
        assert_eq!(book.enter(vec![score(50), sprint(50)]), [score(50), sprint(50)]);
        assert_eq!(book.enter(vec![score(50), sprint(50)]), []);
        assert_eq!(book.enter(vec![score(60), sprint(60)]), [score(60)]);
        assert_eq!(book.enter(vec![score(40), sprint(40)]), [sprint(40)]);
        assert_eq!(book.records(), [score(60), sprint(40)]);
    }

    #[test]
    fn of_two_players_who_beat_the_book_only_the_better_has_a_best() {
        assert_eq!(RecordBook::default().enter(vec![score(5), score(9)]), [score(9)]);
    }

    #[test]
    fn unknown_keys_are_kept_in_the_book_and_in_its_records() {
        let mut old = serde_json::to_value(sprint(40)).unwrap();
        old["note"] = "on the train".into();
        let text = serde_json::json!({ "version": 1, "owner": { "name": "Zoë" }, "records": [old] }).to_string();
        let mut book = RecordBook::from_json(&text, "records.json").unwrap();
        book.enter(vec![score(1)]);

        let saved: Json = serde_json::from_str(&book.to_json().unwrap()).unwrap();
        assert_eq!(saved["owner"]["name"], "Zoë");
        assert_eq!(saved["records"][1], old);
    }
}
