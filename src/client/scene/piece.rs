//! The falling piece, and the guides that say where it is and where it will land.

use glam::{Quat, Vec3};
use twinwell_rules::{Game, Piece};

use super::glass::{OUTSET, far_walls};
use super::palette::{DANGER, FRIENDLY, Style, WHITE, blend, cover, glow, item_paint};
use super::site::{Site, buried_holes};
use crate::client::scene_frame::{Beam, LooseCube, Pane, Tile, View};
use crate::render::Material;

/// What is left of a turn that the rules have already made, for the eye to follow.
#[derive(Clone, Copy, Debug, Default)]
pub struct Swing {
    pub rotation: Quat,
    pub offset: Vec3,
}

/// From `overhead`, a solid piece would hide the very place where it lands, so it is drawn see-through.
pub fn draw(view: &mut View, site: &Site, game: &Game, style: Style, swing: Swing, overhead: bool) {
    let (Some(piece), Some(ghost)) = (game.active(), game.ghost()) else {
        return;
    };
    let own = style.piece(piece.kind());
    // Among cubes that are coloured by layer, the falling piece is the pale one.
    let paint = if site.is_flat() {
        own
    } else {
        Material {
            colour: blend(own.colour, WHITE, 0.72),
            ..own
        }
    };
    // It whitens as its lock timer runs out.
    let glow = 0.04
        + 0.36
            * game
                .lock_timer_ms()
                .map_or(0.0, |(rested, allowed)| rested as f32 / allowed.max(1) as f32);
    let middle = site.middle_of(&piece);
    let (list, glow) = if overhead && !site.is_flat() {
        (&mut view.x_rays, 0.6)
    } else {
        (&mut view.cubes, glow)
    };
    list.extend(piece.cells().iter().enumerate().map(|(index, &cell)| {
        let centre = middle + swing.offset + swing.rotation * (site.centre_of(cell) - middle);
        let paint = piece.item_on(index).map_or(paint, item_paint);
        LooseCube {
            rotation: swing.rotation.to_array(),
            glow,
            ..LooseCube::new(centre, paint)
        }
    }));

    for &cell in ghost.cells().iter().filter(|cell| !piece.cells().contains(cell)) {
        let paint = style.locked(site.is_flat(), cell[1], Some(piece.kind()), None);
        let cube = LooseCube {
            size: 0.94,
            glow: 0.72,
            ..LooseCube::new(site.centre_of(cell), paint)
        };
        view.ghosts.push(cube);
        if !site.is_flat() {
            // The stack may stand in front of the landing place.
            view.x_rays.push(LooseCube {
                glow: 0.2,
                material: Material { colour: WHITE, ..paint },
                ..cube
            });
        }
    }
    if !site.is_flat() {
        drop_lines(view, site, &piece, &ghost);
        footprints(view, site, &piece);
    }
}

/// From under the lowest cube of each column, down to the top of the ghost's.
fn drop_lines(view: &mut View, site: &Site, piece: &Piece, ghost: &Piece) {
    for &[x, y, z] in piece
        .cells()
        .iter()
        .filter(|&&[x, y, z]| !piece.cells().contains(&[x, y - 1, z]))
    {
        let column = ghost.cells().iter().filter(|cell| (cell[0], cell[2]) == (x, z));
        if let Some(&top) = column.max_by_key(|cell| cell[1]).filter(|top| top[1] < y - 1) {
            let (start, end) = (
                site.centre_of([x, y, z]) - Vec3::Y / 2.0,
                site.centre_of(top) + Vec3::Y / 2.0,
            );
            view.beams
                .push(Beam::new(start, end, 0.018, cover(WHITE, 0.25)).fading_to(cover(WHITE, 0.7)));
        }
    }
}

/// On each far wall: a band for the columns that the piece spans, and its silhouette at its own height.
fn footprints(view: &mut View, site: &Site, piece: &Piece) {
    for wall in far_walls(site, view.camera.eye) {
        let (along, foot) = (wall.across.normalize(), wall.corner - wall.outward * OUTSET / 2.0);
        let on_wall = |&cell: &[i32; 3]| ((site.centre_of(cell) - wall.corner).dot(along).floor() as i32, cell[1]);
        let mut squares: Vec<(i32, i32)> = piece.cells().iter().map(on_wall).collect();
        squares.sort_unstable();
        squares.dedup();
        let (first, last) = (squares[0].0 as f32, squares[squares.len() - 1].0 as f32);
        let height = site.size.y.min(piece.bounds().0[1] as f32);
        let band = Pane::new(
            foot + along * first,
            along * (last - first + 1.0),
            Vec3::Y * height,
            glow(WHITE, 0.075),
        );
        view.panes.push(band.fading_to(glow(WHITE, 0.03)));
        view.panes.extend(
            squares
                .iter()
                .filter(|&&(_, y)| (y as f32) < site.size.y)
                .map(|&(column, y)| {
                    let corner = foot + along * (column as f32 + 0.06) + Vec3::Y * (y as f32 + 0.06);
                    Pane::new(corner, along * 0.88, Vec3::Y * 0.88, glow(WHITE, 0.24))
                }),
        );
    }
}

/// Small bright cubes, joined by rods, so that the hint reads as one piece and the ghost shows round it.
pub fn hint(view: &mut View, site: &Site, piece: &Piece) {
    let centres: Vec<Vec3> = piece.cells().iter().map(|&cell| site.centre_of(cell)).collect();
    for (index, &centre) in centres.iter().enumerate() {
        view.x_rays.push(LooseCube {
            size: 0.5,
            glow: 2.2,
            ..LooseCube::new(centre, Material::new(FRIENDLY, Tile::Plain))
        });
        let neighbours = centres[..index]
            .iter()
            .filter(|other| other.distance_squared(centre) < 1.1);
        view.beams
            .extend(neighbours.map(|&other| Beam::new(centre, other, 0.06, cover(FRIENDLY, 0.9)).with_halo(0.2)));
    }
}

/// Darkens the stack, and shows every buried hole through it.
pub fn x_ray(view: &mut View, site: &Site, game: &Game, style: Style) {
    let (well, eye) = (game.well(), view.camera.eye);
    let (foot, height) = (site.ring(0.0, OUTSET), well.filled().len() as f32 + OUTSET);
    let shade = cover([4, 6, 18], 0.72);
    for side in 0..4 {
        let across = foot[(side + 1) % 4] - foot[side];
        if Vec3::Y.cross(across).dot(eye - foot[side]) > 0.0 {
            view.panes.push(Pane::new(foot[side], across, Vec3::Y * height, shade));
        }
    }
    view.panes.push(Pane::new(
        foot[0].with_y(height),
        foot[1] - foot[0],
        foot[3] - foot[0],
        shade,
    ));

    let mut holes = Vec::new();
    for (y, layer) in (0..).zip(buried_holes(well)) {
        for bit in (0..well.width() * well.depth()).filter(|bit| layer >> bit & 1 == 1) {
            let centre = site.centre_of([bit % well.width(), y, bit / well.width()]);
            holes.push(LooseCube {
                glow: 0.9,
                ..LooseCube::new(centre, style.layer(y))
            });
            holes.push(LooseCube {
                size: 0.4,
                glow: 2.4,
                ..LooseCube::new(centre, Material::new(DANGER, Tile::Plain))
            });
        }
    }
    // With no depth test, the order is all that sorts them.
    holes.sort_by(|a, b| {
        b.centre
            .distance_squared(eye)
            .total_cmp(&a.centre.distance_squared(eye))
    });
    view.x_rays.extend(holes);
}
