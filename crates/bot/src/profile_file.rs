//! A profile as TOML.

use toml_edit::{Document, Item, TableLike};

use crate::Profile;

const VERSION: i64 = 1;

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

/// A key in lower case, with its table before a dot, then its value and its line.
type Entry<'a> = (String, &'a Item, usize);

impl Profile {
    /// Reads a profile. Keys that are left out come from the level named by `base`, or from `max`.
    pub fn from_toml(text: &str) -> Result<Self, FileError> {
        let document = parse(text)?;
        let base = entries(text, "", document.as_table())
            .into_iter()
            .find(|entry| entry.0 == "base");
        let (name, line) = base.map_or(("max", 1), |(_, item, line)| (item.as_str().unwrap_or_default(), line));
        let unknown = || FileError {
            line,
            problem: format!("base is not a level; use one of {}", Self::LEVELS.join(", ")),
        };
        Self::level(name.trim()).ok_or_else(unknown)?.changed_by(text)
    }

    pub(crate) fn changed_by(mut self, text: &str) -> Result<Self, FileError> {
        let (document, mut fields) = (parse(text)?, self.fields());
        let entries = entries(text, "", document.as_table());
        for (index, (key, item, line)) in entries.iter().enumerate() {
            let refuse = |problem| Err(FileError { line: *line, problem });
            let written = item.span().and_then(|span| text.get(span)).unwrap_or("a table");
            let number = item.as_integer().or(item.as_bool().map(i64::from));
            match (key.as_str(), fields.iter_mut().find(|field| field.0 == *key)) {
                _ if entries[..index].iter().any(|earlier| earlier.0 == *key) => {
                    return refuse(format!("{key} is given twice; keep one"));
                }
                ("version", _) if number.is_none() => {
                    return refuse(format!("version is {written}; use the number {VERSION}"));
                }
                ("version", _) if number != Some(VERSION) => {
                    return refuse(format!(
                        "version is {written}, but this Twinwell reads {VERSION}; update Twinwell"
                    ));
                }
                ("version" | "base", _) => {}
                (_, None) => return refuse(format!("{key} is not a bot's setting; docs/bots.md lists them")),
                (_, Some((_, value, range))) => match number.and_then(|number| number.try_into().ok()) {
                    Some(number) if range.contains(&number) => **value = number,
                    _ if *range == (0..=1) => return refuse(format!("{key} is {written}; use true or false")),
                    _ => return refuse(format!("{key} is {written}; use {} to {}", range.start(), range.end())),
                },
            }
        }
        Ok(self)
    }
}

fn parse(text: &str) -> Result<Document<&str>, FileError> {
    Document::parse(text).map_err(|error| FileError {
        line: line_at(text, error.span()),
        problem: format!("this is not TOML: {}", error.message().trim()),
    })
}

fn entries<'a>(text: &str, prefix: &str, table: &'a dyn TableLike) -> Vec<Entry<'a>> {
    let expand = |(key, item): (&str, &'a Item)| {
        let name = format!("{prefix}{}", key.trim().to_lowercase());
        match item.as_table_like() {
            Some(inner) => entries(text, &format!("{name}."), inner),
            None => vec![(name, item, line_at(text, table.key(key).and_then(|key| key.span())))],
        }
    };
    // A real file has under a hundred keys, so among this many there is sure to be a fault to report.
    table.iter().take(200).flat_map(expand).collect()
}

fn line_at(text: &str, span: Option<std::ops::Range<usize>>) -> usize {
    1 + text
        .bytes()
        .take(span.unwrap_or_default().start)
        .filter(|&byte| byte == b'\n')
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_changes_only_what_it_names_in_any_letter_case() {
        let mut expected = Profile {
            key_ms: 7,
            tucks: 1,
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
    fn every_level_has_every_value_in_range() {
        for name in Profile::LEVELS {
            assert!(
                Profile::level(name)
                    .unwrap()
                    .fields()
                    .iter()
                    .all(|(_, value, range)| range.contains(value)),
                "{name}"
            );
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
            ("depth = 1\nDEPTH = 2", "2: depth is given twice"),
            ("version = 2", "1: version is 2"),
            ("version = '1'", "1: version is '1'; use the number 1"),
            ("\ndepth 2", "2: this is not TOML"),
        ] {
            let error = Profile::from_toml(text).unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
