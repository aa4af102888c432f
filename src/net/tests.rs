//! Two sittings joined by wires with delay and jitter, in simulated time.

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use twinwell_bot::{Bot, Profile};
use twinwell_game::{Replay, rule_file};
use twinwell_rules::{Action, Arrival, Event, Input, Mode, Rules, Value};

use super::message::{Entry, Message, Stream};
use super::sitting::Sitting;
use super::*;

const STEP_MS: u64 = 16;
/// Each hard drop clears a line and sends two rows.
const EVERY_DROP_ATTACKS: &str =
    "width = 4\npieces = 'I'\nline_attacks = 2\nempty_well_bonus = false\ncombos = false\n";

struct Table {
    ends: [Sitting; 2],
    /// What is on its way to each end, and when it gets there.
    wires: [VecDeque<(u64, Vec<u8>)>; 2],
    now_ms: u64,
    delay_ms: u64,
    jitter_ms: u64,
    random: Xoshiro256PlusPlus,
}

fn terms(rules: &str) -> MatchConfig {
    MatchConfig {
        rules: rule_file::parse(rules, "test", "").unwrap(),
        mode: Mode::Versus,
        seed: 1,
        wins_needed: 2,
    }
}

fn entrant(terms: &MatchConfig, name: &str) -> PlayerInfo {
    PlayerInfo {
        name: name.into(),
        handling: terms.rules.handling(),
    }
}

impl Table {
    fn new(terms: &MatchConfig, bot: Option<Profile>, delay_ms: u64, jitter_ms: u64) -> Self {
        let end = |own| {
            let bot = bot.clone();
            let bots = Box::new(move |seed| Ok(bot.as_ref().map(|profile| Bot::new(profile, seed))));
            let mut sitting = Sitting::new(MatchConfig::from_message(terms.to_message()).unwrap(), own, bots).unwrap();
            sitting.get_ready(entrant(terms, "Player 1"));
            sitting
        };
        let random = Xoshiro256PlusPlus::seed_from_u64(terms.seed);
        Self {
            ends: [0, 1].map(end),
            wires: Default::default(),
            now_ms: 0,
            delay_ms,
            jitter_ms,
            random,
        }
    }

    /// Two people, a moment into their first round.
    fn playing(rules: &str, delay_ms: u64) -> Self {
        let mut table = Self::new(&terms(rules), None, delay_ms, 0);
        table.wait(3100 + delay_ms);
        table
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        for _ in 0..ms.div_ceil(STEP_MS) {
            self.now_ms += STEP_MS;
            for (own, end) in self.ends.iter_mut().enumerate() {
                end.advance_to(self.now_ms);
                while let Some((_, bytes)) = self.wires[own].pop_front_if(|(due_ms, _)| *due_ms <= self.now_ms) {
                    end.receive(Message::decode(&bytes).unwrap());
                }
                let mut due_ms = || self.now_ms + self.delay_ms + self.random.next_u64() % (self.jitter_ms + 1);
                self.wires[1 - own].extend(end.outbox.drain(..).map(|message| (due_ms(), message.encode())));
            }
        }
        self
    }

    fn tap(&mut self, own: usize, action: Action, times: usize) -> &mut Self {
        for input in [Input::Press(action), Input::Release(action)].repeat(times) {
            self.ends[own].send(input);
        }
        self
    }

    fn look(&mut self) -> [View; 2] {
        self.ends.each_mut().map(Sitting::look)
    }
}

/// Everything that the two ends say in a short round, for the fuzzer to spoil.
pub fn conversation() -> Vec<Vec<u8>> {
    let mut table = Table::new(&terms(EVERY_DROP_ATTACKS), None, 100_000, 0);
    table.ends[1].receive(entrant(&terms(""), "Host").to_message());
    table
        .wait(3050)
        .tap(1, Action::HardDrop, 2)
        .wait(50)
        .tap(1, Action::Cw, 1)
        .ends[1]
        .forfeit();
    let said = table.wait(100).wires[0].drain(..).map(|(_, bytes)| bytes);
    said.chain([terms("base = 'deep'").to_message().encode()]).collect()
}

