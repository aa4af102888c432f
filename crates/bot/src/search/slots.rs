//! Seeing places for a T-spin in a flat stack, before the T has come.

use super::field::{Field, Grid};

/// The stack with a T in its first slot, and no line cleared yet.
pub(super) fn filled_slot<const N: usize>(grid: &Grid<N>, field: &Field<N>, heights: &[i32; N]) -> Option<Field<N>> {
    // Every slot has an empty cell under a cube, with open air beside it. Most stacks have none.
    let open = heights.map(|height| u32::MAX.checked_shl(height as u32).unwrap_or(0));
    let is_overhung =
        |x: usize| field.0[x] >> 1 & !field.0[x] & (open[(x + 1) % N] & grid.has_right[x] | open[x.max(1) - 1]);
    if (0..N).fold(0, |any, x| any | is_overhung(x)) == 0 {
        return None;
    }
    let (width, mut best) = (grid.width.min(N), None);
    let bits = |x: usize, from: i32, count: u32| field.0[x] >> from.min(31) & ((1 << count) - 1);
    let mut offer = |cubes: [(usize, u32); 3], y: i32| {
        let mut after = *field;
        cubes.into_iter().for_each(|(x, bits)| after.0[x] |= bits << y);
        let lines = grid.full_layers(&after).count_ones();
        if best.is_none_or(|(most, _)| lines > most) {
            best = Some((lines, after));
        }
    };
    // Each slot has its roof on the higher of two neighbours, and is entered from the side of the lower.
    for x in 1..width {
        let (high, low) = match heights[x - 1] - heights[x] {
            2.. => (x - 1, x),
            ..=-2 => (x, x - 1),
            _ => continue,
        };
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
    best.map(|(_, after)| after)
}

/// Whether the shaft opens into a notch three wide, over a row that a T's point would complete.
pub(super) fn has_notch<const N: usize>(grid: &Grid<N>, heights: &[i32; N], shaft: usize, ready: u32) -> bool {
    (1..grid.width - 1).contains(&shaft)
        && heights[shaft - 1] == heights[shaft + 1]
        && heights[shaft - 1] > heights[shaft]
        && ready >> (heights[shaft - 1] - 1) & 1 == 1
}
