//! What becomes of an end whose rival vanishes or breaks the protocol.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twinwell_rules::{Action, Input, Rules};

use super::{EVERY_DROP_ATTACKS, FOR_EVER_MS, GUEST, HOST, Pair, config, end, ms};
use crate::Seat;
use crate::net::{Duel, Entry, MatchConfig, Message, NetError, PlayerInfo, Stream};

fn guest() -> PlayerInfo {
    PlayerInfo {
        name: "Guest".into(),
        handling: Rules::default().handling(),
    }
}

#[test]
fn a_vanished_peer_is_noticed_within_five_seconds_and_the_round_so_far_is_kept() {
    let mut pair = Pair::playing("", 20);
    pair.tap(HOST, Action::HardDrop, 1);
    pair.wait(200);
    pair.delay_ms = FOR_EVER_MS;
    pair.wait(4100);
    for end in &mut pair.ends {
        assert_eq!(end.net_error(), Some(&NetError::Silent));
        let kept = end.take_finished()[0].replay.played().unwrap();
        assert_eq!(kept.games()[HOST].pieces(), 1);
    }
}

#[test]
fn an_impossible_stream_ends_the_round_at_both_ends_with_its_cause() {
    let stream = |until_ms, entries| {
        vec![Message::Stream(Stream {
            until_ms,
            entries,
            checksum: 0,
        })]
    };
    let many_keys = vec![(800, Entry::Release(0)); 1000];
    let cases = [
        (stream(900, Vec::new()), "the two games differ at 900 ms"),
        (stream(1, Vec::new()), "turned its clock back"),
        (stream(u32::MAX, Vec::new()), "more than 5 seconds ahead"),
        (stream(900, vec![(5, Entry::Press(0))]), "out of the order of time"),
        (stream(900, vec![(900, Entry::Press(0))]), "out of the order of time"),
        (stream(900, vec![(800, Entry::Press(99))]), "a key that does not exist"),
        (stream(900, vec![(800, Entry::Arrive)]), "an attack that was never sent"),
        (stream(900, many_keys), "more than 500 keys a second"),
        (vec![Message::Over(0)], "the two games differ"),
        (vec![guest().to_message()], "out of turn"),
        (vec![Message::Pong(0); 501], "more than 100 messages a second"),
    ];
    for (messages, cause) in cases {
        let mut pair = Pair::playing("", 10);
        for message in messages {
            pair.ends[HOST].receive(message);
        }
        pair.wait(100);
        let error = pair.ends[HOST].net_error().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(pair.ends[GUEST].net_error(), Some(&NetError::Refused));
        for end in &mut pair.ends {
            assert_eq!(end.take_finished().len(), 1);
        }
    }
}

#[test]
fn a_peer_cannot_stall_a_round_or_dodge_an_attack_for_ever() {
    for (streams, cause) in [
        (false, "has fallen 15 seconds behind"),
        (true, "ignored an attack for 15 seconds"),
    ] {
        let config = config(EVERY_DROP_ATTACKS);
        let mut host = end(&config, HOST, &Seat::Human);
        // This guest plays its own game honestly, and never looks at the host's.
        let mut deaf = Duel::new(config.blank_replay(0, [&guest(); 2]), GUEST).unwrap();
        host.receive(guest().to_message());
        host.advance(ms(3000));
        host.input(HOST, Input::Press(Action::HardDrop));
        for time_ms in (50..16_000).step_by(50) {
            host.advance(ms(50));
            deaf.play_until(time_ms);
            if streams {
                host.receive(Message::Stream(deaf.take_stream()));
            } else {
                host.receive(Message::Pong(0));
            }
        }
        assert_eq!(host.net_error(), Some(&NetError::breach(cause)));
    }
}

#[test]
fn a_peer_who_never_confirms_the_end_is_given_up() {
    let mut pair = Pair::playing("", 100);
    pair.ends[GUEST].give_up();
    pair.wait(48);
    pair.delay_ms = FOR_EVER_MS;
    pair.wait(200);
    let host = &mut pair.ends[HOST];
    for _ in 0..16 {
        host.advance(ms(1000));
        host.receive(Message::Pong(0));
    }
    let expected = NetError::breach("did not confirm the end of the round");
    assert_eq!(host.net_error(), Some(&expected));
}

#[test]
fn a_peers_rules_and_handling_are_checked_like_a_files() {
    let refusal = |rules: &str, wins_needed| {
        let offer = Message::MatchConfig {
            rules: rules.into(),
            mode: "versus".into(),
            seed: 0,
            wins_needed,
        };
        MatchConfig::from_message(offer).unwrap_err().to_string()
    };
    assert_eq!(
        refusal("\nwidth = 99", 1),
        "the host's rules:2: width is 99; use 3 to 16"
    );
    assert!(refusal("base = '/etc/passwd'", 1).contains("use one of modern"));
    assert!(refusal("", 0).contains("0 wins"));

    let mut host = end(&config(""), HOST, &Seat::Human);
    host.receive(Message::Ready {
        name: String::new(),
        timing: [u32::MAX; 5],
        act_on_spawn: false,
    });
    let error = host.net_error().unwrap().to_string();
    assert!(error.ends_with("das_ms is 4294967295; use 0 to 10000"), "{error}");
}

#[test]
fn the_bytes_of_protocol_1_stay_as_they_are() {
    let offer = Message::MatchConfig {
        rules: "r".into(),
        mode: "m".into(),
        seed: 300,
        wins_needed: 3,
    };
    let ready = Message::Ready {
        name: "A".into(),
        timing: [1, 2, 3, 4, 5],
        act_on_spawn: true,
    };
    let stream = Message::Stream(Stream {
        until_ms: 33,
        entries: vec![
            (6, Entry::of(Input::Press(Action::HardDrop))),
            (7, Entry::of(Input::Release(Action::YCcw))),
            (8, Entry::Arrive),
            (9, Entry::Forfeit),
        ],
        checksum: 99,
    });
    assert_eq!(offer.encode(), [0, 1, b'r', 1, b'm', 0xac, 2, 3]);
    assert_eq!(ready.encode(), [1, 1, b'A', 1, 2, 3, 4, 5, 1]);
    assert_eq!(stream.encode(), [2, 33, 4, 6, 0, 5, 7, 1, 14, 8, 2, 9, 3, 99]);
    assert_eq!(Message::Over(9).encode(), [3, 9]);
    assert_eq!(Message::Ping(9).encode(), [4, 9]);
    assert_eq!(Message::Pong(9).encode(), [5, 9]);
    assert_eq!(Message::Bye { found_a_fault: true }.encode(), [6, 1]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    /// Small bytes are the likely ones, since they are the tags and the lengths.
    #[test]
    fn any_bytes_are_refused_or_are_a_message_no_longer_than_they(
        bytes in prop::collection::vec(prop_oneof![0..8_u8, any::<u8>()], 0..24)
    ) {
        if let Ok(message) = Message::decode(&bytes) {
            prop_assert!(message.encode().len() <= bytes.len());
            prop_assert_eq!(Message::decode(&message.encode()), Ok(message));
        }
    }
}
