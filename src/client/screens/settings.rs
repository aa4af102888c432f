//! The settings of the pads, the picture, the sound and the camera.

use anyhow::Result;
use twinwell_game::settings::Group;
use twinwell_game::tr;

use super::KeysScreen;
use super::handling::HandlingScreen;
use super::setting_rows::{self, Setting};
use crate::client::hud::Pen;
use crate::client::menu::{Activation, Menu, MenuLayout, MenuScreen, Page, Row, WIDE_CARD};
use crate::client::screen::{Context, Screen, Transition};

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
    /// Whether the wells stand aside for it, so that a change of their looks is seen at once.
    is_beside_the_wells: bool,
}

#[derive(Clone)]
pub enum Action {
    Keys,
    Handling,
    Change(Setting),
}

impl SettingsScreen {
    pub const NAME: &str = "the settings";

    pub(super) fn over_the_title() -> Self {
        Self {
            is_beside_the_wells: true,
            ..Self::default()
        }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn dims_the_world(&self) -> bool {
        !self.is_beside_the_wells
    }
}

impl MenuScreen for SettingsScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let mut rows = vec![
            Row::button(tr!("keys-title"), Action::Keys),
            Row::button(tr!("handling-title"), Action::Handling),
        ];
        for group in [Group::Input, Group::Pads] {
            rows.extend(setting_rows::rows(cx.shared, group, &[], Action::Change));
        }
        for (heading, group) in [
            (tr!("menu-picture"), Group::Picture),
            (tr!("menu-sound"), Group::Sound),
            (tr!("menu-camera"), Group::Camera),
        ] {
            rows.push(Row::heading(heading));
            rows.extend(setting_rows::rows(cx.shared, group, &[], Action::Change));
        }
        rows.push(Row::back(tr!("menu-back")));
        let page = Page::of_settings(tr!("title-settings"), rows);
        let action = page.rows.get(self.menu.selected()).and_then(Row::action);
        match action {
            Some(Action::Change(setting)) if setting.key == "ui_scale_percent" => page.with_note(tr!("menu-size-note")),
            _ => page,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        match action {
            Action::Keys => Ok(Transition::push(KeysScreen::new(cx.plays_flat))),
            Action::Handling => Ok(Transition::push(HandlingScreen::new(cx)?)),
            Action::Change(setting) => {
                setting.change(cx.shared, how);
                Ok(Transition::Stay)
            }
        }
    }

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        if self.is_beside_the_wells {
            MenuLayout::SideCard
        } else {
            WIDE_CARD
        }
    }
}
