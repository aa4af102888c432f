//! The style of the shading: its lighting model, its gamma, its texture and its shaders.

use twinwell_gl::image::RgbaImage;

use crate::{Error, Finish, ShaderFiles};

/// How stored colours relate to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gamma {
    /// The sRGB curve.
    Srgb,
    /// A square and a square root. It is near sRGB's curve, and costs a software driver far less.
    Two,
}

/// What the shading function does with a light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lighting {
    /// Ambient, Lambert and Blinn-Phong. A shadow takes away the direct light and spares the ambient.
    Standard,
    /// Physically based: GGX highlights, image-based light from the [`Environment`](crate::Environment), point lights
    /// and each material's [`Finish`]. The result is tone-mapped, with HDR or without.
    Physical,
    /// The standard terms at fixed strengths, with tinted highlights. A shadow dims them all, so it shows on any surface,
    /// even if its [`ShadowCamera`](crate::ShadowCamera) looks from elsewhere than the light. The light's colours are ignored.
    Arcade,
    /// Lambert's law and a dark seam round each face, at gamma 2, with no texture or shadow. It is so cheap that a
    /// benchmark measures the strategy and not the shading.
    Plain,
}

/// The style of the shading. The default is the standard model: linear light, real sRGB, no texture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// What the shading function does with a light.
    pub lighting: Lighting,
    /// How stored colours relate to light.
    pub gamma: Gamma,
    /// The shadow map's side in texels. It is doubled at high quality, and never more than the driver allows.
    pub shadow_map_side: u32,
    /// A column of square tiles, from which each [`Material`](crate::Material) chooses. Red and green tilt the normal,
    /// with 128 for none. Blue is brightness, and alpha is a glow.
    pub tiles: RgbaImage,
    /// What the material with each tile index is made of, under [`Lighting::Physical`]. An index past the end takes the
    /// last finish, as it takes the last tile.
    pub finishes: Vec<Finish>,
    /// How far ambient occlusion reaches, in the world's units.
    pub ambient_occlusion_radius: f32,
    /// The files that programs are built from, and that `#include` finds.
    pub shaders: ShaderFiles,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            lighting: Lighting::Standard,
            gamma: Gamma::Srgb,
            shadow_map_side: 2048,
            tiles: RgbaImage::from_pixel(1, 1, [128, 128, 255, 0].into()),
            finishes: vec![Finish::LACQUER],
            ambient_occlusion_radius: 1.0,
            shaders: ShaderFiles::default(),
        }
    }
}

impl Look {
    /// The widest tile that every driver's texture array holds.
    pub const WIDEST_TILE: u32 = 1024;
    /// The most tiles that it holds.
    pub const MOST_TILES: u32 = 256;

    /// The physically based look: [`Lighting::Physical`].
    pub fn physical() -> Self {
        Self {
            lighting: Lighting::Physical,
            ..Self::default()
        }
    }

    /// The cheapest look, for timing strategies: [`Lighting::Plain`].
    pub fn plain() -> Self {
        Self {
            lighting: Lighting::Plain,
            gamma: Gamma::Two,
            ..Self::default()
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let (width, height) = self.tiles.dimensions();
        let is_column = (1..=Self::WIDEST_TILE).contains(&width)
            && height % width == 0
            && (1..=Self::MOST_TILES).contains(&(height / width));
        if !is_column {
            return Err(Error::Tiles { width, height });
        }
        let count = self.finishes.len();
        if !(1..=Self::MOST_TILES as usize).contains(&count) {
            return Err(Error::Look(format!(
                "it has {count} finishes; use 1 to {}",
                Self::MOST_TILES
            )));
        }
        if let Some(finish) = self.finishes.iter().find(|finish| !finish.is_in_range()) {
            return Err(Error::Look(format!("it has {finish:?}; each part runs from 0 to 1")));
        }
        let radius = self.ambient_occlusion_radius;
        if !(radius.is_finite() && radius > 0.0) {
            return Err(Error::Look(format!(
                "its occlusion radius is {radius}; use a finite number above 0"
            )));
        }
        Ok(())
    }
}
