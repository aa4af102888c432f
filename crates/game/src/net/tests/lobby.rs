//! The lobby, between two ends that have it, and against one that has not.

use rand::Rng;
use twinwell_rules::Mode;

use super::{GUEST, HOST, Pair, config};
use crate::net::{MatchConfig, Message};
use crate::{Phase, Seat, Session, Settings};

fn one_round(rules: &str) -> MatchConfig {
    MatchConfig {
        wins_needed: 1,
        ..config(rules)
    }
}

fn person(own: usize, name: &str) -> Session {
    let mut settings = Settings::default();
    settings.players[0].name = name.into();
    Session::online_with_lobby(one_round(""), own, &settings).unwrap()
}

fn in_the_lobby(delay_ms: u64) -> Pair {
    let mut pair = Pair::new(&one_round(""), &Seat::Human, delay_ms, delay_ms / 2);
    pair.ends = [person(HOST, "Ann"), person(GUEST, "Player 1")];
    pair.wait(4 * delay_ms + 100);
    pair
}

fn at_the_result() -> Pair {
    let mut pair = in_the_lobby(50);
    start(&mut pair);
    pair.ends[GUEST].give_up();
    pair.wait(500);
    pair
}

fn start(pair: &mut Pair) {
    for end in &mut pair.ends {
        end.set_ready(true);
    }
    pair.wait(3500);
    assert_eq!(phases(pair), [Phase::Playing; 2]);
}

fn phases(pair: &Pair) -> [Phase; 2] {
    pair.ends.each_ref().map(|end| {
        assert_eq!(end.net_error(), None);
        end.phase()
    })
}

/// As both ends see it.
fn who_is_ready(pair: &Pair) -> [bool; 2] {
    let [hosts, guests] = pair.ends.each_ref().map(|end| end.lobby().unwrap());
    assert_eq!(hosts, guests);
    hosts.is_ready
}

#[test]
fn both_see_the_names_and_who_is_ready_and_the_match_waits_for_both() {
    let mut pair = in_the_lobby(50);
    assert_eq!(pair.ends[HOST].lobby().unwrap().names, ["Ann", "Player 2"]);
    for (own, is_ready, expected) in [
        (GUEST, true, [false, true]),
        (GUEST, false, [false, false]),
        (HOST, true, [true, false]),
    ] {
        pair.ends[own].set_ready(is_ready);
        pair.wait(20_000);
        assert_eq!(who_is_ready(&pair), expected);
    }
    start(&mut pair);
    assert_eq!(pair.ends[GUEST].names(), ["Ann", "Player 2"]);
}

#[test]
fn a_guest_who_was_ready_for_the_old_rules_is_not_ready_for_the_new() {
    let mut pair = in_the_lobby(100);
    pair.ends[GUEST].set_ready(true);
    pair.ends[HOST].change_match(one_round("base = 'deep'"));
    pair.ends[HOST].set_ready(true);
    pair.wait(1000);
    assert_eq!(who_is_ready(&pair), [true, false]);
    start(&mut pair);
    assert!(!pair.ends[GUEST].state().rules().is_flat());
}

#[test]
fn only_the_host_can_change_the_match() {
    let mut pair = in_the_lobby(50);
    pair.ends[GUEST].change_match(one_round("base = 'deep'"));
    pair.wait(500);
    assert_eq!(phases(&pair), [Phase::Waiting; 2]);
    assert_eq!(pair.ends[GUEST].setup().config(), one_round(""));
}

#[test]
fn a_rematch_begins_when_both_ask_unless_the_host_has_changed_it() {
    let mut pair = at_the_result();
    pair.ends[GUEST].next_round().unwrap();
    pair.wait(500);
    assert_eq!(pair.ends[HOST].readiness(), [false, true]);
    pair.ends[HOST].next_round().unwrap();
    pair.wait(3500);
    assert_eq!(phases(&pair), [Phase::Playing; 2]);
    assert_eq!(pair.ends[HOST].wins(), [0, 0]);

    let mut pair = at_the_result();
    pair.ends[HOST].enter_lobby();
    pair.ends[HOST].change_match(MatchConfig {
        mode: Mode::Sprint,
        ..config("base = 'pit'")
    });
    pair.ends[HOST].set_ready(true);
    pair.wait(500);
    assert_eq!(pair.ends[GUEST].state().winner(), Some(HOST), "the result stays");
    pair.ends[GUEST].next_round().unwrap();
    pair.wait(500);
    assert_eq!(who_is_ready(&pair), [true, false]);
    start(&mut pair);
    assert_eq!(pair.ends[GUEST].state().mode(), Mode::Sprint);
    assert_eq!(pair.ends[GUEST].setup().wins_needed, 2);
}

