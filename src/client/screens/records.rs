//! The list of personal bests.

use std::sync::Arc;

use anyhow::Result;
use twinwell_game::records::Record;

use crate::client::FileEffect;
use crate::client::hud::words;
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};

pub struct RecordsScreen {
    menu: Menu,
    rows: Arc<[Row<String>]>,
    note: &'static str,
}

impl RecordsScreen {
    pub fn new(records: &[Record]) -> Self {
        let mut rows: Vec<Row<String>> = records.iter().map(row).collect();
        rows.push(Row::back("Back"));
        let note = if records.is_empty() {
            "Finish a round to set your first."
        } else {
            "Choose one to watch its replay."
        };
        Self {
            menu: Menu::default(),
            rows: rows.into(),
            note,
        }
    }
}

fn row(record: &Record) -> Row<String> {
    let (feat, value) = words::record(record);
    let level = match record.settings.get("start_level") {
        Some(level) => format!(" from level {level}"),
        None => String::new(),
    };
    let label = format!("{}{level} · {} · {feat}", record.rules, record.mode);
    Row::new(
        label,
        Value::Text(format!("{value} · {}", record.player)),
        record.replay.clone(),
    )
}

impl Screen for RecordsScreen {
    fn name(&self) -> &'static str {
        "the records"
    }
}

impl MenuScreen for RecordsScreen {
    /// The name of the record's replay.
    type Action = String;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<String> {
        Page::new("Personal bests", self.rows.clone()).with_note(self.note)
    }

    fn act(&mut self, cx: &mut Context, replay: String, _: Activation) -> Result<Transition> {
        if replay.is_empty() {
            cx.shared.notices.notify("The replay of this record could not be saved");
        } else {
            cx.shared.ask_to_open(FileEffect::OpenRecord(replay));
        }
        Ok(Transition::Stay)
    }
}
