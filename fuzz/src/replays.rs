//! Replay files, which also hold puzzles and saved positions.

use serde_json::json;
use twinwell_game::learning::Puzzle;
use twinwell_game::{Position, Replay, Summary};

pub fn samples() -> Vec<Vec<u8>> {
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
    let dig = json!({
        "version": 1, "mode": "dig",
        "players": [{ "hold": "T", "handicap_percent": 30, "inputs": [[5, "hold"], [9, "hard_drop"]] }, {}],
    });
    let recorded = Replay::from_json(&deep.to_string()).unwrap().to_json().unwrap();
    let puzzle = include_str!("../../puzzles/01-keyhole.json").into();
    [flat.to_string(), deep.to_string(), dig.to_string(), recorded, puzzle]
        .map(Vec::from)
        .into()
}

pub fn read(bytes: &[u8]) -> bool {
    let Ok(replay) = Replay::from_json(&String::from_utf8_lossy(bytes)) else {
        return false;
    };
    let replay = replay.cut_at(replay.end_ms.min(20_000));
    let again = Replay::from_json(&replay.to_json().unwrap()).unwrap();
    assert_eq!(again, replay);
    assert_eq!(Summary::of(&again).unwrap().players.len(), replay.players.len());
    if let Ok(position) = Position::in_replay(&replay, 0, replay.end_ms) {
        position.begin().unwrap();
    }
    if let Ok(puzzle) = Puzzle::new(replay) {
        puzzle.attempt(&Default::default()).unwrap();
    }
    true
}
