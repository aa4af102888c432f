//! One record's top ten, under a chart of its latest results.

mod chart;

use anyhow::Result;
use egui::Ui;
use twinwell_game::language::{given_name, mode_name, rules_name};
use twinwell_game::names::plain_name;
use twinwell_game::records::{Leaderboard, Placing, Record};
use twinwell_game::tr;
use twinwell_rules::Mode;

use crate::client::FileEffect;
use crate::client::hud::{Pen, words};
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::scene::Rect;
use crate::client::screen::{Context, Screen, Transition};

pub struct LeaderboardScreen {
    menu: Menu,
    board: Leaderboard,
}

impl LeaderboardScreen {
    pub fn new(board: Leaderboard) -> Self {
        Self {
            menu: Menu::default(),
            board,
        }
    }
}

/// Such as "modern · sprint · time".
pub fn title(board: &Leaderboard) -> String {
    let (feat, _) = words::record(&board.best_record());
    let mode = Mode::ALL.iter().find(|mode| mode.name() == board.mode);
    let mode = mode.map_or(board.mode.clone(), |&mode| mode_name(mode));
    let rules = match board.settings.get("start_level") {
        Some(level) => tr!(
            "records-from-level",
            rules = rules_name(&board.rules),
            level = level.as_str()
        ),
        None => rules_name(&board.rules),
    };
    format!("{rules} · {mode} · {feat}")
}

/// As a time or as a number, whichever the leaderboard is of.
pub fn value_in_words(board: &Leaderboard, value: u64) -> String {
    let (_, in_words) = words::record(&Record {
        value,
        ..board.best_record()
    });
    in_words
}

pub fn who_and_when(placing: &Placing) -> String {
    let known = [&given_name(&placing.player), &placing.date].map(|text| plain_name(text));
    Vec::from_iter(known.into_iter().flatten()).join(" · ")
}

impl Screen for LeaderboardScreen {
    fn name(&self) -> &'static str {
        "the top ten"
    }
}

impl MenuScreen for LeaderboardScreen {
    /// The name of a result's replay.
    type Action = String;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<String> {
        let mut rows = Vec::new();
        for (rank, placing) in (1..=Leaderboard::MOST_PLACINGS).zip(self.board.placings()) {
            // The padding is a figure space, which is as wide as a digit.
            let label = format!("{rank:\u{2007}>2}.   {}", value_in_words(&self.board, placing.value));
            rows.push(Row::new(
                label,
                Value::Text(who_and_when(placing)),
                placing.replay.clone(),
            ));
        }
        rows.push(Row::back(tr!("menu-back")));
        Page {
            figure_height: chart::HEIGHT,
            ..Page::new(title(&self.board), rows).with_note(tr!("records-watch-note"))
        }
    }

    fn act(&mut self, cx: &mut Context, replay: String, _: Activation) -> Result<Transition> {
        if replay.is_empty() {
            cx.shared.notices.notify(tr!("records-replay-not-saved"));
        } else {
            cx.shared.ask_to_open(FileEffect::OpenRecord(replay));
        }
        Ok(Transition::Stay)
    }

    fn show_figure(&self, _: &Context, ui: &Ui, pen: &Pen, place: Rect) {
        chart::show(
            ui,
            pen,
            place,
            &self.board,
            self.board.placings().nth(self.menu.selected()),
        );
    }
}
