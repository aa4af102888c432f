//! Setting up a match: its rules, mode, seats and names.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::language::rules_outline;
use twinwell_game::settings::{GameSettings, Group, SeatChoice};
use twinwell_game::{Setup, tr};

use super::setting_rows::{self, Setting};
use crate::client::hud::{Pen, words};
use crate::client::menu::{Activation, Menu, MenuLayout, MenuScreen, Page, Row};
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

    /// The wells beside it are its preview.
    fn dims_the_world(&self) -> bool {
        false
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

    /// The rows that the seats make pointless are disabled.
    fn page(&self, cx: &Context) -> Page<Action> {
        let seats = &cx.shared.settings.game.seats;
        let mut rows = vec![Row::button(tr!("setup-start"), Action::Start)];
        for row in setting_rows::rows(cx.shared, Group::Game, &[], Action::Change) {
            let needs_two = matches!(
                row.action(),
                Some(Action::Change(Setting {
                    key: "rounds" | "p1_handicap_percent" | "p2_handicap_percent",
                    ..
                }))
            );
            rows.push(row.enabled_if(!needs_two || seats[1] != SeatChoice::Empty));
        }
        for (player, seat) in seats.iter().enumerate() {
            for row in setting_rows::rows(cx.shared, Group::Player(player), &[], Action::Change) {
                rows.push(row.enabled_if(*seat == SeatChoice::Human));
            }
        }
        rows.push(Row::back(tr!("menu-back")));

        let page = Page::of_settings(tr!("title-setup"), rows);
        match &self.verdict {
            None => page,
            Some(Err(problem)) => page.with_warning(problem),
            Some(Ok(setup)) => match cx.shared.key_clashes(setup).first() {
                Some(clash) => page.with_warning(clash),
                None => page.with_note(match_in_words(setup)),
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

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        MenuLayout::SideCard
    }
}

/// Its rules and its goal.
pub fn match_in_words(setup: &Setup) -> String {
    tr!(
        "setup-outline",
        rules = rules_outline(&setup.rules),
        goal = words::goal(setup.mode)
    )
}
