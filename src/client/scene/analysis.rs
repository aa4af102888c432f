//! What the picture points out about a stack.

use twinwell_game::holes::{holes, holes_added, layers_with};
use twinwell_rules::{Game, Well};

/// For each layer of the stack, the empty cells that have a cube somewhere above them, as in `Well::filled`.
pub fn buried_holes(well: &Well) -> Vec<u128> {
    holes(well.filled())
}

/// The stack's layers once the falling piece has landed, before any of them clears.
pub fn layers_after_drop(game: &Game) -> Vec<u128> {
    match game.ghost() {
        Some(ghost) => layers_with(game.well(), &ghost),
        None => game.well().filled().to_vec(),
    }
}

/// The holes that a hard drop would add.
pub fn new_holes(game: &Game) -> Vec<u128> {
    holes_added(game.well(), &layers_after_drop(game))
}

/// The cells whose bits are set, from the floor up.
pub fn cells_of(layers: &[u128], well: &Well) -> Vec<[i32; 3]> {
    let mut cells = Vec::new();
    for (y, layer) in (0..).zip(layers) {
        for bit in 0..well.width() * well.depth() {
            if (layer >> bit) & 1 == 1 {
                cells.push([bit % well.width(), y, bit / well.width()]);
            }
        }
    }
    cells
}

/// Whether the stack, with the garbage that is coming, reaches four fifths of the way to the rim.
pub fn is_in_danger(game: &Game) -> bool {
    let well = game.well();
    let height = well.filled().len() as u64 + u64::from(game.pending());
    game.active().is_some() && 5 * height >= 4 * well.height() as u64
}
