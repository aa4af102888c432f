//! Which poses fit well at one spot of the stack. It looks at no other spot and no later piece.

use twinwell_rules::{Piece, Well};

use super::pose::{Column, Target};
use crate::holes::{count_cells, holes_added, is_full, layers_with};

/// Stepping through more than this takes longer than turning the piece by hand.
const MOST_FITS: usize = 6;
/// The worth of a cleared layer, of a face that touches the stack or a wall, and of a cube that is one layer higher.
const LAYER: i32 = 12;
const CONTACT: i32 = 1;
const HEIGHT: i32 = -2;
const FACES: [[i32; 3]; 5] = [[-1, 0, 0], [1, 0, 0], [0, 0, -1], [0, 0, 1], [0, -1, 0]];

struct Fit {
    target: Target,
    new_holes: u32,
    worth: i32,
}

/// Of the landings that cover a column of `spot`, the best one of each pose, best first. A pose that buries more holes
/// than another is left out. Of equals, the earlier wins.
pub(super) fn best_fits(well: &Well, spot: &[Column], landings: impl Iterator<Item = Piece>) -> Vec<Target> {
    let mut fits = Vec::new();
    for piece in landings {
        if piece.cells().iter().any(|&[x, _, z]| spot.contains(&[x, z])) {
            fits.push(Fit::of(well, &piece));
        }
    }
    fits.sort_by_key(|fit| (fit.new_holes, -fit.worth));
    let fewest_holes = fits.first().map_or(0, |best| best.new_holes);

    let mut targets: Vec<Target> = Vec::new();
    for fit in fits {
        let is_new_pose = targets.iter().all(|known| known.pose != fit.target.pose);
        if fit.new_holes == fewest_holes && is_new_pose && targets.len() < MOST_FITS {
            targets.push(fit.target);
        }
    }
    targets
}

impl Fit {
    fn of(well: &Well, piece: &Piece) -> Self {
        let mut worth = 0;
        for &[x, y, z] in piece.cells() {
            worth += HEIGHT * y;
            for [dx, dy, dz] in FACES {
                if !well.is_free([x + dx, y + dy, z + dz]) {
                    worth += CONTACT;
                }
            }
        }
        let layers = layers_with(well, piece);
        for &layer in &layers {
            if is_full(layer, well) {
                worth += LAYER;
            }
        }
        Self {
            target: Target::of(piece),
            new_holes: count_cells(&holes_added(well, &layers)),
            worth,
        }
    }
}
