//! A stack's holes: the empty cells that have a cube somewhere above them.

use twinwell_rules::{Piece, Well};

/// The holes of each layer. Both are one word for each layer, from the floor up, as in `Well::filled`.
pub fn holes(layers: &[u128]) -> Vec<u128> {
    let mut holes = vec![0; layers.len()];
    let mut covered = 0;
    for (y, &filled) in layers.iter().enumerate().rev() {
        holes[y] = covered & !filled;
        covered |= filled;
    }
    holes
}

/// The stack's layers once a piece has locked, before any of them clears.
pub fn layers_with(well: &Well, piece: &Piece) -> Vec<u128> {
    let mut layers = well.filled().to_vec();
    for &[x, y, z] in piece.cells() {
        layers.resize(layers.len().max(y as usize + 1), 0);
        layers[y as usize] |= 1 << (z * well.width() + x);
    }
    layers
}

pub fn is_full(layer: u128, well: &Well) -> bool {
    layer.count_ones() as i32 == well.width() * well.depth()
}

/// The holes that a piece adds by locking. A layer that it completes goes, and so buries nothing.
pub fn holes_added(well: &Well, piece: &Piece) -> Vec<u128> {
    let layers = layers_with(well, piece);
    let old_holes = holes(well.filled());
    let mut added = vec![0; layers.len()];
    let mut covered = 0;
    for (y, &filled) in layers.iter().enumerate().rev() {
        if !is_full(filled, well) {
            added[y] = covered & !filled & !old_holes.get(y).unwrap_or(&0);
            covered |= filled;
        }
    }
    added
}

pub fn count_cells(layers: &[u128]) -> u32 {
    layers.iter().map(|layer| layer.count_ones()).sum()
}
