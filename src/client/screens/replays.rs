//! The list of saved rounds.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use twinwell_game::SavedReplay;

use crate::client::FileEffect;
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};

pub struct ReplaysScreen {
    menu: Menu,
    rows: Arc<[Row<PathBuf>]>,
    note: &'static str,
}

impl ReplaysScreen {
    pub fn new(replays: &[SavedReplay]) -> Self {
        let mut rows = Vec::new();
        for replay in replays {
            rows.push(Row::new(&replay.when, Value::None, replay.path.clone()));
        }
        rows.push(Row::back("Back"));
        let note = if replays.is_empty() {
            "Every round that you play is saved here."
        } else {
            ""
        };
        Self {
            menu: Menu::default(),
            rows: rows.into(),
            note,
        }
    }
}

impl Screen for ReplaysScreen {
    fn name(&self) -> &'static str {
        "the replays"
    }
}

impl MenuScreen for ReplaysScreen {
    /// The file to watch.
    type Action = PathBuf;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<PathBuf> {
        Page::new("Replays", self.rows.clone()).with_note(self.note)
    }

    fn act(&mut self, cx: &mut Context, path: PathBuf, _: Activation) -> Result<Transition> {
        cx.shared.ask_to_open(FileEffect::OpenReplay(path));
        Ok(Transition::Stay)
    }
}
