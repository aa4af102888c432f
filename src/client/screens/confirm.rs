//! The question before a match is thrown away by a key, or by a button that does not say so.

use anyhow::Result;

use super::learning::Destination;
use crate::client::hud::Pen;
use crate::client::menu::{Activation, Menu, MenuLayout, MenuScreen, NARROW_CARD, Page, Row};
use crate::client::screen::{Context, Screen, Transition};

pub struct ConfirmScreen {
    menu: Menu,
    action: Action,
}

#[derive(Clone, Copy)]
pub enum Action {
    NewGame,
    Leave(Destination),
}

impl ConfirmScreen {
    pub const NEW_GAME: &str = "the question of a new game";

    pub fn new_game() -> Self {
        Self {
            menu: Menu::default(),
            action: Action::NewGame,
        }
    }

    pub(super) fn leave_for(destination: Destination) -> Self {
        Self {
            menu: Menu::default(),
            action: Action::Leave(destination),
        }
    }
}

impl Screen for ConfirmScreen {
    fn name(&self) -> &'static str {
        match self.action {
            Action::NewGame => Self::NEW_GAME,
            Action::Leave(_) => "the question of leaving",
        }
    }
}

impl MenuScreen for ConfirmScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<Action> {
        let (label, note) = match self.action {
            Action::NewGame => ("Start a new game", "F4 again starts a new game."),
            Action::Leave(_) => ("Leave the match", "Nobody has won it yet."),
        };
        let rows = [Row::back("Keep playing"), Row::button(label, self.action)];
        Page::new("Give up this match?", rows).with_note(note)
    }

    fn act(&mut self, cx: &mut Context, action: Action, _: Activation) -> Result<Transition> {
        match action {
            Action::NewGame => {
                cx.match_view()?.new_match()?;
                Ok(Transition::PopAll)
            }
            Action::Leave(destination) => destination.go(cx.shared),
        }
    }

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        NARROW_CARD
    }
}
