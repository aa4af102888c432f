//! Things that fly: cleared cubes, sparks, and the loser's stack. Each path is a formula of the time, so nothing is stored.

use glam::{Quat, Vec3, vec3};
use twinwell_rules::{Cube, Well};

use super::animations::Animation;
use super::geometry::WellGeometry;
use super::noise::random_vector;
use super::palette::{Colour, GARBAGE, Style, blend, glow};
use crate::client::scene_frame::{Beam, LooseCube, View};

const BURST_SECONDS: f32 = 0.6;
/// In cubes a second, each second.
const GRAVITY: f32 = 42.0;
/// Of more cubes than this, only every so many fly.
const MOST_CUBES: usize = 260;
const SPARKS: u32 = 3;

fn jitter_of([x, y, z]: [i32; 3]) -> Vec3 {
    random_vector((x + 16 * z + 256 * y) as u32)
}

/// The step through this many cubes that leaves no more than `MOST_CUBES`.
fn stride(cubes: usize) -> usize {
    cubes.div_ceil(MOST_CUBES).max(1)
}

/// Cleared cubes leave sideways and shrink fast, so that they are soon out of the way of the stack.
pub fn draw_burst(
    view: &mut View,
    geometry: &WellGeometry,
    cubes: &[([i32; 3], Cube)],
    style: Style,
    animation: &Animation,
) {
    let Some(left) = animation.left_of(BURST_SECONDS) else {
        return;
    };
    let age = animation.age;
    for &(cell, cube) in cubes.iter().step_by(stride(cubes.len())) {
        let start = geometry.centre_of(cell);
        let jitter = jitter_of(cell);
        let outward = (start - geometry.axis_at(start.y)) / geometry.size * 2.0;
        let velocity = if geometry.is_flat() {
            vec3(outward.x * 9.0, 5.0, 6.0 * view.camera.eye().z.signum())
        } else {
            outward * (7.0 + geometry.size.x / 2.0) + Vec3::Y * 4.0
        };
        let fallen = Vec3::Y * GRAVITY / 4.0 * age * age;
        view.cubes.push(LooseCube {
            centre: start + (velocity + jitter * 3.0) * age - fallen,
            size: 0.8 * left * left.sqrt(),
            rotation: Quat::from_scaled_axis(jitter * age * 12.0).to_array(),
            material: style.locked(geometry.is_flat(), cell[1], cube.kind, cube.item),
            glow: left.powi(6),
        });
    }
}

pub fn draw_sparks(view: &mut View, from: Vec3, colour: Colour, age: f32, strength: f32) {
    let seed = from.x.to_bits() ^ from.z.to_bits().rotate_left(9);
    for spark in 0..SPARKS {
        let jitter = random_vector(seed ^ spark);
        let velocity = jitter * vec3(5.0, 2.0, 5.0) + Vec3::Y * 5.0;
        let position_at = |age: f32| from + velocity * age + jitter.with_y(0.0) * 0.6;
        let streak = Beam::new(position_at(age), position_at(age + 0.02), 0.035, glow(colour, strength));
        view.beams.push(streak.with_halo(0.1));
    }
}

/// The stack goes grey and tumbles from the top down, to lie as rubble round the well.
pub fn draw_crumbling(view: &mut View, geometry: &WellGeometry, well: &Well, style: Style, seconds: f32) {
    let stack_height = well.filled().len() as f32;
    let greyness = 0.6 * (3.0 * seconds).min(1.0);
    for (cell, cube) in well.cubes().step_by(stride(well.cubes().count())) {
        let start = geometry.centre_of(cell);
        let jitter = jitter_of(cell);
        let depth_in_stack = 1.0 - cell[1] as f32 / stack_height;
        let age = (seconds - 0.5 * depth_in_stack - 0.05 * jitter.y).max(0.0);

        // It is thrown upward, and stops where its parabola meets the floor.
        let up_speed = 3.0 + 2.0 * jitter.y;
        let height = (start.y - 0.3).max(0.0);
        let landing_age = (up_speed + (up_speed * up_speed + 2.0 * GRAVITY * height).sqrt()) / GRAVITY;
        let flown = age.min(landing_age);
        let risen = up_speed * flown - GRAVITY / 2.0 * flown * flown;
        let drift = (start - geometry.axis_at(start.y)) * 0.3 + jitter.with_y(0.0) * vec3(2.0, 0.0, 4.5);

        let mut material = style.locked(geometry.is_flat(), cell[1], cube.kind, cube.item);
        material.colour = blend(material.colour, GARBAGE, greyness);
        view.cubes.push(LooseCube {
            centre: start + drift * flown + Vec3::Y * risen,
            size: 1.0 - 0.45 * (2.0 * age).min(1.0),
            rotation: Quat::from_scaled_axis(jitter * flown * 6.0).to_array(),
            material,
            glow: 0.0,
        });
    }
}
