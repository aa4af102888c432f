//! A local or replayed session, driven by keys and a clock of the test's own.

mod handling;
mod practice;
mod steering;

use std::time::Duration;

use twinwell_rules::{Action, Input, Kind, Mode, Rules, Value, Well};

use super::{COUNTDOWN, Phase, QUIET, Session};
use crate::round::Thinking;
use crate::settings::Level;
use crate::{Replay, Round, Seat, Settings, Setup};

fn ms(ms: u64) -> Duration {
    Duration::from_millis(ms)
}

fn versus(seats: [Seat; 2]) -> Session {
    let mut setup = Setup::new(Rules::default(), Mode::Versus, 3, seats);
    setup.wins_needed = 2;
    Session::new(setup).unwrap()
}

fn two_people() -> Session {
    versus([Seat::Human, Seat::Human])
}

fn bot(level: Level) -> Seat {
    Seat::Bot(level.name().into(), level.profile().into())
}

fn lose_a_round(session: &mut Session, player: usize) {
    session.advance(COUNTDOWN);
    while session.phase() == Phase::Playing {
        session.input(player, Input::Press(Action::HardDrop));
    }
}

fn left_edge(session: &Session) -> i32 {
    let (low_corner, _) = session.state().games()[0].active().unwrap().bounds();
    low_corner[0]
}

fn pieces(session: &Session) -> u32 {
    session.state().games()[0].pieces()
}

#[test]
fn the_countdown_ignores_drops_but_keeps_a_held_direction() {
    let mut session = two_people();
    let spawn_x = left_edge(&session);
    session.input(0, Input::Press(Action::HardDrop));
    session.input(0, Input::Press(Action::Right));
    session.input(0, Input::Release(Action::Right));
    session.input(0, Input::Press(Action::Left));
    session.advance(ms(2999));
    assert_eq!(left_edge(&session), spawn_x);
    session.advance(ms(1));
    assert_eq!(session.phase(), Phase::Playing);
    assert_eq!(left_edge(&session), spawn_x - 1);
    assert_eq!(pieces(&session), 0);
}

/// A round that has just started in a wide well, with Left down for the last `held_ms` of its countdown.
fn started_with_left_held(held_ms: u64, arr_ms: u32) -> Session {
    let rules = Rules::default().with([("width", Value::Number(16))]).unwrap();
    let mut setup = Setup::new(rules, Mode::Marathon, 3, [Seat::Human, Seat::Empty]);
    let (_, track) = &mut setup.players[0];
    track.start.queue = vec![Kind::T; 2];
    track.start.handling.das_ms = 150;
    track.start.handling.arr_ms = arr_ms;
    let mut session = Session::new(setup).unwrap();
    assert_eq!(left_edge(&session), 6);
    session.advance(COUNTDOWN - ms(held_ms));
    session.input(0, Input::Press(Action::Left));
    session.advance(ms(held_ms));
    session
}

/// The millisecond of each move of the piece after the first, over this long.
fn repeat_times(session: &mut Session, for_ms: u32) -> Vec<u32> {
    let mut times = Vec::new();
    for _ in 0..for_ms {
        let before = left_edge(session);
        session.advance(ms(1));
        for _ in 0..before.abs_diff(left_edge(session)) {
            times.push(session.state().time_ms());
        }
    }
    times
}

#[test]
fn a_direction_is_charged_by_the_time_that_it_was_held_in_the_countdown() {
    for (held_ms, arr_ms, expected) in [
        (1000, 50, [50, 100, 150, 200, 250]),
        (1000, 0, [1, 1, 1, 1, 1]),
        (40, 20, [110, 130, 150, 170, 190]),
    ] {
        let mut session = started_with_left_held(held_ms, arr_ms);
        assert_eq!(repeat_times(&mut session, 400), expected);

        let mut in_one_step = started_with_left_held(held_ms, arr_ms);
        in_one_step.advance(ms(400));
        let replay = Replay::from_json(&in_one_step.so_far().to_json().unwrap()).unwrap();
        assert_eq!(replay.played().unwrap().checksum(), session.state().checksum());
    }
}

#[test]
fn a_charge_from_the_countdown_carries_over_to_the_next_piece() {
    for drop_at_ms in [20, 500] {
        let mut session = started_with_left_held(1000, 0);
        session.advance(ms(drop_at_ms));
        session.input(0, Input::Press(Action::HardDrop));
        session.advance(ms(2));
        assert_eq!(pieces(&session), 1);
        assert_eq!(left_edge(&session), 0);
    }
}

#[test]
fn a_release_or_the_other_direction_ends_a_charge_from_the_countdown() {
    for input in [Input::Release(Action::Left), Input::Press(Action::Right)] {
        let mut session = started_with_left_held(1000, 50);
        session.input(0, input);
        assert!(repeat_times(&mut session, 140).is_empty(), "{input:?}");
    }
}

