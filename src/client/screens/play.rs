//! A match: its countdown and its rounds. Its pause and its results are screens over it.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::input::DeviceTrigger;
use twinwell_game::{Phase, Session};

use super::online_menu::OnlineMenu;
use super::result::ResultScreen;
use super::{PauseScreen, back_to_the_title};
use crate::client::UserEvent;
use crate::client::hud::{Pen, banner};
use crate::client::match_view::MatchView;
use crate::client::screen::{Context, Interface, Press, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::world::World;

/// By now the loser's stack has come to rest.
const RESULT_SETTLES: Duration = Duration::from_secs(5);
const COMMON_HINTS: [(&str, &str); 6] = [
    ("F1", "Help"),
    ("Drag", "Orbit"),
    ("Wheel", "Zoom"),
    ("Home", "Reset view"),
    ("F7", "Camera"),
    ("F5", "GL inspector"),
];

pub(super) const MOUSE_HINTS: [(&str, &str); 3] = [("Wheel", "Spin"), ("Right click", "Next side"), ("Click", "Drop")];

pub struct PlayScreen {
    view: MatchView,
    /// Whether the result has been opened for the round that has ended.
    has_opened_result: bool,
    /// The rival's place in the ladder, if this match is part of it.
    pub rung: Option<usize>,
}

impl PlayScreen {
    /// A key that is taken is told of during the first countdown.
    pub fn new(session: Session, shared: &mut Shared) -> Self {
        for clash in shared.key_clashes(session.setup()) {
            shared.notices.warn(format!("{clash}. F3 changes the keys"));
        }
        Self {
            view: MatchView::new(session, shared),
            has_opened_result: false,
            rung: None,
        }
    }

    /// A local match is paused for exactly as long as a screen is over it.
    fn follow_pause(&mut self, cx: &Context) {
        // The inspector cannot stop a rival's clock.
        self.view
            .set_frozen(cx.shared.is_frozen && !self.view.session.is_online());
        if !cx.is_in_front {
            self.view.release_all();
        }
        // A pause that the inspector has taken over stays one.
        let stays_paused = cx.shared.is_frozen && self.view.session.is_paused();
        self.view.session.set_paused(!cx.is_in_front || stays_paused);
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
        self.follow_pause(cx);
        self.view.advance(cx.shared, elapsed);
        if !self.is_still(cx) {
            cx.shared.is_animating = true;
        }
        if self.view.session.is_called_off() {
            return back_to_the_title(cx.shared);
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

    fn pause_menu(&self) -> Option<Box<dyn Screen>> {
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

    fn show(&mut self, cx: &mut Context, _: &mut egui::Ui, pen: &Pen) -> Result<Transition> {
        let session = &self.view.session;
        let ping = session.ping_ms().map_or("…".into(), |ms| format!("{ms} ms"));
        let mut hints = if session.is_online() {
            vec![(ping.as_str(), "Ping"), ("Esc", "Menu")]
        } else {
            vec![("Esc", "Pause")]
        };
        hints.extend(COMMON_HINTS);
        let rules = &session.setup().rules;
        if self.view.has_people() && cx.shared.settings.plays_by_mouse(rules.is_flat()) {
            hints.retain(|&(key, _)| key != "Wheel");
            hints.extend(MOUSE_HINTS);
        }
        banner::footer(pen, &hints);
        if let Phase::Countdown { left } = session.phase() {
            banner::countdown(pen, left);
        }
        Ok(Transition::Stay)
    }
}
