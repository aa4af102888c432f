//! Where the player's own files live, and what they are called.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use twinwell_game::settings::Offers;
use twinwell_game::{Replay, SavedReplay, tr};

use super::storage;

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The platform's, unless `TWINWELL_HOME` names one for everything.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn locate() -> Self {
        use etcetera::BaseStrategy;

        if let Some(home) = std::env::var_os("TWINWELL_HOME")
            && !home.is_empty()
        {
            return Self::all_in(Path::new(&home));
        }
        match etcetera::choose_base_strategy() {
            Ok(platform) => Self {
                config: platform.config_dir().join("twinwell"),
                data: platform.data_dir().join("twinwell"),
            },
            Err(_) => Self::all_in(Path::new(".twinwell")),
        }
    }

    pub fn all_in(home: &Path) -> Self {
        Self {
            config: home.into(),
            data: home.into(),
        }
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    /// The files that the set-up menu offers beside the presets and the levels.
    pub fn offers(&self) -> Offers {
        Offers {
            rule_files: files_in(&self.config.join("rules"), "toml"),
            bot_files: files_in(&self.config.join("bots"), "toml"),
        }
    }

    pub fn puzzle_files(&self) -> Vec<PathBuf> {
        files_in(&self.config.join("puzzles"), "json")
    }

    pub fn save_replay(&self, replay: &Replay) -> Result<PathBuf> {
        let not_saved = || tr!("file-round-not-saved");
        let json = replay.to_json().with_context(not_saved)?;
        save_new(&self.replays(), &SavedReplay::name_ending(replay), json.as_bytes()).with_context(not_saved)
    }

    pub fn save_screenshot(&self, png: &[u8]) -> Result<PathBuf> {
        save_new(&self.data.join("screenshots"), ".png", png)
    }

    /// Where a GIF of this replay can go: under its name, or else `NAME-2`, `NAME-3` and so on.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn free_gif_path(&self, replay: &Path) -> Result<PathBuf> {
        let folder = self.data.join("gifs");
        storage::make_folder(&folder)?;
        let name = Path::new(replay.file_name().unwrap_or_default()).with_extension("gif");
        Ok(super::atomic::free_name(&folder.join(name)))
    }

    /// Newest first. No file is opened, so thousands list at once.
    pub fn saved_replays(&self) -> Vec<SavedReplay> {
        let oldest_first = files_in(&self.replays(), "json");
        oldest_first.into_iter().rev().map(SavedReplay::at).collect()
    }
}

/// In order of name. A folder that cannot be read has none.
fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = storage::list(folder);
    paths.retain(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)));
    paths.sort();
    paths
}

/// Saves under the local date and time, followed by `ending`.
fn save_new(folder: &Path, ending: &str, bytes: &[u8]) -> Result<PathBuf> {
    storage::make_folder(folder)?;
    let now = jiff::Zoned::now();
    let name = format!("{}{ending}", now.strftime("%Y-%m-%d_%H-%M-%S"));
    storage::write_new(&folder.join(name), bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rulesets_name_cannot_lead_a_replay_out_of_its_folder() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::all_in(home.path());
        let json = r#"{"version": 1, "rules": {"name": "../a_b"}, "end_ms": 65000, "players": [{}]}"#;
        let path = folders.save_replay(&Replay::from_json(json).unwrap()).unwrap();
        assert_eq!(path.parent(), Some(&*folders.replays()));
        assert!(path.to_str().unwrap().ends_with("_---a-b_marathon_1m05s.json"));
    }
}
