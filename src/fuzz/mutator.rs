//! Making faulty copies of good input, and feeding them to a reader.

use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Values at the edges of what some key allows, and values of the wrong kind.
#[rustfmt::skip]
const EDGES: &[&str] = &[
    "0", "1", "2", "3", "4", "5", "9", "10", "16", "17", "20", "40", "41", "127", "255", "256", "1000", "10000",
    "60000", "-1", "0.5", "1e9", "2147483647", "-2147483648", "4294967295", "4294967296", "9223372036854775807",
    "-9223372036854775808", "18446744073709551615", "null", "true", "false", "[]", "{}", "\"\"", "é李", "\u{feff}",
    "\\u001b", "\0",
];
/// How many accepted inputs are kept to be changed further.
const MOST_DESCENDANTS: usize = 200;

/// `read` says whether it accepted the input. Some must be accepted and some refused, or the run has shown little.
pub fn fuzz(samples: &[impl AsRef<[u8]>], short_run: u64, mut read: impl FnMut(&[u8]) -> bool) {
    let seconds = std::env::var("TWINWELL_FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let deadline = Instant::now() + Duration::from_secs(seconds);
    // The samples, and after them their latest accepted descendants.
    let mut parents: Vec<Vec<u8>> = samples.iter().map(|sample| sample.as_ref().to_vec()).collect();
    let mut mutator = Mutator::new(&parents, seconds);
    let mut tried = 0;
    let mut accepted = 0;
    while tried < short_run || Instant::now() < deadline {
        let pool = if tried % 2 == 0 { samples.len() } else { parents.len() };
        let parent = mutator.below(pool);
        let input = mutator.mutate(&parents[parent]);
        let Ok(was_accepted) = catch_unwind(AssertUnwindSafe(|| read(&input))) else {
            panic!("on this input: {}", input.escape_ascii());
        };
        tried += 1;
        // What is accepted breeds, so that changes pile up.
        if was_accepted {
            accepted += 1;
            parents.push(input);
            if parents.len() > samples.len() + MOST_DESCENDANTS {
                parents.remove(samples.len());
            }
        }
    }
    println!("{tried} inputs, of which {accepted} were accepted");
    assert!(0 < accepted && accepted < tried);
}

struct Mutator {
    random: Xoshiro256PlusPlus,
    /// The words and numbers of all the samples.
    words: Vec<Vec<u8>>,
}

impl Mutator {
    fn new(samples: &[Vec<u8>], seed: u64) -> Self {
        let words = samples
            .iter()
            .flat_map(|sample| sample.split(|byte| !is_in_a_word(byte)));
        let distinct: BTreeSet<&[u8]> = words.filter(|word| !word.is_empty()).collect();
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            words: distinct.into_iter().map(Vec::from).collect(),
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u64() as usize % bound.max(1)
    }

    fn mutate(&mut self, good: &[u8]) -> Vec<u8> {
        let mut bytes = good.to_vec();
        for _ in 0..=self.below(3) {
            self.change_once(&mut bytes);
        }
        bytes
    }

    /// Mostly it swaps whole words, which gets past the parser and into the checks.
    fn change_once(&mut self, bytes: &mut Vec<u8>) {
        let at = self.below(bytes.len());
        let word = word_around(bytes, at);
        let stretch = at..bytes.len().min(at + self.below(40));
        let elsewhere = self.below(bytes.len());
        let (place, replacement) = match self.below(10) {
            0..4 => (word, EDGES[self.below(EDGES.len())].into()),
            4..6 => {
                let other_word = self.below(self.words.len());
                (word, self.words[other_word].clone())
            }
            6 => (stretch, Vec::new()),
            7 => (elsewhere..elsewhere, bytes[stretch].to_vec()),
            _ => {
                let small_byte = (self.random.next_u32() as u8) >> self.below(8);
                (at..bytes.len().min(at + 1), vec![small_byte])
            }
        };
        bytes.splice(place, replacement);
    }
}

fn word_around(bytes: &[u8], at: usize) -> Range<usize> {
    let before = bytes[..at].iter().rev().take_while(|byte| is_in_a_word(byte)).count();
    let after = bytes[at..].iter().take_while(|byte| is_in_a_word(byte)).count();
    at - before..at + after
}

fn is_in_a_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}
