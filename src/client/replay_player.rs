//! A replay in front of a camera. It is stepped by frame rather than by a clock, so each frame can be drawn again exactly.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::{Events, Replay, Round, Session, Setup};
use twinwell_rules::Match;

use crate::client::frame::Frame;
use crate::client::hud::{Hud, Pen};
use crate::client::scene::{Framing, LONGEST_SECONDS, Scene, Style};
use crate::client::scene_frame::Theme;
use crate::client::ui_layer::UiLayer;
use crate::client::world::World;

pub struct ReplayPlayer {
    session: Session,
    pub scene: Scene,
    pub framing: Framing,
}

impl ReplayPlayer {
    pub fn new(replay: Replay) -> Result<Self> {
        let session = Session::replayed(replay)?;
        Ok(Self {
            scene: Scene::new(session.state(), Style::default()),
            session,
            framing: Framing::Hud,
        })
    }

    /// A round between the setup's bots, up to `end_ms`.
    pub fn of_bots(setup: &Setup, end_ms: u32) -> Result<Self> {
        let mut round = Round::new(setup.blank_replay(0), &setup.seats())?;
        round.advance_to(end_ms);
        for forfeit in round.take_forfeits() {
            log::warn!("{forfeit}");
        }
        Self::new(round.finish())
    }

    pub fn state(&self) -> &Match {
        self.session.state()
    }

    pub fn set_theme(&mut self, theme: Theme) {
        let style = Style {
            theme,
            ..self.scene.style()
        };
        self.scene.set_style(style, self.session.state());
    }

    pub fn replay(&self) -> &Replay {
        self.session.replay()
    }

    pub fn at_end(&self) -> bool {
        self.session.at_end()
    }

    pub fn is_paused(&self) -> bool {
        self.session.is_paused()
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.session.set_paused(paused);
        self.show_stillness();
    }

    /// A replay that is paused or has ended shows the true state.
    fn show_stillness(&mut self) {
        let is_still = self.is_paused() || self.at_end();
        self.scene.set_still(is_still, self.session.state());
    }

    /// As a multiple of real time.
    pub fn speed(&self) -> f64 {
        self.session.speed()
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.session.set_speed(speed);
    }

    /// Goes to a moment by way of the moments before it, so that their animations are under way.
    pub fn seek(&mut self, time_ms: u32) {
        let time_ms = time_ms.min(self.replay().end_ms);
        let run_up_ms = time_ms.min((LONGEST_SECONDS * 1000.0) as u32);
        self.session.seek(time_ms - run_up_ms);
        self.scene.restart(self.session.state());
        for _ in 0..run_up_ms {
            self.session.step_millisecond();
            let events = self.session.take_events();
            self.scene.follow(self.session.state(), &events, 0.001);
        }
        self.show_stillness();
    }

    /// Goes to a moment and stays there, with no animation under way.
    pub fn stop_at(&mut self, time_ms: u32) {
        self.session.seek(time_ms);
        self.scene.restart(self.session.state());
        self.set_paused(true);
    }

    pub fn advance(&mut self, elapsed: Duration) -> Events {
        self.session.advance(elapsed);
        let events = self.session.take_events();
        let speed = if self.is_paused() { 0.0 } else { self.speed() };
        let played_seconds = elapsed.as_secs_f32() * speed as f32;
        self.scene.follow(self.session.state(), &events, played_seconds);
        self.show_stillness();
        events
    }

    pub fn hud(&self) -> Hud<'_> {
        Hud {
            names: self.replay().names(),
            ..Hud::default()
        }
    }

    /// The picture of this moment, with its HUD.
    pub fn frame(&self, ui: &mut UiLayer, size: [u32; 2]) -> Frame {
        let round = self.state();
        let (scene, layout) = self.scene.compose(round, size, self.framing);
        let hud = self.hud();
        let layer = ui.run(size, layout.pixels_per_point, |ui| {
            hud.draw(&Pen::new(ui, layout.size), &layout, &self.scene, round);
        });
        Frame { scene, ui: vec![layer] }
    }
}

impl World for ReplayPlayer {
    fn round(&self) -> &Match {
        self.state()
    }

    fn scene(&self) -> &Scene {
        &self.scene
    }

    fn scene_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }

    fn set_style(&mut self, style: Style) {
        self.scene.set_style(style, self.session.state());
    }

    fn hud(&self) -> Option<Hud<'_>> {
        Some(ReplayPlayer::hud(self))
    }
}
