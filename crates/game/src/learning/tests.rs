//! Practice, puzzles, lessons and the ladder, with no screen.

use std::time::Duration;

use serde_json::{Value as Json, json};
use twinwell_rules::Action::{self, *};
use twinwell_rules::{Game, Input, Kind, Mode, Rules};

use super::*;
use crate::{Phase, Practice, Replay, Seat, Session, Settings, Setup};

/// Two squares fill the front half of a layer.
fn squares() -> Json {
    json!({ "version": 1, "rules": "deep", "players": [{
        "board": ["####/####/..../...."], "queue": "OO",
        "inputs": [[1, "left"], [2, "front"], [3, "hard_drop"], [4, "right"], [5, "front"], [6, "hard_drop"]],
    }] })
}

fn read(file: &Json) -> anyhow::Result<Puzzle> {
    Puzzle::new(Replay::from_json(&file.to_string())?)
}

fn tap(session: &mut Session, actions: &[Action]) {
    for &action in actions {
        session.input(0, Input::Press(action));
        session.input(0, Input::Release(action));
        session.advance(Duration::from_millis(20));
    }
}

fn game(session: &Session) -> &Game {
    &session.state().games()[0]
}

#[test]
fn without_gravity_a_piece_neither_falls_nor_locks_until_it_is_dropped() {
    let mut session = read(&squares()).unwrap().attempt(&Settings::default()).unwrap();
    let spawned = game(&session).active();
    session.advance(Duration::from_secs(300));
    assert_eq!(game(&session).active(), spawned);

    session.input(0, Input::Press(SoftDrop));
    session.advance(Duration::from_secs(300));
    assert_eq!(game(&session).active(), game(&session).ghost());
    assert_eq!(game(&session).pieces(), 0);
}

#[test]
fn a_puzzle_deals_and_shows_only_its_own_pieces_and_then_the_held_one() {
    let mut file = squares();
    file["players"][0]["queue"] = "OOT".into();
    let mut session = read(&file).unwrap().attempt(&Settings::default()).unwrap();
    assert_eq!(game(&session).previews().len(), 2);
    tap(&mut session, &[HardDrop, Hold, HardDrop, Hold]);
    assert_eq!(game(&session).active().map(|piece| piece.kind()), Some(Kind::O));
    assert_eq!((game(&session).previews().len(), game(&session).held()), (0, None));

    tap(&mut session, &[HardDrop]);
    session.advance(Duration::from_secs(10));
    assert_eq!((game(&session).active(), game(&session).lost()), (None, None));
}

#[test]
fn undo_goes_back_a_piece_at_a_time_and_lets_go_of_the_keys() {
    let puzzle = read(&squares()).unwrap();
    let mut session = puzzle.attempt(&Settings::default()).unwrap();
    tap(&mut session, &[Left, Front]);
    session.input(0, Input::Press(Left));
    tap(&mut session, &[HardDrop]);
    let after_one = (game(&session).well().clone(), game(&session).active());
    session.input(0, Input::Release(Left));
    tap(&mut session, &[HardDrop]);
    assert!(!puzzle.is_solved_by(game(&session)) && session.guide_target().is_none());

    session.undo();
    session.advance(Duration::from_secs(1));
    assert_eq!((game(&session).well().clone(), game(&session).active()), after_one);
    tap(&mut session, &[Right, Front, HardDrop]);
    assert!(puzzle.is_solved_by(game(&session)));

    for _ in 0..5 {
        session.undo();
    }
    assert_eq!(game(&session).well().to_rows(), ["####/####/..../...."]);
}

#[test]
fn a_lost_practice_can_be_undone_and_is_never_kept() {
    let setup = Setup::new(Rules::default(), Mode::Marathon, 1, [Seat::Human, Seat::Empty]);
    let options = Practice {
        has_gravity: true,
        ..Practice::default()
    };
    let mut session = Session::practice(setup, options).unwrap();
    for _ in 0..2000 {
        session.advance(Duration::from_millis(100));
    }
    let pieces = game(&session).pieces();
    assert!(game(&session).lost().is_some());
    session.undo();
    assert_eq!((session.phase(), game(&session).pieces()), (Phase::Playing, pieces - 1));
    session.abandon();
    assert!(session.take_finished().is_empty());
}

#[test]
fn help_outlasts_an_undo_but_not_a_retry() {
    let mut session = read(&squares()).unwrap().attempt(&Settings::default()).unwrap();
    session.note_help();
    session.undo();
    assert!(session.has_had_help());
    session.retry();
    assert!(!session.has_had_help());
}

#[test]
fn a_replay_that_is_no_puzzle_is_told_why() {
    for (key, value, cause) in [
        ("queue", json!(""), "queue has 0 pieces; a puzzle has 1 to 100"),
        ("queue", json!("O".repeat(101)), "queue has 101 pieces"),
        ("queue", json!("O"), "the inputs place a piece that is not in the queue"),
        ("inputs", json!([]), "the inputs clear nothing"),
        ("inputs", json!([[600_001, "left"]]), "the solution ends at 600001 ms"),
        ("garbage", json!([[1, 1]]), "a puzzle has no garbage"),
    ] {
        let mut file = squares();
        file["players"][0][key] = value;
        let error = read(&file).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
    let duel = json!({ "version": 1, "players": [{}, {}] });
    assert!(read(&duel).unwrap_err().to_string().ends_with("a puzzle has one"));
}

#[test]
fn each_lessons_solution_uses_every_piece_and_clears_a_layer() {
    for lesson in LESSONS {
        let end = lesson.puzzle().unwrap().replay().played().unwrap();
        let pieces = lesson.puzzle().unwrap().replay().players[0].start.queue.len();
        assert_eq!(end.games()[0].pieces() as usize, pieces, "{}", lesson.title());
        assert!(end.games()[0].lines() > 0, "{}", lesson.title());
    }
}

#[test]
fn each_rung_is_volumetric_and_no_weaker_than_the_one_below() {
    let mut below = (0, i32::MIN);
    for rung in LADDER {
        let setup = rung.setup(1).unwrap();
        let (Seat::Bot(name, profile), _) = &setup.players[1] else {
            panic!("{} is no bot", rung.name);
        };
        let value = |key: &str| profile.values().into_iter().find(|(own, _)| own == key).unwrap().1;
        let strength = (value("nodes"), -value("look_ms"));
        assert!(!setup.rules.is_flat() && name == rung.name);
        assert!(strength.0 >= below.0 && strength.1 >= below.1, "{name}");
        below = strength;
    }
}
