//! Randomness for the eye alone. It is a function of its seed, so a picture can be drawn again exactly.

use glam::Vec3;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A point in the cube from -1 to 1.
pub fn random_vector(seed: u32) -> Vec3 {
    let bits = Xoshiro256PlusPlus::seed_from_u64(seed.into()).next_u64();
    let component = |shift: u32| f32::from((bits >> shift) as i16) / 32768.0;
    Vec3::new(component(0), component(16), component(32))
}
