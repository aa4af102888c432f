//! Marks in a well: a hint, the cell to be painted, and the holes that a drop would make.

use glam::{Quat, Vec3};
use twinwell_render::Material;
use twinwell_rules::{Game, Piece};

use super::analysis::{cells_of, new_holes};
use super::geometry::WellGeometry;
use super::palette::{FRIENDLY, HOLE, WHITE, cover};
use crate::client::scene_frame::{Beam, LooseCube, Tile, View};

/// Small bright cubes, joined by rods, so that the hint reads as one piece and the ghost shows round it.
pub fn draw_hint(view: &mut View, geometry: &WellGeometry, piece: &Piece) {
    let centres: Vec<Vec3> = piece.cells().iter().map(|&cell| geometry.centre_of(cell)).collect();
    for (index, &centre) in centres.iter().enumerate() {
        view.x_rays.push(LooseCube {
            size: 0.5,
            glow: 2.2,
            ..LooseCube::new(centre, Material::new(FRIENDLY, Tile::Plain))
        });
        for &earlier in &centres[..index] {
            let are_neighbours = earlier.distance_squared(centre) < 1.1;
            if are_neighbours {
                let rod = Beam::new(centre, earlier, 0.06, cover(FRIENDLY, 0.9));
                view.beams.push(rod.with_halo(0.2));
            }
        }
    }
}

pub fn draw_cursor(view: &mut View, geometry: &WellGeometry, cell: [i32; 3]) {
    view.x_rays.push(LooseCube {
        size: 1.02,
        glow: 0.9,
        ..geometry.cube_at(cell, Material::new(WHITE, Tile::Plain))
    });
}

/// A mark in each cell that a hard drop would bury. They show through the ghost and the stack.
pub fn draw_new_holes(view: &mut View, geometry: &WellGeometry, game: &Game) {
    for hole in cells_of(&new_holes(game), game.well()) {
        let mark = hole_mark(geometry.centre_of(hole), 0.62);
        view.x_rays.push(LooseCube { glow: 3.2, ..mark });
    }
}

/// A cube that stands on one corner, so that its shape says what it is as well as its colour.
pub fn hole_mark(centre: Vec3, scale: f32) -> LooseCube {
    LooseCube {
        size: 0.46 * scale,
        rotation: Quat::from_rotation_arc(Vec3::ONE.normalize(), Vec3::Y).to_array(),
        glow: 0.45,
        ..LooseCube::new(centre, Material::new(HOLE, Tile::Plain))
    }
}
