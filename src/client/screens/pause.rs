//! The menu of a local match, which stands still beneath it.

use anyhow::Result;

use super::{HelpScreen, SettingsScreen, back_to_the_title};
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
            Row::back("Resume"),
            Row::button("New game", Action::NewGame),
            Row::button("Quit to the title", Action::Title),
            Row::button("Settings", Action::Settings),
            Row::button("Help", Action::Help),
        ];
        Page::new("Paused", rows)
    }

    fn act(&mut self, cx: &mut Context, action: Action, _: Activation) -> Result<Transition> {
        match action {
            Action::NewGame => {
                cx.match_view()?.new_match()?;
                Ok(Transition::Pop)
            }
            Action::Title => back_to_the_title(cx.shared),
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
