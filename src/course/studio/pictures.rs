//! The studio's texture and its sky, both made from formulas.

use glam::{Vec3, vec2, vec3};
use image::{Rgba, RgbaImage};

use super::dice::Dice;

const SIDE: u32 = 64;

/// Four by four tiles with seams between them, and an arrow that points the way of v. Its colours are sRGB.
pub fn tiles(seed: Option<u64>) -> RgbaImage {
    let mut dice = Dice::new(seed);
    let [pale, dark, arrow] = [[0.93, 0.9, 0.82], [0.44, 0.6, 0.8], [0.98, 0.5, 0.44]].map(|usual| dice.colour(usual));
    RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        let from_middle = vec2(x as f32, y as f32) - (SIDE - 1) as f32 / 2.0;
        let is_shaft = from_middle.x.abs() < 4.0 && (-20.0..4.0).contains(&from_middle.y);
        let is_head = from_middle.y > 2.0 && from_middle.x.abs() + from_middle.y < 20.0;
        let colour = if is_shaft || is_head {
            arrow
        } else if x % 16 == 0 || y % 16 == 0 {
            Vec3::splat(0.32)
        } else if (x / 16 + y / 16) % 2 == 0 {
            pale
        } else {
            dark
        };
        Rgba((255.0 * colour.extend(1.0)).round().as_u8vec4().into())
    })
}

/// The linear light that comes from a unit direction: a blue sky, a warm horizon, dark ground and a row of bright windows.
pub fn sky(direction: Vec3) -> Vec3 {
    let horizon = vec3(0.9, 0.65, 0.45);
    if direction.y < 0.0 {
        return (0.3 * horizon).lerp(vec3(0.06, 0.05, 0.05), (-direction.y).sqrt());
    }
    let bearing = direction.x.atan2(direction.z);
    let is_window = (0.3..0.6).contains(&direction.y) && (4.0 * bearing).sin() > 0.3;
    if is_window {
        Vec3::splat(2.5)
    } else {
        horizon.lerp(vec3(0.1, 0.25, 0.7), direction.y.sqrt())
    }
}
