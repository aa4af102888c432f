//! Small changes by lot, so that no two marked scenes are alike.

use glam::{Vec3, vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// With no seed it changes nothing, so a lesson's numbers are round.
pub struct Dice(Option<Xoshiro256PlusPlus>);

impl Dice {
    pub fn new(seed: Option<u64>) -> Self {
        Self(seed.map(Xoshiro256PlusPlus::seed_from_u64))
    }

    /// A number from `-most` to `most`.
    pub fn offset(&mut self, most: f32) -> f32 {
        self.0
            .as_mut()
            .map_or(0.0, |random| most * random.random_range(-1.0..1.0))
    }

    pub fn offsets(&mut self, most: f32) -> Vec3 {
        vec3(self.offset(most), self.offset(most), self.offset(most))
    }

    /// A number within this share of 1.
    pub fn factor(&mut self, share: f32) -> f32 {
        1.0 + self.offset(share)
    }

    pub fn colour(&mut self, usual: [f32; 3]) -> Vec3 {
        (Vec3::from(usual) * (1.0 + self.offsets(0.3))).min(Vec3::ONE)
    }
}
