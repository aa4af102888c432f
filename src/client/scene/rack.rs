//! The cubes in a player's HUD: the held piece, the previews and the banked items.

use glam::camera::rh::proj::opengl::orthographic;
use glam::{IVec3, Quat, Vec3, vec2};
use twinwell_rules::{Game, Piece};

use super::layout::{Layout, Panel};
use super::lens::Rect;
use super::orbit::{Orbit, world_from_view};
use super::palette::{GARBAGE, Style, item_paint};
use crate::client::scene_frame::LooseCube;
use crate::gl::Viewport;
use crate::render::{Camera, Material};

/// The HUD's world has its origin at the picture's top left, and a cube of this many points as its unit.
const CUBE_POINTS: f32 = 18.0;
/// The eye is so far off that the shading hardly changes across the picture.
const EYE_DISTANCE: f32 = 400.0;

pub fn camera(layout: &Layout, viewport: Viewport) -> Camera {
    let size = layout.size / CUBE_POINTS;
    // The far plane is so far off that these cubes get the very nearest depths, and nothing in the world hides them.
    let clip_from_world = orthographic(0.0, size.x, -size.y, 0.0, -4.0, 2000.0);
    let eye = (size * vec2(0.5, -0.5)).extend(EYE_DISTANCE);
    let focal_px = EYE_DISTANCE * CUBE_POINTS * layout.pixels_per_point;
    Camera::from_matrix(viewport, clip_from_world, eye, focal_px)
}

/// Pieces are shown from the side that the well is seen from, so each looks as it will when it spawns.
pub fn cubes(panel: &Panel, game: &Game, orbit: &Orbit, style: Style) -> Vec<LooseCube> {
    let flat = game.rules().is_flat();
    let angles = match flat {
        true => vec2(
            if orbit.facing().right() == IVec3::X {
                10.0
            } else {
                190.0
            },
            12.0,
        ),
        false => orbit.angles().with_y(orbit.angles().y.clamp(30.0, 42.0)),
    };
    let turn = world_from_view(angles).inverse();
    let paint = |piece: &Piece| style.piece(piece.kind());
    let mut cubes = Vec::new();
    if let (Some(slot), Some(held)) = (panel.hold, game.held()) {
        let paint = if game.may_hold() {
            paint(&held)
        } else {
            Material {
                colour: GARBAGE,
                ..paint(&held)
            }
        };
        cubes.extend(in_slot(held, slot, turn, paint));
    }
    for (&slot, piece) in panel.previews.iter().zip(game.previews()) {
        cubes.extend(in_slot(piece, slot, turn, paint(&piece)));
    }
    let rotation = world_from_view(vec2(10.0, 12.0)).inverse().to_array();
    for (slot, &item) in panel.items.iter().zip(game.banked_items()) {
        cubes.push(LooseCube {
            size: 1.45,
            rotation,
            ..LooseCube::new(centre(*slot), item_paint(item))
        });
    }
    cubes
}

fn in_slot(piece: Piece, slot: Rect, turn: Quat, paint: Material) -> impl Iterator<Item = LooseCube> {
    let (low, high) = piece.bounds();
    let (low, high) = (IVec3::from(low).as_vec3(), IVec3::from(high).as_vec3());
    let size = (slot.size().y / CUBE_POINTS / (high.y - low.y + 1.6)).min(1.0);
    (0..piece.cells().len()).map(move |index| {
        let offset = IVec3::from(piece.cells()[index]).as_vec3() - low.midpoint(high);
        let paint = piece.item_on(index).map_or(paint, item_paint);
        LooseCube {
            size,
            rotation: turn.to_array(),
            ..LooseCube::new(centre(slot) + turn * offset * size, paint)
        }
    })
}

fn centre(slot: Rect) -> Vec3 {
    (slot.centre() * vec2(1.0, -1.0) / CUBE_POINTS).extend(0.0)
}
