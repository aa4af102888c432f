//! Mutation fuzzing of every reader: each is fed spoilt copies of good input, and must refuse or accept them without a panic.
//!
//! `TWINWELL_FUZZ_SECONDS=600 cargo test --lib fuzz` runs each for that long. Otherwise each has a short run.

mod network;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_bot::Profile;
use twinwell_game::{Replay, rule_file};
use twinwell_rules::{Mode, Rules};

use crate::platform::desktop::files::{ConfigFile, load_seat};
use twinwell_game::{Round, Seat, Setup, Summary};

#[rustfmt::skip]
const EDGES: &[&str] = &[
    "0", "1", "2", "3", "4", "5", "9", "10", "16", "17", "20", "40", "41", "127", "255", "256", "1000", "10000", "60000", "-1", "0.5", "1e9",
    "2147483647", "-2147483648", "4294967295", "4294967296", "9223372036854775807", "-9223372036854775808", "18446744073709551615",
    "null", "true", "false", "[]", "{}", "\"\"", "é李", "\u{feff}", "\\u001b", "\0",
];

struct Spoiler {
    random: Xoshiro256PlusPlus,
    /// The words and numbers of all the samples, and the edges.
    words: Vec<Vec<u8>>,
}

fn is_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

impl Spoiler {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u64() as usize % bound.max(1)
    }

    /// Mostly it swaps whole words, which gets past the parser and into the checks.
    fn spoil(&mut self, good: &[u8]) -> Vec<u8> {
        let mut bytes = good.to_vec();
        for _ in 0..=self.below(3) {
            let at = self.below(bytes.len());
            let start = at - bytes[..at].iter().rev().take_while(|byte| is_word(byte)).count();
            let word = start..at + bytes[at..].iter().take_while(|byte| is_word(byte)).count();
            let (span, from) = (at..bytes.len().min(at + self.below(40)), self.below(bytes.len()));
            let (place, new) = match self.below(10) {
                0..4 => (word, EDGES[self.below(EDGES.len())].into()),
                4..6 => (word, {
                    let pick = self.below(self.words.len());
                    self.words[pick].clone()
                }),
                6 => (span, Vec::new()),
                7 => (from..from, bytes[span].to_vec()),
                _ => (
                    at..bytes.len().min(at + 1),
                    vec![(self.random.next_u32() as u8) >> self.below(8)],
                ),
            };
            bytes.splice(place, new);
        }
        bytes
    }
}

/// `read` says whether it accepted the input. Some must be accepted and some refused, or the run has shown little.
fn fuzz(samples: &[impl AsRef<[u8]>], short_run: u64, mut read: impl FnMut(&[u8]) -> bool) {
    let seconds = std::env::var("TWINWELL_FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let words = samples
        .iter()
        .flat_map(|sample| sample.as_ref().split(|byte| !is_word(byte)))
        .filter(|word| !word.is_empty());
    let words: std::collections::BTreeSet<Vec<u8>> = words.map(Into::into).collect();
    let mut spoiler = Spoiler {
        random: Xoshiro256PlusPlus::seed_from_u64(seconds),
        words: words.into_iter().collect(),
    };
    let (started, mut parents) = (
        Instant::now(),
        Vec::from_iter(samples.iter().map(|sample| sample.as_ref().to_vec())),
    );
    let (mut tried, mut accepted) = (0, 0);
    while tried < short_run || started.elapsed() < Duration::from_secs(seconds) {
        let pool = if tried % 2 == 0 { samples.len() } else { parents.len() };
        let parent = spoiler.below(pool);
        let input = spoiler.spoil(&parents[parent]);
        let outcome = catch_unwind(AssertUnwindSafe(|| read(&input)));
        tried += 1;
        // What is accepted breeds, so that changes pile up.
        if outcome.unwrap_or_else(|_| panic!("on this input: {}", input.escape_ascii())) {
            accepted += 1;
            parents.push(input);
            parents.drain(samples.len()..parents.len().saturating_sub(200).max(samples.len()));
        }
    }
    println!("{tried} inputs, of which {accepted} were accepted");
    assert!(0 < accepted && accepted < tried);
}

fn play_briefly(rules: Rules, seat: Seat) -> Round {
    let setup = Setup::new(rules, Mode::Items, 1, [seat, Seat::Greedy]);
    let mut round = Round::new(setup.blank_replay(0), &setup.seats()).unwrap();
    round.advance_to(2500);
    round
}

#[test]
fn replays() {
    let flat = r#####"{"version": 1, "revision": 1, "rules": {"base": "duel", "height": 6, "fall_us": [9000, 1], "garbage_gaps": 2},
        "mode": "items", "seed": 7, "end_ms": 2000, "exchange": false, "players": [{"name": "A", "board": ["TTTT..TTTT", "###...####"],
        "queue": "OTIVR", "handling": {"das_ms": 5, "arr_ms": 0, "soft_drop_factor": 0, "spawn_pause_ms": 3, "act_on_spawn": true},
        "inputs": [[100, "+left"], [300, "flip"], [400, "+cw"], [450, "hold"], [500, "hard_drop"], [600, "+soft_drop"], [700, "item"]],
        "garbage": [[200, 3, 9], [900, 20]], "items": [[5, "settle"], [6, "add_3"], [7, "speed_up"]]}, {"forfeit_ms": 1900}]}"#####;
    let deep = r#####"{"version": 1, "rules": "deep", "players": [{"board": ["####/#..#/#..#/####"], "queue": "OYPQ", "garbage": [[1, 2, 3, 1]],
        "inputs": [[5, "hard_drop"], [9, "x_cw"], [10, "y_ccw"], [20, "+back"], [900, "hard_drop"]], "items": [[6, "remove_2"]]}]}"#####;
    fuzz(
        &[flat, deep, &Replay::from_json(deep).unwrap().to_json().unwrap()],
        3000,
        |bytes| {
            let Ok(replay) = Replay::from_json(&String::from_utf8_lossy(bytes)) else {
                return false;
            };
            let replay = replay.cut_at(replay.end_ms.min(20_000));
            let again = Replay::from_json(&replay.to_json().unwrap()).unwrap();
            assert_eq!(Summary::of(&again).unwrap().len(), replay.players.len());
            true
        },
    );
}

