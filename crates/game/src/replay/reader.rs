//! Reading a replay file, which may have been written by hand.

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::Value as Json;
use twinwell_rules::{Action, Arrival, Input, Item, Match, Mode, REVISION, Rules, Start, Value, Well};

use super::{Replay, Track, VERSION, skip_to};
use crate::names::{named, parse_queue, suggest};
use crate::rule_file::{self, Entry};
use crate::state::hex;

/// Each of these is far beyond a round of 24 hours, but for the checksums, of which such a round has 2,880.
const MOST_ARRIVALS: usize = 1_000_000;
const MOST_QUEUED: usize = 100_000;
const MOST_CHECKSUMS: usize = 3000;
const LONGEST_STORED_NAME: usize = 300;

#[derive(Deserialize)]
#[serde(expecting = "a replay, which is a JSON object")]
struct Versions {
    version: u32,
    revision: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(rename = "revision")]
    _revision: Option<u32>,
    rules: Option<Json>,
    mode: Option<String>,
    #[serde(default)]
    seed: u64,
    end_ms: Option<u32>,
    exchange: Option<bool>,
    players: Vec<Player>,
    result: Option<Outcome>,
    #[serde(default)]
    checksums: Vec<(u32, String)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a result, which is a JSON object")]
struct Outcome {
    over: bool,
    winner: Option<usize>,
    checksum: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a player, which is a JSON object")]
struct Player {
    name: Option<String>,
    board: Vec<String>,
    queue: String,
    handling: Handling,
    inputs: Vec<(u32, String)>,
    garbage: Vec<Vec<u32>>,
    items: Vec<(u32, String)>,
    forfeit_ms: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "handling, which is a JSON object")]
struct Handling {
    das_ms: Option<u32>,
    arr_ms: Option<u32>,
    soft_drop_factor: Option<u32>,
    drop_guard_ms: Option<u32>,
    spawn_pause_ms: Option<u32>,
    act_on_spawn: Option<bool>,
}

impl Replay {
    /// Reads a replay. One that holds checksums is played through, and refused if it does not match them.
    pub fn from_json(text: &str) -> Result<Self> {
        ensure!(
            !text.trim().is_empty(),
            "the file is empty; a replay is a JSON object, as docs/replays.md shows"
        );
        let Versions { version, revision } = parse(text)?;
        ensure!(
            version == VERSION,
            "version is {version}, but this Twinwell reads {VERSION}; update Twinwell"
        );
        let revision = revision.unwrap_or(1);
        ensure!(
            revision == REVISION,
            "revision is {revision}, but this Twinwell plays {REVISION}; update Twinwell"
        );

        let file: File = parse(text)?;
        check_limit("checksums", file.checksums.len(), MOST_CHECKSUMS, "entries")?;
        let rules = file.rules.map_or_else(|| Ok(Rules::default()), rules_from)?;
        let mode = match (file.mode, file.players.len()) {
            (Some(name), _) => named("mode", &name, Mode::ALL, Mode::name)?,
            (None, 2) => Mode::Versus,
            (None, _) => Mode::Marathon,
        };
        let track = |(number, player): (usize, Player)| {
            player
                .into_track(&rules, number)
                .with_context(|| format!("player {number}"))
        };
        ensure!(
            (1..=2).contains(&file.players.len()),
            "players has {} entries; use one or two",
            file.players.len()
        );
        let players: Vec<Track> = (1..).zip(file.players).map(track).collect::<Result<_>>()?;
        let last_ms = |track: &Track| {
            track
                .inputs
                .last()
                .map(|last| last.0)
                .max(track.arrivals.last().map(|last| last.0))
        };
        let end_ms = file.end_ms.or(players.iter().filter_map(last_ms).max()).unwrap_or(0);
        ensure!(
            end_ms <= Match::LONGEST_MS,
            "end_ms is {end_ms}; use at most {} (24 hours)",
            Match::LONGEST_MS
        );

        let replay = Self {
            rules,
            mode,
            seed: file.seed,
            end_ms,
            exchange: file.exchange.unwrap_or(true),
            players,
        };
        replay.verify(&file.checksums, file.result)?;
        Ok(replay)
    }

    fn verify(&self, checksums: &[(u32, String)], outcome: Option<Outcome>) -> Result<()> {
        const CURE: &str = "the file was changed or damaged. To play an edited replay, delete its result and checksums";
        let mut round = self.begin()?;
        let last = outcome.as_ref().map(|outcome| (self.end_ms, outcome.checksum.clone()));
        for (at_ms, recorded) in checksums.iter().chain(&last) {
            skip_to(&mut round, self.end_ms.min(*at_ms));
            let played = hex(round.checksum());
            ensure!(
                played.eq_ignore_ascii_case(recorded),
                "the checksum at {at_ms} ms is {played}, not the recorded {recorded}: {CURE}"
            );
        }
        let agrees = outcome.is_none_or(|outcome| (outcome.over, outcome.winner) == (round.is_over(), round.winner()));
        ensure!(agrees, "the round does not end as its result says: {CURE}");
        Ok(())
    }
}