#[test]
fn between_the_rounds_of_one_match_there_is_no_lobby() {
    let mut pair = in_the_lobby(50);
    pair.ends[HOST].change_match(config(""));
    pair.wait(500);
    start(&mut pair);
    pair.ends[GUEST].give_up();
    pair.wait(500);
    for end in &mut pair.ends {
        assert!(!end.has_lobby());
        end.next_round().unwrap();
    }
    pair.wait(3500);
    assert_eq!(phases(&pair), [Phase::Playing; 2]);
    assert_eq!(pair.ends[GUEST].wins(), [1, 0]);
}

#[test]
fn however_changes_of_mind_cross_both_ends_play_the_same_rounds() {
    let mut pair = in_the_lobby(150);
    let mut replays = [Vec::new(), Vec::new()];
    for _ in 0..6000 {
        let draw = pair.random.next_u64();
        let end = &mut pair.ends[draw as usize % 2];
        match draw / 2 % 12 {
            0 => end.change_match(one_round(["", "base = 'deep'", "width = 6"][draw as usize / 24 % 3])),
            1 => end.set_ready(false),
            2 => end.enter_lobby(),
            3 => end.give_up(),
            4 | 5 => end.next_round().unwrap(),
            _ => {}
        }
        pair.wait(48);
        for (end, kept) in pair.ends.iter_mut().zip(&mut replays) {
            assert_eq!(end.net_error(), None);
            kept.extend(end.take_finished().into_iter().map(|round| round.replay));
        }
    }
    let both_have = replays[HOST].len().min(replays[GUEST].len());
    assert!(both_have > 20, "{both_have}");
    assert_eq!(replays[HOST][..both_have], replays[GUEST][..both_have]);
}

#[test]
fn against_an_end_with_no_lobby_the_match_begins_at_once() {
    for own in [HOST, GUEST] {
        for is_first_release in [false, true] {
            let mut pair = Pair::new(&one_round(""), &Seat::Human, 50, 0);
            pair.ends[own] = person(own, "Ann");
            pair.echoes_offers = is_first_release;
            for _ in 0..2 {
                pair.wait(3500);
                assert_eq!(phases(&pair), [Phase::Playing; 2]);
                pair.ends[own].give_up();
                pair.wait(500);
                for end in &mut pair.ends {
                    assert!(!end.has_lobby());
                    end.next_round().unwrap();
                }
            }
        }
    }
}

#[test]
fn a_lobbys_message_out_of_turn_or_with_bad_rules_ends_the_connection() {
    let status = Message::Status {
        name: "Eve".into(),
        is_ready: true,
        changes: 0,
    };
    let early_ready = Message::Ready {
        name: "Eve".into(),
        timing: [0; 5],
        act_on_spawn: false,
    };
    let bad_rules = Message::MatchConfig {
        rules: "width = 99".into(),
        mode: "versus".into(),
        seed: 0,
        wins_needed: 1,
    };
    for (is_playing, hearer, message, cause) in [
        (false, HOST, config("").to_message(), "out of turn"),
        (false, HOST, early_ready, "out of turn"),
        (false, GUEST, bad_rules, "width is 99"),
        (true, GUEST, config("").to_message(), "out of turn"),
        (true, HOST, status, "out of turn"),
    ] {
        let mut pair = in_the_lobby(10);
        if is_playing {
            start(&mut pair);
        }
        pair.ends[hearer].receive(message);
        let error = pair.ends[hearer].net_error().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_bytes_of_the_lobby_stay_as_they_are_and_a_name_is_made_plain() {
    let mut host = person(HOST, "Ann");
    assert_eq!(host.take_messages(), [Message::Ping(0x8000_0000_001f_0008)]);
    host.receive(Message::Ping(0x8000_0000_001f_0008));
    assert_eq!(host.take_messages()[0].encode(), b"\x07\x03Ann\x00\x00");
    host.receive(Message::decode(b"\x07\x04E\x1bve\x01\x00").unwrap());
    assert_eq!(host.lobby().unwrap().names[GUEST], "Eve");
}
