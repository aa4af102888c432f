//! Writing a replay file: whole, checkable, and still fit to be read and edited by a person.
//!
//! Each key has a line of its own. The long lists go straight into the text, so that saving needs little more memory
//! than the file's size.

use std::fmt::{Display, Write};

use anyhow::{Result, ensure};
use serde_json::{Map, Value as Json, json};
use twinwell_rules::{Arrival, Input, Rules, Value};

use super::layout::{HandlingKeys, Outcome};
use super::{MOST_BYTES, MOST_INPUTS, Replay, Track, VERSION, skip_to};
use crate::rule_file;
use crate::state::hex;

/// A checksum this often tells roughly where a damaged replay goes wrong.
const CHECKSUM_EVERY_MS: u32 = 30_000;
/// What goes between two keys of the replay, and between two keys of a player.
const BETWEEN_KEYS: &str = ",\n  ";
const BETWEEN_PLAYERS_KEYS: &str = ",\n      ";

impl Replay {
    /// The file's text. The round is played through, to add its result and checksums.
    pub fn to_json(&self) -> Result<String> {
        let entries: usize = self.players.iter().map(|track| input_entries(track).count()).sum();
        ensure!(
            entries <= MOST_INPUTS,
            "the round has too many keys for a replay of {MOST_INPUTS} inputs"
        );
        for track in &self.players {
            track.check_pace()?;
        }
        let (checksums, outcome) = self.play_through()?;

        let mut text = String::from("{ ");
        let mut head = Object::new(&mut text, BETWEEN_KEYS);
        head.value("version", VERSION)?;
        head.value("revision", self.revision.number())?;
        head.value("rules", rule_keys(&self.rules))?;
        head.value("mode", json!(self.mode.name()))?;
        head.value("seed", self.seed)?;
        head.value("end_ms", self.end_ms)?;
        head.value("exchange", self.exchange)?;
        // A position is there to be edited, and has no outcome to vouch for.
        if !self.is_position() {
            head.value("result", json!(outcome))?;
        }
        head.list("checksums", checksums)?;

        text += ",\n  \"players\": [\n    { ";
        for (index, track) in self.players.iter().enumerate() {
            if index > 0 {
                text += " },\n    { ";
            }
            write_player(Object::new(&mut text, BETWEEN_PLAYERS_KEYS), track, &self.rules)?;
        }
        text += " } ] }\n";
        ensure!(
            text.len() as u64 <= MOST_BYTES,
            "the round has too many keys for a replay of {} MiB",
            MOST_BYTES >> 20
        );
        Ok(text)
    }

    /// The checksums along the way, and the result.
    fn play_through(&self) -> Result<(Vec<Json>, Outcome)> {
        let mut round = self.begin()?;
        let mut checksums = Vec::new();
        for at_ms in (CHECKSUM_EVERY_MS..self.end_ms).step_by(CHECKSUM_EVERY_MS as usize) {
            skip_to(&mut round, at_ms);
            checksums.push(json!([at_ms, hex(round.checksum())]));
        }
        skip_to(&mut round, self.end_ms);
        let outcome = Outcome {
            over: round.is_over(),
            winner: round.winner(),
            checksum: hex(round.checksum()),
        };
        Ok((checksums, outcome))
    }
}

/// Adds the keys of one JSON object to a text. Whoever makes it writes the braces.
struct Object<'a> {
    text: &'a mut String,
    between_keys: &'static str,
    has_a_key: bool,
}

impl<'a> Object<'a> {
    fn new(text: &'a mut String, between_keys: &'static str) -> Self {
        Self {
            text,
            between_keys,
            has_a_key: false,
        }
    }

    /// `value` must display as JSON.
    fn value(&mut self, key: &str, value: impl Display) -> Result<()> {
        if self.has_a_key {
            self.text.push_str(self.between_keys);
        }
        self.has_a_key = true;
        Ok(write!(self.text, "\"{key}\": {value}")?)
    }

    /// An empty list is left out.
    fn list(&mut self, key: &str, entries: impl IntoIterator<Item = impl Display>) -> Result<()> {
        let mut entries = entries.into_iter();
        let Some(first) = entries.next() else {
            return Ok(());
        };
        self.value(key, format_args!("[{first}"))?;
        for entry in entries {
            write!(self.text, ",{entry}")?;
        }
        self.text.push(']');
        Ok(())
    }
}

fn rule_keys(rules: &Rules) -> Json {
    let mut keys = Map::new();
    for setting in rule_file::stored_settings(rules) {
        let value = match setting.value {
            Value::Switch(on) => json!(on),
            Value::Number(number) => json!(number),
            Value::Numbers(numbers) => json!(numbers),
            Value::Text(text) => json!(text),
            other => json!(other.to_string()),
        };
        keys.insert(setting.key.into(), value);
    }
    keys.into()
}

fn write_player(mut player: Object, track: &Track, rules: &Rules) -> Result<()> {
    let queue: String = track.start.queue.iter().map(|kind| kind.letter()).collect();
    let inputs = input_entries(track).map(|(at_ms, sign, name)| format!("[{at_ms},\"{sign}{name}\"]"));
    let garbage = track
        .arrivals
        .iter()
        .filter_map(|stamped| garbage_entry(stamped, rules));
    let forfeit = track.arrivals.iter().find(|(_, arrival)| *arrival == Arrival::Forfeit);

    player.value("name", json!(track.name))?;
    player.list("board", track.start.well.to_rows().into_iter().map(Json::from))?;
    player.value("queue", json!(queue))?;
    // The first release refuses these two keys, so they are written only when they say something.
    if let Some(kind) = track.start.hold {
        player.value("hold", json!(kind.letter()))?;
    }
    if track.start.handicap_percent > 0 {
        player.value("handicap_percent", track.start.handicap_percent)?;
    }
    player.value("handling", json!(HandlingKeys::of(&track.start.handling)))?;
    player.list("inputs", inputs)?;
    player.list("garbage", garbage)?;
    player.list("items", track.arrivals.iter().filter_map(item_entry))?;
    if let Some((at_ms, _)) = forfeit {
        player.value("forfeit_ms", at_ms)?;
    }
    Ok(())
}

/// Each entry's stamp, sign and action. A press that is released at once is one entry, with no sign.
fn input_entries(track: &Track) -> impl Iterator<Item = (u32, &'static str, &'static str)> {
    let mut inputs = track.inputs.iter().copied().peekable();
    std::iter::from_fn(move || {
        let (at_ms, input) = inputs.next()?;
        let (sign, action) = match input {
            Input::Press(action) => match inputs.next_if_eq(&(at_ms, Input::Release(action))) {
                Some(_release) => ("", action),
                None => ("+", action),
            },
            Input::Release(action) => ("-", action),
        };
        Some((at_ms, sign, action.name()))
    })
}

fn garbage_entry(&(at_ms, arrival): &(u32, Arrival), rules: &Rules) -> Option<Json> {
    let Arrival::Garbage { rows, gap } = arrival else {
        return None;
    };
    Some(match gap {
        None => json!([at_ms, rows]),
        Some([x, _]) if rules.is_flat() => json!([at_ms, rows, x]),
        Some([x, z]) => json!([at_ms, rows, x, z]),
    })
}

fn item_entry(&(at_ms, arrival): &(u32, Arrival)) -> Option<Json> {
    match arrival {
        Arrival::Item(item) => Some(json!([at_ms, item.name()])),
        _ => None,
    }
}
