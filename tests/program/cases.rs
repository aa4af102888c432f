//! The rule cases in `tests/cases`: a replay and the state that it must end in, or a board and its perft count.

use serde_json::Value;
use twinwell_rules::{Kind, Rules, Well};

use crate::sandbox::Sandbox;

fn cases(json: &str, count: usize) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_str(json).unwrap();
    assert_eq!(cases.len(), count);
    cases
}

/// `got` must have all that `wanted` has, and may have more.
fn assert_holds(wanted: &Value, got: &Value, place: &str) {
    let sorted = |cells: &Value| serde_json::from_value::<std::collections::BTreeSet<[i32; 3]>>(cells.clone()).unwrap();
    match wanted {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, field)| assert_holds(field, got.get(key).unwrap(), &format!("{place}.{key}"))),
        Value::Array(players) if place.ends_with(".players") => {
            assert_eq!(players.len(), got.as_array().unwrap().len(), "{place}");
            players
                .iter()
                .enumerate()
                .for_each(|(index, player)| assert_holds(player, &got[index], &format!("{place}[{index}]")));
        }
        _ if place.ends_with(".active") => assert_eq!(sorted(got), sorted(wanted), "{place}"),
        _ => assert_eq!(got, wanted, "{place}"),
    }
}

fn check_replays(cases: Vec<Value>) {
    let sandbox = Sandbox::new();
    for case in cases {
        sandbox.write("case.json", case["replay"].to_string());
        assert_holds(
            &case["expect"],
            &sandbox.json("replay case.json --json"),
            case["name"].as_str().unwrap(),
        );
    }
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
fn perft() {
    let sandbox = Sandbox::new();
    for case in cases(include_str!("../cases/perft.json"), 24) {
        sandbox.write(
            "board.txt",
            serde_json::from_value::<Vec<String>>(case["rows"].clone())
                .unwrap()
                .join("\n"),
        );
        assert_eq!(
            sandbox.json(&format!("perft {} --board board.txt", case["queue"].as_str().unwrap())),
            case["count"],
            "{}",
            case["name"]
        );
    }
}

#[test]
fn the_bots_own_move_generator_matches_every_perft_case() {
    for case in cases(include_str!("../cases/perft.json"), 24) {
        let rows: Vec<String> = serde_json::from_value(case["rows"].clone()).unwrap();
        let queue: Vec<Kind> = case["queue"]
            .as_str()
            .unwrap()
            .chars()
            .filter_map(Kind::from_letter)
            .collect();
        let count = twinwell_bot::perft(&Well::from_rows(&Rules::default(), &rows).unwrap(), &queue);
        assert_eq!(count, case["count"].as_u64(), "{}", case["name"]);
    }
}

#[test]
fn perft_of_six_i_pieces_is_the_published_count() {
    assert_eq!(Sandbox::new().run("perft IIIIII"), "33325433\n");
}
