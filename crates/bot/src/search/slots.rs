//! Seeing places for a T-spin in a flat stack, before the T has come.

use super::field::{Field, Grid, height};

/// Whether some empty cell has a cube on it and open air beside it. Every slot has such a cell, and most stacks none.
fn has_overhang<const N: usize>(grid: &Grid<N>, field: &Field<N>, heights: &[i32; N]) -> bool {
    let open_air = heights.map(|height| u32::MAX.checked_shl(height as u32).unwrap_or(0));
    let mut overhung = 0;
    for x in 0..N {
        let under_a_cube = (field.0[x] >> 1) & !field.0[x];
        let air_on_the_right = open_air[(x + 1) % N] & grid.has_right[x];
        let air_on_the_left = open_air[x.saturating_sub(1)];
        overhung |= under_a_cube & (air_on_the_right | air_on_the_left);
    }
    overhung != 0
}

/// The stack with a T in the slot that fills the most lines, and no line cleared yet.
pub(super) fn filled_slot<const N: usize>(grid: &Grid<N>, field: &Field<N>, heights: &[i32; N]) -> Option<Field<N>> {
    if !has_overhang(grid, field, heights) {
        return None;
    }
    let width = grid.width.min(N);
    // So many of a column's cells, from this layer up.
    let bits = |x: usize, from: i32, count: u32| (field.0[x] >> from.min(31)) & ((1 << count) - 1);
    let mut best = None;
    let mut most_lines = 0;
    // The T is given as the cells that it fills in each of its columns, from layer `y` up.
    let mut offer = |t: [(usize, u32); 3], y: i32| {
        let mut after = *field;
        for (x, cells) in t {
            after.0[x] |= cells << y;
        }
        let lines = grid.full_layers(&after).count_ones();
        if best.is_none() || lines > most_lines {
            best = Some(after);
            most_lines = lines;
        }
    };
    // Each slot has its roof on the higher of two neighbours, and is entered from the side of the lower.
    for x in 1..width {
        let (high, low) = match heights[x - 1] - heights[x] {
            2.. => (x - 1, x),
            ..=-2 => (x, x - 1),
            _ => continue,
        };
        // The column that is so many steps past the low one, away from the roof.
        let onward = |steps: usize| (low + steps * low).checked_sub(steps * high).filter(|&x| x < width);
        let Some(beyond) = onward(1) else { continue };
        // The T points down into the low column:   # . .
        //                                          T T T
        //                                          # T #
        let y = heights[beyond] - 1;
        if y >= heights[low] && bits(high, y, 3) == 0b101 {
            offer([(high, 0b010), (low, 0b011), (beyond, 0b010)], y);
        }
        // It is kicked down under the roof:        # . . .
        //                                          . . . .
        //                                          T #
        //                                          T T
        //                                          T #
        let y = heights[low] - 3;
        if y >= 0
            && bits(high, y, 5) == 0b10000
            && bits(low, y, 3) == 0b101
            && onward(2).is_some_and(|last| heights[last].max(heights[beyond]) <= heights[low])
        {
            offer([(high, 0b111), (low, 0b010), (low, 0)], y);
        }
    }
    best
}

/// The lines that a T-spin into the best slot would clear.
pub(super) fn lines_of_slot<const N: usize>(grid: &Grid<N>, field: &Field<N>) -> u32 {
    match filled_slot(grid, field, &field.0.map(height)) {
        Some(filled) => grid.full_layers(&filled).count_ones(),
        None => 0,
    }
}

/// Whether the shaft opens into a notch three wide, over a row that a T's point would complete.
pub(super) fn has_notch<const N: usize>(grid: &Grid<N>, heights: &[i32; N], shaft: usize, ready: u32) -> bool {
    (1..grid.width - 1).contains(&shaft)
        && heights[shaft - 1] == heights[shaft + 1]
        && heights[shaft - 1] > heights[shaft]
        && (ready >> (heights[shaft - 1] - 1)) & 1 == 1
}
