//! A student's own shaders and textures, in the folders that `--shaders` and `--textures` name.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};

use crate::compositor::Assets;
use crate::platform::desktop::files::{atomic, text};

const TILES: &str = "cubes.png";
const LARGEST_TEXTURE: u64 = 64 * text::MIB;
const LOOK_EVERY: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, Default)]
pub struct AssetOverrides {
    pub shaders: Option<PathBuf>,
    pub textures: Option<PathBuf>,
}

impl AssetOverrides {
    /// Makes a folder that does not exist yet, with copies of the built-in files in it. Returns those that it made.
    pub fn furnish(&self) -> Result<Vec<&Path>> {
        let library = Assets::default();
        let shaders = library
            .shaders
            .iter()
            .map(|(name, text)| (name.as_str(), text.as_bytes()))
            .collect();
        let mut made = Vec::new();
        for (folder, files) in [
            (&self.shaders, shaders),
            (&self.textures, vec![(TILES, &*library.tiles_png)]),
        ] {
            let Some(folder) = folder.as_deref().filter(|folder| !folder.is_dir()) else {
                continue;
            };
            atomic::make_folder(folder)?;
            files
                .into_iter()
                .try_for_each(|(name, bytes)| atomic::write(&folder.join(name), bytes))?;
            made.push(folder);
        }
        Ok(made)
    }

    /// A file that the folders lack is the built-in one.
    pub fn load(&self) -> Result<Assets> {
        let mut library = Assets::default();
        for path in self.files() {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if name != TILES {
                library.shaders.insert(name, text::read(&path, text::MIB)?.into());
            } else {
                ensure!(
                    path.metadata()?.len() <= LARGEST_TEXTURE,
                    "{} is larger than the limit of 64 MiB",
                    path.display()
                );
                library.tiles_png = std::fs::read(&path)
                    .with_context(|| format!("cannot read {}", path.display()))?
                    .into();
            }
        }
        Ok(library)
    }

    /// Calls `changed` from a thread of its own after each save, until it returns false. Editors save in many ways, so
    /// it looks at the files themselves, and waits until they have held still.
    pub fn watch(&self, changed: impl Fn() -> bool + Send + 'static) {
        if self.shaders.is_none() && self.textures.is_none() {
            return;
        }
        let (bench, mut told) = (self.clone(), self.stamps());
        std::thread::spawn(move || {
            loop {
                let before = bench.stamps();
                std::thread::sleep(LOOK_EVERY);
                if before == bench.stamps() && std::mem::replace(&mut told, before) != told && !changed() {
                    return;
                }
            }
        });
    }

    fn files(&self) -> Vec<PathBuf> {
        let entries = self
            .shaders
            .iter()
            .flat_map(std::fs::read_dir)
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let is_glsl = |path: &PathBuf| {
            path.extension()
                .is_some_and(|ending| ending == "vert" || ending == "frag" || ending == "glsl")
        };
        let tiles = self.textures.iter().map(|folder| folder.join(TILES));
        let mut files: Vec<PathBuf> = entries
            .filter(is_glsl)
            .chain(tiles)
            .filter(|path| path.is_file())
            .collect();
        files.sort();
        files
    }

    fn stamps(&self) -> Vec<(PathBuf, Option<(SystemTime, u64)>)> {
        let stamp = |path: &Path| path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok();
        self.files()
            .into_iter()
            .map(|path| (path.clone(), stamp(&path)))
            .collect()
    }
}
