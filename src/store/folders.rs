//! Where the player's own files live, and what they are called.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use super::{Replay, atomic};

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

/// A file among the saved rounds, and what its name says.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedReplay {
    pub path: PathBuf,
    pub when: String,
    pub what: String,
}

impl Folders {
    /// The platform's, unless `TWINWELL_HOME` names one for everything.
    pub fn locate() -> Self {
        let home = std::env::var_os("TWINWELL_HOME")
            .filter(|home| !home.is_empty())
            .map(PathBuf::from);
        match (home, etcetera::choose_base_strategy()) {
            (None, Ok(platform)) => Self {
                config: platform.config_dir().join("twinwell"),
                data: platform.data_dir().join("twinwell"),
            },
            (home, _) => Self::all_in(&home.unwrap_or_else(|| ".twinwell".into())),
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

    /// The rule files that the set-up menu offers beside the presets.
    pub fn rule_files(&self) -> Vec<PathBuf> {
        files_in(&self.config.join("rules"), "toml")
    }

    /// The bots' files that it offers beside the levels.
    pub fn bot_files(&self) -> Vec<PathBuf> {
        files_in(&self.config.join("bots"), "toml")
    }

    pub fn save_replay(&self, replay: &Replay) -> Result<PathBuf> {
        // A ruleset's name is somebody's text, and must not become a path.
        let rules: String = replay
            .rules
            .name()
            .chars()
            .map(|letter| if letter.is_alphanumeric() { letter } else { '-' })
            .collect();
        let (rules, seconds) = (rules.chars().take(24).collect::<String>(), replay.end_ms / 1000);
        let suffix = format!(
            "_{rules}_{}_{}m{:02}s.json",
            replay.mode.name(),
            seconds / 60,
            seconds % 60
        );
        replay
            .to_json()
            .and_then(|json| save_new(&self.replays(), &suffix, json.as_bytes()))
            .context("the round is not saved")
    }

    pub fn save_screenshot(&self, png: &[u8]) -> Result<PathBuf> {
        save_new(&self.data.join("screenshots"), ".png", png)
    }

    /// Newest first. No file is opened, so thousands list at once.
    pub fn saved_replays(&self) -> Vec<SavedReplay> {
        let describe = |path: PathBuf| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let (when, what) = match stem.split('_').collect::<Vec<_>>()[..] {
                [day, time, ref rest @ ..] if time.len() == 8 => {
                    (format!("{day}  {}", time.replace('-', ":")), rest.join(" · "))
                }
                _ => (stem.clone(), String::new()),
            };
            SavedReplay { path, when, what }
        };
        files_in(&self.replays(), "json")
            .into_iter()
            .rev()
            .map(describe)
            .collect()
    }
}

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut paths: Vec<PathBuf> = paths
        .filter(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
        .collect();
    paths.sort();
    paths
}

/// Saves under the local date and time, followed by `suffix`.
fn save_new(folder: &Path, suffix: &str, bytes: &[u8]) -> Result<PathBuf> {
    atomic::make_folder(folder)?;
    atomic::write_new(
        &folder.join(format!("{}{suffix}", jiff::Zoned::now().strftime("%Y-%m-%d_%H-%M-%S"))),
        bytes,
    )
}

/// Keeps other copies of the game from changing a file until the result is dropped. The lock is on a file beside it,
/// since the file itself is replaced when it is written.
pub(super) fn lock(path: &Path) -> Result<File> {
    path.parent().map(atomic::make_folder).transpose()?;
    let lock = File::create(path.with_extension("lock")).and_then(|file| file.lock().map(|()| file));
    lock.with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rulesets_name_cannot_lead_a_replay_out_of_its_folder() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::all_in(home.path());
        let replay =
            Replay::from_json(r#"{"version": 1, "rules": {"name": "../a_b"}, "end_ms": 65000, "players": [{}]}"#)
                .unwrap();
        let path = folders.save_replay(&replay).unwrap();
        assert_eq!(path.parent(), Some(&*folders.replays()));
        assert_eq!(folders.saved_replays()[0].what, "---a-b · marathon · 1m05s");
    }
}
