//! A small floor that turns with the camera, with each direction key on the side that it moves a piece toward.

use egui::Color32;
use glam::{IVec3, Vec2, Vec3Swizzles, vec2};
use twinwell_game::input::{Control, Prompts};

use super::Pen;
use crate::client::scene::{Orbit, Rect};

// Distances from the centre, as shares of the compass's radius.
const FLOOR_REACH: f32 = 0.4;
const ARM_REACH: f32 = 0.5;
const KEY_REACH: f32 = 0.86;

pub fn draw(pen: &Pen, rect: Rect, orbit: &Orbit, keys: Prompts, colour: Color32) {
    let yaw = orbit.angles().x.to_radians();
    let pitch = orbit.angles().y.to_radians();
    // Flattened less than the real floor, so that the keys stay apart when the camera is low.
    let radii = vec2(1.0, 0.55 + 0.45 * pitch.sin()) * rect.size().x / 2.0;
    let on_screen = |direction: IVec3, reach: f32| {
        let turned = Vec2::from_angle(yaw).rotate(direction.xz().as_vec2());
        rect.centre() + turned * radii * reach
    };

    let right = orbit.facing().right();
    let toward = orbit.facing().toward();
    let corners = [
        right + toward,
        right - toward,
        -right - toward,
        -right + toward,
        right + toward,
    ];
    let outline = corners.map(|corner| on_screen(corner, FLOOR_REACH));
    pen.line(outline, 1.0, colour.gamma_multiply(0.4));

    for (control, direction) in [
        (Control::Right, right),
        (Control::Left, -right),
        (Control::Toward, toward),
        (Control::Away, -toward),
    ] {
        let tip = on_screen(direction, ARM_REACH);
        pen.line([rect.centre(), tip], 1.6, colour);
        pen.dot(tip, 2.2, colour);
        if let Some(label) = keys.label(control) {
            pen.key_cap(on_screen(direction, KEY_REACH), &label);
        }
    }
}
