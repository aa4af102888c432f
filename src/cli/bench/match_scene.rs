//! The scene `match`: a replay drawn as the game draws it, HUD and all, at sixty frames to a second of play.

use std::time::Duration;

use glam::vec2;
use twinwell_bench::{Candidate, Conditions, Error, Scene, Step};
use twinwell_gl::{Gl, Target};
use twinwell_render::{Quality, Rebuilds, RenderSettings, StrategyName};

use crate::client::replay_player::ReplayPlayer;
use crate::client::ui_layer::UiLayer;
use crate::compositor::{Assets, Compositor};
use crate::platform::desktop::system_fonts;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub struct MatchScene {
    pub player: ReplayPlayer,
    pub from_ms: u32,
    pub quality: Quality,
    /// The seed that was asked for, which is only reported.
    pub seed: u64,
}

pub struct MatchDrawer {
    compositor: Compositor,
    ui: UiLayer,
}

impl Scene for MatchScene {
    type Strategy = StrategyName;
    type Drawer = MatchDrawer;

    fn name(&self) -> &str {
        "match"
    }

    fn cubes(&self) -> u64 {
        let games = self.player.state().games();
        games.iter().map(|game| game.well().cubes().count() as u64).sum()
    }

    fn baseline(&self) -> Candidate<StrategyName> {
        StrategyName::Cubes.into()
    }

    fn describe(&self, conditions: &mut Conditions) {
        conditions.seed = self.seed;
        conditions.rules = Some(self.player.state().rules().name().into());
        conditions.from_ms = Some(self.from_ms);
        conditions.quality = Some(self.quality.name().into());
    }

    fn changes_as_it_plays(&self) -> bool {
        true
    }

    fn drawer(&self, gl: &Gl, strategy: &StrategyName) -> Result<MatchDrawer, Error> {
        let settings = RenderSettings::new(*strategy, self.quality);
        Ok(MatchDrawer {
            compositor: Compositor::new(gl, settings, Assets::default()).map_err(with_its_causes)?,
            ui: UiLayer::with_fallback_fonts(system_fonts()),
        })
    }

    fn rewind(&mut self) {
        self.player.seek(self.from_ms);
    }

    fn step(&mut self, step: Step) -> Result<(), Error> {
        self.player.advance(FRAME);
        let home = self.player.scene.orbit(0).home_angles();
        let angles = home + vec2(step.orbit_degrees(), 0.0);
        self.player.scene.orbit_mut(0).set_angles(angles);
        Ok(())
    }

    fn come_to_rest(&mut self) {
        while !self.player.scene.is_at_rest() {
            self.player.advance(FRAME);
        }
    }

    fn draw(&self, drawer: &mut MatchDrawer, target: &Target) -> Result<(), Error> {
        let mut frame = self.player.frame(&mut drawer.ui, target.size());
        drawer.compositor.draw(target, &mut frame).map_err(with_its_causes)?;
        Ok(())
    }

    fn rebuilds(&self, drawer: &MatchDrawer) -> Rebuilds {
        drawer.compositor.rebuilds()
    }
}

fn with_its_causes(error: anyhow::Error) -> Error {
    Error::other(format!("{error:#}"))
}
