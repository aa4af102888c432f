//! The falling piece, and the guides that say where it is and where it will land.

use glam::{IVec3, Quat, Vec3};
use twinwell_rules::{Game, Piece};

use super::geometry::WellGeometry;
use super::glass::{OUTSET, Wall, far_walls};
use super::palette::{Style, WHITE, blend, cover, glow, item_material};
use super::tween::PieceTween;
use crate::client::scene_frame::{Beam, LooseCube, Pane, View};

/// How the edges of a piece are drawn.
#[derive(Clone, Copy)]
struct Edge {
    radius: f32,
    whiteness: f32,
    halo: f32,
}

const EDGE: Edge = Edge {
    radius: 0.016,
    whiteness: 0.75,
    halo: 0.0,
};
/// For a piece that is only its outline.
const BARE_EDGE: Edge = Edge {
    radius: 0.022,
    whiteness: 0.2,
    halo: 0.05,
};
const PLAYED_EDGE: Edge = Edge {
    radius: 0.05,
    whiteness: 1.0,
    halo: 0.1,
};

/// From overhead, a solid piece would hide the very place where it lands, so it is only an outline.
pub fn draw(view: &mut View, geometry: &WellGeometry, game: &Game, style: Style, tween: PieceTween, is_overhead: bool) {
    let Some(piece) = game.active() else { return };
    let Some(ghost) = game.ghost() else { return };
    let cubes = cubes_of(&piece, geometry, style, tween);
    let is_outline = is_overhead && !geometry.is_flat();
    for (cube, &cell) in cubes.iter().zip(piece.cells()) {
        // Its outline would lie exactly on the ghost of a landed piece, so it is filled in.
        if !is_outline || piece == ghost {
            let glow = lock_glow(game);
            view.cubes.push(LooseCube { glow, ..*cube });
        }
        if !geometry.is_flat() {
            draw_outline(view, &piece, cell, cube, if is_outline { BARE_EDGE } else { EDGE });
        }
    }
    draw_ghost(view, geometry, &piece, &ghost, style);
    if !geometry.is_flat() {
        if !is_outline {
            draw_drop_lines(view, geometry, &piece, &ghost);
        }
        for wall in far_walls(geometry, view.camera.eye()) {
            draw_silhouette(view, geometry, &piece, &wall);
        }
    }
}

/// A piece where it is going to lock, lit and outlined so that it stands out from the stack.
pub fn draw_played(view: &mut View, geometry: &WellGeometry, piece: &Piece, style: Style) {
    for (cube, &cell) in cubes_of(piece, geometry, style, PieceTween::default())
        .iter()
        .zip(piece.cells())
    {
        view.cubes.push(LooseCube { glow: 0.2, ..*cube });
        view.x_ray_ghosts.push(LooseCube {
            glow: 0.4,
            size: 0.99,
            ..*cube
        });
        draw_outline(view, piece, cell, cube, PLAYED_EDGE);
    }
}

/// The edges of the piece's shape that belong to one of its cubes. They tell it from a stack of its own colour.
fn draw_outline(view: &mut View, piece: &Piece, cell: [i32; 3], cube: &LooseCube, edge: Edge) {
    let Edge {
        radius,
        whiteness,
        halo,
    } = edge;
    let tint = cover(blend(cube.material.colour, WHITE, whiteness), 1.0);
    let has_cube = |offset: IVec3| piece.cells().contains(&(IVec3::from(cell) + offset).into());
    let rotation = Quat::from_array(cube.rotation);
    for axis in 0..3 {
        let along = IVec3::AXES[axis];
        for [u, v] in [[-1, -1], [-1, 1], [1, -1], [1, 1]] {
            let one_side = IVec3::AXES[(axis + 1) % 3] * u;
            let other_side = IVec3::AXES[(axis + 2) % 3] * v;
            // With a neighbour on one side only, the surface runs straight on over this edge.
            let is_corner = has_cube(one_side) == has_cube(other_side) && !has_cube(one_side + other_side);
            if is_corner {
                let point = |end: IVec3| cube.centre + rotation * (one_side + other_side + end).as_vec3() / 2.0;
                view.beams
                    .push(Beam::new(point(-along), point(along), radius, tint).with_halo(halo));
            }
        }
    }
}

