//! The list of saved rounds. It opens from their names alone, and each file is read once its row is in view.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use twinwell_game::language::{given_name, mode_name, rules_name};
use twinwell_game::{ReplayOutline, SavedReplay, tr};

use super::confirm::{ConfirmScreen, Question};
use super::export::ExportScreen;
use crate::client::hud::{Pen, words};
use crate::client::menu::{Activation, Hint, Menu, MenuLayout, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::{BrowserEffect, FileEffect, UserEvent};

const CARD: MenuLayout = MenuLayout::Card { width: 780.0 };

pub struct ReplaysScreen {
    menu: Menu,
    entries: Vec<Entry>,
    /// One for each entry, and then the way back.
    rows: Arc<[Row<Action>]>,
    /// One file is read at a time, so that the file thread never has a queue of rows that have scrolled away.
    is_reading: bool,
}

struct Entry {
    saved: SavedReplay,
    /// `None` until the file has been read. The error is why it cannot be.
    outline: Option<Result<ReplayOutline, String>>,
    /// Whether its way out of the game is as a download, and not as a GIF.
    is_downloaded: bool,
}

/// Each is for the selected row.
#[derive(Clone)]
pub enum Action {
    Watch,
    Export,
    Download,
    Delete,
}

impl ReplaysScreen {
    pub fn new(replays: &[SavedReplay], shared: &Shared) -> Self {
        let unread = |saved: &SavedReplay| Entry {
            saved: saved.clone(),
            outline: None,
            is_downloaded: shared.is_in_a_browser,
        };
        let entries: Vec<Entry> = replays.iter().map(unread).collect();
        Self {
            menu: Menu::default(),
            rows: rows_of(&entries),
            entries,
            is_reading: false,
        }
    }

    /// The selected entry, and then those in view.
    fn next_unread(&self) -> Option<&Entry> {
        let wanted = std::iter::once(self.menu.selected()).chain(self.menu.rows_in_view());
        let mut entries = wanted.filter_map(|index| self.entries.get(index));
        entries.find(|entry| entry.outline.is_none())
    }
}

fn rows_of(entries: &[Entry]) -> Arc<[Row<Action>]> {
    let rows = entries.iter().map(Entry::row);
    rows.chain([Row::back(tr!("menu-back"))]).collect()
}

impl Entry {
    fn row(&self) -> Row<Action> {
        let when = &self.saved.when;
        let row = match &self.outline {
            None => Row::button(when, Action::Watch),
            Some(Err(_)) => Row::new(when, Value::Text(tr!("replays-unreadable")), Action::Watch),
            Some(Ok(outline)) => {
                let mut facts = vec![
                    when.clone(),
                    rules_name(&outline.rules),
                    mode_name(outline.mode),
                    words::time(outline.end_ms),
                ];
                if self.saved.holds_a_best {
                    facts.push(tr!("replays-best"));
                }
                Row::new(players_in_words(outline), outcome(outline), Action::Watch).with_detail(facts.join(" · "))
            }
        };
        let row = if self.is_downloaded {
            row.with_button(tr!("browser-download"), Action::Download)
        } else {
            row.with_button(tr!("replays-export"), Action::Export)
        };
        row.with_button(tr!("replays-delete"), Action::Delete)
    }
}

fn players_in_words(outline: &ReplayOutline) -> String {
    match &outline.names[..] {
        [left, right] => tr!("replays-versus", left = given_name(left), right = given_name(right)),
        alone => given_name(&alone.concat()),
    }
}

fn outcome(outline: &ReplayOutline) -> Value {
    let is_alone = outline.names.len() == 1;
    match outline.winner {
        _ if outline.is_position => Value::Text(tr!("replays-position")),
        _ if !outline.is_over => Value::Text(tr!("replays-unfinished")),
        Some(_) if is_alone && outline.mode.is_race() => {
            Value::Highlight(tr!("replays-time", time = words::exact_time(outline.end_ms)))
        }
        _ if is_alone => Value::Highlight(tr!("replays-score", score = words::number(outline.scores[0]))),
        Some(winner) => Value::Highlight(tr!("replays-winner", name = given_name(&outline.names[winner]))),
        None => Value::Highlight(tr!("replays-draw")),
    }
}

impl Screen for ReplaysScreen {
    fn name(&self) -> &'static str {
        "the replays"
    }

    fn update(&mut self, cx: &mut Context, _: Duration) -> Result<Transition> {
        if !self.is_reading
            && let Some(entry) = self.next_unread()
        {
            cx.shared.emit(FileEffect::OutlineReplay(entry.saved.path.clone()));
            self.is_reading = true;
        }
        Ok(Transition::Stay)
    }

    fn hear(&mut self, _: &mut Context, event: &UserEvent) -> Result<Transition> {
        match event {
            UserEvent::ReplayOutlined(path, outline) => {
                self.is_reading = false;
                if let Some(index) = self.entries.iter().position(|entry| entry.saved.path == *path) {
                    self.entries[index].outline = Some(outline.clone());
                    Arc::make_mut(&mut self.rows)[index] = self.entries[index].row();
                }
            }
            UserEvent::ReplayDeleted(path) => {
                self.entries.retain(|entry| entry.saved.path != *path);
                self.rows = rows_of(&self.entries);
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }
}

impl MenuScreen for ReplaysScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let buttons = if cx.shared.is_in_a_browser {
            "browser-download-or-delete"
        } else {
            "foot-export-or-delete"
        };
        let hints = vec![
            Hint::choose(),
            Hint::sideways(tr!(buttons)),
            Hint::enter(tr!("foot-go")),
            Hint::back(),
        ];
        let page = Page {
            has_tall_rows: true,
            ..Page::new(tr!("title-replays"), self.rows.clone()).with_hints(hints)
        };
        let selected = self.entries.get(self.menu.selected());
        match selected.and_then(|entry| entry.outline.as_ref()) {
            Some(Err(problem)) => page.with_warning(problem),
            _ => page.with_note(tr!("replays-note", count = self.entries.len())),
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action, _: Activation) -> Result<Transition> {
        let Entry { saved, outline, .. } = &self.entries[self.menu.selected()];
        match (action, outline) {
            (Action::Watch, Some(Ok(outline))) if outline.is_position => {
                cx.shared.ask_to_open(FileEffect::OpenPosition(saved.path.clone()))
            }
            (Action::Watch, _) => cx.shared.ask_to_open(FileEffect::OpenReplay(saved.path.clone())),
            (Action::Download, _) => cx.shared.emit(BrowserEffect::Download(saved.path.clone())),
            (Action::Delete, _) => return Ok(Transition::push(ConfirmScreen::new(Question::Delete(saved.clone())))),
            (Action::Export, Some(Ok(outline))) => {
                let what = format!("{} · {}", players_in_words(outline), saved.when);
                return Ok(Transition::push(ExportScreen::new(
                    saved.path.clone(),
                    what,
                    outline.end_ms,
                )));
            }
            (Action::Export, Some(Err(problem))) => cx.shared.notices.warn(problem),
            (Action::Export, None) => cx.shared.notices.notify(tr!("replays-still-reading")),
        }
        Ok(Transition::Stay)
    }

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        CARD
    }
}
