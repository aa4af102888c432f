//! What a stack is worth, by its shape alone.
//!
//! This runs for every node. An index that is taken modulo its array's length is already in range: the remainder only
//! lets the compiler leave out the check.

use std::array::from_fn;

use super::field::{Field, Grid, height, roof, union};
use super::{emptying, slots};
use crate::weights::Weights;

/// A bag brings a T about this often.
pub(super) const USUAL_WAIT_FOR_T: i32 = 7;
/// The well is near to empty when it could be within fewer pieces than this.
const FAR_FROM_EMPTY: i32 = 8;
const WIDEST_FLAT_WELL: usize = 16;

pub(super) struct Evaluator<'a, const N: usize> {
    grid: &'a Grid<N>,
    weights: &'a Weights,
    /// The worth of each difference in height between neighbours.
    steps: [i64; 64],
}

impl<'a, const N: usize> Evaluator<'a, N> {
    pub fn new(grid: &'a Grid<N>, weights: &'a Weights) -> Self {
        let table = [0, weights.step_1, weights.step_2, weights.step_3];
        let step = |size: usize| i64::from(table[size.min(3)] + weights.step_more * size.saturating_sub(3) as i32);
        Self {
            grid,
            weights,
            steps: from_fn(step),
        }
    }

    /// `lift` is the garbage that is, or will be, under it. `pieces_to_t` is `None` if spins are not played for.
    pub fn worth(&self, field: &Field<N>, lift: i32, pieces_to_t: Option<i32>) -> i64 {
        let weights = self.weights;
        let rim = self.grid.rim;
        let mut field = *field;
        let mut heights = field.0.map(height);
        let top = lift + height(union(&field.0));
        let mut worth = times(weights.top, top)
            + times(weights.top_half, (top - rim / 2).max(0))
            + times(weights.top_quarter, (top - rim * 3 / 4).max(0));
        // Up to two slots count. A slot's overhang is no fault, so the rest is judged as it will be once the T is in.
        if let Some(first_wait) = pieces_to_t {
            for wait in [first_wait, USUAL_WAIT_FOR_T] {
                let Some(mut after) = slots::filled_slot(self.grid, &field, &heights) else {
                    break;
                };
                let lines = self.grid.clear(&mut after) as usize;
                worth += i64::from([weights.slot_0, weights.slot_1, weights.slot_2, weights.slot_3][lines.min(3)]);
                if lines < 2 {
                    break;
                }
                worth += times(weights.slot_wait, wait);
                field = after;
                heights = after.0.map(height);
            }
        }
        if weights.altitude != 0 {
            worth += times(weights.altitude, altitude(&heights));
        }
        worth
            + times(weights.breaks, self.breaks(&field))
            + self.holes(&field)
            + self.surface(&field, &heights, pieces_to_t.is_some())
    }

    /// The worth of a flat stack's chance of being cleared whole.
    pub fn emptying(&self, field: &Field<N>) -> i64 {
        if self.weights.emptying == 0 {
            return 0;
        }
        match emptying::pieces_to_empty(self.grid, field) {
            Some(pieces) => times(self.weights.emptying, (FAR_FROM_EMPTY - pieces).max(0)),
            None => 0,
        }
    }

    /// The places where a cube has an empty cell beside it.
    fn breaks(&self, Field(columns): &Field<N>) -> i32 {
        let grid = self.grid;
        let along_x: [u32; N] = from_fn(|at| (columns[at] ^ columns[(at + 1) % N]) & grid.has_right[at]);
        let mut breaks = count_cells(along_x);
        if grid.depth > 1 {
            for at in grid.width..grid.columns {
                breaks += (columns[at] ^ columns[at - grid.width]).count_ones() as i32;
            }
        } else {
            // A flat well's walls count as cubes, up to the top of the stack. One word holds both, to be counted at once.
            let stack = roof(union(columns));
            let at_left_wall = u64::from(stack & !columns[0]);
            let at_right_wall = u64::from(stack & !columns[grid.width - 1]);
            breaks += ((at_left_wall << 32) | at_right_wall).count_ones() as i32;
        }
        breaks
    }

