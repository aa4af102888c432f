//! A student's own shaders and textures, in the folders that `--shaders` and `--textures` name.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use twinwell_game::names::nearest;

use crate::compositor::Assets;
use crate::platform::files::{atomic, text};

const TILES: &str = "cubes.png";
const SHADER_EXTENSIONS: [&str; 4] = ["vert", "frag", "comp", "glsl"];
const LARGEST_SHADER: u64 = text::MIB;
const LARGEST_TEXTURE: u64 = 64 * text::MIB;
const LOOK_EVERY: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, Default)]
pub struct AssetOverrides {
    pub shaders: Option<PathBuf>,
    pub textures: Option<PathBuf>,
}

/// Enough about a file to tell that it has been saved.
#[derive(PartialEq)]
struct Stamp {
    path: PathBuf,
    modified: Option<SystemTime>,
    bytes: u64,
}

impl AssetOverrides {
    /// Makes a folder that does not exist yet, with copies of the built-in files in it. Returns those that it made.
    pub fn furnish(&self) -> Result<Vec<&Path>> {
        let assets = Assets::default();
        let mut made = Vec::new();
        if let Some(folder) = self.shaders.as_deref().filter(|folder| !folder.is_dir()) {
            atomic::make_folder(folder)?;
            for (name, text) in assets.shaders.iter() {
                atomic::write(&folder.join(name), text.as_bytes())?;
            }
            made.push(folder);
        }
        if let Some(folder) = self.textures.as_deref().filter(|folder| !folder.is_dir()) {
            atomic::make_folder(folder)?;
            atomic::write(&folder.join(TILES), &assets.tiles_png)?;
            made.push(folder);
        }
        Ok(made)
    }

    /// A file that the folders lack is the built-in one.
    pub fn load(&self) -> Result<Assets> {
        let mut assets = Assets::default();
        for path in self.shader_files() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // A `.glsl` file may be a new one to include, but no program is built from a shader of another name.
            if !name.ends_with(".glsl") && assets.shaders.get(&name).is_none() {
                let known: Vec<&str> = assets.shaders.iter().map(|(name, _)| name).collect();
                let advice = nearest(&name, &known).map_or(String::new(), |near| format!("; did you mean {near}?"));
                log::warn!("the game has no shader called {name}, so it is not used{advice}");
            }
            assets.shaders.insert(name, text::read(&path, LARGEST_SHADER)?);
        }
        if let Some(path) = self.tiles_file() {
            let shown = twinwell_game::text::shown(&path);
            let cannot_read = || format!("cannot read {shown}");
            let bytes = path.metadata().with_context(cannot_read)?.len();
            ensure!(bytes <= LARGEST_TEXTURE, "{shown} is larger than the limit of 64 MiB");
            assets.tiles_png = std::fs::read(&path).with_context(cannot_read)?.into();
        }
        Ok(assets)
    }

    /// Calls `changed` from a thread of its own after each save, until it returns false. Editors save in many ways, so
    /// it looks at the files themselves, and waits until they have held still.
    pub fn watch(&self, changed: impl Fn() -> bool + Send + 'static) {
        if self.shaders.is_none() && self.textures.is_none() {
            return;
        }
        let overrides = self.clone();
        let mut reported = self.stamps();
        std::thread::spawn(move || {
            loop {
                let stamps = overrides.stamps();
                std::thread::sleep(LOOK_EVERY);
                let has_held_still = stamps == overrides.stamps();
                if has_held_still && stamps != reported {
                    reported = stamps;
                    if !changed() {
                        return;
                    }
                }
            }
        });
    }

    fn shader_files(&self) -> Vec<PathBuf> {
        let Some(Ok(entries)) = self.shaders.as_ref().map(std::fs::read_dir) else {
            return Vec::new();
        };
        let mut files = Vec::new();
        for entry in entries.flatten() {
            let path = entry.path();
            let extension = path.extension().unwrap_or_default();
            if SHADER_EXTENSIONS.iter().any(|&known| extension == known) && path.is_file() {
                files.push(path);
            }
        }
        files.sort();
        files
    }

    fn tiles_file(&self) -> Option<PathBuf> {
        let path = self.textures.as_ref()?.join(TILES);
        path.is_file().then_some(path)
    }

    fn stamps(&self) -> Vec<Stamp> {
        let mut stamps = Vec::new();
        for path in self.shader_files().into_iter().chain(self.tiles_file()) {
            if let Ok(file) = path.metadata() {
                stamps.push(Stamp {
                    path,
                    modified: file.modified().ok(),
                    bytes: file.len(),
                });
            }
        }
        stamps
    }
}
