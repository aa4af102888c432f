//! How far the player has got, and `progress.json`, which holds that. It only ever grows.

use std::collections::BTreeSet;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::LADDER;
use crate::versioned::VersionedJson;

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

impl Progress {
    /// `file` names the text in an error.
    pub fn from_json(text: &str, file: &str) -> Result<Self> {
        VersionedJson::open(text, file, VERSION)?.parse()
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
