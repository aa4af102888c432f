//! `config.toml`, which people also edit by hand. Saving changes only the values that the game has changed.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use toml_edit::{Document, DocumentMut, Item, Table, TableLike, Value};

use super::names::named;
use super::{Field, LONGEST_NAME, Settings, Slot, atomic, folders, text};
use crate::input::Trigger;

const VERSION: i64 = 1;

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
        match file.read() {
            Ok(document) => file.take_values(&document),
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
        let _lock = folders::lock(&self.path)?;
        let document = self.read()?;
        self.check_version(&document)?;
        let mut document = document.into_mut();
        if find(document.as_table(), "version").is_none() {
            document["version"] = toml_edit::value(VERSION);
        }
        for (field, old) in self.settings.fields().iter().zip(self.saved.fields()) {
            if to_value(&field.slot).to_string() != to_value(&old.slot).to_string() {
                put(&mut document, field).map_err(|error| anyhow!("{}: {error}", self.path.display()))?;
            }
        }
        atomic::write(&self.path, document.to_string().as_bytes())?;
        self.saved = self.settings.clone();
        Ok(())
    }

    /// Every setting in force.
    pub fn to_toml(&self) -> Result<String> {
        let mut document = DocumentMut::new();
        document["version"] = toml_edit::value(VERSION);
        self.settings
            .clone()
            .fields()
            .iter()
            .try_for_each(|field| put(&mut document, field))?;
        Ok(document.to_string())
    }

    fn read(&self) -> Result<Document<String>> {
        let text = if self.path.symlink_metadata().is_ok() {
            text::read(&self.path, text::MIB)?
        } else {
            String::new()
        };
        Document::parse(text.clone()).map_err(|error| {
            let line = text::Lines::of(&text).at(error.span());
            anyhow!(
                "{}:{line}: this is not TOML: {}",
                self.path.display(),
                error.message().trim()
            )
        })
    }

    fn check_version(&self, document: &Document<String>) -> Result<()> {
        let version = find(document.as_table(), "version")
            .and_then(|(_, item)| item.as_integer())
            .unwrap_or(VERSION);
        ensure!(
            version <= VERSION,
            "{} is from a newer Twinwell (version {version}), so this one never changes it",
            self.path.display()
        );
        Ok(())
    }

    fn take_values(&mut self, document: &Document<String>) {
        self.warnings
            .extend(self.check_version(document).err().map(|error| error.to_string()));
        let (mut fields, lines) = (self.settings.fields(), text::Lines::of(document.raw()));
        let mut tables: Vec<(Vec<String>, &dyn TableLike)> = vec![(Vec::new(), document.as_table())];
        while let Some((path, table)) = tables.pop() {
            for (key, item) in table.iter() {
                let line = lines.at(table.key(key).and_then(|key| key.span()));
                let name = key.trim().to_lowercase();
                let field = fields
                    .iter_mut()
                    .find(|field| field.key == name && field.group.path() == path);
                let problem = match (field, item.as_table_like()) {
                    (Some(field), _) => set(&mut field.slot, item)
                        .err()
                        .map(|error| format!("{key} {error}; the default is in force")),
                    (None, Some(inner)) => {
                        tables.push(([path.clone(), vec![name]].concat(), inner));
                        None
                    }
                    (None, None) if path.is_empty() && name == "version" => None,
                    (None, None) => Some(format!(
                        "{key} is not a setting here, and is left as it is; `twinwell config` prints them all"
                    )),
                };
                self.warnings
                    .extend(problem.map(|problem| format!("{}:{line}: {problem}", self.path.display())));
            }
        }
    }
}

/// A key in any letter case, as it is written.
fn find<'a>(table: &'a dyn TableLike, name: &str) -> Option<(&'a str, &'a Item)> {
    table.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name))
}

