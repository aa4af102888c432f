//! The menu of a network match, which goes on beneath it.

use anyhow::Result;

use super::{HelpScreen, SettingsScreen, back_to_the_title};
use crate::client::hud::Pen;
use crate::client::menu::{Activation, Menu, MenuLayout, MenuScreen, NARROW_CARD, Page, Row};
use crate::client::screen::{Context, Press, Screen, Transition};

#[derive(Default)]
pub struct OnlineMenu {
    menu: Menu,
}

#[derive(Clone)]
pub enum Action {
    GiveUp,
    Leave,
    Settings,
    Help,
}

impl Screen for OnlineMenu {
    fn name(&self) -> &'static str {
        "the menu"
    }
}

impl MenuScreen for OnlineMenu {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<Action> {
        let rows = [
            Row::back("Resume"),
            Row::button("End my game", Action::GiveUp),
            Row::button("Leave the match", Action::Leave),
            Row::button("Settings", Action::Settings),
            Row::button("Help", Action::Help),
        ];
        Page::new("The round goes on", rows)
    }

    fn act(&mut self, cx: &mut Context, action: Action, _: Activation) -> Result<Transition> {
        match action {
            Action::GiveUp => {
                cx.match_view()?.session.give_up();
                Ok(Transition::Pop)
            }
            Action::Leave => back_to_the_title(cx.shared),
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
