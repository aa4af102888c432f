//! Seeds for those who give none.

use std::hash::{BuildHasher, RandomState};

/// It is short enough to note down, and exact in any JSON reader.
pub fn random_seed() -> u64 {
    // Each `RandomState` is keyed from the system's random numbers.
    RandomState::new().hash_one(()) % 1_000_000_000
}
