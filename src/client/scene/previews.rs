//! The cubes in a player's HUD: the held piece, the coming pieces and the banked items.

use glam::camera::rh::proj::opengl::orthographic;
use glam::{IVec3, Quat, Vec2, Vec3, vec2};
use twinwell_gl::Viewport;
use twinwell_render::{Camera, Material};
use twinwell_rules::{Game, Piece};

use super::orbit::world_from_view;
use super::palette::{GARBAGE, Style, item_material};
use super::{Layout, Orbit, Panel, Rect};
use crate::client::scene_frame::LooseCube;

/// The HUD's world has its origin at the picture's top left, and a cube of this many points as its unit.
const CUBE_POINTS: f32 = 18.0;
/// A slot is this many of its cubes wide.
const SLOT_CUBES: f32 = 4.8;
/// And at least this many high, so that pieces in slots of one size are of one size. A 3D piece is seen from above too.
const FLAT_SLOT_ROWS: f32 = 2.6;
const VOLUMETRIC_SLOT_ROWS: f32 = 3.5;
/// The eye is so far off that the shading hardly changes across the picture.
const EYE_DISTANCE: f32 = 400.0;
/// The yaw and pitch for something flat: just enough to show that it is made of cubes.
const FRONT_ANGLES: Vec2 = vec2(10.0, 12.0);

pub fn camera(layout: &Layout, viewport: Viewport) -> Camera {
    let size = layout.size / CUBE_POINTS;
    // The far plane is so far off that these cubes get the very nearest depths, and nothing in the world hides them.
    let clip_from_world = orthographic(0.0, size.x, -size.y, 0.0, -4.0, 2000.0);
    let eye = (size * vec2(0.5, -0.5)).extend(EYE_DISTANCE);
    let focal_px = EYE_DISTANCE * CUBE_POINTS * layout.pixels_per_point;
    Camera::from_matrix(viewport, clip_from_world, eye, focal_px)
}

pub fn draw(cubes: &mut Vec<LooseCube>, panel: &Panel, game: &Game, orbit: &Orbit, style: Style) {
    let rotation = world_from_view(viewing_angles(game, orbit)).inverse();
    let least_rows = if game.rules().is_flat() {
        FLAT_SLOT_ROWS
    } else {
        VOLUMETRIC_SLOT_ROWS
    };
    if let Some(slot) = panel.hold
        && let Some(held) = game.held()
    {
        let mut material = style.piece(held.kind());
        if !game.may_hold() {
            material.colour = GARBAGE;
        }
        draw_piece(cubes, held, slot, least_rows, rotation, material);
    }
    for (&slot, piece) in panel.previews.iter().zip(game.previews()) {
        draw_piece(cubes, piece, slot, least_rows, rotation, style.piece(piece.kind()));
    }
    for (&slot, &item) in panel.items.iter().zip(game.banked_items()) {
        cubes.push(LooseCube {
            size: 0.72 * slot.size().x / CUBE_POINTS,
            rotation: world_from_view(FRONT_ANGLES).inverse().to_array(),
            ..LooseCube::new(centre_of(slot), item_material(item))
        });
    }
}

/// Pieces are shown from the side that the well is seen from, so each looks as it will when it spawns.
fn viewing_angles(game: &Game, orbit: &Orbit) -> Vec2 {
    if !game.rules().is_flat() {
        let angles = orbit.angles();
        angles.with_y(angles.y.clamp(30.0, 42.0))
    } else if orbit.facing().right() == IVec3::X {
        FRONT_ANGLES
    } else {
        FRONT_ANGLES + vec2(180.0, 0.0)
    }
}

/// In the middle of its slot, and shrunk if it is too tall for that.
fn draw_piece(
    cubes: &mut Vec<LooseCube>,
    piece: Piece,
    slot: Rect,
    least_rows: f32,
    rotation: Quat,
    material: Material,
) {
    let (low, high) = piece.bounds();
    let low = IVec3::from(low).as_vec3();
    let high = IVec3::from(high).as_vec3();
    let rows = least_rows.max(high.y - low.y + 1.6);
    let size = (slot.size() / CUBE_POINTS / vec2(SLOT_CUBES, rows)).min_element();
    for (index, &cell) in piece.cells().iter().enumerate() {
        let offset = IVec3::from(cell).as_vec3() - low.midpoint(high);
        let centre = centre_of(slot) + rotation * offset * size;
        cubes.push(LooseCube {
            size,
            rotation: rotation.to_array(),
            ..LooseCube::new(centre, piece.item_on(index).map_or(material, item_material))
        });
    }
}

fn centre_of(slot: Rect) -> Vec3 {
    (slot.centre() * vec2(1.0, -1.0) / CUBE_POINTS).extend(0.0)
}
