//! The orbit camera's angles and zoom. Only the player changes them.

use std::ops::RangeInclusive;

use glam::{Quat, Vec2, Vec3, vec2};
use twinwell_game::input::Facing;
use twinwell_game::settings::CameraMode;

/// From this pitch up, the camera is coming overhead.
const OVERHEAD_PITCH: f32 = 50.0;
const LEAST_ZOOM: f32 = 0.55;
const MOST_ZOOM: f32 = 2.5;
const ZOOM_PER_NOTCH: f32 = 0.92;
/// A move made by a key covers about two thirds of what is left in this time.
const GLIDE_SECONDS: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    is_flat: bool,
    mode: CameraMode,
    /// Yaw and pitch in degrees, as shown. At a yaw of 90 the camera is on the +x side.
    angles: Vec2,
    /// Where they are going.
    goal: Vec2,
    /// The distance, as a multiple of that at which the wells just fit.
    pub zoom: f32,
    /// How far the yaw was from square to the keys before the top view, and the pitch then.
    before_top_view: Vec2,
    facing: Facing,
}

impl Orbit {
    pub fn new(is_flat: bool, mode: CameraMode) -> Self {
        let home = Self::home(is_flat, mode);
        Self {
            is_flat,
            mode,
            angles: home,
            goal: home,
            zoom: 1.0,
            before_top_view: Self::home(is_flat, CameraMode::Table),
            facing: Facing::default(),
        }
    }

    /// A volumetric well is seen from a corner, so that two of its sides and its floor all show.
    fn home(is_flat: bool, mode: CameraMode) -> Vec2 {
        match mode {
            CameraMode::Front => vec2(0.0, 0.0),
            CameraMode::Top if is_flat => vec2(0.0, 0.0),
            CameraMode::Top => vec2(0.0, 90.0),
            CameraMode::Arena if is_flat => vec2(0.0, 12.0),
            CameraMode::Table | CameraMode::Focus if is_flat => vec2(16.0, 12.0),
            CameraMode::Table | CameraMode::Focus | CameraMode::Arena => vec2(22.0, 32.0),
        }
    }

    pub fn home_angles(&self) -> Vec2 {
        Self::home(self.is_flat, self.mode)
    }

    /// The stage is never seen edge on or from exactly above.
    pub fn pitches(mode: CameraMode) -> RangeInclusive<f32> {
        if mode == CameraMode::Arena {
            10.0..=89.0
        } else {
            0.0..=90.0
        }
    }

    fn highest_pitch(&self) -> f32 {
        *Self::pitches(self.mode).end()
    }

    pub fn angles(&self) -> Vec2 {
        self.angles
    }

    /// From 0, up to `OVERHEAD_PITCH`, to 1 in the top view.
    pub fn overhead(&self) -> f32 {
        ((self.angles.y - OVERHEAD_PITCH) / (self.highest_pitch() - OVERHEAD_PITCH)).max(0.0)
    }

    /// Keys follow the goal, so that they already mean the right thing during a glide.
    pub fn facing(&self) -> Facing {
        self.facing
    }

    pub fn set_angles(&mut self, angles: Vec2) {
        self.glide_to(angles);
        self.angles = self.goal;
    }

    /// The wells follow the hand: right turns them to the right, and down shows more of their tops.
    pub fn drag(&mut self, degrees: Vec2) {
        self.set_angles(self.angles + vec2(-degrees.x, degrees.y));
    }

    pub fn zoom_in(&mut self, notches: f32) {
        self.zoom = (self.zoom * ZOOM_PER_NOTCH.powf(notches)).clamp(LEAST_ZOOM, MOST_ZOOM);
    }

    /// From 0, where the wells just fit, to 1 at the end of the wheel's travel.
    pub fn zoomed_in_share(&self) -> f32 {
        (1.0 - self.zoom) / (1.0 - LEAST_ZOOM)
    }

    /// Walks the camera round to the right, or for a negative count, to the left.
    pub fn quarter_turns(&mut self, count: f32) {
        self.glide_to(self.goal + vec2(90.0 * count, 0.0));
    }

