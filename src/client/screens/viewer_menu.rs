//! The menu of a replay, from which a person can take over, practise, or ask for a review.

use anyhow::Result;
use twinwell_game::language::given_name;
use twinwell_game::{Position, Replay, tr};

use super::confirm::Question;
use super::{Destination, HelpScreen, SandboxStart, SettingsScreen};
use crate::client::hud::Pen;
use crate::client::menu::{Activation, Menu, MenuLayout, MenuScreen, NARROW_CARD, Page, Row, Value};
use crate::client::replay_player::ReplayPlayer;
use crate::client::screen::{Context, Press, Screen, Transition};
use crate::client::{Effect, FileEffect, ReviewOrder};

pub struct ViewerMenu {
    menu: Menu,
    /// The replay up to the moment on show.
    so_far: Replay,
    whole: Replay,
    /// The players who are still in the round at that moment.
    playable: Vec<usize>,
}

#[derive(Clone)]
pub enum Action {
    TakeOver(usize),
    Practise(usize),
    Review(usize),
    Leave,
    Settings,
    Help,
}

impl ViewerMenu {
    pub fn new(player: &ReplayPlayer) -> Self {
        let round = player.state();
        let is_playing = |&index: &usize| !round.is_over() && round.games()[index].active().is_some();
        Self {
            menu: Menu::default(),
            so_far: player.replay().cut_at(round.time_ms()),
            whole: player.replay().clone(),
            playable: (0..round.games().len()).filter(is_playing).collect(),
        }
    }
}

impl Screen for ViewerMenu {
    fn name(&self) -> &'static str {
        "the replay's menu"
    }

    fn is_pause(&self) -> bool {
        true
    }
}

impl MenuScreen for ViewerMenu {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let id = if cx.match_view.is_some() {
            "viewer-end-and-take-over"
        } else {
            "viewer-take-over"
        };
        let mut rows = vec![Row::back(tr!("menu-resume"))];
        let name = |player: usize| Value::Text(given_name(&self.so_far.players[player].name));
        for &player in &self.playable {
            rows.push(Row::new(tr!(id), name(player), Action::TakeOver(player)));
        }
        for &player in &self.playable {
            rows.push(Row::new(tr!("viewer-practise"), name(player), Action::Practise(player)));
        }
        for player in 0..self.so_far.players.len() {
            rows.push(Row::new(tr!("review-title"), name(player), Action::Review(player)));
        }
        rows.push(Row::button(tr!("viewer-leave"), Action::Leave));
        rows.push(Row::button(tr!("title-settings"), Action::Settings));
        rows.push(Row::button(tr!("title-help"), Action::Help));
        Page::new(tr!("menu-paused"), rows)
    }

    fn act(&mut self, cx: &mut Context, action: Action, _: Activation) -> Result<Transition> {
        match action {
            Action::TakeOver(player) => {
                let so_far = Box::new(self.so_far.clone());
                Question::TakeOver { so_far, player }.ask_if_at_stake_or_connected(cx)
            }
            Action::Practise(player) => {
                let position = Position::in_replay(&self.so_far, player, self.so_far.end_ms)?;
                Question::Leave(Destination::Sandbox(Box::new(SandboxStart::at(position))))
                    .ask_if_at_stake_or_connected(cx)
            }
            Action::Review(player) => {
                let replay = self.whole.clone();
                cx.shared.emit(Effect::Review(Box::new(ReviewOrder { replay, player })));
                Ok(Transition::Pop)
            }
            // A match's last round leads back to its result, and any other replay to the list.
            Action::Leave if cx.match_view.is_some() => Ok(Transition::PopTwo),
            Action::Leave => {
                cx.shared.emit(FileEffect::ListReplays);
                Destination::Title.go(cx.shared)
            }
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
