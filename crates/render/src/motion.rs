//! Where an object is and how it is turned: at one moment, or as a function of time.

use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec3, Vec4, vec4};

/// Where an object is, and how it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// Where its mesh's origin lies in the world.
    pub position: Vec3,
    /// How it is turned about that point. It has a length of 1.
    pub rotation: Quat,
}

impl Pose {
    /// At this position, and not turned.
    pub fn at(position: Vec3) -> Self {
        Self {
            position,
            rotation: Quat::IDENTITY,
        }
    }
}

/// A steady orbit along an ellipse, with a steady spin. A shader can follow it as well as the CPU.
///
/// Its fields lie as `motion.vert` reads them.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Motion {
    /// The middle of the ellipse.
    pub centre: Vec3,
    /// How many times it goes round in a second.
    pub orbits_per_second: f32,
    /// From the centre to where it is at time 0.
    pub to_start: Vec3,
    /// How many times it turns about its axis in a second.
    pub spins_per_second: f32,
    /// From the centre to where it is a quarter of an orbit later.
    pub to_quarter: Vec3,
    /// How many turns it has made at time 0.
    pub spins_at_start: f32,
    /// The axis of its spin. It has a length of 1.
    pub spin_axis: Vec3,
}

impl Motion {
    /// Its pose at this time.
    #[inline]
    pub fn pose_at(&self, seconds: f32) -> Pose {
        let orbits = self.orbits_per_second * seconds;
        // A quaternion holds half of its angle.
        let half_spins = 0.5 * (self.spins_at_start + self.spins_per_second * seconds);
        // A cosine is the sine of a quarter turn more.
        let turns = vec4(orbits, orbits + 0.25, half_spins, half_spins + 0.25);
        let [orbit_sin, orbit_cos, spin_sin, spin_cos] = sine(turns).to_array();
        Pose {
            position: self.centre + self.to_start * orbit_cos + self.to_quarter * orbit_sin,
            rotation: Quat::from_vec4((self.spin_axis * spin_sin).extend(spin_cos)),
        }
    }

    /// How far it gets from its centre along each axis.
    pub(crate) fn reach(&self) -> Vec3 {
        (self.to_start * self.to_start + self.to_quarter * self.to_quarter).map(f32::sqrt)
    }
}

/// The sines of four angles, each given in whole turns.
///
/// `motion.vert` has the same polynomial. A GPU's own `sin` can be wrong in the fourth digit, which would show.
#[inline]
fn sine(turns: Vec4) -> Vec4 {
    // Folds each angle to within a quarter turn of 0, with its sine unchanged.
    let shifted = turns - 0.25;
    let folded = (shifted - shifted.floor() - 0.5).abs() - 0.25;
    // The Taylor series up to the eleventh power, by Horner's rule.
    let x = folded * std::f32::consts::TAU;
    let square = x * x;
    let mut sum = Vec4::splat(-1.0 / 39_916_800.0);
    sum = sum * square + 1.0 / 362_880.0;
    sum = sum * square - 1.0 / 5040.0;
    sum = sum * square + 1.0 / 120.0;
    sum = sum * square - 1.0 / 6.0;
    x + x * square * sum
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;

    #[test]
    fn a_motion_follows_its_ellipse_and_turns_about_its_axis() {
        let motion = Motion {
            centre: Vec3::Y,
            orbits_per_second: 0.25,
            to_start: 2.0 * Vec3::X,
            to_quarter: Vec3::Z,
            spins_per_second: -0.4,
            spins_at_start: 0.1,
            spin_axis: Vec3::Z,
        };
        for tenth in -50..50 {
            let seconds = tenth as f32 / 10.0;
            let (sin, cos) = (TAU * 0.25 * seconds).sin_cos();
            let rotation = Quat::from_rotation_z(TAU * (0.1 - 0.4 * seconds));
            let pose = motion.pose_at(seconds);
            assert!(pose.position.abs_diff_eq(Vec3::new(2.0 * cos, 1.0, sin), 1e-5));
            assert!(pose.rotation.abs_diff_eq(rotation, 1e-5));
        }
    }
}
