//! The list of personal bests, each of which leads to its top ten.

use std::sync::Arc;

use anyhow::Result;
use twinwell_game::records::Leaderboard;
use twinwell_game::tr;

use super::leaderboard::{self, LeaderboardScreen};
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};

pub struct RecordsScreen {
    menu: Menu,
    boards: Vec<Leaderboard>,
    rows: Arc<[Row<usize>]>,
}

impl RecordsScreen {
    pub fn new(boards: &[Leaderboard]) -> Self {
        let mut rows = Vec::new();
        for (index, board) in boards.iter().enumerate() {
            let best = Value::Highlight(leaderboard::value_in_words(board, board.best.value));
            let row = Row::new(leaderboard::title(board), best, index);
            rows.push(row.with_detail(leaderboard::who_and_when(&board.best)));
        }
        rows.push(Row::back(tr!("menu-back")));
        Self {
            menu: Menu::default(),
            boards: boards.to_vec(),
            rows: rows.into(),
        }
    }
}

impl Screen for RecordsScreen {
    fn name(&self) -> &'static str {
        "the records"
    }
}

impl MenuScreen for RecordsScreen {
    /// A leaderboard's place in the list.
    type Action = usize;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<usize> {
        let note = tr!(if self.boards.is_empty() {
            "records-none"
        } else {
            "records-note"
        });
        Page {
            has_tall_rows: true,
            ..Page::new(tr!("title-records"), self.rows.clone()).with_note(note)
        }
    }

    fn act(&mut self, _: &mut Context, index: usize, _: Activation) -> Result<Transition> {
        Ok(Transition::push(LeaderboardScreen::new(self.boards[index].clone())))
    }
}
