//! Each test is a position, a placement, and what the review says of it.

use serde_json::json;

use super::*;

/// One player, whose keys come a tenth of a second apart.
fn replay(rules: Json, board: &[&str], queue: &str, keys: &str, seed: u64) -> Replay {
    let inputs: Vec<(u32, &str)> = (100..).step_by(100).zip(keys.split(' ')).collect();
    let player = json!({"board": board, "queue": queue, "inputs": inputs, "handling": {"soft_drop_factor": 0}});
    Replay::from_json(&json!({"version": 1, "rules": rules, "seed": seed, "players": [player]}).to_string()).unwrap()
}

fn review(replay: &Replay) -> Review {
    Review {
        moves: Reviewer::new(replay, 0).unwrap().collect(),
    }
}

fn reason(rules: Json, board: &[&str], queue: &str, keys: &str) -> Option<String> {
    let replay = replay(rules, board, queue, keys, 1);
    review(&replay).moves[0].reason_in_words(replay.rules.is_flat())
}

const SLOT: [&str; 4] = ["####......", "###...####", "####.#####", "#.########"];

#[test]
fn a_t_spin_that_is_passed_over_is_named_and_one_that_is_made_loses_nothing() {
    let rules = json!({"hold": false});
    let missed = reason(rules.clone(), &SLOT, "TOOOOO", "right right right right hard_drop");
    assert_eq!(missed.unwrap(), "missed a T-spin double");
    assert_eq!(reason(rules, &SLOT, "TOOOOO", "cw soft_drop cw hard_drop"), None);
}

#[test]
fn buried_holes_are_counted_in_both_kinds_of_well() {
    let flat = reason(json!("modern"), &[], "TLJOSZ", "flip hard_drop");
    assert_eq!(flat.unwrap(), "buried two holes");
    let deep = reason(json!("deep"), &["..../.#../..../...."], "OOOO", "hard_drop");
    assert_eq!(deep.unwrap(), "buried three holes");
}

#[test]
fn a_missed_all_clear_shows_the_placement_that_makes_it() {
    let replay = replay(json!({"hold": false}), &["..########"; 2], "OSSSSS", "hard_drop", 1);
    let first = &review(&replay).to_json(true)["moves"][0];
    assert_eq!(first["reason"], "missed an all clear");
    assert_eq!(first["played"], json!([[4, 2, 0], [5, 2, 0], [4, 3, 0], [5, 3, 0]]));
    assert_eq!(first["better"], json!([[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]));
    assert_eq!((&first["piece"], &first["at_ms"]), (&json!(1), &json!(100)));
}

#[test]
fn a_forced_move_is_never_blamed_however_bad_it_is() {
    // Walls on both sides reach over the rim, so the square can only fall, onto two holes.
    let mut board = vec!["####..###."; 23];
    board.extend(["####.####."; 2]);
    assert_eq!(reason(json!({"hold": false}), &board, "OO", "hard_drop"), None);
    // Here every placement locks out.
    assert_eq!(
        reason(json!("modern"), &["#########."; 20], "OO", "left hard_drop"),
        None
    );
}

#[test]
fn a_move_that_loses_the_game_when_another_would_not_is_the_worst_there_is() {
    let replay = replay(json!("modern"), &["...####..."; 20], "OIOIOI", "hard_drop", 1);
    let first = &review(&replay).moves[0];
    assert_eq!(
        (first.loss, first.reason_in_words(true).unwrap().as_str()),
        (20.0, "topped out")
    );
}

#[test]
fn the_verdict_does_not_depend_on_pieces_that_the_player_could_not_see() {
    let first_move = |queue: &str, seed| {
        review(&replay(json!("modern"), &SLOT, queue, "hard_drop", seed))
            .moves
            .remove(0)
    };
    let seen = first_move("SZLJOI", 1);
    assert!(seen.loss > 0.0);
    assert_eq!(seen, first_move("SZLJOITTTT", 2));
    assert_eq!(seen, first_move("SZLJOIOOOO", 3));
}

#[test]
fn every_piece_is_listed_with_its_lines_and_its_extra_presses() {
    let json = r#####"{"version": 1, "players": [{"board": ["####..####", "####..###."], "queue": "OOO",
        "inputs": [[1, "left"], [2, "right"], [3, "hard_drop"], [9, "hard_drop"], [9, "hard_drop"]]}]}"#####;
    let replay = Replay::from_json(json).unwrap();
    let facts = |reviewed: &ReviewedMove| {
        (
            reviewed.number,
            reviewed.locked_ms,
            reviewed.lines,
            reviewed.extra_presses,
        )
    };
    let moves: Vec<_> = review(&replay).moves.iter().map(facts).collect();
    assert_eq!(moves, [(1, 3, 1, 2), (2, 9, 0, 0), (3, 9, 0, 0)]);
    assert!(Reviewer::new(&replay, 1).is_err());
}
