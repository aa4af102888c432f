//! The greedy judgement of a placement: how the stack looks right after it.

use twinwell_rules::{Piece, Well};

use crate::mind::{Advice, Mind, Placement};
use crate::reach::{Drops, Reach};
use crate::sight::Sight;

/// The weights, in hundredths.
const LINES: i32 = 76;
const HEIGHT: i32 = -51;
const HOLES: i32 = -36;
const BUMPINESS: i32 = -18;

pub(crate) struct Greedy;

impl Mind for Greedy {
    /// Of equals, the nearest wins. If it is spoilt, the hands fall back on this same rule.
    fn advise(&mut self, sight: &Sight) -> Advice {
        let landings = Reach::new(&sight.rules, &sight.well, sight.gravity, sight.falling, Drops::None);
        let best = landings.min_by_key(|landing| -worth(&sight.well, &landing.piece));
        Ok(Vec::from_iter(best.map(|best| Placement {
            holds: false,
            piece: best.piece,
            spin: best.spin,
        })))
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
        let (width, area) = (well.width(), well.width() * well.depth());
        let has_right_neighbour = (0..well.depth()).fold(0, |bits, z| bits | low_bits(width - 1) << (z * width));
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
            outline.bumpiness += ((covered ^ covered >> 1) & has_right_neighbour).count_ones() as i32;
            outline.bumpiness += ((covered ^ covered >> width) & has_front_neighbour).count_ones() as i32;
        }
        outline
    }
}

/// The worth of locking a landed piece, after its lines have cleared. Higher is better.
pub(crate) fn worth(well: &Well, piece: &Piece) -> i32 {
    let mut layers = well.filled().to_vec();
    layers.resize(layers.len().max(piece.bounds().1[1] as usize + 1), 0);
    for &[x, y, z] in piece.cells() {
        layers[y as usize] |= 1 << (z * well.width() + x);
    }
    let before = layers.len();
    layers.retain(|&layer| layer != low_bits(well.width() * well.depth()));
    let Outline {
        height,
        holes,
        bumpiness,
    } = Outline::of(&layers, well);
    LINES * (before - layers.len()) as i32 + HEIGHT * height + HOLES * holes + BUMPINESS * bumpiness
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
