//! The puzzles that come with the game: each is solved by its own inputs, and is harder than the one before.

use std::fs;
use std::path::PathBuf;

use twinwell_game::Replay;
use twinwell_rules::{Action, Input};

use crate::odds::Odds;
use crate::sandbox::Sandbox;

fn files() -> Vec<PathBuf> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles")).unwrap();
    let mut files: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    assert_eq!(files.len(), 24);
    files
}

#[test]
fn each_opens_as_a_replay_that_empties_the_well_with_its_own_pieces() {
    let sandbox = Sandbox::new();
    for file in files() {
        let text = fs::read_to_string(&file).unwrap();
        sandbox.write("puzzle.json", &text);
        let (printed, warnings) = sandbox.run_with_warnings("replay puzzle.json --json");
        let state: serde_json::Value = serde_json::from_str(&printed).unwrap();
        let pieces = Replay::from_json(&text).unwrap().players[0].start.queue.len();
        assert_eq!(warnings, "", "{file:?}");
        assert_eq!(state["players"][0]["board"], serde_json::json!([]), "{file:?}");
        assert_eq!(state["players"][0]["pieces"], pieces, "{file:?}");
    }
}

/// One piece has only one place to go, so there it is the turns that count.
#[test]
fn each_is_harder_than_the_one_before() {
    let mut before = (0.0, 0);
    for file in files() {
        let replay = Replay::from_json(&fs::read_to_string(&file).unwrap()).unwrap();
        let track = &replay.players[0];
        let mut stack = track.start.well.filled().to_vec();
        stack.resize(replay.played().unwrap().games()[0].lines() as usize, 0);
        let one_in = 1.0 / Odds::of(track.start.well.width(), &stack, &track.start.queue);
        let is_a_turn = |action: Action| replay.rules.turn_for(action).is_some();
        let presses = track.inputs.iter().map(|&(_, input)| input);
        let turns = presses.filter(|input| matches!(*input, Input::Press(action) if is_a_turn(action)));

        let difficulty = (one_in, turns.count());
        println!("{}: 1 in {one_in:.0}", file.file_name().unwrap().display());
        assert!(one_in.is_finite() && difficulty > before, "{file:?}: {difficulty:?}");
        before = difficulty;
    }
}

#[test]
fn doctor_names_what_is_wrong_with_a_players_own() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "home/puzzles/mine.json",
        r#"{"version": 1, "players": [{"queue": "T"}]}"#,
    );
    let said = String::from_utf8(sandbox.command("doctor").output().unwrap().stdout).unwrap();
    assert!(
        said.contains("problem  puzzle     mine.json: the inputs clear nothing"),
        "{said}"
    );
}
