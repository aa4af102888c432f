//! Seeds for those who give none.

/// A seed below this is short enough to note down, and exact in any JSON reader.
const SEEDS: u64 = 1_000_000_000;

#[cfg(not(target_arch = "wasm32"))]
pub fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};

    // Each `RandomState` is keyed from the system's random numbers.
    RandomState::new().hash_one(()) % SEEDS
}

#[cfg(target_arch = "wasm32")]
pub fn random_seed() -> u64 {
    (js_sys::Math::random() * SEEDS as f64) as u64
}
