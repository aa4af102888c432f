//! A well's own furniture: its glass, its lit frame and its garbage meter.

use glam::{Vec3, Vec4};
use twinwell_rules::Game;

use super::palette::{DANGER, Style, WARNING, WHITE, blend, cover, glow, rgb};
use super::site::{Site, is_in_danger};
use crate::client::scene_frame::{Beam, Pane, View};

/// The glass stands this far outside the cubes, so that the two never fight over a depth.
pub const OUTSET: f32 = 0.05;
const SMOKE: [u8; 3] = [5, 7, 20];

/// One of a well's four walls.
pub struct Wall {
    /// The foot's first corner, and from there to its second.
    pub corner: Vec3,
    pub across: Vec3,
    pub outward: Vec3,
}

/// The walls whose inner side the eye sees. The others would stand in front of the stack, and are never drawn.
pub fn far_walls(site: &Site, eye: Vec3) -> impl Iterator<Item = Wall> {
    let ring = site.ring(0.0, 0.0);
    let wall = move |side: usize| {
        let across = ring[(side + 1) % 4] - ring[side];
        let outward = Vec3::Y.cross(across).normalize();
        Wall {
            corner: ring[side] + outward * OUTSET,
            across,
            outward,
        }
    };
    (0..4)
        .map(wall)
        .filter(move |wall| wall.outward.dot(eye - wall.corner) < 0.0)
}

pub fn draw(view: &mut View, site: &Site, game: &Game, style: Style, seconds: f32) {
    let pulse = if style.reduced_motion {
        1.0
    } else {
        0.75 + 0.25 * (seconds * 7.0).sin()
    };
    let alarm = if is_in_danger(game) { pulse } else { 0.0 };
    // From the side, one volumetric well's walls may stand before the other well, so they are clearer.
    let smoke = if site.is_flat() { 1.0 } else { 0.5 };
    let top = cover(SMOKE, 0.62 * smoke) + glow(site.colour, 0.02) + glow(DANGER, 0.2 * alarm);
    let bottom = cover(SMOKE, 0.86 * smoke) + glow(site.colour, 0.085);
    let grid_light = rgb(blend(site.colour, WHITE, 0.4)) * if site.is_flat() { 0.085 } else { 0.15 };
    for wall in far_walls(site, view.camera.eye) {
        view.panes.push(Pane {
            grid_light,
            ..Pane::new(wall.corner, wall.across, Vec3::Y * site.size.y, bottom).fading_to(top)
        });
    }
    let floor = Pane::new(
        site.origin,
        Vec3::X * site.size.x,
        Vec3::Z * site.size.z,
        bottom + glow(site.colour, 0.06),
    );
    view.panes.push(Pane {
        grid_light: grid_light * 2.0,
        ..floor
    });
    frame(view, site, style, alarm);
    meter(view, site, game);
}

fn frame(view: &mut View, site: &Site, style: Style, alarm: f32) {
    let eye = view.camera.eye;
    let (foot, rim) = (site.ring(0.02, OUTSET), site.ring(site.size.y, OUTSET));
    let lit = cover(blend(site.colour, WHITE, 0.15), 1.0);
    let rim_lit = cover(blend(site.colour, DANGER, alarm.ceil()), 1.0) * if alarm > 0.0 { alarm } else { 1.0 };
    let radius = if site.is_flat() { 0.05 } else { 0.03 };
    let line = |start, end, tint: Vec4| Beam::new(start, end, radius, tint).with_halo(7.0 * radius);
    let faces_eye = |side: usize| Vec3::Y.cross(foot[(side + 1) % 4] - foot[side]).dot(eye - foot[side]) > 0.0;
    for side in 0..4 {
        let next = (side + 1) % 4;
        view.beams.push(line(foot[side], foot[next], lit));
        // Whatever stands between the eye and the stack is only a hairline.
        view.beams.push(match faces_eye(side) {
            true => Beam::new(rim[side], rim[next], radius / 2.0, rim_lit * 0.55),
            false => line(rim[side], rim[next], rim_lit * 0.9),
        });
        if site.is_flat() {
            let in_front = faces_eye(side / 2 * 2);
            let post = line(foot[side], rim[side], lit).fading_to(rim_lit);
            view.beams.push(if in_front {
                post
            } else {
                Beam::new(foot[side], rim[side], radius / 2.0, lit * 0.4)
            });
        } else if faces_eye(side) && faces_eye((side + 3) % 4) {
            view.beams
                .push(Beam::new(foot[side], rim[side], radius / 2.0, lit * 0.2));
        } else {
            // A post is a ruler: each layer's length of it has that layer's colour.
            view.beams.extend((0..site.size.y as i32).map(|y| {
                let at = |share: f32| foot[side].with_y(y as f32 + share);
                Beam::new(at(0.12), at(0.88), 1.3 * radius, cover(style.layer(y).colour, 0.9))
            }));
        }
    }
}

/// A light for each pending row: red if it is ripe, and amber if not yet.
fn meter(view: &mut View, site: &Site, game: &Game) {
    if site.is_flat() {
        view.beams.push(Beam::new(
            site.meter_at(0.25),
            site.meter_at(site.size.y - 0.25),
            0.09,
            cover(site.colour, 0.13),
        ));
    }
    let ripe = game.ripe();
    view.beams
        .extend((0..game.pending().min(site.size.y as u32)).map(|row| {
            let (y, colour) = (row as f32, if row < ripe { DANGER } else { WARNING });
            Beam::new(
                site.meter_at(y + 0.26),
                site.meter_at(y + 0.74),
                0.17,
                cover(colour, 1.0),
            )
            .with_halo(0.4)
        }));
}
