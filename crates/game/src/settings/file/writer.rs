//! Writing settings as TOML: all of them, or only the changed ones into a text that a person wrote.

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::VERSION;
use crate::language::Language;
use crate::settings::{CameraMode, Settings, Slot};
use crate::text;

impl Settings {
    /// Every setting.
    pub fn to_toml(&self) -> Result<String> {
        let mut document = DocumentMut::new();
        document["version"] = toml_edit::value(VERSION);
        for field in self.clone().fields() {
            let value = value_of(&field.slot)?;
            insert(document.as_table_mut(), &field.group.path(), field.key, value)?;
        }
        Ok(document.to_string())
    }

    /// `text` with the values changed in which these settings differ from `saved`. All else in it stays.
    pub fn update_toml(&self, text: &str, saved: &Self) -> Result<String> {
        let mut document: DocumentMut = text.parse()?;
        if spelling(document.as_table(), "version").is_none() {
            document["version"] = toml_edit::value(VERSION);
        }
        for (field, saved_field) in self.clone().fields().iter().zip(saved.clone().fields()) {
            let value = value_of(&field.slot)?;
            if value.to_string() == value_of(&saved_field.slot)?.to_string() {
                continue;
            }
            let path = field.group.path();
            if !replace(document.as_table_mut(), &path, field.key, &value) {
                insert(document.as_table_mut(), &path, field.key, value)?;
            }
        }
        Ok(document.to_string())
    }
}

fn value_of(slot: &Slot) -> Result<Value> {
    let quoted = |words: &str| text::quoted(words).parse::<Value>();
    Ok(match slot {
        Slot::Switch(on) => (**on).into(),
        Slot::Language(language) => Language::name_of_choice(**language).into(),
        Slot::Number { value, .. } | Slot::Speed { factor: value, .. } => i64::from(**value).into(),
        Slot::Mode(mode) => mode.name().into(),
        Slot::Camera { mode, .. } => CameraMode::name_of_choice(**mode).into(),
        Slot::Quality(quality) => quality.name().into(),
        Slot::Stage(stage) => stage.name().into(),
        Slot::Material(material) => material.name().into(),
        Slot::Seat { seat, .. } => quoted(&seat.to_string())?,
        Slot::Rules(rules) => quoted(&rules.to_string())?,
        Slot::Name(name) => quoted(name)?,
        Slot::Triggers(_, triggers) => triggers.iter().map(|trigger| trigger.name()).collect(),
    })
}

/// Changes a key wherever the table has it, in any letter case, so that no other spelling of it is read in its place.
/// The comment after it stays. Returns whether there was one.
fn replace(table: &mut dyn TableLike, path: &[String], key: &str, value: &Value) -> bool {
    let mut was_found = false;
    for (name, item) in table.iter_mut() {
        let is_named = |wanted: &str| name.get().trim().eq_ignore_ascii_case(wanted);
        if let [outer, rest @ ..] = path {
            if is_named(outer)
                && let Some(inner) = item.as_table_like_mut()
            {
                was_found |= replace(inner, rest, key, value);
            }
        } else if is_named(key)
            && let Some(old) = item.as_value_mut()
        {
            let decor = old.decor().clone();
            *old = value.clone();
            *old.decor_mut() = decor;
            was_found = true;
        }
    }
    was_found
}

/// Adds a key, and any table on the way to it that is missing.
fn insert(table: &mut dyn TableLike, path: &[String], key: &str, value: Value) -> Result<()> {
    let [outer, rest @ ..] = path else {
        table.insert(key, Item::Value(value));
        return Ok(());
    };
    let name = spelling(table, outer).unwrap_or_else(|| outer.clone());
    if !table.contains_key(&name) {
        // An implicit table gets no header unless it has keys of its own.
        let mut fresh = Table::new();
        fresh.set_implicit(true);
        table.insert(&name, Item::Table(fresh));
    }
    let inner = table.get_mut(&name).and_then(Item::as_table_like_mut);
    let inner = inner.with_context(|| format!("{name} is not a table; mend or delete it"))?;
    insert(inner, rest, key, value)
}

/// A key in any letter case, as the table has it.
fn spelling(table: &dyn TableLike, name: &str) -> Option<String> {
    let mut keys = table.iter().map(|(key, _)| key);
    keys.find(|key| key.trim().eq_ignore_ascii_case(name)).map(String::from)
}
