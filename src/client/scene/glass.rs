//! A well's own furniture: its glass, its lit frame and its garbage meter.

use glam::{Vec3, Vec4};
use twinwell_rules::Game;

use super::analysis::is_in_danger;
use super::geometry::WellGeometry;
use super::palette::{Colour, DANGER, Style, WARNING, WHITE, blend, cover, glow, rgb};
use crate::client::scene_frame::{Beam, Pane, View};

/// The glass stands this far outside the cubes, so that the two never fight over a depth.
pub const OUTSET: f32 = 0.05;
const SMOKE: Colour = [5, 7, 20];

/// One of a well's four walls.
pub struct Wall {
    /// The foot's first corner, and from there to its second.
    pub corner: Vec3,
    pub across: Vec3,
    pub outward: Vec3,
}

/// The walls whose inner side the eye sees. The others would stand in front of the stack, and are never drawn.
pub fn far_walls(geometry: &WellGeometry, eye: Vec3) -> Vec<Wall> {
    let mut walls = Vec::new();
    for edge in geometry.edges(0.0, 0.0) {
        let outward = edge.outward();
        let corner = edge.start + outward * OUTSET;
        if outward.dot(eye - corner) < 0.0 {
            walls.push(Wall {
                corner,
                across: edge.span(),
                outward,
            });
        }
    }
    walls
}

/// `overhead` runs from 0, at a usual pitch, to 1 in the top view.
pub fn draw(view: &mut View, geometry: &WellGeometry, game: &Game, style: Style, seconds: f32, overhead: f32) {
    let alarm = alarm(game, style, seconds);
    draw_panes(view, geometry, alarm, overhead);
    draw_frame(view, geometry, style, alarm);
    draw_meter(view, geometry, game);
}

/// How red the well is: 0 if it is safe, and pulsing between a half and 1 if it is in danger.
fn alarm(game: &Game, style: Style, seconds: f32) -> f32 {
    if !is_in_danger(game) {
        0.0
    } else if style.reduced_motion {
        1.0
    } else {
        0.75 + 0.25 * (seconds * 7.0).sin()
    }
}

fn draw_panes(view: &mut View, geometry: &WellGeometry, alarm: f32, overhead: f32) {
    let WellGeometry { size, colour, .. } = *geometry;
    // From the side, one volumetric well's walls may stand before the other well, so they are clearer.
    // From above, they are the whole picture.
    let smoke = if geometry.is_flat() {
        1.0
    } else {
        0.68 + 0.36 * overhead
    };
    let top = cover(SMOKE, 0.8 * smoke) + glow(colour, 0.02) + glow(DANGER, 0.2 * alarm);
    let bottom = cover(SMOKE, 0.9 * smoke) + glow(colour, 0.085);
    let grid_strength = if geometry.is_flat() {
        0.085
    } else {
        0.15 + 0.1 * overhead
    };
    let grid_light = rgb(blend(colour, WHITE, 0.4)) * grid_strength;
    for wall in far_walls(geometry, view.camera.eye()) {
        let mut pane = Pane::new(wall.corner, wall.across, Vec3::Y * size.y, bottom).fading_to(top);
        pane.grid_light = grid_light;
        view.panes.push(pane);
    }

    let floor_tint = bottom + glow(colour, 0.06);
    let mut floor = Pane::new(geometry.origin, Vec3::X * size.x, Vec3::Z * size.z, floor_tint);
    floor.grid_light = grid_light * 2.0;
    view.panes.push(floor);
}

/// The foot, the rim, and a post at each corner. Whatever stands between the eye and the stack is only a hairline.
fn draw_frame(view: &mut View, geometry: &WellGeometry, style: Style, alarm: f32) {
    let radius = if geometry.is_flat() { 0.05 } else { 0.03 };
    let lit_line = |start, end, tint: Vec4| Beam::new(start, end, radius, tint).with_halo(7.0 * radius);
    let hairline = |start, end, tint: Vec4| Beam::new(start, end, radius / 2.0, tint);
    let tint = cover(blend(geometry.colour, WHITE, 0.15), 1.0);
    let rim_tint = if alarm > 0.0 {
        cover(DANGER, alarm)
    } else {
        cover(geometry.colour, 1.0)
    };

    let feet = geometry.edges(0.02, OUTSET);
    let rims = geometry.edges(geometry.size.y, OUTSET);
    let is_near = feet.map(|edge| edge.faces(view.camera.eye()));
    for side in 0..4 {
        let foot = feet[side];
        let rim = rims[side];
        view.beams.push(lit_line(foot.start, foot.end, tint));
        if is_near[side] {
            view.beams.push(hairline(rim.start, rim.end, rim_tint * 0.55));
        } else {
            view.beams.push(lit_line(rim.start, rim.end, rim_tint * 0.9));
        }

        // The post is where this side meets the one before.
        let side_before = (side + 3) % 4;
        if geometry.is_flat() {
            // The back and the front, sides 0 and 2, are its broad sides. The near one's posts frame the stack.
            let broad_side = if side % 2 == 0 { side } else { side_before };
            if is_near[broad_side] {
                view.beams
                    .push(lit_line(foot.start, rim.start, tint).fading_to(rim_tint));
            } else {
                view.beams.push(hairline(foot.start, rim.start, tint * 0.4));
            }
        } else if is_near[side] && is_near[side_before] {
            view.beams.push(hairline(foot.start, rim.start, tint * 0.2));
        } else {
            draw_ruler(view, foot.start, geometry.size.y as i32, 1.3 * radius, style);
        }
    }
}

/// A post of which each layer's length has that layer's colour.
fn draw_ruler(view: &mut View, foot: Vec3, layers: i32, radius: f32, style: Style) {
    for y in 0..layers {
        let start = foot.with_y(y as f32 + 0.12);
        let end = foot.with_y(y as f32 + 0.88);
        view.beams
            .push(Beam::new(start, end, radius, cover(style.layer(y).colour, 0.9)));
    }
}

/// A light for each pending row: red if it is ripe, and amber if not yet.
fn draw_meter(view: &mut View, geometry: &WellGeometry, game: &Game) {
    if geometry.is_flat() {
        let bottom = geometry.meter_at(0.25);
        let top = geometry.meter_at(geometry.size.y - 0.25);
        view.beams
            .push(Beam::new(bottom, top, 0.09, cover(geometry.colour, 0.13)));
    }
    let ripe = game.ripe();
    for row in 0..game.pending().min(geometry.size.y as u32) {
        let colour = if row < ripe { DANGER } else { WARNING };
        let bottom = geometry.meter_at(row as f32 + 0.26);
        let top = geometry.meter_at(row as f32 + 0.74);
        view.beams
            .push(Beam::new(bottom, top, 0.17, cover(colour, 1.0)).with_halo(0.4));
    }
}
