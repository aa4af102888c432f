//! The scene `match`: a replay drawn as the game draws it, HUD and all, at sixty frames to a second of play.

use std::time::Duration;

use glam::vec2;
use twinwell_bench::{Candidate, Conditions, DrawContext, Error, Scene, Step};
use twinwell_game::Replay;
use twinwell_gl::{Capability, Target};
use twinwell_render::{Feature, Quality, Rebuilds, RenderSettings, StrategyName};

use crate::client::replay_player::ReplayPlayer;
use crate::client::ui_layer::UiLayer;
use crate::compositor::{Assets, Compositor};
use crate::platform::desktop::system_locale;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// What to draw, and how.
pub struct Recording {
    pub replay: Replay,
    pub from_ms: u32,
    pub quality: Quality,
    /// The seed that was asked for, which is only reported.
    pub seed: u64,
}

pub struct MatchScene<'a> {
    recording: &'a Recording,
    player: ReplayPlayer,
    /// The frame that the player is at; `None` between frames.
    frame: Option<u32>,
    /// At the start.
    cubes: u64,
}

pub struct MatchDrawer {
    compositor: Compositor,
    ui: UiLayer,
}

impl Recording {
    pub fn scene(&self) -> Result<MatchScene<'_>, Error> {
        let mut player = ReplayPlayer::new(self.replay.clone()).map_err(with_its_causes)?;
        player.seek(self.from_ms);
        let games = player.state().games();
        Ok(MatchScene {
            recording: self,
            cubes: games.iter().map(|game| game.well().cubes().count() as u64).sum(),
            player,
            frame: None,
        })
    }

    fn moment_ms(&self, frame: u32) -> u32 {
        self.from_ms.saturating_add(frame * 1000 / 60)
    }
}

impl Scene for MatchScene<'_> {
    type Strategy = StrategyName;
    type Drawer = MatchDrawer;

    fn baseline() -> Candidate<StrategyName> {
        StrategyName::Cubes.into()
    }

    fn candidates() -> Vec<Candidate<StrategyName>> {
        Candidate::built_in()
    }

    fn name(&self) -> &str {
        "match"
    }

    fn cubes(&self) -> u64 {
        self.cubes
    }

    fn describe(&self, conditions: &mut Conditions) {
        conditions.seed = self.recording.seed;
        conditions.rules = Some(self.player.state().rules().name().into());
        conditions.from_ms = Some(self.recording.from_ms);
        conditions.quality = Some(self.recording.quality.name().into());
    }

    /// A piece locks only now and then, and going back means playing the replay again.
    fn frames_in_a_row(&self) -> Option<u32> {
        Some(10)
    }

    fn drawer(&self, context: &DrawContext, &strategy: &StrategyName) -> Result<MatchDrawer, Error> {
        let settings = RenderSettings::new(strategy, self.recording.quality);
        // The compositor would hide the first of these behind its own error, and draw the second with jagged edges.
        if !StrategyName::available().any(|name| name == strategy) {
            return Err(Error::RuledOut(format!("this build lacks the feature {strategy}")));
        }
        let can_multisample = context.gl.driver().has(Capability::SampleShading);
        if strategy == StrategyName::Ray && settings.has(Feature::Msaa) && !can_multisample {
            return Err(Error::RuledOut(
                "this driver cannot multisample it, as this quality does".into(),
            ));
        }
        let mut assets = Assets::default();
        for (name, text) in context.shaders.iter() {
            assets.shaders.insert(name, text);
        }
        Ok(MatchDrawer {
            compositor: Compositor::new(&context.gl, settings, assets),
            ui: system_locale().ui_layer(),
        })
    }

    fn go_to(&mut self, step: Step) -> Result<(), Error> {
        if self.frame.is_some_and(|frame| frame + 1 == step.frame) {
            self.player.advance(FRAME);
        } else {
            self.player.seek(self.recording.moment_ms(step.frame));
        }
        self.frame = Some(step.frame);
        let home = self.player.scene.orbit(0).home_angles();
        let angles = home + vec2(step.orbit_degrees(), 0.0);
        self.player.scene.orbit_mut(0).set_angles(angles);
        Ok(())
    }

    fn come_to_rest(&mut self) {
        self.frame = None;
        while !self.player.scene.is_at_rest() {
            self.player.advance(FRAME);
        }
    }

    fn draw(&self, drawer: &mut MatchDrawer, target: &Target) -> Result<(), Error> {
        let mut frame = self.player.frame(&mut drawer.ui, target.size());
        drawer.compositor.draw(target, &mut frame).map_err(with_its_causes)?;
        // A window goes on with the built-in shaders, but a result must be for those that were asked for.
        match drawer.compositor.error() {
            Some(error) => Err(Error::other(error)),
            None => Ok(()),
        }
    }

    fn rebuilds(&self, drawer: &MatchDrawer) -> Rebuilds {
        drawer.compositor.rebuilds()
    }
}

fn with_its_causes(error: anyhow::Error) -> Error {
    Error::other(format!("{error:#}"))
}
