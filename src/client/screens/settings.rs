//! The settings of the pads, the picture, the sound and the camera.

use anyhow::Result;
use twinwell_game::settings::Group;

use super::KeysScreen;
use super::handling::HandlingScreen;
use super::setting_rows::{self, Setting};
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, SETTING_HINTS};
use crate::client::screen::{Context, Screen, Transition};

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
}

#[derive(Clone)]
pub enum Action {
    Keys,
    Handling,
    Change(Setting),
}

impl SettingsScreen {
    pub const NAME: &str = "the settings";
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        Self::NAME
    }
}

impl MenuScreen for SettingsScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let mut rows = vec![
            Row::button("Keys and buttons", Action::Keys),
            Row::button("Handling", Action::Handling),
        ];
        for group in [Group::Input, Group::Pads] {
            rows.extend(setting_rows::rows(cx.shared, group, &[], Action::Change));
        }
        for (heading, group) in [
            ("Picture", Group::Picture),
            ("Sound", Group::Sound),
            ("Camera", Group::Camera),
        ] {
            rows.push(Row::heading(heading));
            rows.extend(setting_rows::rows(cx.shared, group, &[], Action::Change));
        }
        rows.push(Row::back("Back"));
        Page::new("Settings", rows).with_hints(SETTING_HINTS)
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        match action {
            Action::Keys => Ok(Transition::push(KeysScreen::new(cx.is_flat))),
            Action::Handling => Ok(Transition::push(HandlingScreen::new(cx.is_flat))),
            Action::Change(setting) => {
                setting.change(cx.shared, how);
                Ok(Transition::Stay)
            }
        }
    }
}
