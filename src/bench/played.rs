//! `match`: a replay drawn as the game draws it, HUD and all, at sixty frames to a second of play.

use std::time::Duration;

use anyhow::Result;
use glam::vec2;

use super::Subject;
use crate::client::replay_player::ReplayPlayer;
use crate::client::scene::Orbit;
use crate::client::ui_layer::UiLayer;
use crate::compositor::Assets;
use crate::compositor::Compositor;
use crate::gl::{Gl, Target};
use crate::render::{Quality, Rebuilds, RenderSettings, StrategyName};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub struct Played {
    pub film: ReplayPlayer,
    pub from_ms: u32,
    pub quality: Quality,
}

impl Subject for Played {
    type Drawer = (Compositor, UiLayer);

    fn drawer(&self, gl: &Gl, strategy: StrategyName) -> Result<Self::Drawer> {
        Ok((
            Compositor::new(gl, RenderSettings::new(strategy, self.quality), Assets::default())?,
            UiLayer::new(),
        ))
    }

    fn rewind(&mut self) {
        self.film.seek(self.from_ms);
    }

    fn step(&mut self, frame: u32, frames: u32) {
        self.film.advance(FRAME);
        let home = Orbit::home(self.film.state().rules().is_flat());
        self.film
            .scene
            .orbit_mut(0)
            .set_angles(home + vec2(360.0 * frame as f32 / frames as f32, 0.0));
    }

    fn draw(&self, (compositor, ui): &mut Self::Drawer, target: &Target) -> Result<()> {
        compositor.draw(target, &mut self.film.frame(ui, target.size()))?;
        Ok(())
    }

    fn come_to_rest(&mut self) {
        while !self.film.scene.is_at_rest() {
            self.film.advance(FRAME);
        }
    }

    fn rebuilds((compositor, _): &Self::Drawer) -> Rebuilds {
        compositor.rebuilds()
    }

    fn cubes(&self) -> u64 {
        self.film
            .state()
            .games()
            .iter()
            .map(|game| game.well().cubes().count() as u64)
            .sum()
    }
}
