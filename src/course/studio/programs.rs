//! The programs that a scene's shaders and its view come to.

use anyhow::{Context, Result};
use twinwell_gl::{Gl, Program};

use crate::course::catalogue::shader;
use crate::course::scene::View;
use crate::course::shaders::{Files, GLASS_FRAG, POST_FRAG, SCENE_FRAG, SCENE_VERT, SKY_FRAG, link};

pub struct Programs {
    pub solid: Program,
    /// The same vertices with no colour, for the shadow map and the stencil buffer.
    pub depth_only: Program,
    pub outline: Program,
    pub glass: Program,
    pub sky: Option<Program>,
    pub post: Program,
}

impl Programs {
    pub fn new(gl: &Gl, files: &Files, view: View) -> Result<Self> {
        let own = |name: &'static str| files.get(name).map(|text| (name, text.as_str()));
        let required = |name: &'static str| own(name).with_context(|| format!("{name} is missing"));
        let vertex = required(SCENE_VERT)?;
        let cover = built_in("cover.vert")?;

        // A view's colours are data, so they are shown as they are.
        let copy = built_in("copy.frag")?;
        let (fragment, post) = match view {
            View::Shaded => (required(SCENE_FRAG)?, required(POST_FRAG)?),
            // The map covers the scene, but WebGL refuses to draw in colour with a shader that has none.
            View::ShadowMap => (built_in("orange.frag")?, built_in("view_shadow_map.frag")?),
            View::Normals => (built_in("normals.frag")?, copy),
            View::Uv => (built_in("uv.frag")?, copy),
            View::Depth => (built_in("view_depth.frag")?, copy),
            View::Overdraw => (built_in("view_overdraw.frag")?, copy),
            View::Wireframe => (built_in("orange.frag")?, copy),
        };
        let mut sky = None;
        if let Some(fragment) = own(SKY_FRAG)
            && view == View::Shaded
        {
            sky = Some(link(gl, cover, fragment)?);
        }
        Ok(Self {
            solid: link(gl, vertex, fragment)?,
            depth_only: link(gl, vertex, built_in("empty.frag")?)?,
            outline: link(gl, vertex, built_in("orange.frag")?)?,
            glass: link(gl, vertex, own(GLASS_FRAG).unwrap_or(built_in("glass.frag")?))?,
            sky,
            post: link(gl, cover, post)?,
        })
    }

    pub fn use_uniform(&self, name: &str) -> bool {
        let mut programs = [&self.solid, &self.glass, &self.post].into_iter().chain(&self.sky);
        programs.any(|program| program.uniform_names().any(|used| used == name))
    }
}

pub fn built_in(name: &'static str) -> Result<(&'static str, &'static str)> {
    Ok((name, shader(name)?))
}
