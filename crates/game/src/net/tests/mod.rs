//! Two sessions joined by wires with delay and jitter, in simulated time.

mod extras;
mod limits;
mod lobby;
mod rounds;

use std::collections::VecDeque;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_bot::Profile;
use twinwell_rules::{Action, Input, Mode};

use super::extras::Offer;
use super::{MatchConfig, Message};
use crate::round::Thinking;
use crate::{Seat, Session, Settings, rule_file};

const HOST: usize = 0;
const GUEST: usize = 1;
const STEP_MS: u64 = 16;
/// A delay that no test outlasts.
const FOR_EVER_MS: u64 = 1_000_000;
/// Each hard drop clears a line and sends two rows.
const EVERY_DROP_ATTACKS: &str =
    "width = 4\npieces = 'I'\nline_attacks = 2\nempty_well_bonus = false\ncombos = false\n";

struct Pair {
    ends: [Session; 2],
    /// What is on its way to each end, and when it gets there.
    wires: [VecDeque<(u64, Vec<u8>)>; 2],
    /// Makes the wires treat offers as the first release does, so that each end takes the other for that.
    echoes_offers: bool,
    now_ms: u64,
    delay_ms: u64,
    jitter_ms: u64,
    random: Xoshiro256PlusPlus,
}

fn ms(ms: u64) -> Duration {
    Duration::from_millis(ms)
}

fn config(rules: &str) -> MatchConfig {
    MatchConfig {
        rules: rule_file::parse(rules, "test", "").unwrap(),
        mode: Mode::Versus,
        seed: 1,
        wins_needed: 2,
    }
}

fn bot(profile: &str) -> Seat {
    Seat::Bot("bot".into(), Profile::from_toml(profile).unwrap().into())
}

/// Its bot thinks on the test's thread, since simulated time waits for no other.
fn end(config: &MatchConfig, own: usize, seat: &Seat) -> Session {
    let config = MatchConfig::from_message(config.to_message()).unwrap();
    Session::online_thinking(config, own, seat.clone(), &Settings::default(), Thinking::Inline).unwrap()
}

impl Pair {
    fn new(config: &MatchConfig, seat: &Seat, delay_ms: u64, jitter_ms: u64) -> Self {
        Self {
            ends: [end(config, HOST, seat), end(config, GUEST, seat)],
            wires: Default::default(),
            echoes_offers: false,
            now_ms: 0,
            delay_ms,
            jitter_ms,
            random: Xoshiro256PlusPlus::seed_from_u64(config.seed),
        }
    }

    /// Two people, a moment into their first round.
    fn playing(rules: &str, delay_ms: u64) -> Self {
        let mut pair = Self::new(&config(rules), &Seat::Human, delay_ms, 0);
        pair.wait(3100 + delay_ms);
        pair
    }

    fn wait(&mut self, wait_ms: u64) {
        for _ in 0..wait_ms.div_ceil(STEP_MS) {
            self.now_ms += STEP_MS;
            self.step(HOST);
            self.step(GUEST);
        }
    }

    fn step(&mut self, own: usize) {
        let end = &mut self.ends[own];
        end.advance(ms(STEP_MS));
        while let Some((_, bytes)) = self.wires[own].pop_front_if(|(due_ms, _)| *due_ms <= self.now_ms) {
            end.receive(Message::decode(&bytes).unwrap());
        }
        for message in end.take_messages() {
            let jitter_ms = self.random.next_u64() % (self.jitter_ms + 1);
            let due_ms = self.now_ms + self.delay_ms + jitter_ms;
            match message {
                Message::Ping(number) if self.echoes_offers && Offer::from_number(number).is_some() => {
                    self.wires[own].push_back((due_ms, Message::Pong(number).encode()));
                }
                _ => self.wires[1 - own].push_back((due_ms, message.encode())),
            }
        }
    }

    fn tap(&mut self, own: usize, action: Action, times: usize) {
        for _ in 0..times {
            self.ends[own].input(own, Input::Press(action));
            self.ends[own].input(own, Input::Release(action));
        }
    }
}
