//! Two honest ends see the same rounds.

use twinwell_rules::{Action, Arrival, Event, Input, Mode, Rules, Value};

use super::{EVERY_DROP_ATTACKS, GUEST, HOST, Pair, STEP_MS, bot, config, ms};
use crate::net::{MatchConfig, NetError};
use crate::{Phase, Replay, Seat, Session, Settings};

struct SeededRound {
    /// Whether each player had lost at their own end before the result was known.
    is_close_finish: bool,
    arrivals: usize,
}

fn seeded_config(seed: u64) -> MatchConfig {
    let mut presets = Rules::presets();
    let preset_count = presets.len();
    let preset = presets.swap_remove(seed as usize % preset_count);
    let modes = [
        Mode::Versus,
        Mode::Items,
        Mode::Versus,
        Mode::Items,
        Mode::Marathon,
        Mode::Sprint,
        Mode::Survival,
    ];
    // A bot's single lines attack too, so that many attacks cross.
    let line_attacks = ("line_attacks", Value::Numbers(vec![1, 2, 3, 4]));
    MatchConfig {
        rules: preset.with([line_attacks]).unwrap(),
        mode: modes[seed as usize / preset_count % modes.len()],
        seed,
        wins_needed: 1,
    }
}

fn play_a_seeded_round(seed: u64) -> SeededRound {
    let config = seeded_config(seed);
    let quick = bot("base = 'easy'\nnodes = 1\ndepth = 1\ndoubt = 0\nlook_ms = 40\nkey_ms = 12");
    let mut pair = Pair::new(&config, &quick, seed * 37 % 301, seed * 11 % 100);
    pair.wait(4000 + seed * 613 % 9000);

    // Then both drop pieces blindly, and so lose at almost the same moment.
    let mut has_lost = [false; 2];
    while !pair.ends.iter().all(Session::is_result_confirmed) {
        pair.tap(HOST, Action::HardDrop, 1);
        pair.tap(GUEST, Action::HardDrop, 1);
        pair.wait(2 * STEP_MS);
        for (own, end) in pair.ends.iter().enumerate() {
            assert_eq!(end.net_error(), None, "seed {seed}");
            has_lost[own] |= end.state().games()[own].lost().is_some();
        }
    }

    let [hosts, guests] = pair.ends.each_mut().map(Session::take_finished);
    assert_eq!([hosts.len(), guests.len()], [1, 1], "seed {seed}");
    let replay = &hosts[0].replay;
    assert_eq!(*replay, guests[0].replay, "seed {seed}");
    assert_eq!(pair.ends[HOST].wins(), pair.ends[GUEST].wins(), "seed {seed}");
    let played = Replay::from_json(&replay.to_json().unwrap()).unwrap().played().unwrap();
    assert!(played.is_over(), "seed {seed}");
    for end in &pair.ends {
        assert_eq!(end.state().checksum(), played.checksum(), "seed {seed}");
        assert_eq!(end.state().winner(), played.winner(), "seed {seed}");
    }
    SeededRound {
        is_close_finish: config.mode.is_duel() && has_lost == [true; 2],
        arrivals: replay.players.iter().map(|track| track.arrivals.len()).sum(),
    }
}

#[test]
fn a_thousand_rounds_over_all_presets_end_alike_at_both_ends() {
    let rounds: Vec<SeededRound> = (0..1000).map(play_a_seeded_round).collect();
    let close_finishes = rounds.iter().filter(|round| round.is_close_finish).count();
    let arrivals: usize = rounds.iter().map(|round| round.arrivals).sum();
    assert!(close_finishes > 100, "{close_finishes}");
    assert!(arrivals > 3000, "{arrivals}");
}

/// Where each end shows the left edge of the guest's piece.
fn guests_left_edges(pair: &Pair) -> [i32; 2] {
    pair.ends.each_ref().map(|end| {
        let (low_corner, _) = end.state().games()[GUEST].active().unwrap().bounds();
        low_corner[0]
    })
}

#[test]
fn a_key_moves_the_own_piece_before_any_time_has_passed_and_the_rival_sees_it_later() {
    let mut pair = Pair::playing("", 300);
    let x = guests_left_edges(&pair)[HOST];
    pair.tap(GUEST, Action::Left, 1);
    assert_eq!(guests_left_edges(&pair), [x, x - 1]);
    pair.wait(280);
    assert_eq!(guests_left_edges(&pair), [x, x - 1]);
    pair.wait(100);
    assert_eq!(guests_left_edges(&pair), [x - 1, x - 1]);
    for end in &pair.ends {
        assert!((600..650).contains(&end.ping_ms().unwrap()));
    }
}

