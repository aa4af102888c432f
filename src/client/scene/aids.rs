//! What a player can ask to see: a hint, and an X-ray of the stack.

use glam::Vec3;
use twinwell_render::Material;
use twinwell_rules::{Piece, Well};

use super::analysis::buried_holes;
use super::geometry::WellGeometry;
use super::glass::OUTSET;
use super::palette::{DANGER, FRIENDLY, Style, cover};
use crate::client::scene_frame::{Beam, LooseCube, Pane, Tile, View};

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

/// Darkens the stack, and shows every buried hole through it.
pub fn draw_x_ray(view: &mut View, geometry: &WellGeometry, well: &Well, style: Style) {
    darken_stack(view, geometry, well.filled().len() as f32 + OUTSET);

    let mut marks = Vec::new();
    for (y, holes) in (0..).zip(buried_holes(well)) {
        for bit in 0..well.width() * well.depth() {
            if (holes >> bit) & 1 == 0 {
                continue;
            }
            let centre = geometry.centre_of([bit % well.width(), y, bit / well.width()]);
            marks.push(LooseCube {
                glow: 0.9,
                ..LooseCube::new(centre, style.layer(y))
            });
            marks.push(LooseCube {
                size: 0.4,
                glow: 2.4,
                ..LooseCube::new(centre, Material::new(DANGER, Tile::Plain))
            });
        }
    }
    // With no depth test, the order is all that sorts them: furthest first.
    let distance = |cube: &LooseCube| cube.centre.distance_squared(view.camera.eye());
    marks.sort_by(|one, other| distance(other).total_cmp(&distance(one)));
    view.x_rays.extend(marks);
}

/// Dark panes on the near sides and the top of a box round the stack.
fn darken_stack(view: &mut View, geometry: &WellGeometry, height: f32) {
    let shade = cover([4, 6, 18], 0.72);
    let edges = geometry.edges(0.0, OUTSET);
    for edge in edges {
        if edge.faces(view.camera.eye()) {
            view.panes
                .push(Pane::new(edge.start, edge.span(), Vec3::Y * height, shade));
        }
    }
    let [back, right, ..] = edges;
    let lid = Pane::new(back.start.with_y(height), back.span(), right.span(), shade);
    view.panes.push(lid);
}
