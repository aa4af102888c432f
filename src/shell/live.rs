//! A match being played: keys go to its session, and its events to the scene.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::Replay;
use twinwell_game::Settings;
use twinwell_game::input::{Control, DeviceTrigger, Router, Signal};
use twinwell_game::records::Record;

use crate::client::hud::Hud;
use crate::client::scene::{Hint, Scene, Style};
use twinwell_game::{Events, Phase, Session, Setup, Summary};

/// By now the loser's stack has come to rest.
const RESULT_SETTLES: Duration = Duration::from_secs(5);

/// A round that has ended.
pub struct Ended {
    pub replay: Replay,
    pub summaries: Vec<Summary>,
    pub bests: Vec<Record>,
}

pub struct Live {
    pub session: Session,
    pub scene: Scene,
    pub router: Router,
    pub connection: Option<crate::platform::desktop::net::Connection>,
    pub ended: Option<Ended>,
    /// The round that the scene shows.
    round_number: u64,
    has_told_fault: bool,
}

impl Live {
    pub fn start(mut setup: Setup, settings: &Settings) -> Result<Self> {
        setup.personalise(settings);
        Ok(Self::new(Session::new(setup)?, settings))
    }

    pub fn new(session: Session, settings: &Settings) -> Self {
        let router = Router::new(
            settings.bindings(session.setup().rules.is_flat()),
            &session.setup().humans(),
        );
        let (scene, round_number) = (Scene::new(session.state(), Style::default()), session.round_number());
        Self {
            scene,
            session,
            router,
            connection: None,
            ended: None,
            round_number,
            has_told_fault: false,
        }
    }

    pub fn apply(&mut self, settings: &Settings) {
        self.router
            .rebind(settings.bindings(self.session.setup().rules.is_flat()));
        self.session.personalise(settings);
    }

    pub fn advance(&mut self, elapsed: Duration) -> Events {
        self.session.advance(elapsed);
        self.exchange_messages();
        self.follow_round();
        let (events, played) = (
            self.session.take_events(),
            if self.session.is_paused() {
                0.0
            } else {
                elapsed.as_secs_f32()
            },
        );
        self.scene.follow(self.session.state(), &events, played);
        self.scene.hints = [0, 1].map(|player| {
            self.session.hint(player).map(|hint| Hint {
                piece: hint.piece,
                holds: hint.holds,
            })
        });
        events
    }

    pub fn exchange_messages(&mut self) {
        let Some(connection) = &self.connection else { return };
        while let Some(heard) = connection.poll() {
            match heard {
                Ok(message) => self.session.receive(message),
                Err(error) => self.session.disconnect(error),
            }
        }
        for message in self.session.take_messages() {
            connection.send(message);
        }
    }

    /// Why bots have forfeited, or the connection has ended, since this was last asked.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let mut warnings = self.session.take_forfeits();
        if let Some(fault) = self.session.net_error().filter(|_| !self.has_told_fault) {
            warnings.push(fault.to_string());
            self.has_told_fault = true;
        }
        warnings
    }

    pub fn press(&mut self, source: DeviceTrigger) {
        self.router
            .press(source, |player| self.scene.orbit(player).facing())
            .into_iter()
            .for_each(|signal| self.signal(signal));
    }

    pub fn release(&mut self, source: DeviceTrigger) {
        self.router
            .release(source)
            .into_iter()
            .for_each(|signal| self.signal(signal));
    }

    pub fn release_all(&mut self) {
        self.router
            .release_all()
            .into_iter()
            .for_each(|signal| self.signal(signal));
    }

    /// Starts another round in one of the session's ways.
    pub fn restart(&mut self, how: fn(&mut Session) -> Result<()>) -> Result<()> {
        self.release_all();
        how(&mut self.session)?;
        self.follow_round();
        Ok(())
    }

    fn follow_round(&mut self) {
        if std::mem::replace(&mut self.round_number, self.session.round_number()) != self.round_number {
            self.scene.restart(self.session.state());
        }
    }

    pub fn hud(&self) -> Hud<'_> {
        Hud {
            names: self.session.names(),
            wins: Some((self.session.wins(), self.session.setup().wins_needed)),
            keys: [0, 1].map(|player| self.router.prompts_for(player)),
            has_hints: !self.session.is_online(),
        }
    }

    pub fn is_guarded(&self) -> bool {
        matches!(self.session.phase(), Phase::Result { guarded, .. } if !guarded.is_zero())
    }

    /// Whether a result is waiting for a person, with nothing left to animate.
    pub fn rests_at_result(&self) -> bool {
        let settled = matches!(self.session.phase(), Phase::Result { shown, .. } if shown > RESULT_SETTLES);

        settled && !self.session.is_connected() && !self.is_guarded() && !self.session.setup().humans().is_empty()
    }

    fn signal(&mut self, (player, signal): (usize, Signal)) {
        match signal {
            Signal::Game(input) => self.session.input(player, input),
            Signal::View(Control::Hint, true) => self.session.toggle_hints(player),
            Signal::View(control, down) => self.scene.control(player, control, down),
        }
    }
}