#[test]
fn a_pause_stops_the_clock_and_still_takes_releases() {
    let mut session = two_people();
    session.advance(COUNTDOWN);
    session.input(0, Input::Press(Action::Left));
    let x = left_edge(&session);
    session.set_paused(true);
    session.input(0, Input::Release(Action::Left));
    session.input(0, Input::Press(Action::HardDrop));
    session.advance(ms(5000));
    session.set_paused(false);
    session.advance(COUNTDOWN);
    session.advance(ms(900));
    assert_eq!(session.state().time_ms(), 900);
    assert_eq!(left_edge(&session), x);
    assert_eq!(pieces(&session), 0);
}

/// Half a second into a round, with the first player's Left down since a moment ago, and just resumed from a pause.
fn resumed() -> Session {
    let mut session = two_people();
    session.advance(COUNTDOWN);
    session.advance(ms(490));
    session.input(0, Input::Press(Action::Left));
    session.advance(ms(10));
    session.set_paused(true);
    session.set_paused(false);
    session
}

#[test]
fn resuming_has_a_countdown_that_treats_keys_as_the_first_does() {
    let mut session = resumed();
    let x = left_edge(&session);
    assert_eq!(session.phase(), Phase::Countdown { left: COUNTDOWN });
    session.input(0, Input::Release(Action::Left));
    session.input(0, Input::Press(Action::HardDrop));
    session.input(0, Input::Press(Action::Right));
    session.advance(ms(2999));
    assert_eq!(session.state().time_ms(), 500);
    session.advance(ms(1));
    assert_eq!(session.phase(), Phase::Playing);
    assert_eq!(left_edge(&session), x + 1);

    // Left was let go in the countdown, so nothing moves once Right is up too.
    session.input(0, Input::Release(Action::Right));
    session.advance(ms(400));
    assert_eq!(session.state().time_ms(), 900);
    assert_eq!(left_edge(&session), x + 1);
    assert_eq!(pieces(&session), 0);
}

#[test]
fn a_round_that_is_left_in_the_countdown_after_a_pause_is_kept() {
    let mut session = resumed();
    session.abandon();
    assert_eq!(session.take_finished()[0].replay.end_ms, 500);

    let mut never_begun = two_people();
    never_begun.abandon();
    assert!(never_begun.take_finished().is_empty());
}

#[test]
fn a_pause_between_bots_ends_with_no_countdown() {
    let mut session = versus([Seat::Greedy, Seat::Greedy]);
    session.advance(COUNTDOWN);
    session.set_paused(true);
    session.advance(ms(5000));
    session.set_paused(false);
    session.advance(ms(100));
    assert_eq!(session.state().time_ms(), 100);
}

#[test]
fn mashing_never_skips_the_result() {
    let mut session = two_people();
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
    let mut session = two_people();
    for (loser, wins, is_decided) in [
        (0, [0, 1], false),
        (1, [1, 1], false),
        (0, [1, 2], true),
        (1, [1, 0], false),
    ] {
        lose_a_round(&mut session, loser);
        assert_eq!(session.wins(), wins);
        assert_eq!(session.is_decided(), is_decided);
        session.next_round().unwrap();
    }
    let seeds: Vec<u64> = session.take_finished().iter().map(|round| round.replay.seed).collect();
    assert_eq!(seeds, [3, 4, 5, 6]);
}

#[test]
fn what_a_round_earned_does_not_depend_on_when_it_is_collected() {
    let mut session = two_people();
    lose_a_round(&mut session, 0);
    let checksum = session.state().checksum();
    session.next_round().unwrap();
    let finished = session.take_finished().remove(0);
    assert_eq!(finished.record_holders, [0, 1]);
    assert_eq!(finished.state.checksum(), checksum);
}

#[test]
fn a_person_who_is_out_of_a_marathon_has_their_record_and_soon_the_result() {
    let setup = Setup::new(Rules::default(), Mode::Marathon, 3, [Seat::Human, Seat::Greedy]);
    let mut session = Session::new(setup).unwrap();
    session.advance(COUNTDOWN);
    assert!(session.record_holders().is_empty());
    for _ in 0..20 {
        session.input(0, Input::Press(Action::HardDrop));
    }
    assert_eq!(session.record_holders(), [0]);
    assert_eq!(session.phase(), Phase::Playing);
    for _ in 0..30 {
        session.advance(ms(100));
    }
    assert_eq!(session.state().winner(), Some(1));
}

