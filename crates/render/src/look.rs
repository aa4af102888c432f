//! The style of the shading: its lighting model, its gamma, its texture and its shaders.

use twinwell_gl::image::RgbaImage;

use crate::ShaderFiles;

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
    /// The same terms at fixed strengths, with tinted highlights. A shadow dims them all, so it shows on any surface,
    /// even if its [`ShadowCamera`](crate::ShadowCamera) looks from elsewhere than the light. The light's colours are ignored.
    Arcade,
    /// Lambert's law and a dark seam round each face, at gamma 2, with no texture or shadow. It is so cheap that a
    /// benchmark measures the strategy and not the shading.
    Plain,
}

/// The style of the shading. The default is the standard model: linear light, real sRGB, no texture.
#[derive(Clone, Debug, PartialEq, Eq)]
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
            shaders: ShaderFiles::default(),
        }
    }
}

impl Look {
    /// The widest tile that every driver's texture array holds.
    pub const WIDEST_TILE: u32 = 1024;
    /// The most tiles that it holds.
    pub const MOST_TILES: u32 = 256;

    /// The cheapest look, for timing strategies: [`Lighting::Plain`].
    pub fn plain() -> Self {
        Self {
            lighting: Lighting::Plain,
            gamma: Gamma::Two,
            ..Self::default()
        }
    }
}