    /// The worth of the holes, and of the cubes that are in the way of digging them out.
    fn holes(&self, Field(columns): &Field<N>) -> i64 {
        let weights = self.weights;
        let holes = columns.map(|column| roof(column) & !column);
        let layers = union(&holes);
        if layers == 0 {
            return 0;
        }
        let highest = height(layers) - 1;
        let mut over_highest = 0;
        for at in 0..N {
            // All ones if this column has a hole in that layer, and otherwise 0. A branch here would be slower.
            let has_highest_hole = (holes[at] >> highest).wrapping_neg();
            over_highest |= columns[at] & has_highest_hole;
        }
        let lids: [u32; N] = from_fn(|at| columns[at] & (holes[at] << 1));
        let cover: [u32; N] = from_fn(|at| {
            let two_layers = holes[at] | (holes[at] << 1);
            let four_layers_over = (two_layers << 1) | (two_layers << 3);
            columns[at] & four_layers_over
        });
        times(weights.holes, count_cells(holes))
            + times(weights.hole_layers, layers.count_ones() as i32)
            + times(weights.lids, count_cells(lids))
            + times(weights.cover, count_cells(cover))
            + times(weights.digging, height(over_highest) - highest - 1)
    }

    /// The worth of the top of the stack: its shaft and its outline.
    fn surface(&self, field: &Field<N>, heights: &[i32; N], wants_spins: bool) -> i64 {
        let weights = self.weights;
        let shaft = self.lowest_column(heights);
        let mut plugged = *field;
        plugged.0[shaft] = u32::MAX;
        // The layers that lack only their cell in the shaft.
        let ready = self.grid.full_layers(&plugged);
        let ready_layers = (ready >> heights[shaft].min(31)).trailing_ones() as i32;
        let mut worth =
            times(weights.shaft, ready_layers.min(4)) + times(weights.shaft_more, (ready_layers - 4).clamp(0, 4));
        if self.grid.depth > 1 {
            return worth + self.volumetric_outline(heights, shaft);
        }
        let by_distance = [
            weights.shaft_at_0,
            weights.shaft_at_1,
            weights.shaft_at_2,
            weights.shaft_at_3,
            0,
        ];
        let columns_from_wall = shaft.min(self.grid.width - 1 - shaft);
        worth += i64::from(by_distance[columns_from_wall.min(4)]);
        if wants_spins && slots::has_notch(self.grid, heights, shaft, ready) {
            worth += i64::from(weights.notch);
        }
        worth + self.flat_outline(heights, shaft)
    }

    /// Of equally low columns, the first.
    fn lowest_column(&self, heights: &[i32; N]) -> usize {
        // With a column's height above its index in one word, the least word names the column.
        let mut least = u32::MAX;
        for (at, &height) in heights.iter().enumerate() {
            least = least.min(((height as u32) << 8) | at as u32 | self.grid.outside[at]);
        }
        (least & 0xff) as usize % N
    }

    fn flat_outline(&self, heights: &[i32; N], shaft: usize) -> i64 {
        let columns = self.grid.columns;
        // The outline runs straight over the shaft, between two walls that are as high as can be.
        let mut outline = [i32::MAX; WIDEST_FLAT_WELL + 2];
        for at in 0..columns - 1 {
            let column = at + usize::from(at >= shaft);
            outline[at + 1] = heights[column % N];
        }
        let mut steps = 0;
        for pair in outline[1..columns].windows(2) {
            steps += self.step(pair[0], pair[1]);
        }
        let mut pits = 0;
        for trio in outline[..=columns].windows(3) {
            pits += pit_depth(trio[1], trio[0].min(trio[2]));
        }
        steps + times(self.weights.pits, pits)
    }

    fn volumetric_outline(&self, heights: &[i32; N], shaft: usize) -> i64 {
        let mut steps = 0;
        let mut lowest_beside = [i32::MAX; N];
        self.grid.each_pair_of_neighbours(|a, b| {
            steps += self.step(heights[a], heights[b]);
            lowest_beside[a] = lowest_beside[a].min(heights[b]);
            lowest_beside[b] = lowest_beside[b].min(heights[a]);
        });
        let mut pits = 0;
        for at in 0..self.grid.columns {
            if at != shaft {
                pits += pit_depth(heights[at], lowest_beside[at]);
            }
        }
        steps + times(self.weights.pits, pits)
    }

    /// The worth of the step between neighbours of these heights.
    fn step(&self, a: i32, b: i32) -> i64 {
        self.steps[a.abs_diff(b) as usize % self.steps.len()]
    }
}

/// The sum of the layers of all the cells up to these heights.
fn altitude<const N: usize>(heights: &[i32; N]) -> i32 {
    heights.iter().map(|height| height * (height - 1)).sum::<i32>() / 2
}

/// The layers, beyond the first, by which a column is lower than all of its neighbours.
fn pit_depth(height: i32, lowest_neighbour: i32) -> i32 {
    (lowest_neighbour - height - 1).max(0)
}

fn count_cells<const N: usize>(columns: [u32; N]) -> i32 {
    columns.iter().map(|column| column.count_ones()).sum::<u32>() as i32
}

pub(super) fn times(weight: i32, count: i32) -> i64 {
    i64::from(weight) * i64::from(count)
}
