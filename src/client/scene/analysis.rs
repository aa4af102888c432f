//! What the picture points out about a stack.

use twinwell_rules::{Game, Well};

/// For each layer of the stack, the empty cells that have a cube somewhere above them, as in `Well::filled`.
pub fn buried_holes(well: &Well) -> Vec<u128> {
    let mut holes = vec![0; well.filled().len()];
    let mut covered = 0;
    for (y, &filled) in well.filled().iter().enumerate().rev() {
        holes[y] = covered & !filled;
        covered |= filled;
    }
    holes
}

/// Whether the stack, with the garbage that is coming, reaches four fifths of the way to the rim.
pub fn is_in_danger(game: &Game) -> bool {
    let well = game.well();
    let height = well.filled().len() as u64 + u64::from(game.pending());
    game.active().is_some() && 5 * height >= 4 * well.height() as u64
}
