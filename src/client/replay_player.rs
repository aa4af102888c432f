//! A replay in front of a camera, stepped by frame rather than by a clock, so that each frame can be drawn again exactly.

use std::time::{Duration, Instant};

use anyhow::Result;
use twinwell_game::Replay;

use crate::client::frame::Frame;
use crate::client::hud::{Hud, Pen};
use crate::client::scene::{Framing, LONGEST_SECONDS, Scene, Style};
use crate::client::ui_layer::UiLayer;
use crate::play::{Events, Playback, Round, Setup};

pub struct ReplayPlayer {
    pub playback: Playback,
    pub scene: Scene,
    pub framing: Framing,
}

impl ReplayPlayer {
    pub fn new(replay: Replay) -> Result<Self> {
        let playback = Playback::new(replay)?;
        Ok(Self {
            scene: Scene::new(playback.state(), Style::default()),
            playback,
            framing: Framing::Hud,
        })
    }

    /// A round between the setup's bots, up to `end_ms`.
    pub fn of_bots(setup: &Setup, end_ms: u32) -> Result<Self> {
        let mut round = Round::new(setup.blank_replay(0), &setup.seats())?;
        round.advance_to(end_ms);
        round.forfeits.iter().for_each(|forfeit| log::warn!("{forfeit}"));
        Self::new(round.finish())
    }

    /// Goes to a moment by way of the moments before it, so that their effects are under way.
    pub fn seek(&mut self, time_ms: u32) {
        let started = Instant::now();
        let time_ms = time_ms.min(self.playback.replay().end_ms);
        let run_up_ms = time_ms.min((LONGEST_SECONDS * 1000.0) as u32);
        self.playback.seek(time_ms - run_up_ms);
        self.scene.restart(self.playback.state());
        for _ in 0..run_up_ms {
            let events = self.playback.skip_millisecond();
            self.scene.follow(self.playback.state(), &events, 0.001);
        }
        log::debug!("a seek to {time_ms} ms took {:.1?}", started.elapsed());
    }

    pub fn advance(&mut self, elapsed: Duration) -> Events {
        let events = self.playback.advance(elapsed);
        let played = if self.playback.paused {
            0.0
        } else {
            elapsed.as_secs_f32() * self.playback.speed as f32
        };
        self.scene.follow(self.playback.state(), &events, played);
        events
    }

    pub fn hud(&self) -> Hud<'_> {
        Hud {
            names: self.playback.replay().names(),
            ..Hud::default()
        }
    }

    /// The picture of this moment, with its HUD.
    pub fn frame(&self, ui: &mut UiLayer, size: [u32; 2]) -> Frame {
        let round = self.playback.state();
        let (scene, layout) = self.scene.compose(round, size, self.framing);
        let hud = self.hud();
        let layer = ui.run(size, layout.pixels_per_point, |ui| {
            hud.draw(&Pen::new(ui.ctx(), layout.size), &layout, &self.scene, round);
        });
        Frame { scene, ui: vec![layer] }
    }
}
