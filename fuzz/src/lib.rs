//! What is fuzzed, with a module for each reader. `scripts/fuzz` runs them under libFuzzer.
//!
//! A module's `read` says whether the input was accepted, and panics if the reader has a fault. It also uses what was
//! accepted, since a value that gets past the checks may only fail later. Its `samples` are good input to start from.

#![allow(missing_docs, reason = "every module has the same two functions")]

pub mod bot_files;
pub mod bot_protocol;
pub mod network_messages;
pub mod positions;
pub mod progress;
pub mod records;
pub mod replays;
pub mod results;
pub mod rule_files;
pub mod settings;

use twinwell_game::{Round, Seat, Setup};
use twinwell_rules::{Mode, Rules};

pub struct Reader {
    pub name: &'static str,
    pub samples: fn() -> Vec<Vec<u8>>,
    pub read: fn(&[u8]) -> bool,
}

macro_rules! readers {
    ($($module:ident),*) => {
        [$(Reader { name: stringify!($module), samples: $module::samples, read: $module::read }),*]
    };
}

pub const READERS: [Reader; 10] = readers!(
    bot_files,
    bot_protocol,
    network_messages,
    positions,
    progress,
    records,
    replays,
    results,
    rule_files,
    settings
);

fn play_briefly(rules: Rules, seat: Seat) -> Round {
    let setup = Setup::new(rules, Mode::Items, 1, [seat, Seat::Greedy]);
    let mut round = Round::new(setup.blank_replay(0), &setup.seats()).unwrap();
    round.advance_to(2500);
    round
}

#[cfg(test)]
mod tests {
    use super::READERS;

    /// A fuzzer whose samples are refused would seldom get past the parser.
    #[test]
    fn each_reader_accepts_its_samples_and_endures_them_cut_short() {
        for reader in READERS {
            let mut refused = 0;
            for (index, sample) in (reader.samples)().iter().enumerate() {
                assert!((reader.read)(sample), "sample {index} of {}", reader.name);
                for length in (0..sample.len()).step_by(sample.len().div_ceil(100)) {
                    refused += u32::from(!(reader.read)(&sample[..length]));
                }
            }
            assert!(refused > 0, "{}", reader.name);
        }
    }
}
