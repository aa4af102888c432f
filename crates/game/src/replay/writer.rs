//! Writing a replay file: whole, checkable, and still fit to be read and edited by a person.

use anyhow::{Result, ensure};
use serde_json::{Map, Value as Json, json};
use twinwell_rules::{Arrival, Handling, Input, REVISION, Rules, Value};

use super::{MOST_BYTES, VERSION};
use super::{Replay, Track, skip_to};
use crate::state::hex;

/// A checksum this often tells roughly where a damaged replay goes wrong.
const CHECKSUM_EVERY_MS: u32 = 30_000;

impl Replay {
    /// The file's text. The round is played through, to add its result and checksums.
    pub fn to_json(&self) -> Result<String> {
        let mut round = self.begin()?;
        let checksum_at = |at_ms| {
            skip_to(&mut round, at_ms);
            json!([at_ms, hex(round.checksum())])
        };
        let checksums: Vec<Json> = (CHECKSUM_EVERY_MS..self.end_ms)
            .step_by(CHECKSUM_EVERY_MS as usize)
            .map(checksum_at)
            .collect();
        skip_to(&mut round, self.end_ms);

        let players: Vec<String> = self
            .players
            .iter()
            .map(|track| lines(&player(track, &self.rules), "      "))
            .collect();
        let head = json!({
            "version": VERSION, "revision": REVISION, "rules": rules(&self.rules), "mode": self.mode.name(),
            "seed": self.seed, "end_ms": self.end_ms, "exchange": self.exchange,
            "result": { "over": round.is_over(), "winner": round.winner(), "checksum": hex(round.checksum()) },
            "checksums": checksums,
        });
        let text = format!(
            "{{ {},\n  \"players\": [\n    {{ {} }} ] }}\n",
            lines(&head, "  "),
            players.join(" },\n    { ")
        );
        ensure!(
            text.len() as u64 <= MOST_BYTES,
            "the round has too many keys for a replay of {} MiB",
            MOST_BYTES >> 20
        );
        Ok(text)
    }
}

/// An object's keys, one to a line, without its braces. Empty lists and nulls are left out.
fn lines(object: &Json, indent: &str) -> String {
    let keys = object
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(_, value)| **value != json!([]) && !value.is_null());
    keys.map(|(key, value)| format!("\"{key}\": {value}"))
        .collect::<Vec<_>>()
        .join(&format!(",\n{indent}"))
}

fn rules(rules: &Rules) -> Map<String, Json> {
    let json = |value| match value {
        Value::Switch(on) => json!(on),
        Value::Number(number) => json!(number),
        Value::Numbers(numbers) => json!(numbers),
        Value::Text(text) => json!(text),
        other => json!(other.to_string()),
    };
    rules
        .settings()
        .into_iter()
        .map(|setting| (setting.key.into(), json(setting.value)))
        .collect()
}

fn player(track: &Track, rules: &Rules) -> Json {
    let Handling {
        das_ms,
        arr_ms,
        soft_drop_factor,
        drop_guard_ms,
        spawn_pause_ms,
        act_on_spawn,
        ..
    } = track.start.handling;
    let (mut garbage, mut items) = (Vec::new(), Vec::new());
    for &(at_ms, arrival) in &track.arrivals {
        match arrival {
            Arrival::Garbage { rows, gap } => {
                let gap = gap.into_iter().flatten().take(if rules.is_flat() { 1 } else { 2 });
                garbage.push(Json::from_iter([at_ms, rows].into_iter().chain(gap)));
            }
            Arrival::Item(item) => items.push(json!([at_ms, item.name()])),
            _ => {}
        }
    }
    json!({
        "name": track.name,
        "board": track.start.well.to_rows(),
        "queue": String::from_iter(track.start.queue.iter().map(|kind| kind.letter())),
        "handling": {
            "das_ms": das_ms, "arr_ms": arr_ms, "soft_drop_factor": soft_drop_factor, "drop_guard_ms": drop_guard_ms,
            "spawn_pause_ms": spawn_pause_ms, "act_on_spawn": act_on_spawn,
        },
        "inputs": inputs(&track.inputs),
        "garbage": garbage,
        "items": items,
    "forfeit_ms": track.arrivals.iter().find(|(_, arrival)| *arrival == Arrival::Forfeit).map(|(at_ms, _)| at_ms),
    })
}

/// A press that is released at once is written as the bare name.
fn inputs(inputs: &[(u32, Input)]) -> Vec<Json> {
    let (mut inputs, mut written) = (inputs.iter().copied().peekable(), Vec::new());
    while let Some((at_ms, input)) = inputs.next() {
        let (sign, action) = match input {
            Input::Press(action) if inputs.next_if_eq(&(at_ms, Input::Release(action))).is_some() => ("", action),
            Input::Press(action) => ("+", action),
            Input::Release(action) => ("-", action),
        };
        written.push(json!([at_ms, format!("{sign}{}", action.name())]));
    }
    written
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_of_a_replay_survives_being_written() {
        let replay = Replay::from_json(
            r#"{ "version": 1, "rules": { "base": "deep", "height": 9, "name": "a \"b\"" }, "mode": "items",
                 "seed": 18446744073709551615, "end_ms": 70000, "exchange": false, "players": [
                 { "name": "李", "board": ["T.../..../..../...#"], "queue": "yP", "handling": { "arr_ms": 0, "spawn_pause_ms": 5, "act_on_spawn": true },
                   "inputs": [[5, "+left"], [5, "x_cw"], [9, "-left"]], "garbage": [[1, 2], [3, 1, 2, 3]], "items": [[4, "settle"]] },
                 { "name": "", "forfeit_ms": 60000 } ] }"#,
        );
        let replay = replay.unwrap();
        assert_eq!(Replay::from_json(&replay.to_json().unwrap()).unwrap(), replay);
    }
}
