//! The game's shaders and its texture, as they are built in or as a student has changed them.

use std::sync::Arc;

use include_dir::{Dir, include_dir};
use twinwell_render::ShaderFiles;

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
