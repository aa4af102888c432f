//! How far the player has got, and `progress.json`, which holds that. It only ever grows.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::LADDER;
use crate::syntax::explain_json;

const VERSION: u32 = 1;

/// Names and keys that this version does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, expecting = "progress, which is a JSON object")]
pub struct Progress {
    version: Current,
    pub tutorial_offered: bool,
    /// The ladder's opponents, by name.
    pub beaten: BTreeSet<String>,
    /// Puzzles, by id.
    pub solved: BTreeSet<String>,
    pub solved_with_help: BTreeSet<String>,
    #[serde(flatten)]
    unknown: Map<String, Json>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Current(u32);

impl Default for Current {
    fn default() -> Self {
        Self(VERSION)
    }
}

/// The one key that every version of the file has.
#[derive(Deserialize)]
#[serde(expecting = "progress, which is a JSON object")]
struct Version {
    version: u32,
}

impl Progress {
    /// `file` names the text in an error.
    pub fn from_json(text: &str, file: &str) -> Result<Self> {
        let damaged = |error| {
            let cause = explain_json(text, &error);
            anyhow!("{file} is damaged, and is left as it is; mend it or move it away: {cause}")
        };
        let Version { version } = serde_json::from_str(text).map_err(damaged)?;
        ensure!(
            version <= VERSION,
            "{file} is from a newer Twinwell, and is left as it is"
        );
        serde_json::from_str(text).map_err(damaged)
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    /// Adds all that `other` has done, so that two copies of the game lose none of each other's.
    pub fn merge(&mut self, other: Self) {
        self.tutorial_offered |= other.tutorial_offered;
        self.beaten.extend(other.beaten);
        self.solved.extend(other.solved);
        self.solved_with_help.extend(other.solved_with_help);
        self.solved_with_help.retain(|id| !self.solved.contains(id));
    }

    /// The place in the ladder of the first opponent who has not been beaten; `None` at the top.
    pub fn next_rung(&self) -> Option<usize> {
        LADDER.iter().position(|rung| !self.beaten.contains(rung.name))
    }

    /// With help or without.
    pub fn has_solved(&self, id: &str) -> bool {
        self.solved.contains(id) || self.solved_with_help.contains(id)
    }
}
