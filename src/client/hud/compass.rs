//! A small floor that turns with the camera, with each direction key on the side that it moves a piece toward.

use egui::Color32;
use glam::{IVec3, Vec2, Vec3Swizzles, vec2};
use twinwell_game::input::{Control, Prompts};

use super::Pen;
use crate::client::scene::{Orbit, Rect};

pub fn draw(pen: &Pen, area: Rect, orbit: &Orbit, keys: Prompts, colour: Color32) {
    let (yaw, pitch) = (orbit.angles().x.to_radians(), orbit.angles().y.to_radians());
    // Flattened less than the real floor, so that the keys stay apart when the camera is low.
    let scale = vec2(1.0, 0.55 + 0.45 * pitch.sin()) * area.size().x / 2.0;
    let place = |direction: IVec3, reach: f32| {
        area.centre() + Vec2::from_angle(yaw).rotate(direction.xz().as_vec2()) * scale * reach
    };
    let (right, toward) = (orbit.facing().right(), orbit.facing().toward());
    let corners = [
        right + toward,
        right - toward,
        -right - toward,
        toward - right,
        right + toward,
    ];
    pen.line(
        corners.map(|corner| place(corner, 0.4)),
        1.0,
        colour.gamma_multiply(0.4),
    );
    for (control, direction) in [
        (Control::Right, right),
        (Control::Left, -right),
        (Control::Toward, toward),
        (Control::Away, -toward),
    ] {
        pen.line([area.centre(), place(direction, 0.5)], 1.6, colour);
        pen.dot(place(direction, 0.5), 2.2, colour);
        keys.label(control)
            .into_iter()
            .for_each(|label| pen.key_cap(place(direction, 0.86), &label));
    }
}
