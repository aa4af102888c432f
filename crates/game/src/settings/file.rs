//! `config.toml`, which people also edit by hand. Saving changes only the values that the game has changed.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use toml_edit::{Document, DocumentMut, Item, Table, TableLike, Value};
use twinwell_rules::Mode;

use super::{Field, LONGEST_NAME, QualityChoice, SeatChoice, Settings, Slot};
use crate::input::Trigger;
use crate::names::named;
use crate::text::Lines;

const VERSION: i64 = 1;

impl Settings {
    /// Every setting.
    pub fn to_toml(&self) -> Result<String> {
        let mut document = DocumentMut::new();
        document["version"] = toml_edit::value(VERSION);
        for field in self.clone().fields() {
            put(&mut document, &field)?;
        }
        Ok(document.to_string())
    }

    /// The file's text, with the values that differ from `saved` changed.
    pub fn update_toml(&self, text: &str, saved: &Self, file: &Path) -> Result<String> {
        let document = parse(text, file)?;
        check_version(&document, file)?;
        let mut document = document.into_mut();
        if find(document.as_table(), "version").is_none() {
            document["version"] = toml_edit::value(VERSION);
        }
        for (field, old) in self.clone().fields().iter().zip(saved.clone().fields()) {
            if to_value(&field.slot).to_string() != to_value(&old.slot).to_string() {
                put(&mut document, field).map_err(|error| anyhow!("{}: {error}", file.display()))?;
            }
        }
        Ok(document.to_string())
    }

    /// The settings and the warnings.
    pub fn from_toml(text: &str, file: &Path) -> Result<(Self, Vec<String>)> {
        let document = parse(text, file)?;
        let mut settings = Self::default();
        let mut warnings = Vec::new();
        if let Err(error) = check_version(&document, file) {
            warnings.push(error.to_string());
        }
        let (mut fields, lines) = (settings.fields(), Lines::of(document.raw()));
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
                warnings.extend(problem.map(|problem| format!("{}:{line}: {problem}", file.display())));
            }
        }
        Ok((settings, warnings))
    }
}

fn parse<'a>(text: &'a str, file: &Path) -> Result<Document<&'a str>> {
    Document::parse(text).map_err(|error| {
        let line = Lines::of(text).at(error.span());
        anyhow!(
            "{}:{line}: this is not TOML: {}",
            file.display(),
            error.message().trim()
        )
    })
}

fn check_version(document: &Document<&str>, file: &Path) -> Result<()> {
    let version = find(document.as_table(), "version")
        .and_then(|(_, item)| item.as_integer())
        .unwrap_or(VERSION);
    ensure!(
        version <= VERSION,
        "{} is from a newer Twinwell (version {version}), so this one never changes it",
        file.display()
    );
    Ok(())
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
        Slot::Mode(mode) => mode.name().into(),
        Slot::Quality(quality) => quality.name().into(),
        Slot::Seat { seat, .. } => seat.to_string().into(),
        Slot::Rules(rules) => rules.to_string().into(),
        Slot::Name(name) => name.as_str().into(),
        Slot::Triggers(_, triggers) => triggers.iter().map(|trigger| trigger.name()).collect(),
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
        Slot::Mode(mode) => **mode = named("", text.unwrap_or(&written), Mode::ALL, Mode::name)?,
        Slot::Quality(quality) => {
            **quality = named("", text.unwrap_or(&written), &QualityChoice::ALL, QualityChoice::name)?
        }
        Slot::Seat { seat, may_be_empty } => {
            let choice = text.unwrap_or(&written).parse()?;
            ensure!(
                *may_be_empty || choice != SeatChoice::Empty,
                refuse("human or a bot".into())
            );
            **seat = choice;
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
                .parse()?
        }
        Slot::Triggers(_, triggers) => {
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
