//! The menu of a local match, which stands still beneath it.

use anyhow::Result;
use twinwell_game::tr;

use super::Destination;
use super::confirm::Question;
use super::{HelpScreen, SettingsScreen};
use crate::client::hud::Pen;
use crate::client::menu::{Activation, Menu, MenuLayout, MenuScreen, NARROW_CARD, Page, Row};
use crate::client::screen::{Context, Press, Screen, Transition};

#[derive(Default)]
pub struct PauseScreen {
    menu: Menu,
}

#[derive(Clone)]
pub enum Action {
    NewGame,
    Title,
    Settings,
    Help,
}

impl Screen for PauseScreen {
    fn name(&self) -> &'static str {
        "the pause"
    }

    fn is_pause(&self) -> bool {
        true
    }
}

impl MenuScreen for PauseScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<Action> {
        let rows = [
            Row::back(tr!("menu-resume")),
            Row::button(tr!("menu-new-game"), Action::NewGame),
            Row::button(tr!("menu-quit-to-title"), Action::Title),
            Row::button(tr!("title-settings"), Action::Settings),
            Row::button(tr!("title-help"), Action::Help),
        ];
        Page::new(tr!("menu-paused"), rows)
    }

    fn act(&mut self, cx: &mut Context, action: Action, _: Activation) -> Result<Transition> {
        match action {
            Action::NewGame => Question::NewGame.ask_if_at_stake(cx),
            Action::Title => Question::Leave(Destination::Title).ask_if_at_stake(cx),
            Action::Settings => Ok(Transition::push(SettingsScreen::default())),
            Action::Help => Ok(Transition::push(HelpScreen::default())),
        }
    }

    fn intercept(&mut self, _: &mut Context, press: Press) -> Option<Transition> {
        press.is_menu_key().then_some(Transition::Pop)
    }

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        NARROW_CARD
    }
}
