//! Rule files: a ruleset as TOML.

use std::fmt::Write;

use anyhow::{Result, anyhow, bail};
use toml_edit::{Document, Item};
use twinwell_rules::{Rules, Value};

use super::names::suggest;
use super::text;

const VERSION: i64 = 1;
const COMMENT_WIDTH: usize = 100;

/// One key as a file gave it. The value is `None` if it is of a kind that no setting takes.
pub(super) struct Entry {
    pub key: String,
    pub value: Option<Value>,
    /// The value as it was written, and where, for error messages.
    pub written: String,
    pub place: String,
}

pub fn preset_names() -> Vec<String> {
    Rules::presets().iter().map(|rules| rules.name().into()).collect()
}

/// Rules that do not name themselves are called `default_name`.
pub fn parse(text: &str, file: &str, default_name: &str) -> Result<Rules> {
    let lines = text::Lines::of(text);
    let place = |span| format!("{file}:{}", lines.at(span));
    let document = Document::parse(text)
        .map_err(|error| anyhow!("{}: this is not TOML: {}", place(error.span()), error.message().trim()))?;
    let entry = |(key, item): (&str, &Item)| Entry {
        key: key.into(),
        value: item.as_value().and_then(value_of),
        written: item
            .as_value()
            .and_then(|value| value.span())
            .map_or("a table", |span| &text[span])
            .into(),
        place: place(document.key(key).and_then(|key| key.span())),
    };
    let name: String = default_name
        .chars()
        .filter(|letter| !letter.is_control())
        .take(40)
        .collect();
    from_entries(
        document.iter().map(entry).collect(),
        file,
        Some(name).filter(|name| !name.is_empty()),
    )
}

fn value_of(value: &toml_edit::Value) -> Option<Value> {
    Some(match value {
        toml_edit::Value::Array(array) => {
            Value::Numbers(array.iter().map(|entry| entry.as_integer()).collect::<Option<_>>()?)
        }
        toml_edit::Value::Boolean(on) => Value::Switch(*on.value()),
        toml_edit::Value::Integer(number) => Value::Number(*number.value()),
        other => Value::Text(other.as_str()?.into()),
    })
}

/// Builds rules from the keys of a rule file or of a replay. `whole` is blamed for a fault that has no one place.
pub(super) fn from_entries(entries: Vec<Entry>, whole: &str, default_name: Option<String>) -> Result<Rules> {
    let settings = Rules::default().settings();
    let mut base = Rules::default();
    let mut changes = Vec::from_iter(default_name.map(|name| ("name", Value::Text(name))));
    let mut places: Vec<(String, String)> = Vec::new();
    for Entry {
        key,
        value,
        written,
        place,
    } in entries
    {
        let key = key.trim().to_lowercase();
        if places.iter().any(|(known, _)| *known == key) {
            bail!("{place}: {key} is given twice; keep one");
        }
        match (key.as_str(), value, settings.iter().find(|setting| setting.key == key)) {
            ("version", Some(Value::Number(VERSION)), _) => {}
            ("version", None | Some(Value::Text(_) | Value::Switch(_) | Value::Numbers(_)), _) => {
                bail!("{place}: version is {written}; use the number {VERSION}")
            }
            ("version", ..) => {
                bail!("{place}: version is {written}, but this Twinwell reads {VERSION}; update Twinwell")
            }
            ("base", value, _) => {
                let name = if let Some(Value::Text(name)) = value {
                    name
                } else {
                    written.clone()
                };
                let unknown = || anyhow!("{place}: base is {written}; {}", suggest(&name, preset_names()));
                base = Rules::preset(name.trim()).ok_or_else(unknown)?;
            }
            (_, Some(value), Some(setting)) => changes.push((setting.key, value)),
            (_, None, Some(setting)) => bail!("{place}: {key} is {written}; use {}", setting.allowed),
            (_, _, None) => {
                let keys = ["version", "base"]
                    .into_iter()
                    .chain(settings.iter().map(|setting| setting.key));
                bail!("{place}: {key} is not a setting; {}", suggest(&key, keys))
            }
        }
        places.push((key, place));
    }
    base.with(changes).map_err(|error| {
        // A value that the file inherited can only have been spoilt by the size of the well.
        let culprits = if error.key == "pieces" || error.key == "garbage_gaps" {
            ["width", "depth"]
        } else {
            ["depth", "width"]
        };
        let place_of = |key: &str| {
            places
                .iter()
                .find(|(known, _)| known == key)
                .map(|(_, place)| place.as_str())
        };
        anyhow!(
            "{}: {error}",
            place_of(&error.key)
                .or_else(|| culprits.into_iter().find_map(place_of))
                .unwrap_or(whole)
        )
    })
}

/// A line that tells one ruleset from another.
pub fn outline(rules: &Rules) -> String {
    let well = rules.empty_well();
    let value = |key| {
        rules
            .value(key)
            .map(|value| value.to_string().replace('"', ""))
            .unwrap_or_default()
    };
    let depth = if rules.is_flat() {
        String::new()
    } else {
        format!(" x {}", well.depth())
    };
    let parts = [
        Some(format!("{}{depth} x {}", well.width(), well.height())),
        Some(
            value("kicks")
                .replace("srs", "SRS")
                .replace("none", "no")
                .replace("walls", "wall")
                + " kicks",
        ),
        rules.has_hold().then(|| "hold".into()),
        Some(format!("{} next", value("previews"))),
        (value("spins") == "true").then(|| "T-spins".into()),
        (value("garbage_rises") == "at_once").then(|| "instant garbage".into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The whole ruleset, with a comment on each setting.
pub fn to_toml(rules: &Rules) -> String {
    let mut toml = format!(
        "# A Twinwell rule file. Play it with `twinwell play --rules FILE`.\n\
         # Any key may be left out: it then comes from the preset named by `base`, or from \"modern\".\n\n\
         version = {VERSION}\n"
    );
    for setting in rules.settings() {
        let value = match setting.value {
            // JSON's string escapes are TOML's too.
            Value::Text(text) => serde_json::Value::from(text).to_string(),
            other => other.to_string(),
        };
        let _ = write!(
            toml,
            "\n{}# Use {}.\n{} = {value}\n",
            comment(setting.about),
            setting.allowed,
            setting.key
        );
    }
    toml
}

/// The same without its comments.
pub fn to_bare_toml(rules: &Rules) -> String {
    to_toml(rules)
        .split_inclusive('\n')
        .filter(|line| !line.starts_with(['#', '\n']))
        .collect()
}

fn comment(text: &str) -> String {
    let mut lines = vec![String::from("#")];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < COMMENT_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("# {word}")),
        }
    }
    lines.join("\n") + "\n"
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
        let changes = [("name", "my"), ("pieces", "IOTSLYPQ")].map(|(key, text)| (key, Value::Text(text.into())));
        let expected = Rules::preset("deep")
            .unwrap()
            .with(changes.into_iter().chain([("width", Value::Number(5))]));
        assert_eq!(read("Width = 5\npieces = 'Solid'\nBASE = 'Deep'").ok(), expected.ok());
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
                r#"my.toml:1: kicks is "srz"; use "srs" or "sideways" or "walls" or "none""#,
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
            ("version = '1'", "my.toml:1: version is '1'; use the number 1"),
            ("width = 5\nheight 6", "my.toml:2: this is not TOML"),
        ];
        for (text, message) in faults {
            let error = read(text).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
