//! `config.toml`, which people also edit by hand. Saving changes only the values that the game has changed.

use std::path::PathBuf;

use anyhow::Result;
use twinwell_game::Settings;

use super::{atomic, lock, text};

pub struct ConfigFile {
    path: PathBuf,
    pub settings: Settings,
    /// The settings as they were last read or saved.
    saved: Settings,
    pub warnings: Vec<String>,
}

impl ConfigFile {
    /// Never fails: a bad value costs only itself, and a bad file only leaves the defaults in force.
    pub fn load(path: PathBuf) -> Self {
        let mut file = Self {
            path,
            settings: Settings::default(),
            saved: Settings::default(),
            warnings: Vec::new(),
        };
        match file.read().and_then(|text| Settings::from_toml(&text, &file.path)) {
            Ok((settings, warnings)) => {
                file.settings = settings;
                file.warnings = warnings;
            }
            Err(error) => file.warnings.push(format!(
                "{error:#}; the defaults are in force, and the file is left as it is"
            )),
        }
        file.saved = file.settings.clone();
        file
    }

    /// Reads the file again first, so that edits made meanwhile, by hand or by another copy of the game, are kept.
    pub fn save(&mut self) -> Result<()> {
        if self.settings == self.saved {
            return Ok(());
        }
        let _lock = lock::acquire(&self.path)?;
        let text = self.settings.update_toml(&self.read()?, &self.saved, &self.path)?;
        atomic::write(&self.path, text.as_bytes())?;
        self.saved = self.settings.clone();
        Ok(())
    }

    fn read(&self) -> Result<String> {
        if self.path.symlink_metadata().is_err() {
            return Ok(String::new());
        }
        text::read(&self.path, text::MIB)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use twinwell_game::input::{Control, KeyCode, Trigger};

    fn file_of(bytes: impl AsRef<[u8]>) -> (tempfile::TempDir, PathBuf) {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("config.toml");
        fs::write(&path, bytes).unwrap();
        (home, path)
    }

    #[test]
    fn the_printed_settings_read_back_as_themselves() {
        let mut file = ConfigFile::load("none".into());
        file.settings.players[1].name = "李 \"x\"".into();
        file.settings.players[1]
            .volumetric
            .bindings
            .rebind(Control::Tip, Trigger::Key(KeyCode::Numpad8));
        let (_home, path) = file_of(file.settings.to_toml().unwrap());
        let again = ConfigFile::load(path);
        assert_eq!((again.settings, again.warnings), (file.settings, Vec::new()));
    }

    #[test]
    fn a_bad_value_warns_with_its_line_and_costs_only_itself() {
        let text = "\u{feff}[Sound]\r\nMUSIC_percent = 7\r\neffects_percent = 700\r\n[player1]\r\nkeys = { Hold = 'shiftleft', flip = ['Nope'] }\r\n";
        let (_home, path) = file_of(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        let mut file = ConfigFile::load(path);
        let mut expected = Settings {
            music_percent: 7,
            ..Settings::default()
        };
        expected.players[0].flat.bindings.0[7].1 = vec![Trigger::Key(KeyCode::ShiftLeft)];
        assert_eq!(file.settings, expected);
        file.warnings.sort();
        assert!(
            file.warnings[0].contains("config.toml:3: effects_percent is 700; use 0 to 100"),
            "{:?}",
            file.warnings
        );
        assert!(
            file.warnings[1].contains("config.toml:5: flip has \"Nope\""),
            "{:?}",
            file.warnings
        );
    }

    #[test]
    fn saving_keeps_comments_unknown_keys_bad_values_and_edits_made_meanwhile() {
        let before =
            "version = 1\n# mine\n[SOUND]\n# above\nMusic_Percent = 7 # quiet\neffects_percent = 'loud'\nreverb = 3\n";
        let (_home, path) = file_of(before);
        let mut file = ConfigFile::load(path.clone());
        fs::write(&path, format!("{before}[camera]\ninvert_pitch = true\n")).unwrap();
        file.settings.music_percent = 9;
        file.settings.players[0].flat.handling.arr_ms = 0;
        file.save().unwrap();
        let after = format!(
            "{}[camera]\ninvert_pitch = true\n\n[player1.handling]\narr_ms = 0\n",
            before.replace("= 7", "= 9")
        );
        assert_eq!(fs::read_to_string(path).unwrap(), after);
    }

    #[test]
    fn a_file_that_is_unreadable_or_newer_is_never_overwritten() {
        for (bytes, music) in [
            (&b"[sound\nmusic_percent = 7"[..], 50),
            (b"# \xe9", 50),
            (b"version = 2\nsound.music_percent = 7", 7),
        ] {
            let (_home, path) = file_of(bytes);
            let mut file = ConfigFile::load(path.clone());
            assert_eq!((file.warnings.len(), file.settings.music_percent), (1, music));
            file.settings.full_screen = true;
            assert!(file.save().is_err());
            assert_eq!(fs::read(path).unwrap(), bytes);
        }
    }
}
