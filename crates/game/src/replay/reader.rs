//! Reading a replay file, which may have been written by hand.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value as Json;
use serde_json::value::RawValue;
use twinwell_rules::{Action, Arrival, Input, Item, Match, Mode, Revision, Rules, Start, Value, Well};

use super::layout::{self, File, InputCounts, List, MOST_ARRIVALS, Outcome, Player, Versions, check_limit};
use super::{MOST_INPUTS, Replay, Track, VERSION, skip_to};
use crate::names::{named, parse_hold, parse_queue, suggest};
use crate::rule_file::{self, Entry};
use crate::state::hex;
use crate::syntax::explain_json;
use crate::text::excerpt;

const SHORTEST_INPUT: &str = r#"[0,"cw"],"#;
const MOST_QUEUED: usize = 100_000;
const LONGEST_STORED_NAME: usize = 300;
/// As for a rule file.
const MOST_BYTES_OF_RULES: usize = 1 << 20;

impl Replay {
    /// Reads a replay. One that holds checksums is played through, and refused if it does not match them.
    pub fn from_json(text: &str) -> Result<Self> {
        let (replay, _warnings) = Self::from_json_with_warnings(text)?;
        Ok(replay)
    }

    /// The same, with a sentence for each thing in a hand-written file that can have no effect.
    pub fn from_json_with_warnings(text: &str) -> Result<(Self, Vec<String>)> {
        let file = parse(text)?;
        let revision = check_versions(file.version, file.revision)?;
        let checksums = file.checksums.whole("checksums")?;
        let rules = match file.rules {
            Some(rules) => read_rules(rules)?,
            None => Rules::default(),
        };
        let mode = match file.mode {
            Some(name) => named("mode", &name, Mode::ALL, Mode::name)?,
            None if file.players.count == 2 => Mode::Versus,
            None => Mode::Marathon,
        };
        let players = read_players(file.players, &rules)?;
        let replay = Self {
            revision,
            rules,
            mode,
            seed: file.seed,
            end_ms: end_of(file.end_ms, &players)?,
            exchange: file.exchange.unwrap_or(true),
            players,
        };
        replay.verify(&checksums, file.result.as_ref())?;

        // A recording holds whatever was pressed, so there a key without effect is no slip.
        let is_recording = file.result.is_some();
        let warnings = if is_recording { Vec::new() } else { replay.warnings() };
        Ok((replay, warnings))
    }

    fn verify(&self, checksums: &[(u32, String)], outcome: Option<&Outcome>) -> Result<()> {
        const CURE: &str = "the file was changed or damaged. To play an edited replay, delete its result and checksums";
        let mut round = self.begin()?;
        let mut check = |at_ms: u32, recorded: &str| {
            skip_to(&mut round, self.end_ms.min(at_ms));
            let played = hex(round.checksum());
            ensure!(
                played.eq_ignore_ascii_case(recorded),
                "the checksum at {at_ms} ms is {played}, not the recorded {}: {CURE}",
                excerpt(recorded)
            );
            Ok(())
        };
        for (at_ms, recorded) in checksums {
            check(*at_ms, recorded)?;
        }
        if let Some(outcome) = outcome {
            check(self.end_ms, &outcome.checksum)?;
            let agrees = outcome.over == round.is_over() && outcome.winner == round.winner();
            ensure!(agrees, "the round does not end as its result says: {CURE}");
        }
        Ok(())
    }

    fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for (number, track) in (1..).zip(&self.players) {
            for &action in Action::ALL {
                if let Some(reason) = self.why_without_effect(action)
                    && let Some((at_ms, _)) = track.inputs.iter().find(|(_, input)| *input == Input::Press(action))
                {
                    let name = action.name();
                    warnings.push(format!(
                        "player {number}: {name}, first at {at_ms} ms, is ignored: {reason}"
                    ));
                }
            }
            let inputs = track.inputs.iter().map(|&(at_ms, _)| (at_ms, "inputs"));
            let arrivals = track.arrivals.iter().map(|(at_ms, arrival)| (*at_ms, key_of(arrival)));
            let mut keys_warned_of = Vec::new();
            for (at_ms, key) in inputs.chain(arrivals) {
                if at_ms > self.end_ms && !keys_warned_of.contains(&key) {
                    keys_warned_of.push(key);
                    warnings.push(format!(
                        "player {number}: {key} from {at_ms} ms on is ignored: end_ms is {}",
                        self.end_ms
                    ));
                }
            }
        }
        warnings
    }

    /// Why an action can never do anything in this round; `None` if it can.
    fn why_without_effect(&self, action: Action) -> Option<&'static str> {
        use Action::{Back, Flip, Front, Hold, XCcw, XCw, YCcw, YCw};
        match action {
            Back | Front | XCw | XCcw | YCw | YCcw if self.rules.is_flat() => Some("the well is flat"),
            Flip if self.rules.turn_for(Flip).is_none() => Some("these rules have no flip"),
            Hold if !self.rules.has_hold() => Some("these rules have no hold"),
            Action::Item if self.mode != Mode::Items => Some("the mode is not items"),
            _ => None,
        }
    }
}

/// The key of the file that lists this arrival.
fn key_of(arrival: &Arrival) -> &'static str {
    match arrival {
        Arrival::Garbage { .. } => "garbage",
        Arrival::Item(_) => "items",
        _ => "forfeit_ms",
    }
}

fn parse(text: &str) -> Result<File<'_>> {
    ensure!(
        !text.trim().is_empty(),
        "the file is empty; a replay is a JSON object, as docs/replays.md shows"
    );
    // Only a very long text has room for too many inputs. A fault that spoils the count is found below.
    if text.len() > MOST_INPUTS * SHORTEST_INPUT.len()
        && let Ok(counts) = serde_json::from_str::<InputCounts>(text)
    {
        check_limit("inputs, for all players,", counts.total(), MOST_INPUTS, "entries")?;
    }
    let error = match serde_json::from_str(text) {
        Ok(file) => return Ok(file),
        Err(error) => error,
    };
    // A newer file may have any layout, and then its version is the real cause.
    if let Ok(Versions { version, revision }) = serde_json::from_str(text) {
        check_versions(version, revision)?;
    }
    let cause = explain_json(text, &error);
    if error.is_data() {
        bail!("{cause}; docs/replays.md gives the format");
    }
    bail!(cause)
}

fn check_versions(version: &RawValue, revision: Option<u32>) -> Result<Revision> {
    let written = excerpt(version.get());
    match written.parse::<u64>() {
        Ok(number) if number == u64::from(VERSION) => {}
        Ok(number) if number > u64::from(VERSION) => {
            bail!("version is {written}, but this Twinwell reads {VERSION}; update Twinwell")
        }
        _ => bail!("version is {written}; use the number {VERSION}"),
    }
    match revision {
        Some(number) => Ok(Revision::from_number(number)?),
        None => Ok(Revision::FIRST),
    }
}

fn end_of(given_ms: Option<u32>, players: &[Track]) -> Result<u32> {
    let last_ms = players.iter().filter_map(Track::last_ms).max().unwrap_or(0);
    let (what, end_ms) = match given_ms {
        Some(end_ms) => ("end_ms", end_ms),
        None => ("the last stamp", last_ms),
    };
    let most_ms = Match::LONGEST_MS;
    ensure!(
        end_ms <= most_ms,
        "{what} is {end_ms}; use at most {most_ms} (24 hours)"
    );
    Ok(end_ms)
}

fn read_players(players: List<Player, 2>, rules: &Rules) -> Result<Vec<Track>> {
    let count = players.count;
    ensure!(matches!(count, 1 | 2), "players has {count} entries; use one or two");

    let mut tracks = Vec::new();
    for (number, player) in (1..).zip(players.kept) {
        tracks.push(read_player(player, rules, number).with_context(|| format!("player {number}"))?);
    }
    Ok(tracks)
}