impl Player {
    fn into_track(self, rules: &Rules, number: usize) -> Result<Track> {
        check_limit(
            "garbage, with items,",
            self.garbage.len() + self.items.len(),
            MOST_ARRIVALS,
            "entries",
        )?;
        check_limit("queue", self.queue.chars().count(), MOST_QUEUED, "letters")?;
        check_limit(
            "name",
            self.name.iter().flat_map(|name| name.chars()).count(),
            LONGEST_STORED_NAME,
            "characters",
        )?;
        let mut start = Start::new(rules).with_queue(parse_queue(&self.queue)?);
        start.well = Well::from_rows(rules, &self.board)?;
        let (given, handling) = (self.handling, &mut start.handling);
        handling.das_ms = given.das_ms.unwrap_or(handling.das_ms);
        handling.arr_ms = given.arr_ms.unwrap_or(handling.arr_ms);
        handling.soft_drop_factor = given.soft_drop_factor.unwrap_or(handling.soft_drop_factor);
        handling.drop_guard_ms = given.drop_guard_ms.unwrap_or(handling.drop_guard_ms);
        handling.spawn_pause_ms = given.spawn_pause_ms.unwrap_or(handling.spawn_pause_ms);
        handling.act_on_spawn = given.act_on_spawn.unwrap_or(handling.act_on_spawn);

        let mut track = Track::new(self.name.unwrap_or_else(|| format!("Player {number}")), start);
        for (at_ms, name) in self.inputs {
            let name = name.trim();
            let bare = name.strip_prefix(['+', '-']).unwrap_or(name);
            let action = named("the action", bare, Action::ALL, Action::name);
            let action = action.with_context(|| format!("the input at {at_ms} ms"))?;
            track
                .inputs
                .extend((!name.starts_with('-')).then_some((at_ms, Input::Press(action))));
            track
                .inputs
                .extend((!name.starts_with('+')).then_some((at_ms, Input::Release(action))));
        }
        for entry in self.garbage {
            track.arrivals.push(match entry[..] {
                [at_ms, rows] => (at_ms, Arrival::Garbage { rows, gap: None }),
                [at_ms, rows, x] if rules.is_flat() => (
                    at_ms,
                    Arrival::Garbage {
                        rows,
                        gap: Some([x, 0]),
                    },
                ),
                [at_ms, rows, x, z] => (
                    at_ms,
                    Arrival::Garbage {
                        rows,
                        gap: Some([x, z]),
                    },
                ),
                _ => bail!(
                    "garbage has {entry:?}; use [ms, rows] or [ms, rows, {}]",
                    if rules.is_flat() { "x" } else { "x, z" }
                ),
            });
        }
        for (at_ms, name) in self.items {
            track
                .arrivals
                .push((at_ms, Arrival::Item(named("the item", &name, Item::ALL, Item::name)?)));
        }
        track
            .arrivals
            .extend(self.forfeit_ms.map(|at_ms| (at_ms, Arrival::Forfeit)));
        track.inputs.sort_by_key(|&(at_ms, _)| at_ms);
        track.arrivals.sort_by_key(|&(at_ms, _)| at_ms);
        Ok(track)
    }
}

fn check_limit(key: &str, count: usize, most: usize, unit: &str) -> Result<()> {
    ensure!(count <= most, "{key} has {count} {unit}; use at most {most}");
    Ok(())
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| match error.classify() {
        serde_json::error::Category::Data => anyhow!("{error}; docs/replays.md gives the format"),
        serde_json::error::Category::Eof => {
            anyhow!("the JSON stops short at line {}; is the file whole?", error.line())
        }
        _ => anyhow!("this is not JSON: {error}"),
    })
}

/// A preset's name, or the keys of a rule file. Never a path: a replay must not reach for other files.
fn rules_from(json: Json) -> Result<Rules> {
    let keys = match json {
        Json::Object(keys) => keys,
        Json::String(name) => {
            let unknown = || anyhow!("rules is {name:?}; {}", suggest(&name, rule_file::preset_names()));
            return Rules::preset(name.trim()).ok_or_else(unknown);
        }
        other => bail!("rules is {other}; use a preset's name, or an object with a rule file's keys"),
    };
    let entry = |(key, json): (String, Json)| {
        let value = match &json {
            Json::Bool(on) => Some(Value::Switch(*on)),
            Json::String(text) => Some(Value::Text(text.clone())),
            Json::Array(entries) => entries
                .iter()
                .map(Json::as_i64)
                .collect::<Option<_>>()
                .map(Value::Numbers),
            other => other.as_i64().map(Value::Number),
        };
        Entry {
            key,
            value,
            written: json.to_string(),
            place: "rules".into(),
        }
    };
    rule_file::from_entries(keys.into_iter().map(entry).collect(), "rules", None)
}
