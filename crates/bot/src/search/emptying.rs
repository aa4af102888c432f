//! Seeing that a flat well could be emptied, before the pieces for it have come.

use super::field::{Field, Grid, height, union};

/// A stack any higher takes more pieces to empty than a search can foresee.
const HIGHEST_STACK: i32 = 6;
const CUBES: i32 = 4;

/// The fewest pieces that could empty the well, going only by how many cells there are to fill. `None` if it is far off.
pub(super) fn pieces_to_empty<const N: usize>(grid: &Grid<N>, field: &Field<N>) -> Option<i32> {
    let top = height(union(&field.0));
    if top == 0 || top > HIGHEST_STACK {
        return None;
    }
    (top..=HIGHEST_STACK).find_map(|rows| pieces_to_fill(grid, field, rows))
}

/// `None` unless each walled-off part of these rows has room for a whole number of pieces.
fn pieces_to_fill<const N: usize>(grid: &Grid<N>, field: &Field<N>, rows: i32) -> Option<i32> {
    let all_rows = (1 << rows) - 1;
    let mut empty_cells = 0;
    let mut column_before = all_rows;
    for &column in &field.0[..grid.width.min(N)] {
        // No piece can lie across two columns that between them have a cube in every row.
        let is_walled_off = column_before | column == all_rows;
        if is_walled_off && empty_cells % CUBES != 0 {
            return None;
        }
        empty_cells += rows - column.count_ones() as i32;
        column_before = column;
    }
    (empty_cells % CUBES == 0).then_some(empty_cells / CUBES)
}

#[cfg(test)]
mod tests {
    use twinwell_rules::{Rules, Well};

    use super::*;

    fn pieces(rows: &[&str]) -> Option<i32> {
        let well = Well::from_rows(&Rules::default(), rows).unwrap();
        let grid = Grid::<12>::of(&well);
        pieces_to_empty(&grid, &grid.field(&well))
    }

    #[test]
    fn the_cells_left_must_make_whole_pieces_on_each_side_of_a_wall() {
        assert_eq!(pieces(&["####..####"; 2]), Some(1));
        assert_eq!(pieces(&["########.."]), Some(3), "over two rows");
        assert_eq!(pieces(&[".########."; 2]), Some(6), "over four rows");
        assert_eq!(pieces(&["#########."]), None, "an odd number of cubes");
    }
}
