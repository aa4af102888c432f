//! What `shade.glsl` needs, whichever strategy calls it: its variant, its texture and its uniforms.

use super::glsl::Glsl;
use super::shadow::ShadowMap;
use super::{Assets, Camera, Fault, Quality, RenderSettings, StrategyName};
use crate::gl::{Error, Gl, Program, Texture};

/// The widest tile, and the most tiles, that every driver's texture array holds.
const LARGEST_TILES: (u32, u32) = (1024, 256);

pub struct Shading {
    pub gl: Gl,
    pub(super) glsl: Glsl,
    pub(super) tiles: Texture,
    /// How many instances share each entry of a well's buffer. Anything but 1 is a fault.
    pub(super) divisor: u32,
}

impl Shading {
    pub fn new(gl: &Gl, recipe: &RenderSettings, library: &Assets) -> Result<Self, Error> {
        let tiles = image::load_from_memory(&library.tiles_png)
            .map_err(|error| Error::Texture(error.to_string()))?
            .into_rgba8();
        let (side, height) = tiles.dimensions();
        if side == 0 || side > LARGEST_TILES.0 || height % side != 0 || height / side > LARGEST_TILES.1 {
            let (widest, most) = LARGEST_TILES;
            return Err(Error::Texture(format!(
                "it is {side} x {height}; use a column of up to {most} square tiles, at most {widest} wide"
            )));
        }
        let defines = format!("{}#define TILE_TEXELS {side}.0\n", recipe.defines());
        Ok(Self {
            gl: gl.clone(),
            glsl: Glsl {
                library: library.clone(),
                defines,
                view: recipe.view,
            },
            tiles: Texture::tiles(gl, "cube tiles", side, &tiles)?,
            divisor: if recipe.fault == Some(Fault::WrongDivisor) {
                2
            } else {
                1
            },
        })
    }

    /// Lambert's law and a seam, for the benchmark's arena.
    pub fn plain(gl: &Gl) -> Result<Self, Error> {
        let mut shading = Self::new(
            gl,
            &RenderSettings::new(StrategyName::default(), Quality::Low),
            &Assets::default(),
        )?;
        shading.glsl.defines += "#define PLAIN\n";
        Ok(shading)
    }

    pub fn program(&self, vertex: &str, fragment: &str) -> Result<Program, Error> {
        self.glsl.program(&self.gl, vertex, fragment)
    }
}

/// Drawing from one camera, under one light.
#[derive(Clone, Copy)]
pub struct Pass<'a> {
    pub shading: &'a Shading,
    pub camera: &'a Camera,
    pub light: super::DirectionalLight,
    pub shadow: Option<&'a ShadowMap>,
}

/// Texture units. A strategy may use those from [`FREE_UNIT`] on.
pub(super) const TILES_UNIT: i32 = 1;
pub(super) const SHADOW_UNIT: i32 = 2;
pub(super) const FREE_UNIT: i32 = 3;

impl Pass<'_> {
    /// Binds a program, and sets the uniforms that all programs share.
    pub fn bind<'p>(&self, program: &'p Program) -> &'p Program {
        program
            .bind()
            .set("u_clip_from_world", self.camera.clip_from_world)
            .set("u_viewport_px", glam::UVec2::from(self.camera.viewport.size).as_vec2())
            .set("u_eye", self.camera.eye)
            .set("u_focal_px", self.camera.focal_px)
            .set("u_to_light", self.light.to_light)
            .set("u_tiles", self.shading.tiles.bind(TILES_UNIT));
        if let Some(shadow) = self.shadow {
            program
                .set("u_shadow_map", shadow.target.bind_texture(SHADOW_UNIT))
                .set("u_shadow_from_world", shadow.lamp.camera.clip_from_world)
                .set("u_shadow_blur", shadow.lamp.blur);
        }
        program
    }
}
