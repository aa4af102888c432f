//! The shaders and the texture: the files of `shaders/` and `textures/` as they are built in, or a student's own.

use std::collections::BTreeMap;
use std::sync::Arc;

macro_rules! embed {
    ($($name:literal)+) => { &[$(($name, include_str!(concat!("../../shaders/", $name)))),+] };
}

const SHADERS: &[(&str, &str)] = embed![
    "beam.frag" "beam.vert" "blur.frag" "camera.glsl" "colour.glsl" "compose.frag" "cover.vert" "cube.frag"
    "cube_out.glsl" "depth_only.frag" "dim.frag" "face.glsl" "floor.frag" "floor.vert" "ghost.frag" "grid.glsl"
    "instanced.vert" "loose.frag" "loose.vert" "pane.frag" "pane.vert" "per_cube.vert" "quads.vert" "ray.frag"
    "ray.vert" "shade.glsl" "shadow.glsl" "shadow_map.frag" "sky.frag" "sky.vert" "three_d.frag" "view.frag"
    "view.vert" "view_shade.glsl"
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assets {
    /// By file name.
    pub shaders: BTreeMap<String, Arc<str>>,
    /// `cubes.png`: a column of square tiles.
    pub tiles_png: Arc<[u8]>,
}

impl Default for Assets {
    fn default() -> Self {
        let shaders = SHADERS.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        Self {
            shaders,
            tiles_png: include_bytes!("../../textures/cubes.png")[..].into(),
        }
    }
}
