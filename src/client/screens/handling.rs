//! One player's handling: how held keys repeat and drop.

use anyhow::Result;
use twinwell_game::settings::Group;

use super::setting_rows::{self, ControlSet, Setting};
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, SETTING_HINTS};
use crate::client::screen::{Context, Screen, Transition};

pub struct HandlingScreen {
    menu: Menu,
    set: ControlSet,
}

#[derive(Clone)]
pub enum Action {
    TurnTo(ControlSet),
    Change(Setting),
    Reset,
}

impl HandlingScreen {
    pub fn new(flat: bool) -> Self {
        Self {
            menu: Menu::default(),
            set: ControlSet { player: 0, flat },
        }
    }

    fn group(&self) -> Group {
        Group::Handling {
            player: self.set.player,
            flat: self.set.flat,
        }
    }
}

impl Screen for HandlingScreen {
    fn name(&self) -> &'static str {
        "the handling"
    }
}

impl MenuScreen for HandlingScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let mut rows = self.set.choosing_rows(cx.shared, Action::TurnTo);
        rows.extend(setting_rows::rows(cx.shared, self.group(), &[], Action::Change));
        rows.push(Row::button("Reset these to the defaults", Action::Reset));
        rows.push(Row::back("Back"));
        Page::new("Handling", rows)
            .with_hints(SETTING_HINTS)
            .with_note("A change takes effect with the next round.")
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        match action {
            Action::TurnTo(set) => self.set = set,
            Action::Change(setting) => setting.change(cx.shared, how),
            Action::Reset => cx.shared.settings.reset(self.group()),
        }
        Ok(Transition::Stay)
    }
}
