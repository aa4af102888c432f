//! A match being played: keys go to its session, and its events to the scene.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::Show;
use crate::gl::Target;
use crate::input::{Bindings, KeyCode, Router, Signal};
use crate::play::{Phase, Session};
use crate::scene::{Scene, Style};
use crate::screen::{Screen, Shot};
use crate::store::atomic;
use crate::ui::{Hud, banner};

pub struct Live {
    session: Session,
    scene: Scene,
    router: Router,
    record: Option<PathBuf>,
    recorded: bool,
}

impl Live {
    pub fn new(session: Session, record: Option<PathBuf>) -> Self {
        let setup = session.setup();
        let router = Router::new(Bindings::default().for_well(setup.rules.is_flat()).clone(), &setup.humans());
        Self { scene: Scene::new(session.state(), Style::default()), session, router, record, recorded: false }
    }

    fn signal(&mut self, (player, signal): (usize, Signal)) {
        match signal {
            Signal::Game(input) => self.session.input(player, input),
            Signal::View(control, down) => self.scene.control(player, control, down),
        }
    }

    fn restart(&mut self, how: fn(&mut Session) -> Result<()>) -> Result<()> {
        self.router.release_all().into_iter().for_each(|signal| self.signal(signal));
        how(&mut self.session)?;
        self.scene.restart(self.session.state());
        Ok(())
    }

    fn save_replays(&mut self) -> Result<()> {
        for replay in self.session.take_replays() {
            let Some(path) = &self.record else { continue };
            match std::mem::replace(&mut self.recorded, true) {
                false => atomic::write(path, replay.to_json()?.as_bytes())?,
                true => drop(atomic::write_new(path, replay.to_json()?.as_bytes())?),
            }
        }
        Ok(())
    }
}

impl Show for Live {
    fn advance(&mut self, elapsed: Duration) -> Result<()> {
        self.session.advance(elapsed);
        let (events, played) =
            (self.session.take_events(), if self.session.is_paused() { 0.0 } else { elapsed.as_secs_f32() });
        self.scene.follow(self.session.state(), &events, played);
        if self.session.goes_on_by_itself() {
            self.restart(Session::next_round)?;
        }
        self.save_replays()
    }

    fn press(&mut self, key: KeyCode) -> Result<()> {
        match key {
            KeyCode::Escape | KeyCode::F2 => self.session.set_paused(!self.session.is_paused()),
            KeyCode::F4 => self.restart(Session::new_match)?,
            _ if self.session.absorbs_press() => {}
            KeyCode::Enter | KeyCode::Space if matches!(self.session.phase(), Phase::Result { .. }) => {
                self.restart(Session::next_round)?
            }
            _ => self
                .router
                .press(key, |player| self.scene.orbit(player).facing())
                .into_iter()
                .for_each(|signal| self.signal(signal)),
        }
        Ok(())
    }

    fn release(&mut self, key: KeyCode) {
        self.router.release(key).into_iter().for_each(|signal| self.signal(signal));
    }

    fn lose_focus(&mut self) {
        self.router.release_all().into_iter().for_each(|signal| self.signal(signal));
        self.session.set_paused(!self.session.setup().humans().is_empty() || self.session.is_paused());
    }

    fn is_still(&self) -> bool {
        self.session.is_paused() && !self.scene.is_gliding()
    }

    fn describe(&self) -> &'static str {
        match self.session.phase() {
            _ if self.session.is_paused() => "the pause",
            Phase::Countdown { .. } => "the countdown",
            Phase::Playing => "the round",
            Phase::Result { guarded, .. } if guarded.is_zero() => "the result, ready for a key",
            Phase::Result { .. } => "the result",
        }
    }

    fn scene(&mut self) -> &mut Scene {
        &mut self.scene
    }

    fn draw(&mut self, screen: &mut Screen, target: &Target) -> Result<()> {
        let (session, setup) = (&self.session, self.session.setup());
        let names: Vec<String> = setup.players.iter().map(|(_, track)| track.name.clone()).collect();
        let hud = Hud {
            names: names.clone(),
            wins: Some((session.wins(), setup.wins_needed)),
            keys: [0, 1].map(|player| self.router.keys_of(player)),
        };
        let shot = Shot {
            scene: &self.scene,
            round: session.state(),
            hud: Some(hud),
            dim: if session.is_paused() { 0.45 } else { 0.0 },
        };
        screen.draw(target, &shot, |pen| {
            banner::footer(
                pen,
                &[("Esc", "Pause"), ("Drag", "Orbit"), ("Wheel", "Zoom"), ("Home", "Reset view"), ("F6", "Split view")],
            );
            match session.phase() {
                _ if session.is_paused() => banner::pause(pen, &[("Esc", "Resume"), ("F4", "New game")]),
                Phase::Countdown { left } => banner::countdown(pen, left),
                Phase::Playing => {}
                Phase::Result { guarded, .. } => {
                    let hints = [("Enter", if session.is_decided() { "Rematch" } else { "Next round" })];
                    banner::result(
                        pen,
                        session.state(),
                        &names,
                        session.is_decided(),
                        if guarded.is_zero() { &hints } else { &[] },
                    );
                }
            }
        })
    }

    fn close(&mut self) -> Result<()> {
        self.session.abandon();
        self.save_replays()
    }
}
