//! Lets rays skip empty space: each empty cell learns of a box round it that is all empty too.
//!
//! A cube's word is its material, whose top byte is never 0. An empty cell's word has four bits for each of -x, +x, -y,
//! +y, -z and +z, which say how many further cells its box reaches that way.

use glam::UVec3;

use crate::Material;

const LEAST_CUBE: u32 = 1 << 24;
const LONGEST_REACH: u32 = 15;
/// The word of an empty cell whose box reaches as far as it can up and down, and nowhere else.
pub(super) const OPEN_COLUMN: u32 = 0xff << 8;
/// The word of some cube.
pub(super) const SOLID: u32 = u32::MAX;

/// A cube's word. An empty cell's starts as 0.
pub(super) fn word_of(material: Material) -> u32 {
    if material.is_empty() {
        0
    } else {
        u32::from_le_bytes(bytemuck::cast(material))
    }
}

/// The cells from `low` to `high`, with both.
#[derive(Clone, Copy)]
struct Block {
    low: UVec3,
    high: UVec3,
}

/// Gives every empty cell a box. In `words`, x changes fastest, then z, then y.
///
/// A box is grown from each cell that has none yet, and all the cells in it take it unless they have a larger one.
pub(super) fn mark_empty_boxes(words: &mut [u32], size: UVec3) {
    let mut volumes = vec![0; words.len()];
    for index in (0..words.len()).rev() {
        if words[index] >= LEAST_CUBE || volumes[index] > 0 {
            continue;
        }
        let row = index as u32 / size.x;
        let seed = UVec3::new(index as u32 % size.x, row / size.z, row % size.z);
        let Block { low, high } = grown(words, size, seed);
        let volume = (high - low + 1).element_product();
        for y in low.y..=high.y {
            for z in low.z..=high.z {
                let across_row = reaches(y, low.y, high.y) << 8 | reaches(z, low.z, high.z) << 16;
                for x in low.x..=high.x {
                    let index = ((y * size.z + z) * size.x + x) as usize;
                    if volume > volumes[index] {
                        volumes[index] = volume;
                        words[index] = across_row | reaches(x, low.x, high.x);
                    }
                }
            }
        }
    }
}

/// The byte for one axis.
fn reaches(at: u32, low: u32, high: u32) -> u32 {
    (at - low).min(LONGEST_REACH) | (high - at).min(LONGEST_REACH) << 4
}

/// An empty box round the seed. Its six walls take turns to move out, until each has met a cube or a limit.
fn grown(words: &[u32], size: UVec3, seed: UVec3) -> Block {
    let mut block = Block { low: seed, high: seed };
    let mut is_stopped = [false; 6];
    for _ in 0..2 * LONGEST_REACH {
        for (face, is_stopped) in is_stopped.iter_mut().enumerate() {
            if *is_stopped {
                continue;
            }
            let axis = face / 2;
            let next = if face % 2 == 1 {
                block.high[axis] + 1
            } else {
                block.low[axis].wrapping_sub(1)
            };
            let mut slab = block;
            slab.low[axis] = next;
            slab.high[axis] = next;
            if next < size[axis] && is_empty(words, size, slab) {
                block.low = block.low.min(slab.low);
                block.high = block.high.max(slab.high);
            } else {
                *is_stopped = true;
            }
        }
        if is_stopped == [true; 6] {
            break;
        }
    }
    block
}

fn is_empty(words: &[u32], size: UVec3, Block { low, high }: Block) -> bool {
    for y in low.y..=high.y {
        for z in low.z..=high.z {
            let row = ((y * size.z + z) * size.x) as usize;
            let cells = &words[row + low.x as usize..=row + high.x as usize];
            if cells.iter().any(|&word| word >= LEAST_CUBE) {
                return false;
            }
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_box_holds_a_cube_or_leaves_the_grid() {
        let size = UVec3::new(7, 40, 5);
        let is_cube = |index: u32| index < 600 && index * index % 11 == 3;
        let mut words: Vec<u32> = (0..1400).map(|index| if is_cube(index) { SOLID } else { 0 }).collect();
        mark_empty_boxes(&mut words, size);
        for (index, &word) in (0..).zip(&words) {
            assert_eq!(word == SOLID, is_cube(index));
            if word != SOLID {
                let cell = UVec3::new(index % 7, index / 35, index / 7 % 5);
                let reach = |side: u32| UVec3::from([0, 8, 16].map(|shift| word >> (shift + side) & 15));
                let low = cell - reach(0);
                let high = cell + reach(4);
                assert!(high.cmplt(size).all() && is_empty(&words, size, Block { low, high }));
            }
        }
        // From the last corner, the open top is crossed in one step.
        assert_eq!(words[1399], 6 | 15 << 8 | 4 << 16);
    }
}
