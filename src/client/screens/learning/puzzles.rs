//! The list of puzzles, with those that are solved marked.

use anyhow::Result;
use twinwell_game::language::given_name;
use twinwell_game::tr;

use super::puzzle::task_in_words;
use super::{Destination, numbered};
use crate::client::FileEffect;
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::Shared;

pub struct PuzzlesScreen {
    menu: Menu,
}

impl PuzzlesScreen {
    /// It opens at the first that is not solved. The player's own files are read afresh each time.
    pub fn new(shared: &mut Shared) -> Self {
        shared.emit(FileEffect::ListPuzzles);
        let first_unsolved = shared
            .puzzles
            .iter()
            .position(|file| !shared.progress.has_solved(&file.id));
        Self {
            menu: Menu::starting_at(first_unsolved.unwrap_or(0)),
        }
    }
}

impl Screen for PuzzlesScreen {
    fn name(&self) -> &'static str {
        "the puzzles"
    }

    fn plays_flat(&self) -> Option<bool> {
        Some(false)
    }
}

impl MenuScreen for PuzzlesScreen {
    /// The puzzle's place in the list.
    type Action = usize;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<usize> {
        let progress = &cx.shared.progress;
        let mut rows = Vec::new();
        for (index, file) in cx.shared.puzzles.iter().enumerate() {
            let value = match &file.puzzle {
                Err(_) => Value::Text(tr!("puzzles-unplayable")),
                Ok(_) if progress.solved.contains(&file.id) => Value::Highlight(tr!("puzzles-solved")),
                Ok(_) if progress.has_solved(&file.id) => Value::Highlight(tr!("puzzles-solved-with-help")),
                Ok(puzzle) => Value::Text(task_in_words(puzzle)),
            };
            rows.push(Row::new(numbered(index, &given_name(&file.title)), value, index));
        }
        rows.push(Row::back(tr!("menu-back")));

        let page = Page::new(tr!("title-puzzles"), rows);
        match cx.shared.puzzles.get(self.menu.selected()).map(|file| &file.puzzle) {
            Some(Err(problem)) => page.with_warning(problem),
            _ if cx.shared.is_in_a_browser => page.with_note(tr!("browser-puzzles-note")),
            _ => page.with_note(tr!("puzzles-note")),
        }
    }

    fn act(&mut self, cx: &mut Context, index: usize, _: Activation) -> Result<Transition> {
        Destination::Puzzle(index).go(cx.shared)
    }
}
