//! A match: its countdown and its rounds. Its pause and its results are screens over it.

use std::time::Duration;

use anyhow::Result;
use egui::Align2;
use twinwell_game::input::{DeviceTrigger, KeyCode};
use twinwell_game::{Phase, Session, tr};
use twinwell_rules::Rules;

use super::lobby::LobbyScreen;
use super::online_menu::OnlineMenu;
use super::result::ResultScreen;
use super::{Destination, PauseScreen, net_words, setting_rows};
use crate::client::UserEvent;
use crate::client::hud::theme::{INK, Type};
use crate::client::hud::{Pen, banner};
use crate::client::match_view::MatchView;
use crate::client::menu::{Hint, show_footer};
use crate::client::scene::Scene;
use crate::client::screen::{Context, Interface, Press, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::world::World;

/// By now the loser's stack has come to rest.
const RESULT_SETTLES: Duration = Duration::from_secs(5);

pub struct PlayScreen {
    view: MatchView,
    /// Whether the result has been opened for the round that has ended.
    has_opened_result: bool,
    has_opened_lobby: bool,
    /// Those that the scene and the keys were set up for. A host can change them between matches.
    rules: Rules,
    /// The rival's place in the ladder, if this match is part of it.
    pub rung: Option<usize>,
}

impl PlayScreen {
    /// A key that is taken is told of during the first countdown.
    pub fn new(session: Session, shared: &mut Shared) -> Self {
        for clash in shared.key_clashes(session.setup()) {
            shared.notices.warn(tr!("clash-before-match", clash = clash));
        }
        Self {
            rules: session.setup().rules.clone(),
            view: MatchView::new(session, shared),
            has_opened_result: false,
            has_opened_lobby: false,
            rung: None,
        }
    }

    fn follow_rules(&mut self, shared: &Shared) {
        let rules = &self.view.session.setup().rules;
        if *rules != self.rules {
            self.rules = rules.clone();
            *self.view.scene_mut() = Scene::new(self.view.round(), self.view.scene().style());
            self.view.apply(shared);
        }
    }

    fn tell_what_is_switched_off(&mut self, shared: &mut Shared) {
        let keys = self.view.session.take_switched_off();
        if !keys.is_empty() {
            let labels = setting_rows::labels_of_controls(shared, self.rules.is_flat(), &keys);
            shared.notices.warn(tr!("net-older-rival", things = labels.join(" · ")));
        }
    }

    /// The most wanted first, since a narrow picture leaves out the last.
    fn hints(&self, shared: &Shared) -> Vec<Hint> {
        let session = &self.view.session;
        let mut hints = Vec::new();
        if session.is_online() {
            let ping = session.ping_ms().map_or("…".into(), |ms| format!("{ms} ms"));
            hints.push(Hint::escape(tr!("foot-menu")));
            hints.push(Hint::gesture(ping, tr!("foot-ping")));
        } else {
            hints.push(Hint::escape(tr!("foot-pause")));
        }
        hints.push(Hint::keys(&[KeyCode::F1], tr!("title-help")));
        hints.push(Hint::orbit());
        if self.view.has_people() && shared.settings.plays_by_mouse(self.rules.is_flat()) {
            hints.extend(mouse_hints());
        } else {
            hints.push(Hint::gesture(tr!("foot-wheel"), tr!("foot-zoom")));
        }
        hints.push(Hint::keys(&[KeyCode::Home], tr!("foot-reset-view")));
        hints.push(Hint::keys(&[KeyCode::F7], tr!("foot-camera")));
        hints.push(Hint::keys(&[KeyCode::F5], tr!("foot-inspector")));
        hints
    }

    /// Whether the picture stays as it is until something happens.
    fn is_still(&self, cx: &Context) -> bool {
        let session = &self.view.session;
        let has_settled = self.view.result_age().is_some_and(|age| age > RESULT_SETTLES);
        let waits_for_a_person = has_settled && !self.view.is_guarded() && self.view.has_people();
        !session.is_connected() && (session.is_paused() || cx.shared.is_frozen || waits_for_a_person)
    }
}

impl Screen for PlayScreen {
    fn name(&self) -> &'static str {
        match self.view.session.phase() {
            Phase::Waiting | Phase::Countdown { .. } => "the countdown",
            Phase::Playing | Phase::Result { .. } => "the round",
        }
    }

    fn world(&self) -> Option<&dyn World> {
        Some(&self.view)
    }

    fn world_mut(&mut self) -> Option<&mut dyn World> {
        Some(&mut self.view)
    }

    fn match_view(&mut self) -> Option<&mut MatchView> {
        Some(&mut self.view)
    }

    fn is_running(&self, is_frozen: bool) -> bool {
        !is_frozen || self.view.session.is_online()
    }

    fn update(&mut self, cx: &mut Context, elapsed: Duration) -> Result<Transition> {
        if !cx.is_in_front {
            self.view.release_all();
        }
        self.view.follow_pause(!cx.is_in_front, cx.shared.is_frozen);
        self.follow_rules(cx.shared);
        self.view.advance(cx.shared, elapsed);
        self.tell_what_is_switched_off(cx.shared);
        if !self.is_still(cx) {
            cx.shared.is_animating = true;
        }
        let session = &self.view.session;
        // After a round has begun, its result says why the connection ended.
        if let Some(error) = session.net_error()
            && session.is_called_off()
        {
            cx.shared.notices.warn(net_words::net_error(error));
            return Destination::Title.go(cx.shared);
        }

        let is_in_lobby = session.lobby().is_some();
        let opens_lobby = is_in_lobby && !self.has_opened_lobby;
        self.has_opened_lobby = is_in_lobby;
        if opens_lobby {
            return Ok(Transition::push(LobbyScreen::new(session, cx.shared)?));
        }

        let has_ended = self.view.result_age().is_some();
        let opens_result = has_ended && !self.has_opened_result;
        self.has_opened_result = has_ended;
        Ok(if opens_result {
            Transition::push(ResultScreen::new(self.rung))
        } else {
            Transition::Stay
        })
    }

    fn hear(&mut self, _: &mut Context, event: &UserEvent) -> Result<Transition> {
        match event {
            UserEvent::Received(message) => self.view.session.receive(message.clone()),
            UserEvent::Disconnected(error) => self.view.session.disconnect(error.clone()),
            UserEvent::Pace(pace) => self.view.pace.clone_from(pace),
            UserEvent::NewBests(bests) => {
                if let Some(last_round) = &mut self.view.last_round {
                    last_round.bests = bests.clone();
                }
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn release(&mut self, _: &mut Context, trigger: DeviceTrigger) {
        self.view.release(trigger);
    }

    /// Bots play on, since nobody can miss a move in their match. So does a rival over the network.
    fn player_is_away(&mut self, cx: &mut Context) -> Transition {
        if self.view.has_people() && !self.view.session.is_online() && !cx.shared.is_frozen {
            Transition::push(PauseScreen::default())
        } else {
            Transition::Stay
        }
    }

    fn pause_menu(&self, _: &Shared) -> Option<Box<dyn Screen>> {
        if self.view.session.is_online() {
            None
        } else {
            Some(Box::new(PauseScreen::default()))
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.view.leave(cx.shared);
    }
}

impl Interface for PlayScreen {
    fn press(&mut self, _: &mut Context, press: Press) -> Result<Transition> {
        if press.is_menu_key() {
            let is_online = self.view.session.is_online();
            return Ok(if is_online {
                Transition::push(OnlineMenu::default())
            } else {
                Transition::push(PauseScreen::default())
            });
        }
        if !press.is_repeat {
            self.view.press(press.position);
        }
        Ok(Transition::Stay)
    }

    fn show(&mut self, cx: &mut Context, ui: &mut egui::Ui, pen: &Pen) -> Result<Transition> {
        let hints = self.hints(cx.shared);
        show_footer(ui, pen, cx.shared, &hints);
        match self.view.session.phase() {
            Phase::Countdown { left } => banner::countdown(pen, left),
            Phase::Waiting => {
                pen.text(
                    pen.size / 2.0,
                    Align2::CENTER_CENTER,
                    Type::NAME,
                    INK,
                    &tr!("lobby-waiting"),
                );
            }
            Phase::Playing | Phase::Result { .. } => {}
        }
        Ok(Transition::Stay)
    }
}

pub(super) fn mouse_hints() -> [Hint; 3] {
    [
        Hint::gesture(tr!("foot-wheel"), tr!("foot-spin")),
        Hint::gesture(tr!("foot-right-click"), tr!("foot-next-side")),
        Hint::gesture(tr!("foot-click"), tr!("foot-drop")),
    ]
}
