//! What `shade.glsl` needs, whichever strategy calls it: its variant, its texture and its uniforms.

use super::shadow::ShadowMap;
use super::{Camera, glsl};
use crate::gl::{Error, Gl, Program, Texture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Lambert's law and a seam, for the benchmark's arena.
    Plain,
    /// Textured and glossy, with this many taps of the shadow map; 0 is no shadow.
    Glossy { shadow_taps: u32 },
}

pub struct Shading {
    pub gl: Gl,
    look: Look,
    pub(super) tiles: Texture,
}

impl Shading {
    pub fn new(gl: &Gl, look: Look) -> Result<Self, Error> {
        let tiles = image::load_from_memory(include_bytes!("../../textures/cubes.png"));
        let tiles = tiles.map_err(|error| Error::Refused(format!("cubes.png: {error}")))?.into_rgba8();
        Ok(Self { gl: gl.clone(), look, tiles: Texture::tiles(gl, "cube tiles", tiles.width(), &tiles)? })
    }

    pub fn defines(&self) -> String {
        match self.look {
            Look::Plain => "#define PLAIN\n#define SHADOW_TAPS 0\n".into(),
            Look::Glossy { shadow_taps } => format!("#define SHADOW_TAPS {shadow_taps}\n"),
        }
    }

    pub fn program(&self, vertex: &str, fragment: &str) -> Result<Program, Error> {
        glsl::program(&self.gl, vertex, fragment, &self.defines())
    }
}

/// Drawing from one camera, under one light.
#[derive(Clone, Copy)]
pub struct Pass<'a> {
    pub shading: &'a Shading,
    pub camera: &'a Camera,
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
            .set("u_to_light", self.camera.to_light)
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
