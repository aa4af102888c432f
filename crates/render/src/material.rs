//! How a surface looks, in four bytes.

use bytemuck::{Pod, Zeroable};

/// A colour and a tile of the renderer's texture.
///
/// A shader receives it as a `vec4` through `Attribute::Unorm8(4)`, and hands that to `shade` as it is.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Material {
    /// Red, green and blue as a picture file stores them, not in linear light.
    pub colour: [u8; 3],
    /// The tile, counted from 1, so that all zeros can mean an empty cell.
    pub tile: u8,
}

impl Material {
    /// What an empty cell holds.
    pub const EMPTY: Self = Self {
        colour: [0; 3],
        tile: 0,
    };

    /// A colour on the tile with this index, from 0 to 254.
    pub fn new(colour: [u8; 3], tile_index: impl Into<u8>) -> Self {
        Self {
            colour,
            tile: tile_index.into().saturating_add(1),
        }
    }

    /// A colour on the first tile, which is blank unless the renderer has been given a texture.
    pub const fn from_colour(colour: [u8; 3]) -> Self {
        Self { colour, tile: 1 }
    }

    /// Whether this stands for an empty cell.
    pub fn is_empty(self) -> bool {
        self.tile == 0
    }
}
