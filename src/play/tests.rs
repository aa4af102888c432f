//! A session, driven by keys and a clock of the test's own.

use twinwell_game::{Replay, Settings};
use twinwell_rules::{Action, Input, Mode, Rules};

use super::session::{COUNTDOWN, QUIET};
use super::*;
use crate::platform::desktop::files::load_seat;
use std::time::Duration;

fn ms(ms: u64) -> Duration {
    Duration::from_millis(ms)
}

fn session(seats: [Seat; 2]) -> Session {
    Session::new(Setup {
        wins_needed: 2,
        ..Setup::new(Rules::default(), Mode::Versus, 3, seats)
    })
    .unwrap()
}

fn lose_a_round(session: &mut Session, player: usize) {
    session.advance(COUNTDOWN);
    while session.phase() == Phase::Playing {
        session.input(player, Input::Press(Action::HardDrop));
    }
}

fn left_edge(session: &Session) -> i32 {
    session.state().games()[0].active().unwrap().bounds().0[0]
}

#[test]
fn the_countdown_ignores_drops_but_keeps_a_held_direction() {
    let mut session = session([Seat::Human, Seat::Human]);
    let spawn_x = left_edge(&session);
    for input in [
        Input::Press(Action::HardDrop),
        Input::Press(Action::Right),
        Input::Release(Action::Right),
        Input::Press(Action::Left),
    ] {
        session.input(0, input);
    }
    session.advance(ms(2999));
    assert_eq!(left_edge(&session), spawn_x);
    session.advance(ms(1));
    assert_eq!(
        (
            session.phase(),
            left_edge(&session),
            session.state().games()[0].pieces()
        ),
        (Phase::Playing, spawn_x - 1, 0)
    );
}

#[test]
fn a_pause_stops_the_clock_and_still_takes_releases() {
    let mut session = session([Seat::Human, Seat::Human]);
    session.advance(COUNTDOWN);
    session.input(0, Input::Press(Action::Left));
    let x = left_edge(&session);
    session.set_paused(true);
    session.input(0, Input::Release(Action::Left));
    session.input(0, Input::Press(Action::HardDrop));
    session.advance(ms(5000));
    session.set_paused(false);
    session.advance(ms(900));
    assert_eq!(
        (
            session.state().time_ms(),
            left_edge(&session),
            session.state().games()[0].pieces()
        ),
        (900, x, 0)
    );
}

#[test]
fn mashing_never_skips_the_result() {
    let mut session = session([Seat::Human, Seat::Human]);
    lose_a_round(&mut session, 0);
    for _ in 0..50 {
        session.advance(ms(400));
        assert!(session.absorbs_press());
    }
    session.advance(QUIET);
    assert!(!session.absorbs_press());
}

#[test]
fn a_match_runs_to_the_wins_needed_and_a_rematch_starts_afresh() {
    let mut session = session([Seat::Human, Seat::Human]);
    for (loser, wins, decided) in [
        (0, [0, 1], false),
        (1, [1, 1], false),
        (0, [1, 2], true),
        (1, [1, 0], false),
    ] {
        lose_a_round(&mut session, loser);
        assert_eq!((session.wins(), session.is_decided()), (&wins[..], decided));
        session.next_round().unwrap();
    }
    assert_eq!(
        session
            .take_replays()
            .iter()
            .map(|replay| replay.seed)
            .collect::<Vec<_>>(),
        [3, 4, 5, 6]
    );
}

#[test]
fn a_person_who_is_out_of_a_marathon_has_their_record_and_soon_the_result() {
    let mut session = Session::new(Setup::new(
        Rules::default(),
        Mode::Marathon,
        3,
        [Seat::Human, Seat::Greedy],
    ))
    .unwrap();
    session.advance(COUNTDOWN);
    assert!(session.record_holders().is_empty());
    (0..20).for_each(|_| session.input(0, Input::Press(Action::HardDrop)));
    assert_eq!((session.record_holders(), session.phase()), (vec![0], Phase::Playing));
    (0..30).for_each(|_| session.advance(ms(100)));
    assert_eq!(session.state().winner(), Some(1));
}