/// Gives these to a host as its guest's messages. Whatever round it keeps must be one that can be played back.
/// Returns whether it found no fault in them.
pub fn endure(messages: &[&[u8]]) -> bool {
    let terms = terms(EVERY_DROP_ATTACKS);
    let mut host = Sitting::new(terms.clone(), 0, Box::new(|_| Ok(None))).unwrap();
    host.get_ready(entrant(&terms, "Host"));
    for (index, message) in (0..).zip(messages.iter().filter_map(|bytes| Message::decode(bytes).ok())) {
        if MatchConfig::from_message(message.clone()).is_err() {
            host.receive(message);
        }
        host.advance_to(3000 + 20 * index);
    }
    host.end(Fault::Leaving);
    let view = host.look();
    for replay in view.replays {
        assert_eq!(
            Replay::from_json(&replay.to_json().unwrap()).unwrap().names(),
            replay.names()
        );
    }
    view.fault == Some(Fault::Leaving) && view.wins == [1, 0]
}

/// Returns whether both players lost by their own lights, and how many attacks arrived.
fn play_a_seeded_round(seed: u64) -> (bool, usize) {
    let rules = Rules::presets().swap_remove(seed as usize % 7);
    // A bot's single lines attack too, so that many attacks cross.
    let rules = rules
        .with([("line_attacks", Value::Numbers(vec![1, 2, 3, 4]))])
        .unwrap();
    let modes = [
        Mode::Versus,
        Mode::Items,
        Mode::Versus,
        Mode::Items,
        Mode::Marathon,
        Mode::Sprint,
        Mode::Survival,
    ];
    let terms = MatchConfig {
        rules,
        mode: modes[seed as usize / 7 % 7],
        seed,
        wins_needed: 1,
    };
    let bot = Profile::from_toml("base = 'easy'\nnodes = 1\ndepth = 1\ndoubt = 0\nlook_ms = 40\nkey_ms = 12").ok();
    let mut table = Table::new(&terms, bot, seed * 37 % 301, seed * 11 % 100);
    table.wait(4000 + seed * 613 % 9000);
    // Then both drop pieces blindly, and so lose at almost the same moment.
    let (mut kept, mut losers): ([Vec<Replay>; 2], [bool; 2]) = Default::default();
    let views = loop {
        let mut views = table
            .tap(0, Action::HardDrop, 1)
            .tap(1, Action::HardDrop, 1)
            .wait(2 * STEP_MS)
            .look();
        for (own, view) in views.iter_mut().enumerate() {
            assert_eq!(view.fault, None, "seed {seed}");
            losers[own] |= view.round.games()[own].lost().is_some();
            kept[own].append(&mut view.replays);
        }
        if views
            .iter()
            .all(|view| view.stage == Stage::Waiting && view.is_confirmed)
        {
            break views;
        }
    };
    assert_eq!(
        (kept[0].len(), &kept[0], views[0].wins),
        (1, &kept[1], views[1].wins),
        "seed {seed}"
    );
    let played = Replay::from_json(&kept[0][0].to_json().unwrap())
        .unwrap()
        .played()
        .unwrap();
    for view in &views {
        assert_eq!(
            (true, view.round.checksum(), view.round.winner()),
            (played.is_over(), played.checksum(), played.winner())
        );
    }
    (
        terms.mode.is_duel() && losers == [true; 2],
        kept[0][0].players.iter().map(|track| track.arrivals.len()).sum(),
    )
}

#[test]
fn a_thousand_rounds_over_all_presets_end_alike_at_both_ends() {
    let rounds: Vec<_> = (0..1000).map(play_a_seeded_round).collect();
    let (close_finishes, attacks) = (
        rounds.iter().filter(|round| round.0).count(),
        rounds.iter().map(|round| round.1).sum::<usize>(),
    );
    assert!(close_finishes > 100 && attacks > 3000, "{close_finishes} {attacks}");
}

