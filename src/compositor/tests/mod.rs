//! The drawing path on a real OpenGL driver. Each picture ends with a check that the driver had no complaint.

mod assets;
mod block;
mod debug_views;
mod faults;
mod features;
mod pictures;
mod themes;
mod uploads;

use image::RgbImage;
use twinwell_bench::differing_pixels;
use twinwell_game::Replay;
use twinwell_gl::{Gl, Target};
use twinwell_render::{Quality, RenderSettings, StrategyName};

use super::{Assets, Compositor};
use crate::client::frame::Frame;
use crate::client::replay_player::ReplayPlayer;
use crate::client::ui_layer::UiLayer;

pub const SIZE: [u32; 2] = [640, 360];

/// A compositor, and all that it needs to draw off screen.
pub struct Rig {
    pub compositor: Compositor,
    pub target: Target,
    pub gl: Gl,
    pub ui: UiLayer,
}

impl Rig {
    /// It makes this thread's context, so a test has one at a time.
    pub fn new(strategy: StrategyName, quality: Quality) -> Self {
        let gl = Gl::headless().unwrap();
        Self {
            compositor: Compositor::new(&gl, RenderSettings::new(strategy, quality), Assets::default()),
            target: Target::offscreen(&gl, SIZE, 0).unwrap(),
            gl,
            ui: UiLayer::new(),
        }
    }

    pub fn picture(&mut self, player: &ReplayPlayer) -> RgbImage {
        let frame = player.frame(&mut self.ui, self.target.size());
        self.picture_of(frame)
    }

    pub fn picture_of(&mut self, mut frame: Frame) -> RgbImage {
        frame.scene.inject_fault(self.compositor.settings.fault);
        self.compositor.draw(&self.target, &mut frame).unwrap();
        let picture = self.target.read().unwrap();
        self.gl.check().unwrap();
        picture
    }
}

/// Three seconds under a preset, with the players given as in a replay file.
pub fn replay_player(rules: &str, players: &str) -> ReplayPlayer {
    let json = format!(r#"{{"version": 1, "rules": "{rules}", "seed": 1, "end_ms": 3000, "players": {players}}}"#);
    ReplayPlayer::new(Replay::from_json(&json).unwrap()).unwrap()
}

/// Two volumetric wells with ragged stacks.
fn two_stacks() -> ReplayPlayer {
    let stack =
        r#"{"board": ["T.../..../..../....", "TT../T.../..../...T", "TTT./TT.T/T..T/.TTT", "TTT./TTTT/TTTT/TTTT"]}"#;
    replay_player("deep", &format!("[{stack}, {stack}]"))
}

/// Whether no channel is off by more than rounding.
fn is_near(colour: [u8; 3], other: [u8; 3]) -> bool {
    (0..3).all(|channel| colour[channel].abs_diff(other[channel]) <= 2)
}
