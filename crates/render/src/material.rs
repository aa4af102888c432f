//! How a surface looks: four bytes for each instance, and the finish that they choose.

use bytemuck::{Pod, Zeroable};
use glam::{U8Vec4, Vec4};

/// A colour and a tile of the renderer's texture.
///
/// A shader receives it as a `vec4` through `Attribute::Unorm8(4)`, and hands that to `shade` as it is.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Material {
    /// Red, green and blue from 0 to 255, as a picture file stores them, not in linear light.
    pub colour: [u8; 3],
    /// The tile, counted from 1, so that all zeros can mean an empty cell.
    tile_number: u8,
}

impl Material {
    /// What an empty cell holds.
    pub const EMPTY: Self = Self {
        colour: [0; 3],
        tile_number: 0,
    };

    /// A colour on the tile with this index, from 0 to 254.
    pub fn new(colour: [u8; 3], tile_index: impl Into<u8>) -> Self {
        Self {
            colour,
            tile_number: tile_index.into().saturating_add(1),
        }
    }

    /// A colour on the first tile, which is blank unless the renderer has been given a texture.
    pub const fn from_colour(colour: [u8; 3]) -> Self {
        Self { colour, tile_number: 1 }
    }

    /// The index that [`Material::new`] was given; `None` for an empty cell.
    pub fn tile_index(self) -> Option<u8> {
        self.tile_number.checked_sub(1)
    }

    /// The `vec4` that `shade` takes, for a uniform.
    pub fn to_vec4(self) -> Vec4 {
        let [red, green, blue] = self.colour;
        U8Vec4::new(red, green, blue, self.tile_number).as_vec4() / 255.0
    }

    /// Whether this stands for an empty cell.
    pub fn is_empty(self) -> bool {
        self.tile_number == 0
    }
}

/// What a surface is made of, in the metallic-roughness model. Each part runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    /// At 1 it is bare metal, which scatters no light and tints what it mirrors.
    pub metallic: f32,
    /// From a mirror to chalk.
    pub roughness: f32,
    /// The strength of a smooth, colourless varnish over it.
    pub clear_coat: f32,
    /// At 1 it is coloured glass. It refracts the environment, and not the things behind it.
    pub transmission: f32,
}

impl Finish {
    /// Rough and dull, like stone.
    pub const MATTE: Self = Self {
        metallic: 0.0,
        roughness: 0.75,
        clear_coat: 0.0,
        transmission: 0.0,
    };
    /// Paint under varnish.
    pub const LACQUER: Self = Self {
        roughness: 0.45,
        clear_coat: 1.0,
        ..Self::MATTE
    };
    /// Satin metal.
    pub const METAL: Self = Self {
        metallic: 1.0,
        roughness: 0.3,
        ..Self::MATTE
    };
    /// Polished, coloured glass.
    pub const GLASS: Self = Self {
        roughness: 0.1,
        transmission: 1.0,
        ..Self::MATTE
    };

    pub(crate) fn is_in_range(self) -> bool {
        self.parts().iter().all(|part| (0.0..=1.0).contains(part))
    }

    /// In the order of `Finish` in `physical.glsl`.
    pub(crate) fn parts(self) -> [f32; 4] {
        [self.metallic, self.roughness, self.clear_coat, self.transmission]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_is_read_back_as_it_was_given() {
        let materials = [Material::new([0; 3], 7), Material::from_colour([0; 3]), Material::EMPTY];
        assert_eq!(materials.map(Material::tile_index), [Some(7), Some(0), None]);
    }
}
