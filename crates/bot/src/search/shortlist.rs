//! Forward pruning for broad floors. A piece has over a thousand placements on a floor of 10 x 10, and judging one
//! reads every column. So a cheap look at the cells round the piece picks the few that are worth judging.

use std::array::from_fn;

use twinwell_rules::Well;

use super::field::{Field, Grid};

/// What a cube costs for each layer under it. The unit is what it earns for each side that touches a cube or a wall.
const LAYER_COST: i32 = 1;
/// What it costs for an empty cell right under it.
const GAP_COST: i32 = 6;

/// Says how snugly a piece lies on one stack.
pub(super) struct Snugness<'a, const N: usize> {
    field: &'a Field<N>,
    /// The four columns beside each column. A wall is a full one.
    sides: [[u32; 4]; N],
}

impl<'a, const N: usize> Snugness<'a, N> {
    pub fn new(grid: &Grid<N>, field: &'a Field<N>) -> Self {
        let mut sides = [[u32::MAX; 4]; N];
        grid.each_pair_of_neighbours(|a, b| {
            let side = if b == a + 1 { 0 } else { 2 };
            sides[a][side] = field.0[b];
            sides[b][side + 1] = field.0[a];
        });
        Self { field, sides }
    }

    /// Higher is better. Each cube is a column and a layer.
    pub fn of(&self, cubes: [(usize, u32); 4]) -> i32 {
        let mut snugness = 0;
        for (column, layer) in cubes {
            let layer = layer.min(31);
            let touches: [u32; 4] = from_fn(|side| (self.sides[column][side] >> layer) & 1);
            snugness += touches.iter().sum::<u32>() as i32 - LAYER_COST * layer as i32;
            let is_over_air = layer > 0 && (self.field.0[column] >> (layer - 1)) & 1 == 0;
            if is_over_air && !cubes.contains(&(column, layer - 1)) {
                snugness -= GAP_COST;
            }
        }
        snugness
    }
}

/// The snuggest few of the placements that it is offered. Of equals, the first stays ahead.
pub(super) struct Shortlist<T> {
    length: usize,
    /// Snuggest first.
    entries: Vec<(i32, T)>,
}

impl<T> Shortlist<T> {
    pub fn new(length: usize) -> Self {
        Self {
            length,
            entries: Vec::with_capacity(length + 1),
        }
    }

    pub fn offer(&mut self, snugness: i32, placement: T) {
        if let Some(&(least, _)) = self.entries.get(self.length - 1)
            && snugness <= least
        {
            return;
        }
        let place = self.entries.partition_point(|&(other, _)| other >= snugness);
        self.entries.insert(place, (snugness, placement));
        self.entries.truncate(self.length);
    }

    pub fn into_placements(self) -> impl Iterator<Item = T> {
        self.entries.into_iter().map(|(_, placement)| placement)
    }
}

/// Whether some empty cell has a cube over it, and beside it a cell that is open to the sky.
pub(super) fn has_overhang(well: &Well) -> bool {
    let width = well.width();
    let floor = (1_u128 << (width * well.depth())) - 1;
    let mut at_left_wall = 0_u128;
    for z in 0..well.depth() {
        at_left_wall |= 1 << (z * width);
    }
    let mut covered = 0;
    for &layer in well.filled().iter().rev() {
        covered |= layer;
        let open = floor & !covered;
        let beside_along_x = ((open << 1) & !at_left_wall) | ((open & !at_left_wall) >> 1);
        let beside_along_z = (open << width) | (open >> width);
        let holes = covered & !layer;
        if holes & (beside_along_x | beside_along_z) != 0 {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use twinwell_rules::Rules;

    use super::*;

    fn well(layers: &[&str]) -> Well {
        Well::from_rows(&Rules::preset("deep").unwrap(), layers).unwrap()
    }

    #[test]
    fn a_piece_is_snug_where_it_touches_much_lies_low_and_covers_nothing() {
        let well = well(&["..../####/..../...."]);
        let grid = Grid::<16>::of(&well);
        let field = grid.field(&well);
        let snugness = Snugness::new(&grid, &field);
        let along_x = |z: usize, layer| snugness.of([0, 1, 2, 3].map(|x| (4 * z + x, layer)));
        assert_eq!(along_x(0, 0), 10, "between the wall and the row");
        assert_eq!(along_x(2, 0), 6, "beside the row");
        assert_eq!(along_x(1, 1), 2 - 4 * LAYER_COST, "on the row");
        let across_the_row = snugness.of([1, 5, 9, 13].map(|column| (column, 1)));
        assert_eq!(across_the_row, 2 - 4 * LAYER_COST - 3 * GAP_COST);
        let upright_in_a_corner = snugness.of([0, 1, 2, 3].map(|layer| (15, layer)));
        assert_eq!(upright_in_a_corner, 8 - 6 * LAYER_COST);
    }

    #[test]
    fn a_shortlist_keeps_the_snuggest_and_of_equals_the_first() {
        let mut shortlist = Shortlist::new(3);
        for (snugness, name) in [(1, 'a'), (5, 'b'), (3, 'c'), (5, 'd'), (3, 'e'), (0, 'f')] {
            shortlist.offer(snugness, name);
        }
        assert_eq!(shortlist.into_placements().collect::<String>(), "bdc");
    }

    #[test]
    fn a_hole_is_an_overhang_only_if_it_is_open_at_a_side() {
        let lid = "...#/..../..../....";
        assert!(has_overhang(&well(&[lid, "##../####/####/####"])));
        assert!(has_overhang(&well(&[lid, "###./###./####/####"])));
        assert!(!has_overhang(&well(&[lid, "###./####/####/####"])));
        // The open cell is the next bit of the layer's word, but at the other wall.
        assert!(!has_overhang(&well(&[lid, "###./.###/####/####"])));
        assert!(!has_overhang(&well(&[lid, lid])));
    }
}
