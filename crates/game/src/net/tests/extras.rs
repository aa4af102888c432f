//! Handling and keys that the first release lacks, against a rival who has them and against one who has not.

use twinwell_rules::{Action, Handling, Input, Rules};

use super::{GUEST, HOST, Pair, bot, config, end};
use crate::net::extras::Offer;
use crate::net::{Entry, Message, PlayerInfo};
use crate::round::Thinking;
use crate::settings::Reading;
use crate::{Seat, Session, Settings};

const SWITCHES: [&str; 3] = ["fall_while_sliding", "soft_drop_pauses", "reversal_resets_das"];

/// Timing with which each of the switches makes a difference.
fn settings_with(switches: &[&str]) -> Settings {
    let mut text = String::from("[player1.handling]\narr_ms = 0\nsoft_drop_factor = 0\nspawn_pause_ms = 100\n");
    for switch in switches {
        text += &format!("{switch} = true\n");
    }
    let reading = Reading::of(&text, false);
    assert_eq!(reading.warnings, []);
    reading.settings
}

fn handling_with(switches: &[&str]) -> Handling {
    settings_with(switches).players[0].flat.handling
}

fn person(own: usize, switches: &[&str]) -> Session {
    Session::online_thinking(config(""), own, Seat::Human, &settings_with(switches), Thinking::Inline).unwrap()
}

/// Two people, a moment into their first round, of whom `own` has these switches on.
fn playing(own: usize, switches: &[&str], echoes_offers: bool) -> Pair {
    let mut pair = Pair::new(&config(""), &Seat::Human, 40, 10);
    pair.ends[own] = person(own, switches);
    pair.ends[1 - own] = person(1 - own, &[]);
    pair.echoes_offers = echoes_offers;
    pair.wait(3200);
    pair
}

/// Uses every extra and gives up. Returns the replay, on which both ends agree.
fn play_out(pair: &mut Pair, own: usize) -> String {
    use Action::{HardDrop, Left, Right, RowDrop, SoftDrop};
    use Input::{Press, Release};
    pair.tap(own, RowDrop, 2);
    for input in [
        Press(SoftDrop),
        Press(Left),
        Press(HardDrop),
        Press(Right),
        Release(Right),
        Press(HardDrop),
    ] {
        pair.ends[own].input(own, input);
        pair.wait(200);
    }
    pair.ends[own].give_up();
    pair.wait(500);
    let [hosts, guests] = pair.ends.each_mut().map(|end| {
        assert_eq!(end.net_error(), None);
        assert!(end.is_result_confirmed());
        end.take_finished().remove(0).replay
    });
    assert_eq!(hosts, guests);
    hosts.to_json().unwrap()
}

fn ask_for_next_round(pair: &mut Pair) {
    for end in &mut pair.ends {
        end.next_round().unwrap();
    }
    pair.wait(3200);
}

fn assert_handling_at_both_ends(pair: &Pair, player: usize, switches: &[&str]) {
    for end in &pair.ends {
        assert_eq!(end.state().games()[player].handling(), handling_with(switches));
    }
}

#[test]
fn two_builds_that_have_the_extras_play_with_them() {
    for own in [HOST, GUEST] {
        for switch in SWITCHES {
            let mut pair = playing(own, &[switch], false);
            assert_handling_at_both_ends(&pair, own, &[switch]);
            assert_handling_at_both_ends(&pair, 1 - own, &[]);
            assert!(play_out(&mut pair, own).contains("row_drop"));
            for end in &mut pair.ends {
                assert_eq!(end.take_switched_off(), [""; 0]);
            }
        }
    }
}

#[test]
fn a_switch_can_change_between_rounds() {
    let mut pair = playing(GUEST, &SWITCHES[..1], false);
    play_out(&mut pair, GUEST);
    pair.ends[GUEST].personalise(&settings_with(&SWITCHES[1..]));
    ask_for_next_round(&mut pair);
    assert_handling_at_both_ends(&pair, GUEST, &SWITCHES[1..]);
    play_out(&mut pair, GUEST);
}

#[test]
fn against_the_first_release_the_extras_are_off_and_the_player_is_told_once() {
    for own in [HOST, GUEST] {
        let mut pair = playing(own, &SWITCHES, true);
        assert_handling_at_both_ends(&pair, own, &[]);
        assert_eq!(
            pair.ends[own].take_switched_off(),
            [&["row_drop"][..], &SWITCHES].concat()
        );
        assert_eq!(pair.ends[1 - own].take_switched_off(), ["row_drop"]);
        assert!(!play_out(&mut pair, own).contains("row_drop"));

        ask_for_next_round(&mut pair);
        assert!(!play_out(&mut pair, own).contains("row_drop"));
        assert_eq!(pair.ends[own].take_switched_off(), [""; 0]);
    }
}

#[test]
fn a_bot_gets_no_warning_since_it_loses_nothing() {
    let mut pair = Pair::new(&config(""), &bot("base = 'easy'"), 10, 0);
    pair.echoes_offers = true;
    pair.wait(3200);
    assert!(pair.ends[HOST].state().games()[HOST].time_ms() > 0);
    assert_eq!(pair.ends[HOST].take_switched_off(), [""; 0]);
}

#[test]
fn an_echoed_offer_is_no_round_trip() {
    let mut pair = Pair::playing("", 20);
    let ping_ms = pair.ends[HOST].ping_ms().unwrap();
    pair.ends[HOST].receive(Message::Pong(1 << 63));
    assert_eq!(pair.ends[HOST].ping_ms(), Some(ping_ms));
}

#[test]
fn of_a_later_builds_offer_only_what_is_known_here_counts() {
    let guest = PlayerInfo {
        name: "Guest".into(),
        handling: handling_with(&[]),
    };
    let mut host = end(&config(""), HOST, &Seat::Human);
    host.receive(Message::Ping(u64::MAX));
    host.receive(guest.to_message());
    assert_eq!(host.state().games()[GUEST].handling(), handling_with(&SWITCHES));
    assert_eq!(host.take_switched_off(), [""; 0]);
}

#[test]
fn the_bits_of_an_offer_stay_as_they_are() {
    let offer = |handling| Offer::of(&handling).to_message();
    assert_eq!(offer(Rules::default().handling()), Message::Ping(0x8000_0000_000f_0008));
    for (bit, switch) in SWITCHES.into_iter().enumerate() {
        assert_eq!(
            offer(handling_with(&[switch])),
            Message::Ping(0x8000_0000_000f_0008 | (1 << bit))
        );
    }
    assert_eq!(Entry::of(Input::Press(Action::RowDrop)), Entry::Press(15));
}
