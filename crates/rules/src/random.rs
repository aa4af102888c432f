//! Seeded randomness that never drifts.
//!
//! Only raw numbers come from `rand`, which is free to change its samplers. The seed expansion, the bounded draw and
//! the shuffle are pinned by the vectors below, because every replay depends on them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What a stream is for. Each has its own, so that garbage or items never change which pieces are dealt.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Pieces = 0,
    Garbage = 1,
    Items = 2,
}

#[derive(Clone, Debug)]
pub(crate) struct Stream {
    generator: Xoshiro256PlusPlus,
    /// Raw numbers taken so far. With the seed, this is the stream's whole state.
    pub draws: u64,
}

impl Stream {
    /// Each purpose takes the next four words of the seed's SplitMix64 sequence.
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        let mut state = [0; 32];
        let first_word = 4 * purpose as u64;
        for (index, bytes) in state.chunks_exact_mut(8).enumerate() {
            let word = split_mix(seed, first_word + index as u64);
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self {
            generator: Xoshiro256PlusPlus::from_seed(state),
            draws: 0,
        }
    }

    /// A uniform draw from `0..bound`. Raw numbers in the last, partial run of `bound` are thrown away.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            self.draws += 1;
            let raw = self.generator.next_u64();
            if raw < u64::MAX - u64::MAX % bound {
                return (raw % bound) as usize;
            }
        }
    }

    /// Fisher-Yates, from the last element down.
    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.below(last + 1));
        }
    }
}

fn split_mix(seed: u64, index: u64) -> u64 {
    let mut word = seed.wrapping_add(0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(index + 1));
    word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_expansion_is_split_mix_64() {
        assert_eq!(
            [split_mix(0, 0), split_mix(0, 1)],
            [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]
        );
    }

    #[test]
    fn draws_are_pinned() {
        let first_four = |purpose| {
            let mut stream = Stream::new(7, purpose);
            (0..4).map(|_| stream.below(1000)).collect::<Vec<_>>()
        };
        assert_eq!(first_four(Purpose::Pieces), [661, 916, 178, 356]);
        assert_eq!(first_four(Purpose::Garbage), [146, 293, 946, 833]);
        assert_eq!(first_four(Purpose::Items), [80, 780, 237, 446]);
    }

    #[test]
    fn the_shuffle_is_pinned() {
        let mut things = [0, 1, 2, 3, 4, 5, 6];
        Stream::new(7, Purpose::Pieces).shuffle(&mut things);
        assert_eq!(things, [4, 5, 1, 6, 3, 2, 0]);
    }
}
