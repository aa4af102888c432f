//! Setting up a match: its rules, mode, seats and names.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::settings::{GameSettings, Group, SeatChoice};
use twinwell_game::{Setup, rule_file};

use super::setting_rows::{self, Setting};
use crate::client::hud::words;
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, SETTING_HINTS};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::{FileEffect, UserEvent};

pub struct SetupScreen {
    menu: Menu,
    /// The match that the platform was last asked about. Its files are read once for each change.
    checked: Option<GameSettings>,
    /// That match, or why it cannot be played; `None` until the first answer.
    verdict: Option<Result<Box<Setup>, String>>,
}

#[derive(Clone)]
pub enum Action {
    Start,
    Change(Setting),
}

impl SetupScreen {
    pub fn new(shared: &mut Shared) -> Self {
        shared.emit(FileEffect::ListOffers);
        Self {
            menu: Menu::default(),
            checked: None,
            verdict: None,
        }
    }
}

impl Screen for SetupScreen {
    fn name(&self) -> &'static str {
        "the set-up"
    }

    fn update(&mut self, cx: &mut Context, _: Duration) -> Result<Transition> {
        let game = cx.shared.settings.game.clone();
        if self.checked.as_ref() != Some(&game) {
            self.checked = Some(game.clone());
            cx.shared.emit(FileEffect::CheckMatch(game));
        }
        Ok(Transition::Stay)
    }

    fn hear(&mut self, _: &mut Context, event: &UserEvent) -> Result<Transition> {
        if let UserEvent::MatchChecked(checked) = event {
            self.verdict = Some(checked.clone());
        }
        Ok(Transition::Stay)
    }
}

impl MenuScreen for SetupScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    /// Without the rows that the seats make pointless.
    fn page(&self, cx: &Context) -> Page<Action> {
        let seats = &cx.shared.settings.game.seats;
        let pointless: &[&str] = if seats[1] == SeatChoice::Empty {
            &["rounds"]
        } else {
            &[]
        };
        let mut rows = vec![Row::button("Start", Action::Start)];
        rows.extend(setting_rows::rows(cx.shared, Group::Game, pointless, Action::Change));
        for (player, seat) in seats.iter().enumerate() {
            if *seat == SeatChoice::Human {
                rows.extend(setting_rows::rows(
                    cx.shared,
                    Group::Player(player),
                    &[],
                    Action::Change,
                ));
            }
        }
        rows.push(Row::back("Back"));

        let page = Page::new("Set up a match", rows).with_hints(SETTING_HINTS);
        match &self.verdict {
            None => page,
            Some(Err(problem)) => page.with_warning(problem),
            Some(Ok(setup)) => match cx.shared.key_clashes(setup).first() {
                Some(clash) => page.with_warning(clash),
                None => page.with_note(format!(
                    "{}. {}",
                    rule_file::outline(&setup.rules),
                    words::goal(setup.mode)
                )),
            },
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        match action {
            Action::Start => cx.shared.start_match(),
            Action::Change(setting) => setting.change(cx.shared, how),
        }
        Ok(Transition::Stay)
    }
}
