//! Turning the entries of `config.toml` into settings, with a warning for each that cannot be used.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use toml_edit::Value;
use twinwell_rules::Mode;

use super::VERSION;
use super::entries::{Entries, Entry, TablePath};
use crate::input::Trigger;
use crate::language::Language;
use crate::names::{LONGEST_NAME, nearest, suggest};
use crate::settings::{CameraMode, CubeMaterial, Field, Group, QualityChoice, SeatChoice, Settings, Slot, StageName};
use crate::text::excerpt;

/// Warnings past this many are only counted.
const MOST_WARNINGS: usize = 50;
const NOT_SAVED: &str = "changes are not being saved until this is mended";

/// Something in the file that its writer should know of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub line: usize,
    pub text: String,
}

/// What a settings file comes to.
pub struct Reading {
    pub settings: Settings,
    /// In the order of the file.
    pub warnings: Vec<Warning>,
    /// The first reason, if there is any, why the file must not be written.
    pub obstacle: Option<Warning>,
    /// The line that gave each setting.
    lines: Vec<(Group, &'static str, usize)>,
}

impl Reading {
    /// Never fails: whatever cannot be read keeps its default. With `has_bad_bytes`, each replacement character stands
    /// for bytes that were not text.
    pub fn of(text: &str, has_bad_bytes: bool) -> Self {
        let mut reading = Self {
            settings: Settings::default(),
            warnings: Vec::new(),
            obstacle: None,
            lines: Vec::new(),
        };
        let mut settings = Settings::default();
        let mut fields = settings.fields();
        let tables: Vec<TablePath> = fields.iter().map(|field| field.group.path()).collect();
        let Entries { entries, slips } = Entries::of(text, &tables);
        let is_garbled = |text: &str| has_bad_bytes && text.contains(char::REPLACEMENT_CHARACTER);

        for (line, written) in (1..).zip(text.lines()) {
            if is_garbled(written) {
                reading.forbid_saving(line, "this is not UTF-8 or UTF-16 text; save it as UTF-8");
            }
        }
        for slip in slips {
            reading.forbid_saving(slip.line, &slip.cause);
        }
        for entry in entries {
            if entry.table.is_empty() && entry.key.trim().eq_ignore_ascii_case("version") {
                reading.check_version(&entry);
            } else if !is_garbled(&entry.written) {
                reading.take(&entry, &mut fields, &tables);
            }
        }
        reading.settings = settings;
        reading.tidy_warnings();
        reading
    }

    /// Whether the file gives no setting at all.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The line that gave a setting; `None` if it has its default.
    pub fn line_of(&self, group: Group, key: &str) -> Option<usize> {
        let given = self.lines.iter().rfind(|given| given.0 == group && given.1 == key);
        given.map(|&(_, _, line)| line)
    }

    fn check_version(&mut self, entry: &Entry) {
        let written = excerpt(&entry.written);
        match entry.value.as_integer() {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => {
                let cause =
                    format!("the file is from a newer Twinwell (version {newer}), so this one never changes it");
                self.warn(entry.line, format!("{cause}, and changes are not being saved"));
                self.set_obstacle(entry.line, &cause);
            }
            _ => self.forbid_saving(entry.line, &format!("version is {written}; use the number {VERSION}")),
        }
    }

    /// `tables` has the table of each field.
    fn take(&mut self, entry: &Entry, fields: &mut [Field], tables: &[TablePath]) {
        let key = excerpt(&entry.key);
        let is_its_field =
            |index: &usize| fields[*index].key.eq_ignore_ascii_case(entry.key.trim()) && tables[*index] == entry.table;
        let Some(index) = (0..fields.len()).find(is_its_field) else {
            // Advice takes time, and a warning that is only counted needs none.
            let is_shown = self.warnings.len() < MOST_WARNINGS;
            let advice = if is_shown { advise(entry, fields) } else { String::new() };
            self.warn(
                entry.line,
                format!("{key} is not a setting here, and is left as it is; {advice}"),
            );
            return;
        };
        let field = &mut fields[index];
        let earlier_line = self.line_of(field.group, field.key);
        match (set(&mut field.slot, entry), earlier_line) {
            (Ok(()), None) => self.lines.push((field.group, field.key, entry.line)),
            (Ok(()), Some(earlier)) => {
                self.lines.push((field.group, field.key, entry.line));
                let text = format!("{key} is given twice, so its value on line {earlier} is ignored; keep one");
                self.warn(entry.line, text);
            }
            (Err(error), None) => self.warn(entry.line, format!("{key} {error}; the default is in force")),
            (Err(error), Some(earlier)) => {
                self.warn(
                    entry.line,
                    format!("{key} {error}; its value on line {earlier} is in force"),
                );
            }
        }
    }

    fn warn(&mut self, line: usize, text: String) {
        self.warnings.push(Warning { line, text });
    }

    fn forbid_saving(&mut self, line: usize, cause: &str) {
        self.warn(line, format!("{cause}; {NOT_SAVED}"));
        self.set_obstacle(line, cause);
    }

    fn set_obstacle(&mut self, line: usize, cause: &str) {
        if self.obstacle.is_none() {
            let text = cause.into();
            self.obstacle = Some(Warning { line, text });
        }
    }