#[test]
fn a_direction_held_through_the_countdown_is_charged_at_both_ends() {
    let mut pair = Pair::new(&config(""), &Seat::Human, 0, 0);
    pair.wait(1000);
    pair.ends[GUEST].input(GUEST, Input::Press(Action::Left));
    while pair.ends[GUEST].phase() != Phase::Playing {
        pair.wait(STEP_MS);
    }
    // Uncharged, it would have moved only once by now.
    pair.wait(112);
    pair.ends[GUEST].input(GUEST, Input::Release(Action::Left));
    let unmoved = pair.ends[HOST].state().games()[HOST].active().unwrap();
    let (low_corner, _) = unmoved.bounds();
    pair.wait(200);
    assert_eq!(guests_left_edges(&pair), [low_corner[0] - 3; 2]);
    assert!(pair.ends.iter().all(Session::is_connected));
}

#[test]
fn attacks_that_cross_on_the_wire_cancel_where_the_rules_cancel() {
    for (cancelling, pending) in [(true, [0, 2]), (false, [2, 4])] {
        let mut pair = Pair::playing(&format!("{EVERY_DROP_ATTACKS}cancelling = {cancelling}"), 300);
        pair.tap(HOST, Action::HardDrop, 2);
        pair.wait(150);
        pair.tap(GUEST, Action::HardDrop, 1);
        pair.wait(800);
        for end in &pair.ends {
            let games = end.state().games();
            assert_eq!([games[HOST].pending(), games[GUEST].pending()], pending);
        }
    }
}

#[test]
fn of_two_losses_within_a_round_trip_the_earlier_counts_and_only_that_one_is_shown() {
    let mut pair = Pair::playing("", 300);
    pair.tap(GUEST, Action::HardDrop, 20);
    pair.wait(40);
    pair.tap(HOST, Action::HardDrop, 20);
    pair.wait(1000);
    for end in &mut pair.ends {
        let mut losses = end.take_events();
        losses.retain(|(_, event)| matches!(event, Event::Lost(_)));
        let losers: Vec<usize> = losses.iter().map(|&(player, _)| player).collect();
        assert_eq!(losers, [GUEST]);
        assert_eq!(end.wins(), [1, 0]);
        assert_eq!(end.state().games()[HOST].pieces(), 0);
    }
}

fn ask_for_a_round_as(end: &mut Session, name: &str) {
    let mut settings = Settings::default();
    settings.players[0].name = name.into();
    end.personalise(&settings);
    end.next_round().unwrap();
}

#[test]
fn a_round_waits_for_both_and_a_rematch_starts_afresh() {
    let mut pair = Pair::playing("", 50);
    for (seed, wins, names) in [
        (1, [0, 1], ["Player 1", "Player 2"]),
        (2, [0, 2], ["Ann", "[2J../x"]),
        (3, [0, 1], ["Ann", "[2J../x"]),
    ] {
        pair.ends[HOST].give_up();
        pair.wait(300);
        ask_for_a_round_as(&mut pair.ends[GUEST], "\u{1b}[2J\u{202e}../x");
        pair.wait(5000);
        assert_eq!(pair.ends[HOST].readiness(), [false, true]);
        assert_eq!(pair.ends[GUEST].readiness(), [true, false]);
        for end in &mut pair.ends {
            assert!(matches!(end.phase(), Phase::Result { .. }));
            assert_eq!(end.wins(), wins);
            assert_eq!(end.names(), names);
            let replay = end.take_finished().remove(0).replay;
            assert_eq!(replay.seed, seed);
            assert_eq!(replay.players[HOST].arrivals[0].1, Arrival::Forfeit);
        }
        ask_for_a_round_as(&mut pair.ends[HOST], "Ann");
        pair.wait(3200);
    }
}

#[test]
fn leaving_before_play_starts_calls_the_match_off_at_both_ends() {
    let mut pair = Pair::new(&config(""), &Seat::Human, 50, 0);
    assert_eq!(pair.ends[HOST].phase(), Phase::Waiting);
    pair.wait(1000);
    assert!(matches!(pair.ends[HOST].phase(), Phase::Countdown { .. }));
    pair.ends[GUEST].abandon();
    pair.wait(5000);
    assert_eq!(pair.ends[HOST].net_error(), Some(&NetError::Left));
    for end in &mut pair.ends {
        assert_eq!(end.phase(), Phase::Waiting);
        assert!(end.is_called_off());
        assert!(end.take_finished().is_empty());
    }
}

#[test]
fn no_pause_stops_a_round_over_the_network() {
    let mut pair = Pair::playing("", 50);
    let host = &mut pair.ends[HOST];
    let before_ms = host.state().games()[HOST].time_ms();
    host.set_paused(true);
    host.advance(ms(100));
    host.set_paused(false);
    assert_eq!(host.state().games()[HOST].time_ms(), before_ms + 100);
    assert_eq!(host.phase(), Phase::Playing);
}

#[test]
fn a_host_that_is_slow_to_start_and_the_fastest_bot_are_no_fault() {
    let fastest = bot("base = 'easy'\nnodes = 1\nlook_ms = 1\nkey_ms = 1");
    let mut pair = Pair::new(&config(""), &fastest, 10, 0);
    pair.ends[GUEST].advance(ms(10_000));
    pair.wait(8000);
    for end in &pair.ends {
        assert_eq!(end.net_error(), None);
        assert!(end.state().games()[HOST].pieces() > 40);
    }
}
