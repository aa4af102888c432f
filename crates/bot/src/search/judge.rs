//! What a stack is worth, by its shape alone.

use super::field::{Field, Grid, height, roof};
use super::slots;
use crate::weights::Weights;

/// Slots that are counted in one stack, at most.
const MOST_SLOTS: usize = 2;

pub(super) struct Judge<'a, const N: usize> {
    grid: &'a Grid<N>,
    weights: &'a Weights,
    /// The worth of each difference in height between neighbours.
    steps: [i64; 64],
}

impl<'a, const N: usize> Judge<'a, N> {
    pub fn new(grid: &'a Grid<N>, weights: &'a Weights) -> Self {
        let table = [0, weights.step_1, weights.step_2, weights.step_3];
        let step = |size: usize| i64::from(table[size.min(3)] + weights.step_more * size.saturating_sub(3) as i32);
        Self {
            grid,
            weights,
            steps: std::array::from_fn(step),
        }
    }

    /// `lift` is the garbage that is, or will be, under it. `pieces_to_t` is `None` if spins are not played for.
    pub fn worth(&self, field: &Field<N>, lift: i32, pieces_to_t: Option<i32>) -> i64 {
        let (weights, rim) = (self.weights, self.grid.rim);
        let (mut field, mut heights) = (*field, field.0.map(height));
        let top = lift + height(field.0.iter().fold(0, |all, column| all | column));
        let mut worth = times(weights.top, top)
            + times(weights.top_half, (top - rim / 2).max(0))
            + times(weights.top_quarter, (top - rim * 3 / 4).max(0));
        // A slot's overhang is no fault, so the rest is judged as it will be once the T has gone in.
        for wait in pieces_to_t.into_iter().flat_map(|first| [first, 7]).take(MOST_SLOTS) {
            let Some(mut after) = slots::filled_slot(self.grid, &field, &heights) else {
                break;
            };
            let lines = self.grid.clear(&mut after) as usize;
            worth += i64::from([weights.slot_0, weights.slot_1, weights.slot_2, weights.slot_3][lines.min(3)]);
            if lines < 2 {
                break;
            }
            worth += times(weights.slot_wait, wait);
            (field, heights) = (after, after.0.map(height));
        }
        worth + self.hollows(&field) + self.surface(&field, &heights, pieces_to_t.is_some())
    }

    fn hollows(&self, Field(columns): &Field<N>) -> i64 {
        let (
            weights,
            Grid {
                width,
                depth,
                has_right,
                ..
            },
        ) = (self.weights, self.grid);
        let count = |bits: [u32; N]| bits.iter().map(|bits| bits.count_ones()).sum::<u32>() as i32;
        let mut breaks = count(std::array::from_fn(|at| {
            (columns[at] ^ columns[(at + 1) % N]) & has_right[at]
        }));
        if *depth > 1 {
            breaks += (*width..self.grid.columns)
                .map(|at| (columns[at] ^ columns[at - width]).count_ones() as i32)
                .sum::<i32>();
        } else {
            // A flat well's walls count as cubes, up to the top of the stack.
            let stack = roof(columns.iter().fold(0, |all, column| all | column));
            breaks +=
                (u64::from(stack & !columns[0]) << 32 | u64::from(stack & !columns[width - 1])).count_ones() as i32;
        }
        let holes = columns.map(|column| roof(column) & !column);
        let layers = holes.iter().fold(0, |all, holes| all | holes);
        if layers == 0 {
            return times(weights.breaks, breaks);
        }
        let highest = height(layers) - 1;
        let over_highest = (0..N).fold(0, |all, at| all | columns[at] & (holes[at] >> highest).wrapping_neg());
        let over = |at: usize| (holes[at] | holes[at] << 1) << 1 | (holes[at] | holes[at] << 1) << 3;
        times(weights.breaks, breaks)
            + times(weights.holes, count(holes))
            + times(weights.hole_layers, layers.count_ones() as i32)
            + times(
                weights.lids,
                count(std::array::from_fn(|at| columns[at] & holes[at] << 1)),
            )
            + times(weights.cover, count(std::array::from_fn(|at| columns[at] & over(at))))
            + times(weights.digging, height(over_highest) - highest - 1)
    }

    fn surface(&self, field: &Field<N>, heights: &[i32; N], wants_spins: bool) -> i64 {
        let (
            weights,
            &Grid {
                width, depth, columns, ..
            },
        ) = (self.weights, self.grid);
        let lowest = (0..N)
            .map(|at| (heights[at] as u32) << 8 | at as u32 | self.grid.outside[at])
            .min()
            .unwrap_or(0);
        let shaft = (lowest & 255) as usize % N;
        let mut plugged = *field;
        plugged.0[shaft] = u32::MAX;
        let ready = self.grid.full_layers(&plugged);
        let ready_layers = (ready >> heights[shaft].min(31)).trailing_ones() as i32;
        let mut worth =
            times(weights.shaft, ready_layers.min(4)) + times(weights.shaft_more, (ready_layers - 4).clamp(0, 4));
        if depth > 1 {
            return worth + self.volumetric_outline(heights, shaft);
        }
        let places = [
            weights.shaft_at_0,
            weights.shaft_at_1,
            weights.shaft_at_2,
            weights.shaft_at_3,
            0,
        ];
        worth += i64::from(places[shaft.min(width - 1 - shaft).min(4)]);
        if wants_spins && slots::has_notch(self.grid, heights, shaft, ready) {
            worth += i64::from(weights.notch);
        }
        // The outline runs straight over the shaft, and a wall is as high as can be.
        let mut outline = [i32::MAX; 18];
        (0..columns - 1).for_each(|at| outline[at + 1] = heights[(at + usize::from(at >= shaft)) % N]);
        let steps: i64 = outline[1..columns]
            .windows(2)
            .map(|pair| self.steps[pair[0].abs_diff(pair[1]) as usize % 64])
            .sum();
        let pit = |trio: &[i32]| (trio[0].min(trio[2]) - trio[1] - 1).max(0);
        worth + steps + times(weights.pits, outline[..=columns].windows(3).map(pit).sum())
    }

    fn volumetric_outline(&self, heights: &[i32; N], shaft: usize) -> i64 {
        let &Grid {
            width,
            columns,
            ref has_right,
            ..
        } = self.grid;
        let (mut steps, mut lowest_beside) = (0, [i32::MAX; N]);
        let mut join = |a: usize, b: usize| {
            steps += self.steps[heights[a].abs_diff(heights[b]) as usize % 64];
            (lowest_beside[a], lowest_beside[b]) = (lowest_beside[a].min(heights[b]), lowest_beside[b].min(heights[a]));
        };
        (0..columns - 1)
            .filter(|&at| has_right[at] != 0)
            .for_each(|at| join(at, at + 1));
        (width..columns).for_each(|at| join(at - width, at));
        let pits = (0..columns)
            .filter(|&at| at != shaft)
            .map(|at| (lowest_beside[at] - heights[at] - 1).max(0));
        steps + times(self.weights.pits, pits.sum())
    }
}

pub(super) fn times(weight: i32, count: i32) -> i64 {
    i64::from(weight) * i64::from(count)
}
