//! The game's shaders and its texture, as they are built in or as a student has changed them, and the look they make.

use std::sync::Arc;

use anyhow::Result;
use include_dir::{Dir, include_dir};
use twinwell_render::{Gamma, Lighting, Look, ShaderFiles};

static GAME_SHADERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/shaders");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assets {
    /// The renderer's files and the game's own, side by side.
    pub shaders: ShaderFiles,
    /// `cubes.png`: a column of square tiles.
    pub tiles_png: Arc<[u8]>,
}

impl Default for Assets {
    fn default() -> Self {
        let mut shaders = ShaderFiles::default();
        for file in GAME_SHADERS.files() {
            if let Some(text) = file.contents_utf8() {
                shaders.insert(file.path().to_string_lossy(), text);
            }
        }
        Self {
            shaders,
            tiles_png: include_bytes!("../../textures/cubes.png")[..].into(),
        }
    }
}

impl Assets {
    /// The game departs from the standard model in two ways. Gamma 2 is cheap on a software driver. Arcade lighting
    /// lets a shadow fall from straight overhead, to mark where a piece will land, while the light follows the camera.
    pub fn look(&self) -> Result<Look> {
        let mut look = Look::default();
        look.gamma = Gamma::Two;
        look.lighting = Lighting::Arcade;
        // Two wells need no more.
        look.shadow_map_side = 512;
        look.shaders = self.shaders.clone();
        look.tiles = image::load_from_memory(&self.tiles_png)?.into_rgba8();
        Ok(look)
    }
}
