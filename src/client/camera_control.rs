//! The mouse and the pads' right sticks, turning and zooming the cameras.

use std::time::Duration;

use glam::{Vec2, vec2};
use twinwell_game::Settings;

use super::scene::Scene;

const DEGREES_PER_PIXEL: f32 = 0.5;
/// A stick that is pushed all the way turns the camera this fast.
const STICK_DEGREES_PER_SECOND: f32 = 160.0;
/// A press that moves no further than this many pixels is a click.
const CLICK_SLOP: f32 = 4.0;
/// The same for a press that can drop a piece. It is made in haste, often before the mouse has stopped.
const DROP_SLOP: f32 = 10.0;

struct Drag {
    player: usize,
    pixels_covered: f32,
    /// Where a press that can drop a piece began, until it has gone too far to be a click. The camera waits for that.
    held_at: Option<Vec2>,
}

/// Positions are in logical pixels.
#[derive(Default)]
pub struct CameraControl {
    pointer: Vec2,
    drag: Option<Drag>,
    /// For each player.
    sticks: [Vec2; 2],
}

impl CameraControl {
    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    pub fn move_pointer(&mut self, to: Vec2, scene: &mut Scene, settings: &Settings) {
        let mut step = to - self.pointer;
        self.pointer = to;
        let Some(drag) = &mut self.drag else { return };
        if let Some(start) = drag.held_at {
            if start.distance(to) <= DROP_SLOP {
                return;
            }
            step = to - start;
            drag.held_at = None;
        }
        drag.pixels_covered += step.length();
        orbit(scene, drag.player, step * DEGREES_PER_PIXEL, settings);
    }

    /// Whether the button is down on the scene.
    pub fn is_pressed(&self) -> bool {
        self.drag.is_some()
    }

    /// Whether a press has gone too far to be a click.
    pub fn is_dragging(&self) -> bool {
        self.drag.as_ref().is_some_and(|drag| drag.pixels_covered > CLICK_SLOP)
    }

    pub fn begin_drag(&mut self, player: usize, can_drop: bool) {
        self.drag = Some(Drag {
            player,
            pixels_covered: 0.0,
            held_at: can_drop.then_some(self.pointer),
        });
    }

    /// Returns whether the drag was only a click.
    pub fn end_drag(&mut self) -> bool {
        self.drag.take().is_some_and(|drag| drag.pixels_covered <= CLICK_SLOP)
    }

    pub fn set_stick(&mut self, player: usize, stick: Vec2) {
        self.sticks[player] = stick;
    }

    pub fn let_go(&mut self) {
        self.drag = None;
        self.sticks = [Vec2::ZERO; 2];
    }

    /// Cameras run on the viewer's own time, so they move during a pause too. Returns whether any is moving.
    pub fn advance(&self, elapsed: Duration, scene: &mut Scene, settings: &Settings) -> bool {
        let seconds = elapsed.as_secs_f32();
        for (player, &stick) in self.sticks.iter().enumerate() {
            if stick != Vec2::ZERO {
                orbit(scene, player, stick * STICK_DEGREES_PER_SECOND * seconds, settings);
            }
        }
        scene.advance_cameras(seconds);
        scene.is_gliding() || self.sticks != [Vec2::ZERO; 2]
    }
}

fn orbit(scene: &mut Scene, player: usize, degrees: Vec2, settings: &Settings) {
    let pitch_sign = if settings.invert_pitch { -1.0 } else { 1.0 };
    let speed = settings.orbit_speed_percent as f32 / 100.0;
    scene.orbit_mut(player).drag(degrees * vec2(1.0, pitch_sign) * speed);
}
