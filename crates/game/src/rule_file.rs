//! Rule files: a ruleset as TOML.

use anyhow::{Context, Result, anyhow, bail, ensure};
use toml_edit::Document;
use twinwell_rules::{Rules, Setting, Value};

use crate::names::suggest;
use crate::syntax::Slip;
use crate::text::{self, Lines, excerpt};

const VERSION: i64 = 1;
/// The settings that the first release does not have.
const LATER_KEYS: [&str; 4] = ["kick_table", "dig_rows", "blitz_seconds", "immobile_spins"];
const COMMENT_WIDTH: usize = 100;
/// The rules crate's limit on a ruleset's name, to which a file's name is cut.
const LONGEST_NAME: usize = 40;

/// One key as a rule file or a replay gave it.
pub(crate) struct Entry {
    pub key: String,
    /// `None` if it is of a kind that no setting takes.
    pub value: Option<Value>,
    /// The value as it was written, and where, for error messages.
    pub written: String,
    pub place: String,
}

pub fn preset_names() -> Vec<String> {
    Rules::presets().iter().map(|rules| rules.name().into()).collect()
}

/// `file` names the text in an error. Rules that do not name themselves are called `default_name`.
pub fn parse(text: &str, file: &str, default_name: &str) -> Result<Rules> {
    let document = Document::parse(text).map_err(|error| {
        let slip = Slip::in_toml(text, &error);
        anyhow!("{file}:{}: {}", slip.line, slip.cause)
    })?;
    let lines = Lines::of(text);
    let mut entries = Vec::new();
    for (key, item) in document.iter() {
        let line = lines.at(document.key(key).and_then(|key| key.span()));
        let span = item.as_value().and_then(|value| value.span());
        entries.push(Entry {
            key: key.into(),
            value: item.as_value().and_then(value_of),
            written: span.map_or("a table", |span| &text[span]).into(),
            place: format!("{file}:{line}"),
        });
    }
    let letters = default_name.chars().filter(|&letter| !text::steers(letter));
    let name: String = letters.take(LONGEST_NAME).collect();
    from_entries(entries, file, Some(name).filter(|name| !name.is_empty()))
}

fn value_of(value: &toml_edit::Value) -> Option<Value> {
    match value {
        toml_edit::Value::Boolean(on) => Some(Value::Switch(*on.value())),
        toml_edit::Value::Integer(number) => Some(Value::Number(*number.value())),
        toml_edit::Value::String(text) => Some(Value::Text(text.value().clone())),
        toml_edit::Value::Array(entries) => {
            let numbers: Option<Vec<i64>> = entries.iter().map(|entry| entry.as_integer()).collect();
            numbers.map(Value::Numbers)
        }
        _ => None,
    }
}

/// Builds rules from the keys of a rule file or of a replay. `whole` is blamed for a fault that has no one place.
pub(crate) fn from_entries(entries: Vec<Entry>, whole: &str, default_name: Option<String>) -> Result<Rules> {
    let settings = Rules::default().settings();
    let mut base = Rules::default();
    let mut changes = Vec::new();
    if let Some(name) = default_name {
        changes.push(("name", Value::Text(name)));
    }
    let mut seen: Vec<Entry> = Vec::new();
    for mut entry in entries {
        entry.key = excerpt(&entry.key.trim().to_lowercase());
        entry.written = excerpt(&entry.written);
        let is_repeat = seen.iter().any(|earlier| earlier.key == entry.key);
        ensure!(!is_repeat, "{}: {} is given twice; keep one", entry.place, entry.key);
        match entry.key.as_str() {
            "version" => entry.check_version()?,
            "base" => base = entry.preset()?,
            _ => changes.push(entry.change(&settings)?),
        }
        seen.push(entry);
    }
    base.with(changes).map_err(|error| {
        let place = place_to_blame(&error.key, &seen).unwrap_or(whole);
        anyhow!("{place}: {}", excerpt(&error.to_string()))
    })
}