#[test]
fn rule_files() {
    fuzz(
        &Rules::presets().iter().map(rule_file::to_bare_toml).collect::<Vec<_>>(),
        3000,
        |bytes| {
            let Ok(rules) = rule_file::parse(&String::from_utf8_lossy(bytes), "my.toml", "my") else {
                return false;
            };
            assert_eq!(rule_file::parse(&rule_file::to_toml(&rules), "", "").unwrap(), rules);
            let mut round = play_briefly(rules, load_seat(&"bot:easy".parse().unwrap()).unwrap());
            assert_eq!(round.finish().played().unwrap().checksum(), round.state().checksum());
            true
        },
    );
}

#[test]
fn bot_files() {
    let sample = "version = 1\nbase = 'hard'\nlook_ms = 9\nkey_ms = 40\ndepth = 3\nholds = true\ndoubt = 5\nslip_percent = 9\n\
                  [flat]\nholes = -100000\ntop = 100000\ndelay = 7\nrisen = 8\npressure = 100000\n";
    fuzz(&[sample], 1000, |bytes| {
        let Ok(profile) = Profile::from_toml(&format!("nodes = 60\n{}", String::from_utf8_lossy(bytes))) else {
            return false;
        };
        play_briefly(Rules::default(), Seat::Bot(String::new(), profile.into()))
            .take_forfeits()
            .is_empty()
    });
}

#[test]
fn settings() {
    let home = tempfile::tempdir().unwrap();
    let (path, sample) = (
        home.path().join("config.toml"),
        include_str!("../tests/fixtures/v1/config.toml"),
    );
    fuzz(&[sample], 300, |bytes| {
        std::fs::write(&path, bytes).unwrap();
        let mut file = ConfigFile::load(path.clone());
        file.settings.players[1].flat.handling.das_ms ^= 1;
        match file.save() {
            Ok(()) => assert_eq!(ConfigFile::load(path.clone()).settings, file.settings),
            Err(_) => assert_eq!(std::fs::read(&path).unwrap(), bytes),
        }
        file.warnings.is_empty()
    });
}

#[cfg(unix)]
#[test]
fn outside_bots() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("said");
    let moves =
        |letter| format!(r#"{{"location":{{"type":"{letter}","orientation":"north","x":4,"y":0}},"spin":"none"}}"#);
    let sample = format!(
        "{{\"type\":\"info\",\"name\":\"east south west mini full error reason\"}}\n{{\"type\":\"ready\"}}\n\
         {{\"type\":\"suggestion\",\"moves\":[{},{}]}}\n",
        moves('T'),
        moves('I')
    );
    let seat = Seat::Outside(vec!["cat".into(), path.display().to_string()], Duration::ZERO);
    let mut setup = Setup::new(Rules::default(), Mode::Marathon, 1, [seat, Seat::Empty]);
    setup.players[0].1.start.queue = vec![twinwell_rules::Kind::T, twinwell_rules::Kind::I];
    fuzz(&[sample], 300, |bytes| {
        std::fs::write(&path, bytes).unwrap();
        let mut round = Round::new(setup.blank_replay(0), &setup.seats()).unwrap();
        round.advance_to(5000);
        assert_eq!(round.take_forfeits().len(), 1);
        round.state().games()[0].pieces() > 0
    });
}

#[test]
fn network_messages() {
    const BETWEEN: &[u8] = b"\xf5\xf6";
    fuzz(&[network::conversation().join(BETWEEN)], 3000, |mut bytes| {
        let mut messages = Vec::new();
        while let Some(end) = bytes.windows(2).position(|pair| pair == BETWEEN) {
            messages.push(&bytes[..end]);
            bytes = &bytes[end + 2..];
        }
        messages.push(bytes);
        network::endure(&messages)
    });
}