    /// Goes overhead and square to the keys, or back.
    pub fn toggle_top_view(&mut self) {
        let right = self.facing.right().as_vec3();
        let keys_yaw = (-right.z).atan2(right.x).to_degrees().round();
        let askew = (self.goal.x - keys_yaw + 180.0).rem_euclid(360.0) - 180.0;
        let square = vec2(self.goal.x - askew, 0.0);
        if self.goal.y == self.highest_pitch() && askew.abs() < 0.01 {
            self.glide_to(square + self.before_top_view);
        } else {
            self.before_top_view = vec2(askew, self.goal.y);
            self.glide_to(square.with_y(self.highest_pitch()));
        }
    }

    pub fn reset(&mut self) {
        // The short way round.
        let yaw = (self.angles.x + 180.0).rem_euclid(360.0) - 180.0;
        *self = Self {
            angles: self.angles.with_x(yaw),
            ..Self::new(self.is_flat, self.mode)
        };
    }

    pub fn advance(&mut self, seconds: f32) {
        let left = (self.angles - self.goal) * (-seconds / GLIDE_SECONDS).exp();
        self.angles = if left.length() < 0.05 {
            self.goal
        } else {
            self.goal + left
        };
    }

    pub fn is_gliding(&self) -> bool {
        self.angles != self.goal
    }

    fn glide_to(&mut self, goal: Vec2) {
        // Whole turns are taken off both, so that the yaw never grows too large to be exact.
        let turns = vec2((goal.x / 360.0).trunc() * 360.0, 0.0);
        self.angles -= turns;
        let pitches = Self::pitches(self.mode);
        self.goal = vec2(goal.x % 360.0, goal.y.clamp(*pitches.start(), *pitches.end()));
        self.facing = self.facing.follow(self.goal.x, self.is_flat);
    }
}

/// The turn that takes the camera's own axes to the world's, at this yaw and pitch.
pub fn world_from_view(angles: Vec2) -> Quat {
    let yaw = Quat::from_axis_angle(Vec3::Y, angles.x.to_radians());
    let pitch = Quat::from_axis_angle(Vec3::X, -angles.y.to_radians());
    yaw * pitch
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pitch_is_held_and_yaw_goes_all_the_way_round() {
        let mut orbit = Orbit::new(true, CameraMode::Arena);
        orbit.drag(vec2(-400.0, 500.0));
        assert_eq!(orbit.angles(), vec2(40.0, 89.0));
        orbit.drag(vec2(0.0, -500.0));
        assert_eq!(orbit.angles(), vec2(40.0, 10.0));
    }

    #[test]
    fn the_top_view_is_square_to_the_keys_from_any_yaw() {
        for (yaw, square_yaw) in [(22.0, 0.0), (50.0, 0.0), (112.0, 90.0), (-100.0, -90.0), (200.0, 180.0)] {
            let mut orbit = Orbit::new(false, CameraMode::Focus);
            orbit.set_angles(vec2(yaw, 40.0));
            let facing = orbit.facing();
            orbit.toggle_top_view();
            orbit.advance(1.0);
            assert_eq!((orbit.angles(), orbit.facing()), (vec2(square_yaw, 90.0), facing));
            orbit.toggle_top_view();
            orbit.advance(1.0);
            assert_eq!(orbit.angles(), vec2(yaw, 40.0));
        }
    }

    #[test]
    fn it_never_moves_by_itself_and_keys_come_back_to_where_they_began() {
        let mut orbit = Orbit::new(false, CameraMode::Table);
        orbit.advance(100.0);
        assert_eq!(orbit, Orbit::new(false, CameraMode::Table));
        for _ in 0..4 {
            orbit.quarter_turns(1.0);
        }
        orbit.toggle_top_view();
        orbit.toggle_top_view();
        orbit.advance(1.0);
        assert_eq!(orbit, Orbit::new(false, CameraMode::Table));
    }
}
