//! Things that fly: cleared cubes, sparks, and the loser's stack. Each path is a formula of the time, so nothing is stored.

use glam::{Quat, Vec3, vec3};
use twinwell_rules::{Cube, Well};

use super::effects::{Effect, band};
use super::palette::{Colour, GARBAGE, Style, WHITE, blend, glow};
use super::scatter::scatter;
use super::site::Site;
use crate::client::scene_frame::{Beam, LooseCube, View};
use crate::render::Material;

/// The losing stack stands this long first, so that the player can see what happened.
pub const CRUMBLES_AFTER_SECONDS: f32 = 0.4;
const GRAVITY: f32 = 42.0;
/// Of more cubes than this, only every so many fly.
const MOST_CUBES: usize = 260;

fn chance_of([x, y, z]: [i32; 3]) -> Vec3 {
    scatter((x + 16 * z + 256 * y) as u32)
}

/// Cleared cubes leave sideways and shrink fast, so that they are soon out of the way of the stack.
pub fn burst(view: &mut View, site: &Site, cubes: &[([i32; 3], Cube)], style: Style, effect: &Effect) -> Option<()> {
    let (left, age) = (effect.left_of(0.6)?, effect.age);
    for &(cell, cube) in cubes.iter().step_by(cubes.len().div_ceil(MOST_CUBES)) {
        let (start, chance) = (site.centre_of(cell), chance_of(cell));
        let outward = (start - site.axis_at(start.y)) / site.size * 2.0;
        let push = match site.is_flat() {
            true => vec3(outward.x * 9.0, 5.0, 6.0 * view.camera.eye.z.signum()),
            false => outward * (7.0 + site.size.x / 2.0) + Vec3::Y * 4.0,
        };
        let centre = start + (push + chance * 3.0) * age - Vec3::Y * GRAVITY / 4.0 * age * age;
        let paint = style.locked(site.is_flat(), cell[1], cube.kind, cube.item);
        let rotation = Quat::from_scaled_axis(chance * age * 12.0).to_array();
        view.cubes.push(LooseCube {
            centre,
            size: 0.8 * left * left.sqrt(),
            rotation,
            material: paint,
            glow: left.powi(6),
        });
    }
    for layer in cubes.chunk_by(|a, b| a.0[1] == b.0[1]) {
        band(
            view,
            site,
            (layer[0].0[1] as f32, 1.0),
            glow(WHITE, 0.5),
            effect.left_of(0.2),
        );
    }
    Some(())
}

pub fn sparks(view: &mut View, from: Vec3, colour: Colour, age: f32, left: f32) {
    view.beams.extend((0..3).map(|spark| {
        let chance = scatter(from.x.to_bits() ^ from.z.to_bits().rotate_left(9) ^ spark);
        let at = |age: f32| from + (chance * vec3(5.0, 2.0, 5.0) + Vec3::Y * 5.0) * age + chance.with_y(0.0) * 0.6;
        Beam::new(at(age), at(age + 0.02), 0.035, glow(colour, left)).with_halo(0.1)
    }));
}

/// The stack goes grey and tumbles from the top down, to lie as rubble round the well.
pub fn crumble(view: &mut View, site: &Site, well: &Well, style: Style, seconds: f32) {
    let (top, count) = (well.filled().len() as f32, well.cubes().count());
    for (cell, cube) in well.cubes().step_by(count.div_ceil(MOST_CUBES).max(1)) {
        let (start, chance) = (site.centre_of(cell), chance_of(cell));
        let age = (seconds - 0.5 * (1.0 - cell[1] as f32 / top) - 0.05 * chance.y).max(0.0);
        let (size, rise) = (1.0 - 0.45 * (2.0 * age).min(1.0), 3.0 + 2.0 * chance.y);
        let lands_at = (rise + (rise * rise + 2.0 * GRAVITY * (start.y - 0.3).max(0.0)).sqrt()) / GRAVITY;
        let flown = age.min(lands_at);
        let drift = (start - site.axis_at(start.y)) * 0.3 + chance.with_y(0.0) * vec3(2.0, 0.0, 4.5);
        let centre = start + drift * flown + Vec3::Y * (rise * flown - GRAVITY / 2.0 * flown * flown);
        let paint = style.locked(site.is_flat(), cell[1], cube.kind, cube.item);
        let paint = Material {
            colour: blend(paint.colour, GARBAGE, 0.6 * (3.0 * seconds).min(1.0)),
            ..paint
        };
        view.cubes.push(LooseCube {
            centre,
            size,
            rotation: Quat::from_scaled_axis(chance * flown * 6.0).to_array(),
            material: paint,
            glow: 0.0,
        });
    }
}
