//! A profile as TOML.

use toml_edit::{Document, Item, TableLike};

use crate::Profile;
use crate::profile::Setting;

const VERSION: i64 = 1;
/// The keys that are read from one table. A real file has under 150, so among this many there is sure to be a
/// fault to report.
const MOST_KEYS: usize = 200;

/// A fault in a profile's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {problem}")]
#[non_exhaustive]
pub struct FileError {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong there, and what to use instead.
    pub problem: String,
}

/// One key of a file.
struct Entry<'a> {
    /// In lower case, with its table before a dot.
    key: String,
    value: &'a Item,
    /// The value as the file has it.
    written: &'a str,
    line: usize,
}

impl Profile {
    /// Reads a profile. Keys that are left out come from the level named by `base`, or from `max`.
    pub fn from_toml(text: &str) -> Result<Self, FileError> {
        let document = parse(text)?;
        let entries = entries(text, "", document.as_table());
        let (name, line) = match entries.iter().find(|entry| entry.key == "base") {
            Some(base) => (base.value.as_str().unwrap_or_default(), base.line),
            None => ("max", 1),
        };
        let Some(mut base) = Self::level(name.trim()) else {
            let problem = format!("base is not a level; use one of {}", Self::LEVELS.join(", "));
            return Err(FileError { line, problem });
        };
        // A file that has volumetric weights, and says nothing of broad floors, means them for every volumetric well.
        let has_key = |prefix| entries.iter().any(|entry| entry.key.starts_with(prefix));
        if has_key("volumetric.") && !has_key("broad") {
            base.broad_from = 0;
        }
        // Likewise, flat weights that were chosen without this one are meant without it.
        if has_key("flat.") && !has_key("flat.emptying") {
            base.flat.emptying = 0;
        }
        base.changed_by(text)
    }

    pub(crate) fn changed_by(mut self, text: &str) -> Result<Self, FileError> {
        let document = parse(text)?;
        let entries = entries(text, "", document.as_table());
        let mut settings = self.settings();
        for (index, entry) in entries.iter().enumerate() {
            let line = entry.line;
            if entries[..index].iter().any(|earlier| earlier.key == entry.key) {
                let problem = format!("{} is given twice; keep one", entry.key);
                return Err(FileError { line, problem });
            }
            let applied = match entry.key.as_str() {
                "base" => Ok(()),
                "version" => entry.check_version(),
                _ => entry.apply(&mut settings),
            };
            applied.map_err(|problem| FileError { line, problem })?;
        }
        Ok(self)
    }
}

impl Entry<'_> {
    fn check_version(&self) -> Result<(), String> {
        let written = self.written;
        match self.value.as_integer() {
            Some(VERSION) => Ok(()),
            Some(newer) if newer > VERSION => Err(format!(
                "version is {written}, but this Twinwell reads {VERSION}; update Twinwell"
            )),
            _ => Err(format!("version is {written}; use the number {VERSION}")),
        }
    }

    fn apply(&self, settings: &mut [Setting]) -> Result<(), String> {
        let Self { key, written, .. } = self;
        let Some(setting) = settings.iter_mut().find(|setting| setting.key == *key) else {
            return Err(format!("{key} is not a bot's setting; docs/bots.md lists them"));
        };
        let range = &setting.range;
        let is_switch = *range == (0..=1);
        let number = match self.value.as_bool() {
            Some(on) if is_switch => Some(i64::from(on)),
            _ => self.value.as_integer(),
        };
        if let Some(number) = number
            && let Ok(number) = i32::try_from(number)
            && range.contains(&number)
        {
            *setting.value = number;
            return Ok(());
        }

        let allowed = if is_switch {
            "true or false".into()
        } else {
            format!("{} to {}", range.start(), range.end())
        };
        let form = if self.value.is_str() {
            ", without quotes"
        } else if self.value.is_float() && !is_switch {
            ", as a whole number"
        } else {
            ""
        };
        Err(format!("{key} is {written}; use {allowed}{form}"))
    }
}

fn parse(text: &str) -> Result<Document<&str>, FileError> {
    Document::parse(text).map_err(|error| FileError {
        line: line_at(text, error.span()),
        problem: format!("this is not TOML: {}", error.message().trim()),
    })
}