#[test]
fn a_key_moves_the_own_piece_before_any_time_has_passed_and_the_rival_sees_it_later() {
    let mut table = Table::playing("", 300);
    let left_edges = |table: &mut Table| {
        table
            .look()
            .map(|view| view.round.games()[1].active().unwrap().bounds().0[0])
    };
    let x = left_edges(&mut table)[0];
    assert_eq!(left_edges(table.tap(1, Action::Left, 1)), [x, x - 1]);
    assert_eq!(left_edges(table.wait(280)), [x, x - 1]);
    assert_eq!(left_edges(table.wait(100)), [x - 1; 2]);
    assert!(
        table
            .look()
            .iter()
            .all(|view| (600..650).contains(&view.ping_ms.unwrap()))
    );
}

#[test]
fn attacks_that_cross_on_the_wire_cancel_where_the_rules_cancel() {
    for (cancelling, pending) in [(true, [0, 2]), (false, [2, 4])] {
        let mut table = Table::playing(&format!("{EVERY_DROP_ATTACKS}cancelling = {cancelling}"), 300);
        table
            .tap(0, Action::HardDrop, 2)
            .wait(150)
            .tap(1, Action::HardDrop, 1)
            .wait(800);
        for view in table.look() {
            assert_eq!([0, 1].map(|player| view.round.games()[player].pending()), pending);
        }
    }
}

#[test]
fn of_two_losses_within_a_round_trip_the_earlier_counts_and_only_that_one_is_shown() {
    let mut table = Table::playing("", 300);
    for view in table
        .tap(1, Action::HardDrop, 20)
        .wait(40)
        .tap(0, Action::HardDrop, 20)
        .wait(1000)
        .look()
    {
        let losses = view.events.iter().filter(|(_, event)| matches!(event, Event::Lost(_)));
        assert_eq!(
            (
                view.wins,
                losses.map(|loss| loss.0).collect(),
                view.round.games()[0].pieces()
            ),
            ([1, 0], vec![1], 0)
        );
    }
}

#[test]
fn a_round_waits_for_both_and_a_rematch_starts_afresh() {
    let mut table = Table::playing("", 50);
    for (round, wins) in (1..).zip([[0, 1], [0, 2], [0, 1]]) {
        table.ends[0].forfeit();
        table.wait(300).ends[1].get_ready(entrant(&terms(""), "\u{1b}[2J\u{202e}../x"));
        for view in table.wait(5000).look() {
            assert_eq!(
                (view.stage, view.ready, view.wins, view.replays[0].seed),
                (Stage::Waiting, [false, true], wins, round)
            );
            assert_eq!(
                view.names,
                if round == 1 {
                    ["Player 1", "Player 2"]
                } else {
                    ["Ann", "[2J../x"]
                }
            );
            assert_eq!(view.replays[0].players[0].arrivals[0].1, Arrival::Forfeit);
        }
        table.ends[0].get_ready(entrant(&terms(""), "Ann"));
        table.wait(3200);
    }
}

