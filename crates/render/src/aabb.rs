//! An axis-aligned bounding box.

use glam::{BVec3, Vec3};

/// A box with its edges along the world's axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    /// The corner with the least x, y and z.
    pub low: Vec3,
    /// The corner with the greatest.
    pub high: Vec3,
}

impl Aabb {
    /// A box that holds nothing, so that its union with any box is that box.
    pub(crate) const EMPTY: Self = Self {
        low: Vec3::INFINITY,
        high: Vec3::NEG_INFINITY,
    };

    /// The box that reaches this far from a point along each axis.
    pub(crate) fn about(centre: Vec3, reach: Vec3) -> Self {
        Self {
            low: centre - reach,
            high: centre + reach,
        }
    }

    /// Its middle.
    pub fn centre(self) -> Vec3 {
        self.low.midpoint(self.high)
    }

    /// The distance from its middle to a corner.
    pub fn radius(self) -> f32 {
        self.low.distance(self.high) / 2.0
    }

    /// The least box that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    /// Its corners. The bits of a corner's index say whether it is high in x, y and z.
    pub fn corners(self) -> [Vec3; 8] {
        std::array::from_fn(|index| {
            let is_high = BVec3::new(index & 1 != 0, index & 2 != 0, index & 4 != 0);
            Vec3::select(is_high, self.high, self.low)
        })
    }
}
