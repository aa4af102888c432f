//! The keys of a replay file, as serde reads them. No list keeps more than its limit, however long it is.

use std::fmt;
use std::marker::PhantomData;

use anyhow::{Context, Result, bail, ensure};
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use serde_json::value::RawValue;
use twinwell_rules::{Action, Handling};

use super::MOST_INPUTS;
use crate::names::named;
use crate::syntax::look_alike;

/// Each of these is far beyond a round of 24 hours, but for the checksums, of which such a round has 2,880.
pub const MOST_ARRIVALS: usize = 1_000_000;
const MOST_CHECKSUMS: usize = 3000;
const MOST_BOARD_ROWS: usize = 1000;

/// The keys that every version of the file has.
#[derive(Deserialize)]
#[serde(expecting = "a replay, which is a JSON object")]
pub struct Versions<'a> {
    #[serde(borrow)]
    pub version: &'a RawValue,
    pub revision: Option<u32>,
}

/// Only how many inputs the file has, which is several times quicker to read than the inputs.
#[derive(Deserialize)]
pub struct InputCounts {
    players: List<InputCount, 2>,
}

#[derive(Deserialize)]
struct InputCount {
    #[serde(default)]
    inputs: List<IgnoredAny, 0>,
}

impl InputCounts {
    pub fn total(&self) -> usize {
        self.players.kept.iter().map(|player| player.inputs.count).sum()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a replay, which is a JSON object")]
pub struct File<'a> {
    #[serde(borrow)]
    pub version: &'a RawValue,
    pub revision: Option<u32>,
    #[serde(borrow)]
    pub rules: Option<&'a RawValue>,
    pub mode: Option<String>,
    #[serde(default)]
    pub seed: u64,
    pub end_ms: Option<u32>,
    pub exchange: Option<bool>,
    pub players: List<Player, 2>,
    pub result: Option<Outcome>,
    #[serde(default)]
    pub checksums: List<(u32, String), MOST_CHECKSUMS>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a result, which is a JSON object")]
pub struct Outcome {
    pub over: bool,
    pub winner: Option<usize>,
    pub checksum: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a player, which is a JSON object")]
pub struct Player {
    pub name: Option<String>,
    pub board: List<String, MOST_BOARD_ROWS>,
    pub queue: String,
    pub hold: Option<String>,
    pub handicap_percent: u32,
    pub handling: HandlingKeys,
    pub inputs: List<InputEntry, MOST_INPUTS>,
    pub garbage: List<List<u32, 4>, MOST_ARRIVALS>,
    pub items: List<(u32, String), MOST_ARRIVALS>,
    pub forfeit_ms: Option<u32>,
}

/// A key that is left out keeps the rules' own value.
#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "handling, which is a JSON object")]
pub struct HandlingKeys {
    das_ms: Option<u32>,
    arr_ms: Option<u32>,
    soft_drop_factor: Option<u32>,
    drop_guard_ms: Option<u32>,
    spawn_pause_ms: Option<u32>,
    act_on_spawn: Option<bool>,
    // The first release refuses these keys, so they are written only when they are on.
    #[serde(skip_serializing_if = "is_off")]
    fall_while_sliding: Option<bool>,
    #[serde(skip_serializing_if = "is_off")]
    soft_drop_pauses: Option<bool>,
    #[serde(skip_serializing_if = "is_off")]
    reversal_resets_das: Option<bool>,
}

fn is_off(switch: &Option<bool>) -> bool {
    *switch != Some(true)
}

impl HandlingKeys {
    pub fn of(handling: &Handling) -> Self {
        Self {
            das_ms: Some(handling.das_ms),
            arr_ms: Some(handling.arr_ms),
            soft_drop_factor: Some(handling.soft_drop_factor),
            drop_guard_ms: Some(handling.drop_guard_ms),
            spawn_pause_ms: Some(handling.spawn_pause_ms),
            act_on_spawn: Some(handling.act_on_spawn),
            fall_while_sliding: Some(handling.fall_while_sliding),
            soft_drop_pauses: Some(handling.soft_drop_pauses),
            reversal_resets_das: Some(handling.reversal_resets_das),
        }
    }

    pub fn apply_to(&self, handling: &mut Handling) {
        handling.das_ms = self.das_ms.unwrap_or(handling.das_ms);
        handling.arr_ms = self.arr_ms.unwrap_or(handling.arr_ms);
        handling.soft_drop_factor = self.soft_drop_factor.unwrap_or(handling.soft_drop_factor);
        handling.drop_guard_ms = self.drop_guard_ms.unwrap_or(handling.drop_guard_ms);
        handling.spawn_pause_ms = self.spawn_pause_ms.unwrap_or(handling.spawn_pause_ms);
        handling.act_on_spawn = self.act_on_spawn.unwrap_or(handling.act_on_spawn);
        handling.fall_while_sliding = self.fall_while_sliding.unwrap_or(handling.fall_while_sliding);
        handling.soft_drop_pauses = self.soft_drop_pauses.unwrap_or(handling.soft_drop_pauses);
        handling.reversal_resets_das = self.reversal_resets_das.unwrap_or(handling.reversal_resets_das);
    }
}

/// One entry of `inputs`: `+left` presses, `-left` releases, and `left` does both.
#[derive(Deserialize)]
#[serde(try_from = "(u32, String)")]
pub struct InputEntry {
    pub at_ms: u32,
    pub action: Action,
    pub presses: bool,
    pub releases: bool,
}

impl TryFrom<(u32, String)> for InputEntry {
    type Error = String;

    fn try_from((at_ms, name): (u32, String)) -> Result<Self, String> {
        let name = name.trim();
        let action = action_named(name.strip_prefix(['+', '-']).unwrap_or(name));
        Ok(Self {
            at_ms,
            action: action.map_err(|error| format!("the input at {at_ms} ms: {error:#}"))?,
            presses: !name.starts_with('-'),
            releases: !name.starts_with('+'),
        })
    }
}

fn action_named(name: &str) -> Result<Action> {
    if let Some(cause) = name.chars().next().and_then(look_alike) {
        bail!("the action is {name:?}: {cause}");
    }
    named("the action", name, Action::ALL, Action::name)
}

/// A JSON list, of which the first `MOST` entries are kept and the rest only counted.
pub struct List<T, const MOST: usize> {
    pub kept: Vec<T>,
    pub count: usize,
}

impl<T, const MOST: usize> List<T, MOST> {
    /// Fails if any entry was not kept.
    pub fn whole(self, key: &str) -> Result<Vec<T>> {
        check_limit(key, self.count, MOST, "entries")?;
        Ok(self.kept)
    }
}

pub fn check_limit(key: &str, count: usize, most: usize, unit: &str) -> Result<()> {
    ensure!(count <= most, "{key} has {count} {unit}; use at most {most}");
    Ok(())
}

impl<T, const MOST: usize> Default for List<T, MOST> {
    fn default() -> Self {
        Self {
            kept: Vec::new(),
            count: 0,
        }
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListVisitor(PhantomData))
    }
}

struct ListVisitor<T, const MOST: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for ListVisitor<T, MOST> {
    type Value = List<T, MOST>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut list = List::default();
        while list.count < MOST {
            let Some(entry) = entries.next_element()? else {
                return Ok(list);
            };
            list.kept.push(entry);
            list.count += 1;
        }
        while entries.next_element::<IgnoredAny>()?.is_some() {
            list.count += 1;
        }
        Ok(list)
    }
}

/// An object's keys and values as they were written. Unlike a map, this shows a key that is given twice.
pub fn pairs_of(object: &RawValue) -> Result<Vec<(String, Json)>> {
    let pairs = serde_json::Deserializer::from_str(object.get()).deserialize_map(PairsVisitor);
    pairs.context("rules")
}

struct PairsVisitor;

impl<'de> Visitor<'de> for PairsVisitor {
    type Value = Vec<(String, Json)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut pairs = Vec::new();
        while let Some(pair) = entries.next_entry()? {
            pairs.push(pair);
        }
        Ok(pairs)
    }
}
