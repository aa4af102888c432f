//! The rule cases in `tests/cases`: a replay and the state that it must end in, or a board and its perft count.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use twinwell_rules::{Kind, Rules, Well};

use crate::sandbox::Sandbox;

fn cases<T: DeserializeOwned>(json: &str, count: usize) -> Vec<T> {
    let cases: Vec<T> = serde_json::from_str(json).unwrap();
    assert_eq!(cases.len(), count);
    cases
}

/// `got` must have all that `wanted` has, and may have more.
fn assert_holds(wanted: &Value, got: &Value, place: &str) {
    match wanted {
        Value::Object(fields) => {
            for (key, field) in fields {
                assert_holds(field, got.get(key).unwrap(), &format!("{place}.{key}"));
            }
        }
        Value::Array(players) if place.ends_with(".players") => {
            assert_eq!(players.len(), got.as_array().unwrap().len(), "{place}");
            for (index, player) in players.iter().enumerate() {
                assert_holds(player, &got[index], &format!("{place}[{index}]"));
            }
        }
        _ if place.ends_with(".active") => assert_eq!(cell_set(got), cell_set(wanted), "{place}"),
        _ => assert_eq!(got, wanted, "{place}"),
    }
}

fn cell_set(cells: &Value) -> BTreeSet<[i32; 3]> {
    serde_json::from_value(cells.clone()).unwrap()
}

fn check_replays(cases: Vec<Value>) {
    let sandbox = Sandbox::new();
    for case in cases {
        sandbox.write("case.json", case["replay"].to_string());
        let state = sandbox.json("replay case.json --json");
        assert_holds(&case["expect"], &state, case["name"].as_str().unwrap());
    }
}

#[derive(Deserialize)]
struct PerftCase {
    name: String,
    rows: Vec<String>,
    queue: String,
    count: u64,
}

fn perft_cases() -> Vec<PerftCase> {
    cases(include_str!("../cases/perft.json"), 24)
}

#[test]
fn modern() {
    check_replays(cases(include_str!("../cases/modern.json"), 23));
}

#[test]
fn presets() {
    check_replays(cases(include_str!("../cases/presets.json"), 10));
}

#[test]
fn handling() {
    check_replays(cases(include_str!("../cases/handling.json"), 2));
}

#[test]
fn perft() {
    let sandbox = Sandbox::new();
    for case in perft_cases() {
        sandbox.write("board.txt", case.rows.join("\n"));
        let count = sandbox.json(&format!("perft {} --board board.txt", case.queue));
        assert_eq!(count, case.count, "{}", case.name);
    }
}

#[test]
fn the_bots_own_move_generator_matches_every_perft_case() {
    for case in perft_cases() {
        let well = Well::from_rows(&Rules::default(), &case.rows).unwrap();
        let queue: Vec<Kind> = case.queue.chars().filter_map(Kind::from_letter).collect();
        assert_eq!(twinwell_bot::perft(&well, &queue), Some(case.count), "{}", case.name);
    }
}

#[test]
fn perft_of_six_i_pieces_is_the_published_count() {
    assert_eq!(Sandbox::new().run("perft IIIIII"), "33325433\n");
}
