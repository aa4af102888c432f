//! The menu of a network match, which goes on beneath it.

use anyhow::Result;
use twinwell_game::tr;

use super::Destination;
use super::confirm::{ConfirmScreen, Question};
use super::{HelpScreen, SettingsScreen};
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
            Row::back(tr!("menu-resume")),
            Row::button(tr!("menu-give-up"), Action::GiveUp),
            Row::button(tr!("menu-leave-match"), Action::Leave),
            Row::button(tr!("title-settings"), Action::Settings),
            Row::button(tr!("title-help"), Action::Help),
        ];
        Page::new(tr!("menu-round-goes-on"), rows)
    }

    fn act(&mut self, _: &mut Context, action: Action, _: Activation) -> Result<Transition> {
        match action {
            Action::GiveUp => Ok(Transition::push(ConfirmScreen::new(Question::GiveUp))),
            Action::Leave => Ok(Transition::push(ConfirmScreen::new(Question::Leave(
                Destination::Title,
            )))),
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