fn cubes_of(piece: &Piece, geometry: &WellGeometry, style: Style, tween: PieceTween) -> Vec<LooseCube> {
    let material = style.piece(piece.kind());
    let pivot = geometry.centroid_of(piece);
    let mut cubes = Vec::new();
    for (index, &cell) in piece.cells().iter().enumerate() {
        let centre = pivot + tween.offset + tween.rotation * (geometry.centre_of(cell) - pivot);
        cubes.push(LooseCube {
            rotation: tween.rotation.to_array(),
            ..LooseCube::new(centre, piece.item_on(index).map_or(material, item_material))
        });
    }
    cubes
}

/// The piece whitens as its lock timer runs out.
fn lock_glow(game: &Game) -> f32 {
    let used = match game.lock_timer_ms() {
        Some((rested_ms, allowed_ms)) => rested_ms as f32 / allowed_ms.max(1) as f32,
        None => 0.0,
    };
    0.04 + 0.36 * used
}

fn draw_ghost(view: &mut View, geometry: &WellGeometry, piece: &Piece, ghost: &Piece, style: Style) {
    if style.ghost_percent == 0 {
        return;
    }
    let strength = style.ghost_percent as f32 / 100.0;
    for &cell in ghost.cells() {
        if piece.cells().contains(&cell) {
            continue;
        }
        let cube = LooseCube {
            size: 0.99,
            glow: strength * if geometry.is_flat() { 1.7 } else { 2.5 },
            ..geometry.cube_at(cell, style.piece(piece.kind()))
        };
        view.ghosts.push(cube);
        // The stack may stand in front of the landing place, so a faint copy shows through it.
        if !geometry.is_flat() {
            view.x_ray_ghosts.push(LooseCube {
                glow: 0.8 * strength,
                ..cube
            });
        }
    }
}

/// From under the lowest cube of each column, down to the top of the ghost's.
fn draw_drop_lines(view: &mut View, geometry: &WellGeometry, piece: &Piece, ghost: &Piece) {
    for &[x, y, z] in piece.cells() {
        if piece.cells().contains(&[x, y - 1, z]) {
            continue;
        }
        let column = ghost.cells().iter().filter(|cell| cell[0] == x && cell[2] == z);
        if let Some(ghost_top) = column.map(|cell| cell[1]).max()
            && ghost_top < y - 1
        {
            let start = geometry.centre_of([x, y, z]) - Vec3::Y / 2.0;
            let end = geometry.centre_of([x, ghost_top, z]) + Vec3::Y / 2.0;
            let line = Beam::new(start, end, 0.018, cover(WHITE, 0.25));
            view.beams.push(line.fading_to(cover(WHITE, 0.7)));
        }
    }
}

/// On a far wall: a band for the columns that the piece spans, and its silhouette at its own height.
fn draw_silhouette(view: &mut View, geometry: &WellGeometry, piece: &Piece, wall: &Wall) {
    let along = wall.across.normalize();
    let wall_origin = wall.corner - wall.outward * OUTSET / 2.0;
    let mut squares = Vec::new();
    for &cell in piece.cells() {
        let column = (geometry.centre_of(cell) - wall.corner).dot(along).floor() as i32;
        squares.push((column, cell[1]));
    }
    squares.sort_unstable();
    squares.dedup();

    let (first_column, _) = squares[0];
    let (last_column, _) = squares[squares.len() - 1];
    let (low_corner, _) = piece.bounds();
    let corner = wall_origin + along * first_column as f32;
    let across = along * (last_column - first_column + 1) as f32;
    let up = Vec3::Y * geometry.size.y.min(low_corner[1] as f32);
    let band = Pane::new(corner, across, up, glow(WHITE, 0.075));
    view.panes.push(band.fading_to(glow(WHITE, 0.03)));

    for (column, y) in squares {
        if (y as f32) < geometry.size.y {
            let corner = wall_origin + along * (column as f32 + 0.06) + Vec3::Y * (y as f32 + 0.06);
            let square = Pane::new(corner, along * 0.88, Vec3::Y * 0.88, glow(WHITE, 0.24));
            view.panes.push(square);
        }
    }
}
