//! A stack's holes: the empty cells that have a cube somewhere above them.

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

pub fn count_cells(layers: &[u128]) -> u32 {
    layers.iter().map(|layer| layer.count_ones()).sum()
}