#[test]
fn taking_over_brings_the_persons_name_and_their_handling_unless_it_would_change_the_past() {
    let mut settings = Settings::default();
    settings.players[0].flat.handling.arr_ms = 0;
    for (input, arr_ms) in [("left", 0), ("+left", 50)] {
        let json =
            format!(r#"{{"version": 1, "end_ms": 170, "players": [{{"name": "Old", "inputs": [[1, "{input}"]]}}]}}"#);
        let mut session = Session::take_over(Replay::from_json(&json).unwrap(), 0, &settings).unwrap();
        session.advance(COUNTDOWN);
        session.abandon();
        let replay = session.take_replays().remove(0);
        assert_eq!(
            (replay.names(), replay.players[0].start.handling.arr_ms),
            (vec!["Player 1".into()], arr_ms)
        );
    }
}

#[test]
fn bots_play_alike_at_any_frame_rate_and_an_abandoned_round_replays_exactly() {
    let checksums = [7, 1000].map(|frame_ms| {
        let mut session = session([Seat::Greedy, Seat::Greedy]);
        session.advance(COUNTDOWN);
        (0..21_000 / frame_ms).for_each(|_| session.advance(ms(frame_ms)));
        let live = session.state().checksum();
        session.new_match().unwrap();
        let mut replayed = session.take_replays()[0].begin().unwrap();
        replayed.advance_to(21_000);
        assert_eq!(replayed.checksum(), live);
        live
    });
    assert_eq!(checksums[0], checksums[1]);
}

#[test]
fn a_hint_shows_a_place_that_clears_and_costs_the_record() {
    let mut setup = Setup::new(
        Rules::preset("deep").unwrap(),
        Mode::Marathon,
        3,
        [Seat::Human, Seat::Empty],
    );
    let start = &mut setup.players[0].1.start;
    // The stack is so high that a clear cannot wait.
    let rows = [&["##../##../####/####"][..], &["####/####/####/.###"; 11]].concat();
    start.well = twinwell_rules::Well::from_rows(&setup.rules, &rows).unwrap();
    start.queue = [twinwell_rules::Kind::O; 6].into();
    let mut session = Session::new(setup).unwrap();
    session.advance(COUNTDOWN);
    assert_eq!(session.hint(0), None);
    session.toggle_hints(0);
    let hint = std::iter::repeat_with(|| session.hint(0)).flatten().next().unwrap();
    assert_eq!((hint.holds, hint.piece.bounds()), (false, ([2, 11, 0], [3, 11, 1])));
    session.toggle_hints(0);
    lose_a_round(&mut session, 0);
    assert!(session.record_holders().is_empty());
    session.next_round().unwrap();
    lose_a_round(&mut session, 0);
    assert_eq!(session.record_holders(), [0]);
}

#[test]
fn a_round_that_waits_for_its_thinking_threads_goes_as_one_without_threads() {
    let setup = Setup::new(
        Rules::default(),
        Mode::Versus,
        3,
        ["bot:hard", "bot:easy"].map(|seat| load_seat(&seat.parse().unwrap()).unwrap()),
    );
    let checksums = [Round::new, Round::in_real_time].map(|begin| {
        let mut round = begin(setup.blank_replay(0), &setup.seats()).unwrap();
        round.waits_for_bots = true;
        while round.state().time_ms() < 10_000 {
            round.advance_to(10_000);
        }
        round.state().checksum()
    });
    assert_eq!(checksums[0], checksums[1]);
}

#[test]
fn a_network_round_that_is_taken_over_still_passes_attacks() {
    let json = r#"{"version": 1, "exchange": false, "players": [{"board": ["TTTT..TTTT", "TTTT..TTTT", "TTTTTTTTT."], "queue": "O"}, {}]}"#;
    let replay = Replay::from_json(json).unwrap();
    let mut session = Session::take_over(replay, 0, &Settings::default()).unwrap();
    session.advance(COUNTDOWN);
    session.input(0, Input::Press(Action::HardDrop));
    session.advance(ms(50));
    session.abandon();
    let saved = session.take_replays()[0].played().unwrap();
    assert_eq!(
        (saved.games()[1].pending(), saved.checksum()),
        (1, session.state().checksum())
    );
}
