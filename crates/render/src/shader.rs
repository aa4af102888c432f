//! Where a program's GLSL comes from, and what the program is for.

use std::collections::BTreeMap;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/shaders");

/// GLSL files by name. The default is this crate's own, to which you can add, or which you can replace one by one.
///
/// These are meant for your shaders to use. The other files, and the insides of these, may change.
///
/// | File | Gives |
/// |---|---|
/// | `camera.glsl` | `u_clip_from_world`, `u_eye`, `u_viewport_px` and `u_focal_px` |
/// | `shade.glsl` | `vec3 shade(vec4 material, vec3 normal, vec3 tangent, vec2 uv, vec3 from_eye)`, with `uv` from -0.5 to 0.5 |
/// | `colour.glsl` | `linear_from_stored`, and `target_from_linear`, which gives what to write for an amount of light. `shade.glsl` includes it |
/// | `occlusion.glsl` | `float ambient_occlusion()`, which is the share of the ambient light that reaches this pixel |
/// | `reflection.glsl` | `vec4 reflection(vec2 shift, float blur)`: what the mirror shows at this pixel, as premultiplied light |
/// | `point_lights.glsl` | `vec3 point_light(int index, vec3 position, out vec3 to_light)`, for an index below `u_point_light_count` |
/// | `shadow.glsl` | `float shadow_factor(vec3 position, vec3 normal)`, which is 0 in full shadow. `shade.glsl` includes it |
/// | `face.glsl` | `tangent_of(normal)` and `uv_of(point, normal)` for a voxel's face |
/// | `cube_out.glsl` | `emit(vec3 origin, vec3 point, vec3 normal, vec4 material)`, which ends a voxel's vertex shader |
/// | `cube.frag` | The fragment shader that follows `emit` |
/// | `object_in.glsl` | The inputs that [`MeshBuffers`](crate::MeshBuffers) feeds: `a_position`, `a_normal`, `a_tangent` and `a_uv` |
/// | `object_out.glsl` | `emit(vec3 position, vec3 normal, vec3 tangent, vec2 uv, vec4 material)`, which ends an object's vertex shader |
/// | `mesh.frag` | The fragment shader that follows that `emit` |
/// | `cover.vert` | The vertex shader for [`Pass::draw_cover`](crate::Pass::draw_cover), which passes on `v_uv` |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShaderFiles(BTreeMap<String, Arc<str>>);

impl Default for ShaderFiles {
    fn default() -> Self {
        let mut files = Self(BTreeMap::new());
        for file in BUILT_IN.files() {
            if let Some(text) = file.contents_utf8() {
                files.insert(file.path().to_string_lossy(), text);
            }
        }
        files
    }
}

impl ShaderFiles {
    /// Adds a file, in place of any that has its name.
    pub fn insert(&mut self, name: impl Into<String>, text: impl Into<Arc<str>>) {
        self.0.insert(name.into(), text.into());
    }

    /// A file's text.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|text| &**text)
    }

    /// Each file's name and text, in the order of the names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (name.as_str(), &**text))
    }
}

/// One shader of a program. A `&str` converts to [`Shader::File`].
///
/// It has no `#version` line, and `#include "name"` brings in any of the [`ShaderFiles`]. The qualifier
/// `SCREEN_LINEAR` is `noperspective` where the context has that, and nothing elsewhere.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Shader<'a> {
    /// The name of one of the renderer's [`ShaderFiles`].
    File(&'a str),
    /// GLSL of your own.
    Inline {
        /// What error messages call it.
        name: &'a str,
        /// The GLSL.
        text: &'a str,
    },
}

impl<'a> From<&'a str> for Shader<'a> {
    fn from(name: &'a str) -> Self {
        Self::File(name)
    }
}

/// What a program draws, which decides the [`DebugView`](crate::DebugView)s that apply to it.
///
/// A view replaces the colour that the fragment shader wrote, so in the first two roles that must be `out vec4 o_colour`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProgramRole {
    /// A solid thing that is lit by `shade`. Every view applies.
    Surface,
    /// Anything else in the scene, such as a sky or a glow. The views of depth and overdraw apply.
    Scenery,
    /// A pass over the whole picture, or one that writes no colour. No view applies.
    Utility,
}
