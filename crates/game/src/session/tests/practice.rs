//! Practice from a position, and going on from a replay more than once.

use std::time::Duration;

use twinwell_rules::Action::{self, *};
use twinwell_rules::{Game, Input, Kind, Rules, Value};

use crate::fumen::Fumen;
use crate::learning::Drill;
use crate::{Paint, Position, Practice, Replay, Seat, Session, Settings};

fn practice(preset: &str, queue: &str, options: Practice) -> Session {
    let mut position = Position::empty(Rules::preset(preset).unwrap(), 1);
    position.type_queue(queue).unwrap();
    Session::at_position(position, options, &Settings::default()).unwrap()
}

fn tap(session: &mut Session, actions: &[Action]) {
    for &action in actions {
        session.input(0, Input::Press(action));
        session.input(0, Input::Release(action));
    }
}

fn game(session: &Session) -> &Game {
    &session.state().games()[0]
}

#[test]
fn undo_and_redo_go_through_every_piece_and_a_new_piece_ends_what_was_undone() {
    for preset in ["modern", "deep"] {
        let mut session = practice(preset, "", Practice::default());
        let mut stacks = vec![game(&session).well().to_rows()];
        while game(&session).active().is_some() {
            tap(&mut session, &[HardDrop]);
            stacks.push(game(&session).well().to_rows());
        }
        for stack in stacks.iter().rev().skip(1) {
            session.undo();
            assert_eq!(&game(&session).well().to_rows(), stack);
        }
        for stack in &stacks[1..] {
            session.redo();
            assert_eq!(&game(&session).well().to_rows(), stack);
        }
        session.retry();
        tap(&mut session, &[Left, HardDrop]);
        session.redo();
        assert_eq!(game(&session).pieces(), 1);
        assert!(
            session.take_finished().is_empty(),
            "practice is neither saved nor a record"
        );
    }
}

#[test]
fn a_stroke_is_undone_whole_and_a_retry_comes_back_to_it() {
    let mut session = practice("modern", "O", Practice::default());
    let mut position = session.position();
    position.paint([0, 0, 0], Paint::Garbage);
    session.set_position(position.clone()).unwrap();
    position.paint([1, 0, 0], Paint::Piece(Kind::T));
    session.amend_position(position).unwrap();
    tap(&mut session, &[HardDrop, HardDrop]);
    session.retry();
    assert_eq!(game(&session).well().to_rows(), ["#T........"]);
    assert_eq!(session.position().queue_letters(), "O");
    session.undo();
    assert!(game(&session).well().to_rows().is_empty());
}

#[test]
fn gravity_can_be_switched_at_any_time_and_stays_so_through_an_undo() {
    let mut session = practice("modern", "OO", Practice::default());
    let rows_fallen = |session: &mut Session| {
        let height = |session: &Session| game(session).active().unwrap().cells()[0][1];
        let before = height(session);
        session.advance(Duration::from_millis(2100));
        before - height(session)
    };
    assert_eq!(rows_fallen(&mut session), 0);
    session.change_practice(|options| options.has_gravity = true);
    assert_eq!(rows_fallen(&mut session), 2);
    session.undo();
    assert_eq!(rows_fallen(&mut session), 2);
}

#[test]
fn the_dial_sends_its_rows_after_every_fifth_piece_and_again_after_a_redo() {
    let mut session = practice(
        "modern",
        "IIIIII",
        Practice {
            garbage_rows: 3,
            ..Practice::default()
        },
    );
    let mut pending_after = |change: &dyn Fn(&mut Session)| {
        change(&mut session);
        session.advance(Duration::from_millis(10));
        game(&session).pending()
    };
    assert_eq!(pending_after(&|session| tap(session, &[HardDrop; 4])), 0);
    assert_eq!(pending_after(&|session| tap(session, &[HardDrop])), 3);
    assert_eq!(pending_after(&Session::undo), 0);
    assert_eq!(pending_after(&Session::redo), 3);
}

