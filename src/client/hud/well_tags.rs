//! Words over a volumetric well: what a drop would bury, and what the X-ray has found.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};
use twinwell_rules::Game;

use super::Pen;
use super::theme::{CARD, INK, Type, ink};
use crate::client::scene::palette::{HOLE, WARNING};
use crate::client::scene::{Panel, Rect, Scene, buried_holes, new_holes, project};

/// A tag stands this many cubes over the ghost's middle.
const REACH_CUBES: f32 = 1.9;

pub fn draw(pen: &Pen, panel: &Panel, player: usize, scene: &Scene, game: &Game) {
    let foot = vec2(panel.room.centre().x, panel.room.max.y - 14.0 * panel.text_scale);
    if scene.has_x_ray(player) {
        let text = match count(&buried_holes(game.well())) {
            0 => "X-ray: no holes".into(),
            holes => format!("X-ray: {}", in_words(holes)),
        };
        draw_tag(pen, panel, foot, INK, &text);
    } else if let Some(ghost) = game.ghost() {
        let holes = count(&new_holes(game));
        if holes > 0 {
            let middle = scene.centroid_of(player, &ghost);
            let cube_px = panel.camera.focal_px() / panel.camera.eye().distance(middle);
            let over_ghost = (project(&panel.camera, middle) - vec2(0.0, REACH_CUBES * cube_px)) * pen.pixel();
            // From overhead, the piece and its arrows are in front of the ghost.
            let at = if scene.orbit(player).overhead() > 0.5 {
                foot
            } else {
                over_ghost
            };
            let text = format!("Buries {}", in_words(holes));
            draw_tag(pen, panel, at, ink(WARNING), &text);
        }
    }
}

fn count(layers: &[u128]) -> u32 {
    layers.iter().map(|layer| layer.count_ones()).sum()
}

fn in_words(holes: u32) -> String {
    if holes == 1 {
        "1 hole".into()
    } else {
        format!("{holes} holes")
    }
}

/// A hole's mark and some words on a dark ground, kept inside the well's room.
fn draw_tag(pen: &Pen, panel: &Panel, at: Vec2, colour: Color32, text: &str) {
    let scale = panel.text_scale;
    let style = Type::KEY.scaled(scale);
    let size = vec2(pen.width_of(style, text) + 30.0 * scale, 20.0 * scale);
    let corner = (at - size / 2.0).min(panel.room.max - size).max(panel.room.min);
    pen.fill(Rect::new(corner, size), size.y / 2.0, CARD);
    pen.diamond(corner + vec2(12.0, 10.0) * scale, 4.5 * scale, ink(HOLE));
    pen.text(
        corner + vec2(21.0, 10.0) * scale,
        Align2::LEFT_CENTER,
        style,
        colour,
        text,
    );
}