/// Where a faulty key was given. A value that the file inherited can only have been spoilt by the size of the well.
fn place_to_blame<'a>(faulty_key: &str, entries: &'a [Entry]) -> Option<&'a str> {
    let suspects = match faulty_key {
        "pieces" | "garbage_gaps" => [faulty_key, "width", "depth"],
        _ => [faulty_key, "depth", "width"],
    };
    let entry_of = |key: &&str| entries.iter().find(|entry| entry.key == *key);
    suspects.iter().find_map(entry_of).map(|entry| entry.place.as_str())
}

impl Entry {
    fn check_version(&self) -> Result<()> {
        let Self { place, written, .. } = self;
        match self.value {
            Some(Value::Number(VERSION)) => Ok(()),
            Some(Value::Number(newer)) if newer > VERSION => {
                bail!("{place}: version is {written}, but this Twinwell reads {VERSION}; update Twinwell")
            }
            _ => bail!("{place}: version is {written}; use the number {VERSION}"),
        }
    }

    fn preset(&self) -> Result<Rules> {
        let Self { place, written, .. } = self;
        let name = match &self.value {
            Some(Value::Text(name)) => name,
            _ => written,
        };
        Rules::preset(name.trim())
            .with_context(|| format!("{place}: base is {written}; {}", suggest(name, preset_names())))
    }

    /// The setting's key and its new value. Only the value's kind is checked here: the rules check its range.
    fn change(&self, settings: &[Setting]) -> Result<(&'static str, Value)> {
        let Self {
            key, place, written, ..
        } = self;
        let Some(setting) = settings.iter().find(|setting| setting.key == key) else {
            let mut keys = vec!["version", "base"];
            keys.extend(settings.iter().map(|setting| setting.key));
            bail!("{place}: {key} is not a setting; {}", suggest(key, keys));
        };
        let allowed = &setting.allowed;
        match (&self.value, &setting.value) {
            (Some(value @ Value::Text(_)), Value::Text(_)) => Ok((setting.key, value.clone())),
            (Some(value @ Value::Text(_)), _) => {
                let quoted = excerpt(&value.to_string());
                bail!("{place}: {key} is {quoted}; use {allowed}, without quotes")
            }
            (Some(_), Value::Text(_)) => bail!("{place}: {key} is {written}; use {allowed}, in quotes"),
            (Some(value), _) => Ok((setting.key, value.clone())),
            (None, Value::Number(_) | Value::Numbers(_)) => {
                bail!("{place}: {key} is {written}; use {allowed}, in whole numbers without quotes")
            }
            (None, _) => bail!("{place}: {key} is {written}; use {allowed}"),
        }
    }
}

/// The whole ruleset, with a comment on each setting.
pub fn to_toml(rules: &Rules) -> String {
    let mut toml = format!(
        "# A Twinwell rule file. Play it with `twinwell play --rules FILE`.\n\
         # Any key may be left out: it then comes from the preset named by `base`, or from \"modern\".\n\n\
         version = {VERSION}\n"
    );
    for setting in rules.settings() {
        let about = comment(setting.about);
        toml += &format!("\n{about}# Use {}.\n{}", setting.allowed, line_of(&setting));
    }
    toml
}

/// The settings for a replay or for a rival. One that the first release would refuse is left out while it is `modern`'s.
pub(crate) fn stored_settings(rules: &Rules) -> Vec<Setting> {
    let usual = Rules::default().settings();
    let mut settings = rules.settings();
    settings.retain(|setting| !LATER_KEYS.contains(&setting.key) || !usual.contains(setting));
    settings
}

/// The stored settings, without comments.
pub fn to_bare_toml(rules: &Rules) -> String {
    let lines: String = stored_settings(rules).iter().map(line_of).collect();
    format!("version = {VERSION}\n{lines}")
}

fn line_of(setting: &Setting) -> String {
    let value = match &setting.value {
        Value::Text(words) => text::quoted(words),
        other => other.to_string(),
    };
    format!("{} = {value}\n", setting.key)
}

