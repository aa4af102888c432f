//! A guest's messages, as a host hears them.

use std::time::Duration;

use twinwell_game::net::{MatchConfig, Message, NetError};
use twinwell_game::{Phase, Replay, Seat, Session, Settings, rule_file};
use twinwell_rules::{Action, Input, Mode};

const HOST: usize = 0;
const GUEST: usize = 1;
/// It parts the messages of one input. No sample has it inside a message.
const BETWEEN: &[u8] = b"\xf5\xf6";
/// Each hard drop clears a line and sends two rows.
const EVERY_DROP_ATTACKS: &str =
    "width = 4\npieces = 'I'\nline_attacks = 2\nempty_well_bonus = false\ncombos = false\n";

fn config(rules: &str) -> MatchConfig {
    MatchConfig {
        rules: rule_file::parse(rules, "test", "").unwrap(),
        mode: Mode::Versus,
        seed: 1,
        wins_needed: 2,
    }
}

fn end(own: usize) -> Session {
    Session::online(config(EVERY_DROP_ATTACKS), own, Seat::Human, &Settings::default()).unwrap()
}

/// Everything that a guest says in a round that it gives up, and a host's offer.
pub fn samples() -> Vec<Vec<u8>> {
    let mut guest = end(GUEST);
    for message in end(HOST).take_messages() {
        guest.receive(message);
    }
    guest.advance(Duration::from_millis(3050));
    for action in [Action::HardDrop, Action::HardDrop, Action::Cw] {
        guest.input(GUEST, Input::Press(action));
        guest.input(GUEST, Input::Release(action));
        guest.advance(Duration::from_millis(10));
    }
    guest.give_up();
    guest.advance(Duration::from_millis(100));

    let mut messages = guest.take_messages();
    messages.push(config("base = 'deep'").to_message());
    let encoded: Vec<Vec<u8>> = messages.iter().map(Message::encode).collect();
    vec![encoded.join(BETWEEN)]
}

fn messages_in(mut bytes: &[u8]) -> Vec<&[u8]> {
    let mut messages = Vec::new();
    while let Some(end) = bytes.windows(BETWEEN.len()).position(|pair| pair == BETWEEN) {
        messages.push(&bytes[..end]);
        bytes = &bytes[end + BETWEEN.len()..];
    }
    messages.push(bytes);
    messages
}

/// Whatever round the host keeps must be one that can be played back.
pub fn read(bytes: &[u8]) -> bool {
    let mut host = end(HOST);
    for bytes in messages_in(bytes) {
        let Ok(message) = Message::decode(bytes) else { continue };
        if MatchConfig::from_message(message.clone()).is_err() {
            host.receive(message);
        }
        host.advance(match host.phase() {
            Phase::Countdown { left } => left,
            _ => Duration::from_millis(40),
        });
    }
    host.abandon();
    for round in host.take_finished() {
        let read_back = Replay::from_json(&round.replay.to_json().unwrap()).unwrap();
        assert_eq!(read_back.names(), round.replay.names());
    }
    host.net_error() == Some(&NetError::Leaving) && host.wins() == [1, 0]
}