    fn tidy_warnings(&mut self) {
        let unshown = self.warnings.split_off(self.warnings.len().min(MOST_WARNINGS));
        self.warnings.sort_by_key(|warning| warning.line);
        if let Some(line) = unshown.iter().map(|warning| warning.line).min() {
            self.warn(line, format!("there are at least {} more faults", unshown.len()));
        }
    }
}

/// What to do about a key that is no setting of its table.
fn advise(entry: &Entry, fields: &[Field]) -> String {
    let mut keys_here = Vec::new();
    let mut other_homes = Vec::new();
    for field in fields {
        if field.group.path() == entry.table {
            keys_here.push(field.key);
        } else if field.key.eq_ignore_ascii_case(entry.key.trim()) {
            other_homes.push(field.group.path().join("."));
        }
    }
    let table = excerpt(&entry.table.join("."));
    let home = nearest(&table, &other_homes).or(other_homes.first().map(String::as_str));
    match (home, nearest(&entry.key, &keys_here)) {
        (Some(home), _) if table.is_empty() => format!("put it under [{home}]"),
        (Some(home), _) => format!("put it under [{home}], not [{table}]"),
        (None, Some(key)) => format!("did you mean {key}?"),
        (None, None) => "`twinwell config` prints them all".into(),
    }
}

/// The error is the rest of a sentence that starts with the key.
fn set(slot: &mut Slot, entry: &Entry) -> Result<()> {
    match slot {
        Slot::Switch(on) => **on = entry.switch()?,
        Slot::Language(language) => **language = entry.word(&Language::CHOICES, Language::name_of_choice)?,
        Slot::Number { value, range, .. } | Slot::Speed { factor: value, range } => **value = entry.number(range)?,
        Slot::Mode(mode) => **mode = entry.word(Mode::ALL, Mode::name)?,
        Slot::Camera { mode, flat } => **mode = entry.word(&CameraMode::choices(*flat), CameraMode::name_of_choice)?,
        Slot::Quality(quality) => **quality = entry.word(&QualityChoice::ALL, QualityChoice::name)?,
        Slot::Stage(stage) => **stage = entry.word(&StageName::ALL, StageName::name)?,
        Slot::Material(material) => **material = entry.word(&CubeMaterial::ALL, CubeMaterial::name)?,
        Slot::Seat { seat, may_be_empty } => **seat = entry.seat(*may_be_empty)?,
        Slot::Rules(rules) => **rules = entry.text("a preset's name or a rule file's path")?.parse()?,
        Slot::Name(name) => **name = entry.name()?,
        Slot::Triggers(_, triggers) => **triggers = entry.triggers()?,
    }
    Ok(())
}

impl Entry {
    fn refusal(&self, cure: &str) -> String {
        format!("is {}; {cure}", excerpt(&self.written))
    }

    /// For a value that must not be text.
    fn refusal_of_bare_value(&self, allowed: &str) -> String {
        match self.value {
            Value::String(_) => self.refusal(&format!("use {allowed}, without quotes")),
            _ => self.refusal(&format!("use {allowed}")),
        }
    }

    fn switch(&self) -> Result<bool> {
        let on = self.value.as_bool();
        on.with_context(|| self.refusal_of_bare_value("true or false"))
    }

    fn number(&self, range: &RangeInclusive<u32>) -> Result<u32> {
        let allowed = format!("{} to {}", range.start(), range.end());
        if self.value.is_float() {
            bail!(self.refusal(&format!("use {allowed}, as a whole number")));
        }
        let number = self.value.as_integer().and_then(|number| u32::try_from(number).ok());
        let number = number.filter(|number| range.contains(number));
        number.with_context(|| self.refusal_of_bare_value(&allowed))
    }

    /// Trimmed, not empty, and without control characters.
    fn text(&self, allowed: &str) -> Result<&str> {
        let Some(text) = self.value.as_str().map(str::trim) else {
            bail!(self.refusal(&format!("use {allowed}, in quotes")));
        };
        ensure!(!text.is_empty(), self.refusal(&format!("use {allowed}")));
        // In "C:\bots\new.toml", \b and \n are escapes that TOML knows.
        ensure!(
            !text.contains(char::is_control),
            self.refusal(r"in double quotes, \ starts an escape; use single quotes, and no control character")
        );
        Ok(text)
    }

    fn word<T: Copy>(&self, all: &[T], name_of: fn(T) -> &'static str) -> Result<T> {
        let names: Vec<&str> = all.iter().copied().map(name_of).collect();
        let text = self.text(&format!("one of {}", names.join(", ")))?;
        match names.iter().position(|name| name.eq_ignore_ascii_case(text)) {
            Some(index) => Ok(all[index]),
            None => bail!(self.refusal(&suggest(text, names))),
        }
    }

    fn seat(&self, may_be_empty: bool) -> Result<SeatChoice> {
        let text = self.text("human or a bot")?;
        match text.parse() {
            Ok(SeatChoice::Empty) if !may_be_empty => bail!(self.refusal("use human or a bot; only p2 can be none")),
            Ok(seat) => Ok(seat),
            Err(_) => bail!(self.refusal(&suggest(text, SeatChoice::spellings()))),
        }
    }

    fn name(&self) -> Result<String> {
        let allowed = format!("1 to {LONGEST_NAME} printable characters");
        let name = self.text(&allowed)?;
        ensure!(
            name.chars().count() <= LONGEST_NAME,
            self.refusal(&format!("use {allowed}"))
        );
        Ok(name.into())
    }

    /// A list of names, or one name alone.
    fn triggers(&self) -> Result<Vec<Trigger>> {
        let values: Vec<&Value> = match &self.value {
            Value::Array(values) => values.iter().collect(),
            value => vec![value],
        };
        let mut triggers = Vec::new();
        for value in values {
            let Some(name) = value.as_str() else {
                bail!(self.refusal(r#"use a list of keys and buttons, each in quotes, such as ["A", "PadLeft"]"#));
            };
            let Some(trigger) = Trigger::named(name) else {
                bail!("has {:?}, which is no key; docs/settings.md names them", excerpt(name));
            };
            if !triggers.contains(&trigger) {
                triggers.push(trigger);
            }
        }
        Ok(triggers)
    }
}