/// The words as comment lines.
fn comment(words: &str) -> String {
    let mut lines = String::new();
    let mut line = String::from("#");
    for word in words.split(' ') {
        if line.len() + word.len() >= COMMENT_WIDTH {
            lines += &format!("{line}\n");
            line = String::from("#");
        }
        line += &format!(" {word}");
    }
    format!("{lines}{line}\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Rules, String> {
        parse(text, "my.toml", "my").map_err(|error| error.to_string())
    }

    #[test]
    fn a_printed_preset_reads_back_as_itself() {
        for rules in Rules::presets() {
            assert_eq!(read(&to_toml(&rules)), Ok(rules));
        }
    }

    #[test]
    fn a_file_changes_only_what_it_names_in_any_order_and_case() {
        let changes = [
            ("name", Value::Text("my".into())),
            ("pieces", Value::Text("IOTSLYPQ".into())),
            ("width", Value::Number(5)),
        ];
        let expected = Rules::preset("deep").unwrap().with(changes).unwrap();
        assert_eq!(read("Width = 5\npieces = 'Solid'\nBASE = 'Deep'"), Ok(expected));
    }

    #[test]
    fn the_largest_wells_are_allowed() {
        assert!(read("width = 16\nheight = 40").is_ok());
        assert!(read("base = 'deep'\nwidth = 10\ndepth = 10\nheight = 40").is_ok());
    }

    #[test]
    fn a_fault_is_refused_with_its_line_and_the_cure() {
        let faults = [
            ("\n\n\nwidth = 0", "my.toml:4: width is 0; use 3 to 16"),
            ("height = 4.5", "my.toml:1: height is 4.5; use 4 to 40"),
            ("hold = 'yes'", "my.toml:1: hold is \"yes\"; use true or false"),
            ("\nwidht = 8", "my.toml:2: widht is not a setting; did you mean width?"),
            ("[well]\nwidth = 8", "my.toml:1: well is not a setting; "),
            (
                "kicks = 'srz'",
                r#"my.toml:1: kicks is "srz"; use "srs" or "srs+" or "sideways" or "walls" or "none""#,
            ),
            (
                "fall_us = []",
                "my.toml:1: fall_us is []; use 1 to 20 numbers, each 1 to 60000000",
            ),
            ("base = 'depe'", "my.toml:1: base is 'depe'; did you mean deep?"),
            (
                "\npieces = 'solid'",
                "my.toml:2: pieces has Y, which needs a depth of 2 or more",
            ),
            (
                "base = 'deep'\nwidth = 3",
                "my.toml:2: pieces has I, which cannot fit a width of 3",
            ),
            (
                "base = 'deep'\nwidth = 11",
                "my.toml:2: width is 11; use 3 to 10 when the depth is above 1",
            ),
            (
                "width = 5\ndepth = 5",
                "my.toml:2: turning must be \"pivot\" when the depth is above 1",
            ),
            ("width = 5\nWIDTH = 6", "my.toml:2: width is given twice"),
            ("version = 2", "my.toml:1: version is 2, but this Twinwell reads 1"),
            ("version = 0", "my.toml:1: version is 0; use the number 1"),
            ("width = '5'", r#"my.toml:1: width is "5"; use 3 to 16, without quotes"#),
            ("width = 5.0", "my.toml:1: width is 5.0; use 3 to 16, in whole numbers"),
            (
                "name = 5",
                "my.toml:1: name is 5; use 1 to 40 printable characters, in quotes",
            ),
            (
                "width = \u{2212}5",
                "my.toml:1: this is not TOML: it has a Unicode minus sign",
            ),
            ("version = '1'", "my.toml:1: version is '1'; use the number 1"),
            ("width = 5\nheight 6", "my.toml:2: this is not TOML"),
        ];
        for (text, message) in faults {
            let error = read(text).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
