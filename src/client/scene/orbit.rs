//! The orbit camera's angles and zoom. Only the player changes them.

use glam::{Quat, Vec2, Vec3, vec2};
use twinwell_game::input::Facing;

pub const LOWEST_PITCH: f32 = 10.0;
pub const HIGHEST_PITCH: f32 = 89.0;
const LEAST_ZOOM: f32 = 0.55;
const MOST_ZOOM: f32 = 2.5;
const ZOOM_PER_NOTCH: f32 = 0.92;
/// A move made by a key covers about two thirds of what is left in this time.
const GLIDE_SECONDS: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    is_flat: bool,
    /// Yaw and pitch in degrees, as shown. At a yaw of 90 the camera is on the +x side.
    angles: Vec2,
    /// Where they are going.
    goal: Vec2,
    /// The distance, as a multiple of that at which the wells just fit.
    pub zoom: f32,
    pitch_before_top_view: f32,
    facing: Facing,
}

impl Orbit {
    pub fn new(is_flat: bool) -> Self {
        let home = Self::home(is_flat);
        Self {
            is_flat,
            angles: home,
            goal: home,
            zoom: 1.0,
            pitch_before_top_view: home.y,
            facing: Facing::default(),
        }
    }

    /// A volumetric well is seen from a corner, so that two of its sides and its floor all show.
    pub fn home(is_flat: bool) -> Vec2 {
        if is_flat { vec2(0.0, 12.0) } else { vec2(22.0, 32.0) }
    }

    pub fn angles(&self) -> Vec2 {
        self.angles
    }

    /// From 0, up to a pitch of 50 degrees, to 1 in the top view.
    pub fn overhead(&self) -> f32 {
        ((self.angles.y - 50.0) / (HIGHEST_PITCH - 50.0)).max(0.0)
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

    /// Walks the camera round to the right, or for a negative count, to the left.
    pub fn quarter_turns(&mut self, count: f32) {
        self.glide_to(self.goal + vec2(90.0 * count, 0.0));
    }

    pub fn toggle_top_view(&mut self) {
        if self.goal.y == HIGHEST_PITCH {
            self.glide_to(self.goal.with_y(self.pitch_before_top_view));
        } else {
            self.pitch_before_top_view = self.goal.y;
            self.glide_to(self.goal.with_y(HIGHEST_PITCH));
        }
    }

    pub fn reset(&mut self) {
        // The short way round.
        let yaw = (self.angles.x + 180.0).rem_euclid(360.0) - 180.0;
        *self = Self {
            angles: self.angles.with_x(yaw),
            ..Self::new(self.is_flat)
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
        self.goal = vec2(goal.x % 360.0, goal.y.clamp(LOWEST_PITCH, HIGHEST_PITCH));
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
        let mut orbit = Orbit::new(true);
        orbit.drag(vec2(-400.0, 500.0));
        assert_eq!(orbit.angles(), vec2(40.0, 89.0));
        orbit.drag(vec2(0.0, -500.0));
        assert_eq!(orbit.angles(), vec2(40.0, 10.0));
    }

    #[test]
    fn it_never_moves_by_itself_and_keys_come_back_to_where_they_began() {
        let mut orbit = Orbit::new(false);
        orbit.advance(100.0);
        assert_eq!(orbit, Orbit::new(false));
        for _ in 0..4 {
            orbit.quarter_turns(1.0);
        }
        orbit.toggle_top_view();
        orbit.toggle_top_view();
        orbit.advance(1.0);
        assert_eq!(orbit, Orbit::new(false));
    }
}
