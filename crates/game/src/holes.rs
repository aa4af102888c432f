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

/// The holes that a lock adds, given the [layers after it](layers_with). A layer that it completes goes, and so buries nothing.
pub fn holes_added(well: &Well, layers: &[u128]) -> Vec<u128> {
    let emptied_if_full = |&layer: &u128| if is_full(layer, well) { 0 } else { layer };
    let staying: Vec<u128> = layers.iter().map(emptied_if_full).collect();
    let old_holes = holes(well.filled());
    let mut added = holes(&staying);
    for (y, layer) in added.iter_mut().enumerate() {
        *layer &= !layers[y] & !old_holes.get(y).unwrap_or(&0);
    }
    added
}

pub fn count_cells(layers: &[u128]) -> u32 {
    layers.iter().map(|layer| layer.count_ones()).sum()
}

#[cfg(test)]
mod tests {
    use twinwell_rules::{Rules, Value};

    use super::*;

    /// In a well four cells wide. Rows are given from the top, and the answer is from the floor up.
    fn added(before: &[&str], after: &[&str]) -> Vec<u128> {
        let rules = Rules::default().with([("width", Value::Number(4))]).unwrap();
        let well = |rows| Well::from_rows(&rules, rows).unwrap();
        let mut layers = Vec::new();
        for row in after.iter().rev() {
            layers.push(
                row.chars()
                    .rev()
                    .fold(0, |bits, cell| bits << 1 | u128::from(cell == '#')),
            );
        }
        holes_added(&well(before), &layers)
    }

    #[test]
    fn only_a_cell_that_is_newly_covered_is_added() {
        assert_eq!(added(&["#...", ".#.."], &["####", "#...", ".#.."]), [0, 0, 0]);
        assert_eq!(added(&["#...", ".#.."], &["#.##", "#...", ".#.."]), [0b1100, 0b1100, 0]);
    }

    #[test]
    fn a_completed_layer_neither_buries_nor_is_buried() {
        assert_eq!(added(&["##..", "###."], &["..##", "####", "###."]), [0b1000, 0, 0]);
        assert_eq!(added(&["##..", "###."], &["###.", "####", "###."]), [0, 0, 0]);
    }
}
