//! Personal bests, for each ruleset and mode, and `records.json`, which holds them.

mod book;
mod leaderboard;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use twinwell_rules::{Match, Mode, Rules};

pub use self::book::RecordBook;
pub use self::leaderboard::{Attempt, Leaderboard, Placing};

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
    DigMs,
}

impl Feat {
    pub fn is_better(self, value: u64, than: u64) -> bool {
        if matches!(self, Self::SprintMs | Self::DigMs) {
            value < than
        } else {
            value > than
        }
    }
}

/// One result of one player's round.
#[derive(Clone, Debug, PartialEq)]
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
    pub fn is_sprint_under(&self, rules: &Rules) -> bool {
        self.feat == Feat::SprintMs && self.settings == differences_from_modern(rules)
    }

    /// What one player's finished round would put in an empty book. Whoever saves the replay fills in its name.
    pub fn earned(round: &Match, player: usize, name: &str) -> Vec<Self> {
        let game = &round.games()[player];
        let mode = round.mode();
        let time_ms = u64::from(game.time_ms());

        let mut feats = Vec::new();
        if !mode.is_race() {
            feats.push((Feat::Score, game.score()));
        }
        if mode == Mode::Marathon && game.time_ms() >= LEAST_MS_FOR_A_RATE {
            feats.push((Feat::ScorePerMinute, game.score().saturating_mul(60_000) / time_ms));
        }
        if mode == Mode::Sprint && game.has_finished() {
            feats.push((Feat::SprintMs, time_ms));
        }
        if mode == Mode::Dig && game.has_finished() {
            feats.push((Feat::DigMs, time_ms));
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
