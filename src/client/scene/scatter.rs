//! Randomness for the eye alone. It is a function of its number, so a picture can be drawn again exactly.

use glam::Vec3;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A point in the cube from -1 to 1.
pub fn scatter(number: u32) -> Vec3 {
    let bits = Xoshiro256PlusPlus::seed_from_u64(number.into()).next_u64();
    Vec3::from([0, 16, 32].map(|shift| f32::from((bits >> shift) as i16) / 32768.0))
}
