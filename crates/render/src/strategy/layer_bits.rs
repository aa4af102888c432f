//! A grid's layer as one word, with bit `z * width + x` for a cell, so that a whole layer is worked on at once.

use crate::{Error, StrategyName, VoxelGrid};

/// The shape of a grid's layers.
#[derive(Clone, Copy)]
pub(super) struct LayerBits {
    pub width: u32,
    pub depth: u32,
    /// The cells at x = 0.
    pub first_column: u128,
    /// The cells at z = 0.
    pub first_row: u128,
    /// All of the cells.
    pub whole: u128,
}

impl LayerBits {
    /// Whether the grid's layers each fit a word.
    pub(super) fn fit(grid: &VoxelGrid) -> bool {
        grid.size().x * grid.size().z <= u128::BITS
    }

    /// Fails, in the name of `strategy`, if a layer does not fit a word.
    pub(super) fn new(grid: &VoxelGrid, strategy: StrategyName) -> Result<Self, Error> {
        let width = grid.size().x;
        let depth = grid.size().z;
        if !Self::fit(grid) {
            return Err(Error::Unsupported(format!(
                "the strategy {strategy} takes layers of at most 128 cells, not {width} x {depth}; split the grid, or use cubes"
            )));
        }
        Ok(Self {
            width,
            depth,
            first_column: (0..depth).fold(0, |bits, z| bits | 1 << (z * width)),
            first_row: (1 << width) - 1,
            whole: u128::MAX >> (u128::BITS - width * depth),
        })
    }

    pub(super) fn area(&self) -> usize {
        (self.width * self.depth) as usize
    }

    /// The cells of layer `y` whose neighbour through this face is in `set`, or is outside the grid.
    /// Faces are numbered -x, +x, -y, +y, -z, +z.
    pub(super) fn beside(&self, set: &[u128], y: usize, face: usize) -> u128 {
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

/// The cubes of each layer, bottom first.
pub(super) fn solid_layers(grid: &VoxelGrid) -> Vec<u128> {
    let mut layers = Vec::new();
    for materials in grid.layers() {
        let mut bits = 0;
        for material in materials.iter().rev() {
            bits = bits << 1 | u128::from(!material.is_empty());
        }
        layers.push(bits);
    }
    layers
}

/// The numbers of a word's set bits, lowest first.
pub(super) fn each_bit(mut bits: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros();
        bits &= bits - 1;
        Some(lowest)
    })
}