#[test]
fn a_vanished_peer_is_noticed_within_five_seconds_and_the_round_so_far_is_kept() {
    let mut table = Table::playing("", 20);
    table.tap(0, Action::HardDrop, 1).wait(200).delay_ms = 1_000_000;
    for view in table.wait(4100).look() {
        assert_eq!(
            (view.fault, view.replays[0].played().unwrap().games()[0].pieces()),
            (Some(Fault::Silent), 1)
        );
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
    let cases = [
        (stream(900, Vec::new()), "the two games differ at 900 ms"),
        (stream(1, Vec::new()), "turned its clock back"),
        (stream(u32::MAX, Vec::new()), "more than 5 seconds ahead"),
        (stream(900, vec![(5, Entry::Press(0))]), "out of the order of time"),
        (stream(900, vec![(900, Entry::Press(0))]), "out of the order of time"),
        (stream(900, vec![(800, Entry::Press(99))]), "a key that does not exist"),
        (stream(900, vec![(800, Entry::Arrive)]), "an attack that was never sent"),
        (
            stream(900, vec![(800, Entry::Release(0)); 1000]),
            "more than 500 keys a second",
        ),
        (vec![Message::Over(0)], "the two games differ"),
        (vec![entrant(&terms(""), "A").to_message()], "out of turn"),
        (vec![Message::Pong(0); 501], "more than 100 messages a second"),
    ];
    for (messages, cause) in cases {
        let mut table = Table::playing("", 10);
        messages.into_iter().for_each(|message| table.ends[0].receive(message));
        let [host, guest] = table.wait(100).look();
        assert!(
            host.fault.as_ref().unwrap().to_string().contains(cause),
            "{:?}",
            host.fault
        );
        assert_eq!(
            (guest.fault, host.replays.len(), guest.replays.len()),
            (Some(Fault::Refused), 1, 1)
        );
    }
}

#[test]
fn a_peer_cannot_stall_a_round_or_dodge_an_attack_for_ever() {
    for (streams, cause) in [
        (false, "has fallen 15 seconds behind"),
        (true, "ignored an attack for 15 seconds"),
    ] {
        let (terms, guest) = (terms(EVERY_DROP_ATTACKS), entrant(&terms(""), "Guest"));
        let [mut host, _] = Table::new(&terms, None, 0, 0).ends;
        // This guest plays its own game honestly, and never looks at the host's.
        let mut deaf = super::duel::Duel::new(terms.blank_replay(0, [&guest; 2]), 1).unwrap();
        host.receive(guest.to_message());
        host.advance_to(3000);
        host.send(Input::Press(Action::HardDrop));
        for time_ms in (50..16_000).step_by(50) {
            host.advance_to(3000 + u64::from(time_ms));
            deaf.play_until(time_ms);
            host.receive(if streams {
                Message::Stream(deaf.take_stream())
            } else {
                Message::Pong(0)
            });
        }
        assert_eq!(host.look().fault, Some(Fault::breach(cause)));
    }
}

#[test]
fn a_host_that_is_slow_to_start_and_the_fastest_bot_are_no_fault() {
    let bot = Profile::from_toml("base = 'easy'\nnodes = 1\nlook_ms = 1\nkey_ms = 1").ok();
    let mut table = Table::new(&terms(""), bot, 10, 0);
    table.ends[1].advance_to(10_000);
    table.now_ms = 10_000;
    for view in table.wait(8000).look() {
        assert_eq!(view.fault, None);
        assert!(view.round.games()[0].pieces() > 40);
    }
}

#[test]
fn a_peer_who_never_confirms_the_end_is_given_up() {
    let mut table = Table::playing("", 100);
    table.ends[1].forfeit();
    table.wait(48).delay_ms = 1_000_000;
    let [host, _] = &mut table.wait(200).ends;
    for now_ms in (4000..20_000).step_by(1000) {
        host.advance_to(now_ms);
        host.receive(Message::Pong(0));
    }
    assert_eq!(
        host.look().fault,
        Some(Fault::breach("did not confirm the end of the round"))
    );
}

#[test]
fn a_peers_rules_and_handling_are_checked_like_a_files() {
    let offer = |rules: &str, wins_needed| Message::MatchConfig {
        rules: rules.into(),
        mode: "versus".into(),
        seed: 0,
        wins_needed,
    };
    let refusal = |message| MatchConfig::from_message(message).unwrap_err().to_string();
    assert_eq!(
        refusal(offer("\nwidth = 99", 1)),
        "the host's rules:2: width is 99; use 3 to 16"
    );
    assert!(
        refusal(offer("base = '/etc/passwd'", 1)).contains("use one of modern")
            && refusal(offer("", 0)).contains("0 wins")
    );
    let mut table = Table::new(&terms(""), None, 0, 0);
    table.ends[0].receive(Message::Ready {
        name: String::new(),
        timing: [u32::MAX; 5],
        act_on_spawn: false,
    });
    assert!(
        table.look()[0]
            .fault
            .as_ref()
            .unwrap()
            .to_string()
            .ends_with("das_ms is 4294967295; use 0 to 10000")
    );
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
