//! A well's layer as one word, with bit `z * width + x` for a cell, so that a whole layer is worked on at once.

use glam::UVec3;

use crate::render::{Material, VoxelGrid};

#[derive(Clone, Copy)]
pub(super) struct LayerBits {
    pub width: u32,
    pub depth: u32,
    /// The cells at x = 0, those at z = 0, and all of them.
    pub first_column: u128,
    pub first_row: u128,
    pub whole: u128,
}

impl LayerBits {
    pub fn new(UVec3 { x: width, z: depth, .. }: UVec3) -> Self {
        let first_column = (0..depth).fold(0, |bits, z| bits | 1 << (z * width));
        Self {
            width,
            depth,
            first_column,
            first_row: (1 << width) - 1,
            whole: u128::MAX >> (128 - width * depth),
        }
    }

    /// The cubes of each layer, bottom first.
    pub fn solid(stack: &VoxelGrid) -> Vec<u128> {
        let bits = |layer: &[Material]| {
            layer
                .iter()
                .rev()
                .fold(0, |bits, paint| bits << 1 | u128::from(!paint.is_empty()))
        };
        stack.layers().map(bits).collect()
    }

    /// The cells of layer `y` whose neighbour through this face is in `set`, or is outside the stack.
    /// Faces are numbered -x, +x, -y, +y, -z, +z.
    pub fn beside(&self, set: &[u128], y: usize, face: usize) -> u128 {
        let cells = match face {
            0 => set[y] << 1 | self.first_column,
            1 => set[y] >> 1 | self.first_column << (self.width - 1),
            2 => y.checked_sub(1).map_or(self.whole, |below| set[below]),
            3 => set.get(y + 1).copied().unwrap_or(self.whole),
            4 => set[y] << self.width | self.first_row,
            _ => set[y] >> self.width | self.first_row << ((self.depth - 1) * self.width),
        };
        cells & self.whole
    }
}

/// The numbers of a word's set bits, lowest first.
pub(super) fn each_bit(mut bits: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