#[test]
fn taking_over_brings_the_persons_name_and_their_handling_unless_it_would_change_the_past() {
    let mut settings = Settings::default();
    settings.players[0].flat.handling.arr_ms = 0;
    for (input, arr_ms) in [("left", 0), ("+left", 50)] {
        let json =
            format!(r#"{{"version": 1, "end_ms": 170, "players": [{{"name": "Old", "inputs": [[1, "{input}"]]}}]}}"#);
        let so_far = Replay::from_json(&json).unwrap();
        let mut session = Session::take_over(so_far, 0, Seat::Greedy, &settings).unwrap();
        session.advance(COUNTDOWN);
        session.abandon();
        let replay = session.take_finished().remove(0).replay;
        assert_eq!(replay.names(), ["Player 1"]);
        assert_eq!(replay.players[0].start.handling.arr_ms, arr_ms);
    }
}

#[test]
fn only_a_searching_bot_stays_the_rival_in_a_round_that_is_taken_over() {
    let so_far = Replay::from_json(r#"{"version": 1, "players": [{}, {}]}"#).unwrap();
    for (rival, name) in [(bot(Level::Easy), "Easy"), (Seat::Human, "Greedy")] {
        let session = Session::take_over(so_far.clone(), 1, rival, &Settings::default()).unwrap();
        assert_eq!(session.names(), [name, "Player 2"]);
    }
}

#[test]
fn a_network_round_that_is_taken_over_still_passes_attacks() {
    let json = r#"{"version": 1, "exchange": false, "players": [
        {"board": ["TTTT..TTTT", "TTTT..TTTT", "TTTTTTTTT."], "queue": "O"}, {}
    ]}"#;
    let so_far = Replay::from_json(json).unwrap();
    let mut session = Session::take_over(so_far, 0, bot(Level::Easy), &Settings::default()).unwrap();
    session.advance(COUNTDOWN);
    session.input(0, Input::Press(Action::HardDrop));
    session.advance(ms(50));
    session.abandon();
    let saved = session.take_finished()[0].replay.played().unwrap();
    assert_eq!(saved.games()[1].pending(), 1);
    assert_eq!(saved.checksum(), session.state().checksum());
}

#[test]
fn bots_play_alike_at_any_frame_rate_and_an_abandoned_round_replays_exactly() {
    let checksums = [7, 1000].map(|frame_ms| {
        let mut session = versus([Seat::Greedy, Seat::Greedy]);
        session.advance(COUNTDOWN);
        for _ in 0..21_000 / frame_ms {
            session.advance(ms(frame_ms));
        }
        let live = session.state().checksum();
        session.new_match().unwrap();
        let mut replayed = session.take_finished()[0].replay.begin().unwrap();
        replayed.advance_to(21_000);
        assert_eq!(replayed.checksum(), live);
        live
    });
    assert_eq!(checksums[0], checksums[1]);
}

#[test]
fn a_round_that_waits_for_its_thinking_threads_goes_as_one_without_threads() {
    let setup = Setup::new(Rules::default(), Mode::Versus, 3, [bot(Level::Hard), bot(Level::Easy)]);
    let checksums = [Thinking::Inline, Thinking::Threaded].map(|thinking| {
        let mut round = Round::local(setup.blank_replay(0), &setup.seats(), thinking).unwrap();
        round.wait_for_bots();
        while round.time_ms() < 10_000 {
            round.advance_to(10_000);
        }
        round.state().checksum()
    });
    assert_eq!(checksums[0], checksums[1]);
}

#[test]
fn a_hint_shows_a_place_that_clears_and_costs_the_record() {
    let rules = Rules::preset("deep").unwrap();
    let mut setup = Setup::new(rules, Mode::Marathon, 3, [Seat::Human, Seat::Empty]);
    // The stack is so high that a clear cannot wait.
    let rows = [&["##../##../####/####"][..], &["####/####/####/.###"; 11]].concat();
    let (_, track) = &mut setup.players[0];
    track.start.well = Well::from_rows(&setup.rules, &rows).unwrap();
    track.start.queue = vec![Kind::O; 6];
    let mut session = Session::new(setup).unwrap();
    session.advance(COUNTDOWN);
    assert_eq!(session.hint(0), None);

    session.toggle_hints(0);
    let hint = loop {
        if let Some(hint) = session.hint(0) {
            break hint;
        }
    };
    assert!(!hint.holds);
    assert_eq!(hint.piece.bounds(), ([2, 11, 0], [3, 11, 1]));

    session.toggle_hints(0);
    lose_a_round(&mut session, 0);
    assert!(session.record_holders().is_empty());
    session.next_round().unwrap();
    lose_a_round(&mut session, 0);
    assert_eq!(session.record_holders(), [0]);
}

#[test]
fn a_replay_is_watched_at_any_speed_from_any_moment_and_takes_no_keys() {
    let setup = Setup::of_bots(Rules::default(), Mode::Versus, 3);
    let mut round = Round::new(setup.blank_replay(0), &setup.seats()).unwrap();
    round.advance_to(6000);
    let midway = round.state().checksum();
    round.advance_to(20_000);

    let mut session = Session::replayed(round.finish()).unwrap();
    session.input(0, Input::Press(Action::HardDrop));
    session.set_speed(4.0);
    for _ in 0..90 {
        session.advance(Duration::from_secs(1) / 60);
    }
    assert_eq!(session.state().checksum(), midway);
    assert!(!session.at_end());

    session.advance(ms(60_000));
    assert_eq!(session.state().checksum(), round.state().checksum());
    assert!(session.at_end());

    session.set_paused(true);
    session.seek(5999);
    session.advance(ms(1000));
    session.step_millisecond();
    assert_eq!(session.state().checksum(), midway);
    session.abandon();
    assert!(session.take_finished().is_empty());
}