fn read_player(player: Player, rules: &Rules, number: usize) -> Result<Track> {
    let name = player.name.unwrap_or_else(|| format!("Player {number}"));
    let arrivals = player.garbage.count + player.items.count;
    check_limit("garbage, with items,", arrivals, MOST_ARRIVALS, "entries")?;
    check_limit("queue", player.queue.chars().count(), MOST_QUEUED, "letters")?;
    check_limit("name", name.chars().count(), LONGEST_STORED_NAME, "characters")?;

    let mut start = Start::new(rules).with_queue(parse_queue(&player.queue)?);
    start.well = Well::from_rows(rules, &player.board.whole("board")?)?;
    start.hold = parse_hold(&player.hold.unwrap_or_default())?;
    start.handicap_percent = player.handicap_percent;
    player.handling.apply_to(&mut start.handling);
    let mut track = Track::new(name, start);

    let mut inputs = player.inputs.whole("inputs")?;
    inputs.sort_by_key(|entry| entry.at_ms);
    for entry in inputs {
        if entry.presses {
            track.inputs.push((entry.at_ms, Input::Press(entry.action)));
        }
        if entry.releases {
            track.inputs.push((entry.at_ms, Input::Release(entry.action)));
        }
    }
    track.check_pace()?;

    for entry in player.garbage.whole("garbage")? {
        track.arrivals.push(read_garbage(entry, rules)?);
    }
    for (at_ms, name) in player.items.whole("items")? {
        let item = named("the item", &name, Item::ALL, Item::name)?;
        track.arrivals.push((at_ms, Arrival::Item(item)));
    }
    if let Some(at_ms) = player.forfeit_ms {
        track.arrivals.push((at_ms, Arrival::Forfeit));
    }
    track.arrivals.sort_by_key(|&(at_ms, _)| at_ms);
    Ok(track)
}

fn read_garbage(entry: List<u32, 4>, rules: &Rules) -> Result<(u32, Arrival)> {
    let gap_keys = if rules.is_flat() { "x" } else { "x, z" };
    let cure = || format!("use [ms, rows] or [ms, rows, {gap_keys}]");
    ensure!(
        entry.count <= 4,
        "garbage has an entry of {} numbers; {}",
        entry.count,
        cure()
    );
    let numbers = entry.kept;
    let gap = match numbers[..] {
        [_, _] => None,
        [_, _, x] if rules.is_flat() => Some([x, 0]),
        [_, _, x, z] => Some([x, z]),
        _ => bail!("garbage has {numbers:?}; {}", cure()),
    };
    Ok((numbers[0], Arrival::Garbage { rows: numbers[1], gap }))
}

/// A preset's name, or the keys of a rule file. Never a path: a replay must not reach for other files.
fn read_rules(written: &RawValue) -> Result<Rules> {
    check_limit("rules", written.get().len(), MOST_BYTES_OF_RULES, "bytes")?;
    if let Ok(name) = serde_json::from_str::<String>(written.get()) {
        let advice = || suggest(&name, rule_file::preset_names());
        return Rules::preset(name.trim()).with_context(|| format!("rules is {:?}; {}", excerpt(&name), advice()));
    }
    ensure!(
        written.get().starts_with('{'),
        "rules is {}; use a preset's name, or an object with a rule file's keys",
        excerpt(written.get())
    );
    let mut entries = Vec::new();
    for (key, json) in layout::pairs_of(written)? {
        entries.push(Entry {
            key,
            value: rule_value(&json),
            written: json.to_string(),
            place: "rules".into(),
        });
    }
    rule_file::from_entries(entries, "rules", None)
}

/// `None` if it is of a kind that no rule takes.
fn rule_value(json: &Json) -> Option<Value> {
    match json {
        Json::Bool(on) => Some(Value::Switch(*on)),
        Json::String(text) => Some(Value::Text(text.clone())),
        Json::Array(entries) => {
            let numbers: Option<Vec<i64>> = entries.iter().map(Json::as_i64).collect();
            numbers.map(Value::Numbers)
        }
        other => other.as_i64().map(Value::Number),
    }
}
