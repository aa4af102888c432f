//! The greedy judgement of a placement: how the stack looks right after it.

use twinwell_rules::{Piece, Well};

use crate::observation::Observation;
use crate::planner::{Plan, Planner};
use crate::reach::{Drops, Reach};

/// The weights, in hundredths.
const LINES: i32 = 76;
const HEIGHT: i32 = -51;
const HOLES: i32 = -36;
const BUMPINESS: i32 = -18;

pub(crate) struct Greedy;

impl Planner for Greedy {
    /// Of equals, the nearest wins. If it is spoilt, the route follower falls back on this same rule.
    fn plan(&mut self, observation: &Observation) -> Plan {
        let landings = Reach::new(
            &observation.rules,
            &observation.well,
            observation.gravity,
            observation.falling,
            Drops::None,
        );
        let best = landings.min_by_key(|landing| -worth(&observation.well, &landing.piece));
        match best {
            Some(best) => Ok(vec![best.placement(false)]),
            None => Ok(Vec::new()),
        }
    }
}

/// The outline of a stack.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Outline {
    /// The sum of the columns' heights.
    pub height: i32,
    /// Empty cells with a cube somewhere above.
    pub holes: i32,
    /// The sum of the height differences between neighbouring columns, along x and along z.
    pub bumpiness: i32,
}

impl Outline {
    pub fn of(layers: &[u128], well: &Well) -> Self {
        let width = well.width();
        let area = width * well.depth();
        let mut has_right_neighbour = 0;
        for z in 0..well.depth() {
            has_right_neighbour |= low_bits(width - 1) << (z * width);
        }
        let has_front_neighbour = low_bits(area - width);
        let mut outline = Self {
            height: 0,
            holes: 0,
            bumpiness: 0,
        };
        // From the top down, `covered` marks the columns that reach this layer. Two neighbours differ in height by
        // the number of layers that only one of them reaches.
        let mut covered = 0_u128;
        for &layer in layers.iter().rev() {
            covered |= layer;
            outline.height += covered.count_ones() as i32;
            outline.holes += (covered & !layer).count_ones() as i32;
            outline.bumpiness += ((covered ^ (covered >> 1)) & has_right_neighbour).count_ones() as i32;
            outline.bumpiness += ((covered ^ (covered >> width)) & has_front_neighbour).count_ones() as i32;
        }
        outline
    }
}

/// The worth of locking a landed piece, after its lines have cleared. Higher is better.
pub(crate) fn worth(well: &Well, piece: &Piece) -> i32 {
    let mut layers = well.filled().to_vec();
    let (_, [_, top, _]) = piece.bounds();
    layers.resize(layers.len().max(top as usize + 1), 0);
    for &[x, y, z] in piece.cells() {
        layers[y as usize] |= 1 << (z * well.width() + x);
    }
    let before = layers.len();
    layers.retain(|&layer| layer != low_bits(well.width() * well.depth()));
    let lines = (before - layers.len()) as i32;
    let outline = Outline::of(&layers, well);
    LINES * lines + HEIGHT * outline.height + HOLES * outline.holes + BUMPINESS * outline.bumpiness
}

fn low_bits(count: i32) -> u128 {
    (1 << count) - 1
}

#[cfg(test)]
mod tests {
    use twinwell_rules::{Kind, Rules};

    use super::*;

    fn well(preset: &str, rows: &[&str]) -> Well {
        Well::from_rows(&Rules::preset(preset).unwrap(), rows).unwrap()
    }

    #[test]
    fn a_flat_outline_counts_heights_holes_and_steps() {
        let well = well("modern", &["#.........", "..#.......", "#.#......#"]);
        assert_eq!(
            Outline::of(well.filled(), &well),
            Outline {
                height: 6,
                holes: 1,
                bumpiness: 8
            }
        );
    }

    #[test]
    fn a_volumetric_outline_has_steps_along_both_axes_but_none_around_an_edge() {
        let well = well("deep", &["...#/..../..../....", "..../..../.#../...."]);
        assert_eq!(
            Outline::of(well.filled(), &well),
            Outline {
                height: 3,
                holes: 1,
                bumpiness: 8
            }
        );
    }

    #[test]
    fn worth_is_the_weighted_sum_after_the_clear() {
        let well = well("modern", &["####..####"]);
        let piece = well.landed(Rules::default().spawn(Kind::O));
        assert_eq!(worth(&well, &piece), 76 - 51 * 2 - 18 * 2);
    }
}