#[test]
fn the_trainer_takes_a_wasteful_piece_back_until_it_is_placed_well() {
    let mut session = practice(
        "modern",
        "TO",
        Practice {
            trains_finesse: true,
            ..Practice::default()
        },
    );
    tap(&mut session, &[Cw, Cw, Cw, HardDrop]);
    assert_eq!(
        (game(&session).pieces(), session.retried_fault().unwrap().extra_presses),
        (0, 2)
    );
    tap(&mut session, &[Ccw, HardDrop]);
    assert_eq!(
        (
            game(&session).pieces(),
            session.retried_fault(),
            session.finesse_retries()
        ),
        (1, None, 1)
    );

    session.change_practice(|options| options.trains_finesse = false);
    tap(&mut session, &[Cw, HardDrop]);
    assert_eq!((game(&session).pieces(), session.finesse(0).extra_presses()), (2, 1));
    session.undo();
    assert_eq!(session.finesse(0).extra_presses(), 0);
}

#[test]
fn a_replay_that_was_taken_over_is_retried_from_the_same_moment() {
    let json = r#"{"version": 1, "end_ms": 900, "players": [{"queue": "OT", "inputs": [[5, "hard_drop"]]}]}"#;
    let so_far = Replay::from_json(json).unwrap();
    let mut session = Session::take_over(so_far, 0, Seat::Empty, &Settings::default()).unwrap();
    let first = (session.state().checksum(), game(&session).well().to_rows());
    for _ in 0..2 {
        session.advance(Duration::from_secs(3));
        tap(&mut session, &[HardDrop; 30]);
        assert!(session.state().is_over() && session.record_holders().is_empty());
        session.next_round().unwrap();
        assert_eq!((session.state().checksum(), game(&session).well().to_rows()), first);
    }
}

#[test]
fn with_gravity_off_finesse_is_counted_at_any_level() {
    let rules = Rules::default().with([("start_level", Value::Number(20))]).unwrap();
    let mut position = Position::empty(rules, 1);
    position.type_queue("O").unwrap();
    let mut session = Session::at_position(position, Practice::default(), &Settings::default()).unwrap();
    tap(&mut session, &[Left, Right, HardDrop]);
    assert_eq!(session.finesse(0).extra_presses(), 2);
}

#[test]
fn a_position_takes_only_the_start_of_a_replays_long_queue() {
    let file = format!(
        r#"{{"version": 1, "players": [{{"queue": "{}"}}]}}"#,
        "T".repeat(100_000)
    );
    let position = Position::in_replay(&Replay::from_json(&file).unwrap(), 0, 0).unwrap();
    assert_eq!(position.start.queue, [Kind::T; 1000]);
}

#[test]
fn a_drill_leaves_a_hold_alone_after_a_piece_that_was_right() {
    let mut pages = fumen::Fumen::default();
    for (kind, y) in [
        (fumen::PieceType::O, 0),
        (fumen::PieceType::I, 2),
        (fumen::PieceType::T, 3),
    ] {
        let rotation = fumen::RotationState::North;
        pages.add_page().piece = Some(fumen::Piece {
            kind,
            rotation,
            x: 4,
            y,
        });
    }
    let fumen = Fumen::parse(&pages.encode()).unwrap();
    let (mut drill, mut session) = Drill::begin(fumen.into(), Rules::default(), &Settings::default()).unwrap();
    for action in [HardDrop, Hold] {
        tap(&mut session, &[action]);
        assert!(drill.check_lock(&mut session).unwrap());
    }
    assert_eq!(game(&session).held().map(|piece| piece.kind()), Some(Kind::I));
}

#[test]
fn a_change_of_handling_holds_at_once_and_through_a_retry() {
    let mut session = practice("modern", "O", Practice::default());
    let mut settings = Settings::default();
    settings.players[0].flat.handling.das_ms = 77;
    session.personalise(&settings);
    assert_eq!(game(&session).handling().das_ms, 77);
    session.retry();
    assert_eq!(game(&session).handling().das_ms, 77);
}