/// Sets one value, under the spelling that the file has for it, and keeps the comment after it.
fn put(document: &mut DocumentMut, field: &Field) -> Result<()> {
    let spelling = |table: &dyn TableLike, name: &str| find(table, name).map_or(name, |found| found.0).to_string();
    let mut table: &mut dyn TableLike = document.as_table_mut();
    for name in field.group.path() {
        let mut fresh = Table::new();
        fresh.set_implicit(true);
        let name = spelling(table, &name);
        if !table.contains_key(&name) {
            table.insert(&name, Item::Table(fresh));
        }
        table = table
            .get_mut(&name)
            .and_then(Item::as_table_like_mut)
            .ok_or_else(|| anyhow!("{name} is not a table; mend or delete it"))?;
    }
    let (key, mut value) = (spelling(table, field.key), to_value(&field.slot));
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(&key, Item::Value(value))),
    }
    Ok(())
}

fn to_value(slot: &Slot) -> Value {
    match slot {
        Slot::Switch(on) => (**on).into(),
        Slot::Number { value, .. } => i64::from(**value).into(),
        Slot::Word(text, _) | Slot::Seat(text, _) | Slot::Name(text) | Slot::Rules(text) => text.as_str().into(),
        Slot::Triggers(triggers) => triggers.iter().map(|trigger| trigger.name()).collect(),
    }
}

/// The error is the rest of a sentence that starts with the key.
fn set(slot: &mut Slot, item: &Item) -> Result<()> {
    let written = item
        .as_value()
        .map_or("a table".into(), |value| value.clone().decorated("", "").to_string());
    let refuse = |allowed: String| anyhow!("is {written}; use {allowed}");
    let text = item.as_str().map(str::trim);
    match slot {
        Slot::Switch(on) => **on = item.as_bool().ok_or_else(|| refuse("true or false".into()))?,
        Slot::Number { value, range, .. } => {
            let number = item
                .as_integer()
                .and_then(|number| number.try_into().ok())
                .filter(|number| range.contains(number));
            **value = number.ok_or_else(|| refuse(format!("{} to {}", range.start(), range.end())))?;
        }
        Slot::Word(word, words) => {
            let found = words
                .iter()
                .find(|word| text.is_some_and(|text| word.eq_ignore_ascii_case(text)));
            **word = found
                .ok_or_else(|| refuse(format!("one of {}", words.join(", "))))?
                .to_string();
        }
        Slot::Seat(seat, words) => {
            let lower = text.unwrap_or_default().to_lowercase();
            let names_a_file = lower.starts_with("tbp:") || (lower.starts_with("bot:") && lower.ends_with(".toml"));
            let found = words
                .iter()
                .copied()
                .find(|word| *word == lower)
                .or(text.filter(|_| names_a_file));
            **seat = found
                .ok_or_else(|| refuse(format!("one of {}, bot:FILE.toml, tbp:PROGRAM", words.join(", "))))?
                .into();
        }
        Slot::Name(name) => {
            let fits =
                |text: &&str| (1..=LONGEST_NAME).contains(&text.chars().count()) && !text.contains(char::is_control);
            **name = text
                .filter(fits)
                .ok_or_else(|| refuse(format!("1 to {LONGEST_NAME} printable characters")))?
                .into();
        }
        Slot::Rules(name) => {
            **name = text
                .ok_or_else(|| refuse("a preset's name or a rule file's path".into()))?
                .into()
        }
        Slot::Triggers(triggers) => {
            let names: Option<Vec<&str>> = item.as_array().map_or(text.map(|name| vec![name]), |all| {
                all.iter().map(Value::as_str).collect()
            });
            let Some(names) = names else {
                bail!(refuse(r#"a list of keys and buttons, such as ["A", "PadLeft"]"#.into()))
            };
            let trigger = |name| {
                named("", name, &Trigger::bindable(), Trigger::name)
                    .map_err(|_| anyhow!("has {name:?}, which is no key; docs/settings.md names them"))
            };
            **triggers = names.into_iter().map(trigger).collect::<Result<_>>()?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::input::{Control, KeyCode};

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
        let (_home, path) = file_of(file.to_toml().unwrap());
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
