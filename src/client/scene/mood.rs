//! How the stage answers the match: red on the side in danger, livelier as play heats up, and the winner's at the end.

use glam::{Vec3, Vec4};
use twinwell_rules::{Game, Match};

use super::analysis::is_in_danger;
use super::feat::{BIG, clears};
use super::palette::{DANGER, GOLD, PLAYERS, light_of};
use super::{Scene, stage};
use crate::client::scene_frame::Sky;

/// The time in which the sky takes on a new mood.
const CHANGE_SECONDS: f32 = 0.4;
const FLASH_SECONDS: f32 = 0.8;
/// The level at which speed alone makes a match as hot as it can.
const HOTTEST_LEVEL: f32 = 20.0;

/// What follows the match a little behind, so that the sky never jumps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mood {
    /// For each player, from 0 to 1.
    alarms: [f32; 2],
    heat: f32,
    /// `None` until the round is over.
    pub seconds_since_end: Option<f32>,
}

impl Mood {
    pub fn follow(&mut self, round: &Match, seconds: f32) {
        let approach = |value: f32, goal: f32, step: f32| goal + (value - goal - (value - goal).clamp(-step, step));
        for (alarm, game) in self.alarms.iter_mut().zip(round.games()) {
            let goal = if is_in_danger(game) && !round.is_over() {
                1.0
            } else {
                0.0
            };
            *alarm = approach(*alarm, goal, seconds / CHANGE_SECONDS);
        }
        self.heat = approach(self.heat, heat(round), 0.7 * seconds);
        self.seconds_since_end = match self.seconds_since_end {
            _ if !round.is_over() => None,
            Some(before) => Some(before + seconds),
            None => Some(0.0),
        };
    }
}

/// From 0 to 1. It rises with the speed, with a combo or a chain, and with the stacks. The music follows it too.
pub fn heat(round: &Match) -> f32 {
    let of_game = |game: &Game| {
        let fullness = (game.well().filled().len() as f32 + game.pending() as f32) / game.well().height() as f32;
        let speed = game.level() as f32 / HOTTEST_LEVEL;
        let run = 0.12 * game.clears_in_a_row() as f32 + if game.is_chained() { 0.15 } else { 0.0 };
        (0.6 * speed + run).max(2.0 * fullness - 0.6)
    };
    if round.is_over() {
        return 0.0;
    }
    round.games().iter().map(of_game).fold(0.0, f32::max).min(1.0)
}

impl Scene {
    pub(super) fn sky(&self, round: &Match, viewport: twinwell_gl::Viewport) -> Sky {
        let last = self.wells.len() - 1;
        let players = if self.side_of(0) <= 0.0 { [0, last] } else { [last, 0] };
        Sky {
            camera: stage::sky_camera(viewport, self.orbit(0).angles()),
            tints: players.map(|player| self.sky_tint(round, player)),
            flash: self.flash(),
            heat: self.mood.heat,
            seconds: self.drift_seconds(),
        }
    }

    fn sky_tint(&self, round: &Match, player: usize) -> Vec4 {
        let alarm = light_of(DANGER).extend(0.75 * self.mood.alarms[player]);
        match (round.winner(), self.mood.seconds_since_end) {
            (Some(winner), Some(seconds)) => {
                let (colour, most) = if self.ends_match {
                    (GOLD, 0.55)
                } else {
                    (PLAYERS[winner], 0.35)
                };
                alarm.lerp(light_of(colour).extend(most), (seconds / CHANGE_SECONDS).min(1.0))
            }
            _ => alarm,
        }
    }

    fn flash(&self) -> Vec3 {
        let mut flash = Vec3::ZERO;
        for well in &self.wells {
            for clear in clears(&well.animations, well.geometry.is_flat()) {
                if let Some(left) = clear.animation.left_of(FLASH_SECONDS)
                    && clear.feat.weight >= BIG
                    && !self.style.reduced_motion
                {
                    flash += light_of(clear.feat.colour) * clear.feat.weight * left * left;
                }
            }
        }
        flash.min(Vec3::ONE)
    }
}
