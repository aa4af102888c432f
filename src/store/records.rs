//! Personal bests, for each ruleset and mode, each with its replay.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use twinwell_rules::{Game, Match, Mode, Rules};

use super::{Folders, atomic, folders, text};

const VERSION: u32 = 1;
/// A rate over less time than this is luck.
const LEAST_MS_FOR_A_RATE: u32 = 30_000;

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
    /// The ruleset's name, and the settings in which it differs from `modern`, which is what tells rulesets apart.
    pub rules: String,
    pub settings: BTreeMap<String, String>,
    pub mode: String,
    pub feat: Feat,
    pub value: u64,
    pub player: String,
    /// A file in the folder of replays.
    pub replay: String,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    records: Vec<Record>,
}

impl Record {
    /// What one player's finished round would put in the book, were it empty.
    pub fn earned(round: &Match, player: usize, name: &str, replay: &str) -> Vec<Self> {
        let (game, mode): (&Game, Mode) = (&round.games()[player], round.mode());
        let time_ms = u64::from(game.time_ms());
        let feats = [
            (mode != Mode::Sprint && game.score() > 0).then_some((Feat::Score, game.score())),
            (mode == Mode::Marathon && game.time_ms() >= LEAST_MS_FOR_A_RATE)
                .then(|| (Feat::ScorePerMinute, game.score().saturating_mul(60_000) / time_ms)),
            game.has_finished().then_some((Feat::SprintMs, time_ms)),
            (mode == Mode::Survival).then_some((Feat::SurvivalMs, time_ms)),
        ];
        let changed = round
            .rules()
            .settings()
            .into_iter()
            .zip(Rules::default().settings())
            .filter(|(own, usual)| own != usual && own.key != "name");
        let settings: BTreeMap<_, _> = changed
            .map(|(own, _)| (own.key.to_string(), own.value.to_string().replace('"', "")))
            .collect();
        let record = |(feat, value)| Self {
            rules: round.rules().name().into(),
            settings: settings.clone(),
            mode: mode.name().into(),
            feat,
            value,
            player: name.into(),
            replay: replay.into(),
        };
        feats
            .into_iter()
            .flatten()
            .filter(|&(_, value)| value > 0)
            .map(record)
            .collect()
    }

    fn beats(&self, other: &Self) -> bool {
        if self.feat == Feat::SprintMs {
            self.value < other.value
        } else {
            self.value > other.value
        }
    }
}

fn path(folders: &Folders) -> PathBuf {
    folders.data.join("records.json")
}

pub fn load(folders: &Folders) -> Result<Vec<Record>> {
    let path = path(folders);
    if path.symlink_metadata().is_err() {
        return Ok(Vec::new());
    }
    let damaged = || {
        format!(
            "{} is damaged, and is left as it is; mend it or move it away",
            path.display()
        )
    };
    let json: serde_json::Value = serde_json::from_str(&text::read(&path, 32 * text::MIB)?).with_context(damaged)?;
    ensure!(
        json["version"].as_u64().is_none_or(|version| version <= VERSION.into()),
        "{} is from a newer Twinwell, and is left as it is",
        path.display()
    );
    Ok(serde_json::from_value::<File>(json).with_context(damaged)?.records)
}

/// Enters those that are bests, and returns them. The file is read under a lock, so two copies of the game lose none.
pub fn submit(folders: &Folders, candidates: Vec<Record>) -> Result<Vec<Record>> {
    if candidates.is_empty() {
        return Ok(candidates);
    }
    let _lock = folders::lock(&path(folders))?;
    let (mut records, mut bests) = (load(folders)?, Vec::new());
    for new in candidates {
        let is_rival = |old: &Record| (&old.settings, &old.mode, old.feat) == (&new.settings, &new.mode, new.feat);
        if records.iter().filter(|old| is_rival(old)).all(|old| new.beats(old)) {
            [&mut records, &mut bests]
                .into_iter()
                .for_each(|list: &mut Vec<Record>| {
                    list.retain(|old| !is_rival(old));
                    list.push(new.clone());
                });
        }
    }
    if !bests.is_empty() {
        records.sort_by(|a, b| (&a.rules, &a.mode, a.feat).cmp(&(&b.rules, &b.mode, b.feat)));
        atomic::write(
            &path(folders),
            &serde_json::to_vec_pretty(&File {
                version: VERSION,
                records,
            })?,
        )?;
    }
    Ok(bests)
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

    #[test]
    fn a_higher_score_and_a_lower_sprint_time_are_bests() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::all_in(home.path());
        let both = |value| {
            vec![
                record("marathon", Feat::Score, value),
                record("sprint", Feat::SprintMs, value),
            ]
        };
        assert_eq!(
            [50, 50, 60, 40].map(|value| submit(&folders, both(value)).unwrap().len()),
            [2, 0, 1, 1]
        );
        assert_eq!(
            load(&folders).unwrap(),
            [
                record("marathon", Feat::Score, 60),
                record("sprint", Feat::SprintMs, 40)
            ]
        );
    }

    #[test]
    fn writers_at_the_same_moment_lose_no_record() {
        let home = tempfile::tempdir().unwrap();
        let folders = &Folders::all_in(home.path());
        std::thread::scope(|scope| {
            for writer in 0..4 {
                scope.spawn(move || {
                    (0..10).for_each(|mode| {
                        drop(submit(folders, vec![record(&format!("{writer} {mode}"), Feat::Score, 1)]).unwrap())
                    })
                });
            }
        });
        assert_eq!(load(folders).unwrap().len(), 40);
    }

    #[test]
    fn a_damaged_or_newer_book_is_left_as_it_is() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::all_in(home.path());
        for text in ["{\"version\": 1, \"rec", "[]", "{\"version\": 2, \"records\": []}"] {
            std::fs::write(path(&folders), text).unwrap();
            assert!(submit(&folders, vec![record("versus", Feat::Score, 1)]).is_err());
            assert_eq!(std::fs::read_to_string(path(&folders)).unwrap(), text);
        }
    }
}
