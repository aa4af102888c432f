//! The title: the first menu, with two bots playing behind it.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::settings::RulesChoice;

use super::network::NetworkScreen;
use super::records::RecordsScreen;
use super::replays::ReplaysScreen;
use super::setup::SetupScreen;
use super::{HelpScreen, SettingsScreen};
use crate::client::attract::Attract;
use crate::client::hud::Pen;
use crate::client::menu::{Activation, Menu, MenuLayout, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::world::World;
use crate::client::{Effect, FileEffect, UserEvent};

pub struct TitleScreen {
    menu: Menu,
    attract: Attract,
    /// What the bots are playing. They follow the set-up, as its preview.
    rules: RulesChoice,
}

#[derive(Clone)]
pub enum Action {
    Play,
    Setup,
    Network,
    Replays,
    Records,
    Settings,
    Help,
    Quit,
}

impl TitleScreen {
    pub fn new(shared: &mut Shared) -> Result<Self> {
        let rules = shared.settings.game.rules.clone();
        Ok(Self {
            menu: Menu::default(),
            attract: Attract::new(&rules, shared.next_seed())?,
            rules,
        })
    }
}

impl Screen for TitleScreen {
    fn name(&self) -> &'static str {
        "the title"
    }

    fn world(&self) -> Option<&dyn World> {
        Some(&self.attract)
    }

    fn world_mut(&mut self) -> Option<&mut dyn World> {
        Some(&mut self.attract)
    }

    fn update(&mut self, cx: &mut Context, elapsed: Duration) -> Result<Transition> {
        if self.rules != cx.shared.settings.game.rules {
            self.rules = cx.shared.settings.game.rules.clone();
            self.attract = Attract::new(&self.rules, cx.shared.next_seed())?;
        }
        if !cx.shared.is_frozen {
            self.attract.advance(elapsed)?;
            cx.shared.is_animating = true;
        }
        Ok(Transition::Stay)
    }

    /// A list opens once it has been read, unless the player has gone elsewhere meanwhile.
    fn hear(&mut self, cx: &mut Context, event: &UserEvent) -> Result<Transition> {
        Ok(match event {
            UserEvent::Replays(replays) if cx.is_in_front => Transition::push(ReplaysScreen::new(replays)),
            UserEvent::Records(records) if cx.is_in_front => Transition::push(RecordsScreen::new(records)),
            _ => Transition::Stay,
        })
    }
}

impl MenuScreen for TitleScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let rows = [
            Row::new("Play", Value::Text(cx.shared.settings.game.in_words()), Action::Play),
            Row::button("Set up a match", Action::Setup),
            Row::button("Play over the network", Action::Network),
            Row::button("Replays", Action::Replays),
            Row::button("Personal bests", Action::Records),
            Row::button("Settings", Action::Settings),
            Row::button("Help", Action::Help),
            Row::button("Quit", Action::Quit),
        ];
        Page::new("", rows).with_hints(&[("↑ ↓", "Choose"), ("Enter", "Go"), ("Drag", "Orbit")])
    }

    fn act(&mut self, cx: &mut Context, action: Action, _: Activation) -> Result<Transition> {
        match action {
            Action::Setup => return Ok(Transition::push(SetupScreen::new(cx.shared))),
            Action::Network => return Ok(Transition::push(NetworkScreen::new(cx.shared))),
            Action::Settings => return Ok(Transition::push(SettingsScreen::default())),
            Action::Help => return Ok(Transition::push(HelpScreen::default())),
            Action::Play => cx.shared.start_match(),
            Action::Replays => cx.shared.emit(FileEffect::ListReplays),
            Action::Records => cx.shared.emit(FileEffect::ListRecords),
            Action::Quit => cx.shared.emit(Effect::Quit),
        }
        Ok(Transition::Stay)
    }

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        MenuLayout::Title
    }
}
