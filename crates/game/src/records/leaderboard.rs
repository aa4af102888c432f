//! The top ten and the latest results of one feat, under one ruleset and in one mode.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::{Feat, Record};

/// One entry of the file's `records`. The best result's keys stand beside the leaderboard's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a record, which is a JSON object")]
pub struct Leaderboard {
    pub rules: String,
    pub settings: BTreeMap<String, String>,
    pub mode: String,
    pub feat: Feat,
    #[serde(flatten)]
    pub best: Placing,
    /// Best first.
    #[serde(default)]
    pub runners_up: Vec<Placing>,
    /// Oldest first.
    #[serde(default)]
    pub history: Vec<Attempt>,
}

/// A result in the top ten. Keys that this version does not know are kept for as long as it is there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a result, which is a JSON object")]
pub struct Placing {
    pub value: u64,
    pub player: String,
    /// As in [`Record`].
    pub replay: String,
    /// Such as `2026-12-25`. It is empty if it is not known.
    #[serde(default)]
    pub date: String,
    #[serde(flatten)]
    unknown: Map<String, Json>,
}

/// A result in the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a result, which is a JSON object")]
pub struct Attempt {
    pub date: String,
    pub value: u64,
}

impl Leaderboard {
    pub const MOST_PLACINGS: usize = 10;
    pub const MOST_HISTORY: usize = 200;

    /// With one result.
    pub(super) fn new(record: &Record, date: &str) -> Self {
        let best = Placing::of(record, date);
        Self {
            rules: record.rules.clone(),
            settings: record.settings.clone(),
            mode: record.mode.clone(),
            feat: record.feat,
            history: vec![best.attempt()],
            best,
            runners_up: Vec::new(),
        }
    }

    /// Best first.
    pub fn placings(&self) -> impl Iterator<Item = &Placing> {
        std::iter::once(&self.best).chain(&self.runners_up)
    }

    pub fn best_record(&self) -> Record {
        Record {
            rules: self.rules.clone(),
            settings: self.settings.clone(),
            mode: self.mode.clone(),
            feat: self.feat,
            value: self.best.value,
            player: self.best.player.clone(),
            replay: self.best.replay.clone(),
        }
    }

    /// Whether the record is a result of the same thing.
    pub(super) fn takes(&self, record: &Record) -> bool {
        self.settings == record.settings && self.mode == record.mode && self.feat == record.feat
    }

    /// Returns whether it is the new best. Of equal results, the earlier stays ahead.
    pub(super) fn enter(&mut self, record: &Record, date: &str) -> bool {
        let new = Placing::of(record, date);
        self.history.push(new.attempt());
        let too_many = self.history.len().saturating_sub(Self::MOST_HISTORY);
        self.history.drain(..too_many);

        let is_best = self.feat.is_better(new.value, self.best.value);
        if is_best {
            self.rules = record.rules.clone();
            let beaten = std::mem::replace(&mut self.best, new);
            self.runners_up.insert(0, beaten);
        } else {
            let is_ahead = |old: &Placing| !self.feat.is_better(new.value, old.value);
            let place = self.runners_up.partition_point(is_ahead);
            self.runners_up.insert(place, new);
        }
        self.runners_up.truncate(Self::MOST_PLACINGS - 1);
        is_best
    }
}

impl Placing {
    fn of(record: &Record, date: &str) -> Self {
        Self {
            value: record.value,
            player: record.player.clone(),
            replay: record.replay.clone(),
            date: date.into(),
            unknown: Map::new(),
        }
    }

    pub(super) fn attempt(&self) -> Attempt {
        Attempt {
            date: self.date.clone(),
            value: self.value,
        }
    }
}
