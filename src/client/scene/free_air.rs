//! The places on screen where words about a well can stand without hiding its stack.

use glam::{Vec2, vec2};
use twinwell_render::Camera;
use twinwell_rules::Game;

use super::{Rect, Scene, project};

/// The layers over the stack that are kept clear, for the ghost.
const FLAT_HEADROOM: f32 = 2.5;
const VOLUMETRIC_HEADROOM: f32 = 1.0;
/// Likewise under the rim, for a new piece.
const FLAT_ENTRANCE: f32 = 2.0;

impl Scene {
    /// The pixels of the well's empty upper part; `None` if the stack reaches too high, or is seen from above.
    pub fn free_air(&self, player: usize, game: &Game, camera: &Camera) -> Option<Rect> {
        let geometry = self.geometry(player);
        let outline_at = |y: f32| Rect::around(geometry.edges(y, 0.0).map(|edge| project(camera, edge.start)));
        let (headroom, entrance) = if geometry.is_flat() {
            (FLAT_HEADROOM, FLAT_ENTRANCE)
        } else {
            (VOLUMETRIC_HEADROOM, 0.0)
        };
        let rim = outline_at(geometry.size.y - entrance);
        let stack_top = outline_at(game.well().filled().len() as f32 + headroom);
        let air = Rect {
            min: vec2(rim.min.x, rim.centre().y),
            max: vec2(rim.max.x, stack_top.min.y),
        };
        (air.size().y > 0.0).then_some(air)
    }

    /// The pixel just over the highest light of a player's garbage meter.
    pub fn meter_top(&self, player: usize, game: &Game, camera: &Camera) -> Vec2 {
        let geometry = self.geometry(player);
        project(camera, geometry.meter_at((game.pending() as f32).min(geometry.size.y)))
    }
}