/// The keys of a table and of the tables in it, each after `prefix`.
fn entries<'a>(text: &'a str, prefix: &str, table: &'a dyn TableLike) -> Vec<Entry<'a>> {
    let mut found = Vec::new();
    for (name, value) in table.iter().take(MOST_KEYS) {
        let key = format!("{prefix}{}", name.trim().to_lowercase());
        if let Some(inner) = value.as_table_like() {
            found.extend(entries(text, &format!("{key}."), inner));
            continue;
        }
        let written = value.span().and_then(|span| text.get(span)).unwrap_or("a table");
        let line = line_at(text, table.key(name).and_then(|key| key.span()));
        found.push(Entry {
            key,
            value,
            written,
            line,
        });
    }
    found
}

fn line_at(text: &str, span: Option<std::ops::Range<usize>>) -> usize {
    let bytes_before = text.bytes().take(span.unwrap_or_default().start);
    1 + bytes_before.filter(|&byte| byte == b'\n').count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_changes_only_what_it_names_in_any_letter_case() {
        let mut expected = Profile {
            key_ms: 7,
            tucks: 1,
            broad_from: 0,
            ..Profile::level("easy").unwrap()
        };
        expected.volumetric.holes = -9;
        assert_eq!(
            Profile::from_toml("Key_MS = 7\nBase = 'Easy'\ntucks = true\n[Volumetric]\nholes = -9"),
            Ok(expected)
        );
        assert_eq!(Profile::from_toml("").ok(), Profile::level("max"));
    }

    #[test]
    fn volumetric_weights_serve_broad_floors_too_unless_the_file_speaks_of_those() {
        let holes_in = |text: &str| {
            let profile = Profile::from_toml(text).unwrap();
            ["deep", "shaft", "pit"].map(|name| {
                let well = twinwell_rules::Rules::preset(name).unwrap().empty_well();
                profile.weights_for(&well).holes
            })
        };
        let level = Profile::level("max").unwrap();
        let narrow = level.volumetric.holes;
        let broad = level.broad.holes;
        assert_eq!(holes_in("flat.holes = -1"), [narrow, broad, broad]);
        assert_eq!(holes_in("volumetric.holes = -1"), [-1, -1, -1]);
        assert_eq!(holes_in("volumetric.holes = -1\nbroad.holes = -2"), [-1, -2, -2]);
        assert_eq!(holes_in("volumetric.holes = -1\nbroad_from = 26"), [-1, -1, broad]);
        assert_eq!(holes_in("broad_from = 0"), [narrow; 3]);
    }

    #[test]
    fn every_level_has_every_value_in_range() {
        for name in Profile::LEVELS {
            for setting in Profile::level(name).unwrap().settings() {
                assert!(setting.range.contains(setting.value), "{name}: {}", setting.key);
            }
        }
    }

    #[test]
    fn a_fault_is_refused_with_its_line_and_the_cure() {
        for (text, message) in [
            ("\nnodes = 0", "2: nodes is 0; use 1 to 50000000"),
            ("[flat]\nholes = 1.5", "2: flat.holes is 1.5; use -100000 to 100000"),
            ("holds = 'yes'", "1: holds is 'yes'; use true or false"),
            ("[flat]\n\nhole = 1", "3: flat.hole is not a bot's setting"),
            ("base = 'best'", "1: base is not a level; use one of beginner"),
            ("broad_from = 101", "1: broad_from is 101; use 0 to 100"),
            ("depth = 1\nDEPTH = 2", "2: depth is given twice"),
            ("look_ms = true", "1: look_ms is true; use 1 to 60000"),
            ("flat.holes = false", "1: flat.holes is false; use -100000 to 100000"),
            ("key_ms = '5'", "1: key_ms is '5'; use 1 to 10000, without quotes"),
            ("version = true", "1: version is true; use the number 1"),
            ("version = 0", "1: version is 0; use the number 1"),
            ("version = 2", "1: version is 2"),
            ("version = '1'", "1: version is '1'; use the number 1"),
            ("\ndepth 2", "2: this is not TOML"),
        ] {
            let error = Profile::from_toml(text).unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
