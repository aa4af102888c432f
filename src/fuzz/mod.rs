//! Mutation fuzzing of every reader: each gets faulty copies of good input, and must refuse or accept them, not panic.
//!
//! `TWINWELL_FUZZ_SECONDS=600 cargo test --lib fuzz` runs each for that long. Otherwise each has a short run.

mod mutator;
mod network;

use std::fs;

use serde_json::json;
use twinwell_game::records::RecordBook;
use twinwell_game::settings::Level;
use twinwell_game::{Replay, Round, Seat, Setup, Summary, bot_file, rule_file};
use twinwell_rules::{Mode, Rules};

use self::mutator::fuzz;
use crate::platform::files::ConfigFile;

fn play_briefly(rules: Rules, seat: Seat) -> Round {
    let setup = Setup::new(rules, Mode::Items, 1, [seat, Seat::Greedy]);
    let mut round = Round::new(setup.blank_replay(0), &setup.seats()).unwrap();
    round.advance_to(2500);
    round
}

#[test]
fn replays() {
    let flat = json!({
        "version": 1, "revision": 1,
        "rules": { "base": "duel", "height": 6, "fall_us": [9000, 1], "garbage_gaps": 2 },
        "mode": "items", "seed": 7, "end_ms": 2000, "exchange": false,
        "players": [
            { "name": "A", "board": ["TTTT..TTTT", "###...####"], "queue": "OTIVR",
              "handling": { "das_ms": 5, "arr_ms": 0, "soft_drop_factor": 0, "spawn_pause_ms": 3, "act_on_spawn": true,
                            "fall_while_sliding": true, "soft_drop_pauses": true, "reversal_resets_das": true },
              "inputs": [[100, "+left"], [300, "flip"], [400, "+cw"], [450, "hold"], [500, "hard_drop"],
                         [600, "+soft_drop"], [650, "row_drop"], [700, "item"]],
              "garbage": [[200, 3, 9], [900, 20]], "items": [[5, "settle"], [6, "add_3"], [7, "speed_up"]] },
            { "forfeit_ms": 1900 },
        ],
    });
    let deep = json!({
        "version": 1, "rules": "deep",
        "players": [
            { "board": ["####/#..#/#..#/####"], "queue": "OYPQ", "garbage": [[1, 2, 3, 1]], "items": [[6, "remove_2"]],
              "inputs": [[5, "hard_drop"], [9, "x_cw"], [10, "y_ccw"], [20, "+back"], [900, "hard_drop"]] },
        ],
    });
    let recorded = Replay::from_json(&deep.to_string()).unwrap().to_json().unwrap();
    fuzz(&[flat.to_string(), deep.to_string(), recorded], 3000, |bytes| {
        let Ok(replay) = Replay::from_json(&String::from_utf8_lossy(bytes)) else {
            return false;
        };
        let replay = replay.cut_at(replay.end_ms.min(20_000));
        let again = Replay::from_json(&replay.to_json().unwrap()).unwrap();
        assert_eq!(again, replay);
        assert_eq!(Summary::of(&again).unwrap().players.len(), replay.players.len());
        true
    });
}

#[test]
fn rule_files() {
    let samples: Vec<String> = Rules::presets().iter().map(rule_file::to_bare_toml).collect();
    let bot = Seat::Bot("easy".into(), Level::Easy.profile().into());
    fuzz(&samples, 3000, |bytes| {
        let Ok(rules) = rule_file::parse(&String::from_utf8_lossy(bytes), "my.toml", "my") else {
            return false;
        };
        assert_eq!(rule_file::parse(&rule_file::to_toml(&rules), "", "").unwrap(), rules);
        let mut round = play_briefly(rules, bot.clone());
        assert_eq!(round.finish().played().unwrap().checksum(), round.state().checksum());
        true
    });
}

#[test]
fn bot_files() {
    let sample = "version = 1\nbase = 'hard'\nlook_ms = 9\nkey_ms = 40\ndepth = 3\nholds = true\ndoubt = 5\n\
                  slip_percent = 9\n[flat]\nholes = -100000\ntop = 100000\ndelay = 7\nrisen = 8\npressure = 100000\n";
    fuzz(&[sample], 1000, |bytes| {
        let text = format!("nodes = 60\n{}", String::from_utf8_lossy(bytes));
        let Ok(profile) = bot_file::parse(&text, "my.toml") else {
            return false;
        };
        let mut round = play_briefly(Rules::default(), Seat::Bot(String::new(), profile.into()));
        assert!(round.take_forfeits().is_empty());
        true
    });
}

#[test]
fn settings() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("config.toml");
    let fixture = include_str!("../../tests/fixtures/v1/config.toml");
    let inline = "player1 = { name = 'A', handling = { das_ms = 1 } }\n[player2]\nkeys = {\n  hold = ['A', 'B'],\n}\n";
    fuzz(&[fixture, inline], 300, |bytes| {
        fs::write(&path, bytes).unwrap();
        let mut file = ConfigFile::load(path.clone());
        file.settings.players[1].flat.handling.das_ms ^= 1;
        match file.save() {
            Ok(()) => assert_eq!(ConfigFile::load(path.clone()).settings, file.settings),
            Err(_) => assert_eq!(fs::read(&path).unwrap(), bytes),
        }
        file.warnings.is_empty()
    });
}

#[test]
fn records() {
    let books = [
        include_str!("../../tests/fixtures/v1/records.json"),
        include_str!("../../tests/fixtures/records-v2/records.json"),
    ];
    fuzz(&books, 1000, |bytes| {
        let Ok(book) = RecordBook::from_json(&String::from_utf8_lossy(bytes), "records.json") else {
            return false;
        };
        let again = RecordBook::from_json(&book.to_json().unwrap(), "records.json").unwrap();
        assert_eq!(again.leaderboards(), book.leaderboards());
        true
    });
}

#[cfg(unix)]
#[test]
fn outside_bots() {
    use twinwell_rules::Kind;

    let placing =
        |letter| json!({ "location": { "type": letter, "orientation": "north", "x": 4, "y": 0 }, "spin": "none" });
    // The name puts more of the protocol's words among those that the mutator swaps.
    let info = json!({ "type": "info", "name": "east south west mini full error reason" });
    let ready = json!({ "type": "ready" });
    let suggestion = json!({ "type": "suggestion", "moves": [placing("T"), placing("I")] });

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("said");
    let seat = Seat::Outside(
        vec!["cat".into(), path.display().to_string()],
        std::time::Duration::ZERO,
    );
    let mut setup = Setup::new(Rules::default(), Mode::Marathon, 1, [seat, Seat::Empty]);
    setup.players[0].1.start.queue = vec![Kind::T, Kind::I];
    fuzz(&[format!("{info}\n{ready}\n{suggestion}\n")], 300, |bytes| {
        fs::write(&path, bytes).unwrap();
        let mut round = Round::new(setup.blank_replay(0), &setup.seats()).unwrap();
        round.advance_to(5000);
        assert_eq!(round.take_forfeits().len(), 1);
        round.state().games()[0].pieces() > 0
    });
}

#[test]
fn network_messages() {
    const BETWEEN: &[u8] = b"\xf5\xf6";
    fuzz(&[network::conversation().join(BETWEEN)], 3000, |mut bytes| {
        let mut messages = Vec::new();
        while let Some(end) = bytes.windows(2).position(|pair| pair == BETWEEN) {
            messages.push(&bytes[..end]);
            bytes = &bytes[end + 2..];
        }
        messages.push(bytes);
        network::endure(&messages)
    });
}
