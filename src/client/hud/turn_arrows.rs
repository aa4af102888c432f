//! Arrows round the falling piece that show which way each turn key turns it.

use egui::Color32;
use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec2};
use twinwell_game::input::{Control, Prompts};
use twinwell_render::Camera;

use super::Pen;
use super::theme::ink;
use crate::client::scene::palette::Colour;
use crate::client::scene::{Orbit, Panel, clockwise_axis, project};

/// The turns, each with the colour that it has here and in the list of keys.
pub const TURNS: [(Control, Colour); 3] = [
    (Control::Spin, [255, 208, 96]),
    (Control::Tip, [120, 240, 190]),
    (Control::Cw, [255, 150, 215]),
];

/// The arrows lie this many cubes from the piece's middle, within these limits in points.
const REACH_CUBES: f32 = 2.2;
const LEAST_REACH: f32 = 46.0;
const MOST_REACH: f32 = 150.0;
/// With their keys, the arrows take this many reaches to either side.
const SIDE_REACH: f32 = 1.3;
const SEGMENTS: usize = 14;
const SHADOW: Color32 = Color32::from_rgba_premultiplied(4, 5, 14, 170);

/// Part of a circle about a turn's axis, in units of the reach, from the piece's middle.
struct Arc {
    centre: Vec3,
    /// From the centre to the middle of the arc.
    spoke: Vec3,
    degrees: f32,
}

/// `middle` is that of the piece, in the world.
pub fn draw(pen: &Pen, panel: &Panel, middle: Vec3, orbit: &Orbit, keys: Prompts) {
    let camera = &panel.camera;
    let cube_points = camera.focal_px() / camera.eye().distance(middle) * pen.pixel();
    let reach = (REACH_CUBES * cube_points).clamp(LEAST_REACH, MOST_REACH);
    let reach = reach.min(panel.room.size().x / 2.0 / SIDE_REACH);
    // Near a wall or the top, the arrows stay behind a little rather than go under the HUD or out of the picture.
    let inset = vec2(SIDE_REACH, 0.4 + 0.8 * orbit.overhead()) * reach;
    let at = (project(camera, middle) * pen.pixel())
        .min(panel.room.max - inset)
        .max(panel.room.min + inset);
    for (control, colour) in TURNS {
        if let Some(label) = keys.label(control) {
            let points: Vec<Vec2> = path(control, orbit, camera)
                .iter()
                .map(|&step| at + step * reach)
                .collect();
            draw_arrow(pen, &points, ink(colour));
            let outward = (points[SEGMENTS / 2] - at).normalize_or_zero();
            pen.tinted_key_cap(points[SEGMENTS / 2] + outward * 15.0, &label, ink(colour));
        }
    }
}

/// From the tail to the head, on screen, in units of the reach.
fn path(control: Control, orbit: &Orbit, camera: &Camera) -> Vec<Vec2> {
    let Some(turn) = orbit.facing().action(control) else {
        return Vec::new();
    };
    let arc = Arc::of(control, orbit);
    let mut points = Vec::new();
    for index in 0..=SEGMENTS {
        // Clockwise from an axis's tip is a negative angle about it.
        let degrees = arc.degrees * (0.5 - index as f32 / SEGMENTS as f32);
        let point = arc.centre + Quat::from_axis_angle(clockwise_axis(turn), degrees.to_radians()) * arc.spoke;
        points.push(camera.view_from_world().transform_vector3(point).xy() * vec2(1.0, -1.0));
    }
    points
}

impl Arc {
    /// Each is on the near side of its circle, and they lie apart: in front of the piece, and to its right and left.
    fn of(control: Control, orbit: &Orbit) -> Self {
        let right = orbit.facing().right().as_vec3();
        let toward = orbit.facing().toward().as_vec3();
        let is_overhead = orbit.overhead() > 0.5;
        let (centre, spoke, degrees) = match control {
            Control::Spin if is_overhead => (Vec3::ZERO, toward, 50.0),
            Control::Spin => (-0.3 * Vec3::Y, toward * 0.8, 85.0),
            Control::Tip if is_overhead => (right, 0.45 * Vec3::Y, 130.0),
            Control::Tip => (1.1 * right, 0.38 * (Vec3::Y + toward).normalize(), 170.0),
            _ if is_overhead => (-toward, 0.45 * Vec3::Y, 130.0),
            _ => (-0.6 * right, 0.5 * (0.25 * Vec3::Y - right).normalize(), 115.0),
        };
        Self { centre, spoke, degrees }
    }
}

fn draw_arrow(pen: &Pen, points: &[Vec2], colour: Color32) {
    let [.., before, _, end] = *points else { return };
    let along = (end - before).normalize_or_zero();
    for (grown, colour) in [(1.5, SHADOW), (0.0, colour)] {
        pen.line(points.iter().copied(), 2.4 + 2.0 * grown, colour);
        let base = end - along * (2.0 + grown);
        let across = along.perp() * (5.5 + 1.6 * grown);
        pen.polygon(
            [base - across, end + along * (8.0 + 2.0 * grown), base + across],
            colour,
        );
    }
}

#[cfg(test)]
mod tests {
    use twinwell_game::settings::CameraMode;
    use twinwell_rules::{Match, Mode, Rules, Start};

    use super::*;
    use crate::client::scene::{Framing, Scene, Style};

    /// From each arrow's tail to its head: spin, tip and roll.
    fn sweeps(mode: CameraMode, quarter_turns: f32) -> [Vec2; 3] {
        let rules = Rules::preset("deep").unwrap();
        let round = Match::new(rules.clone(), Mode::Marathon, 1, vec![Start::new(&rules)]).unwrap();
        let mut scene = Scene::new(&round, Style::default());
        scene.set_camera_mode(mode);
        scene.orbit_mut(0).quarter_turns(quarter_turns);
        scene.advance_cameras(1.0);
        let (_, layout) = scene.compose(&round, [1280, 720], Framing::Hud);
        TURNS.map(|(control, _)| {
            let path = path(control, scene.orbit(0), &layout.panels[0].camera);
            (path[SEGMENTS] - path[0]).normalize()
        })
    }

    #[test]
    fn from_every_side_the_arrows_point_the_way_that_the_near_cubes_go() {
        for quarter_turns in [0.0, 1.0, 2.0, 3.0] {
            let [spin, tip, roll] = sweeps(CameraMode::Focus, quarter_turns);
            assert!(spin.x < -0.7, "the front goes left: {spin}");
            assert!(tip.y < -0.7, "the front goes up and over: {tip}");
            assert!(roll.y < -0.7, "the left goes up: {roll}");
            let [spin, tip, roll] = sweeps(CameraMode::Top, quarter_turns);
            assert!(spin.x < -0.99, "{spin}");
            assert!(tip.y < -0.99, "the top goes away: {tip}");
            assert!(roll.x > 0.99, "the top goes right: {roll}");
        }
    }
}
