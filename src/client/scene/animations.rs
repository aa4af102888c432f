//! Each event's moment on screen. An animation is its event and its age, so it holds up nothing and uploads no well.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3};
use twinwell_rules::{Action, Event};

use super::Style;
use super::tween::TWEEN_SECONDS;

/// No animation but a loss lasts longer than this.
pub const LONGEST_SECONDS: f32 = 1.6;
const SETTLE_SECONDS: f32 = 0.16;
const DROP_JOLT_SECONDS: f32 = 0.14;
const GARBAGE_JOLT_SECONDS: f32 = 0.25;
/// The losing stack stands this long first, so that the player can see what happened.
const CRUMBLES_AFTER_SECONDS: f32 = 0.4;

#[derive(Clone, Debug)]
pub struct Animation {
    pub event: Event,
    /// In seconds.
    pub age: f32,
}

impl Animation {
    /// How much of a span of this many seconds is left, from 1 to 0; `None` once it is over.
    pub fn left_of(&self, seconds: f32) -> Option<f32> {
        (self.age < seconds).then(|| 1.0 - self.age / seconds)
    }

    /// How far it moves the well up or down; `None` if not at all.
    fn jolt(&self) -> Option<f32> {
        match self.event {
            Event::Dropped { rows, .. } => {
                let left = self.left_of(DROP_JOLT_SECONDS)?;
                let depth = (0.03 + 0.005 * rows as f32).min(0.13);
                Some(-depth * left.powi(2))
            }
            Event::GarbageRose(_) => {
                let left = self.left_of(GARBAGE_JOLT_SECONDS)?;
                let bounce = (self.age * 60.0).sin().abs();
                Some(0.14 * bounce * left)
            }
            _ => None,
        }
    }

    /// Whether it no longer makes sense once `event` has happened.
    fn is_outdated_by(&self, event: &Event) -> bool {
        match event {
            Event::Spawned => matches!(self.event, Event::Turned { .. } | Event::TurnRefused(_)),
            Event::Turned { .. } | Event::TurnRefused(_) => matches!(self.event, Event::TurnRefused(_)),
            // The cubes that would flash have just moved.
            Event::Removed(_) | Event::GarbageRose(_) | Event::ItemStruck(_) => matches!(self.event, Event::Locked(_)),
            _ => false,
        }
    }

    fn moves_the_stack(&self) -> bool {
        matches!(
            self.event,
            Event::Removed(_) | Event::GarbageRose(_) | Event::ItemStruck(_)
        )
    }

    fn is_loss(&self) -> bool {
        matches!(self.event, Event::Lost(_))
    }
}

/// The recent events of one well, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Animations(Vec<Animation>);

impl Animations {
    pub fn add(&mut self, event: &Event) {
        self.0.retain(|animation| !animation.is_outdated_by(event));
        let is_shown = !matches!(event, Event::Spawned | Event::Moved | Event::Held);
        if is_shown {
            self.0.push(Animation {
                event: event.clone(),
                age: 0.0,
            });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        for animation in &mut self.0 {
            animation.age += seconds;
        }
        self.0
            .retain(|animation| animation.age < LONGEST_SECONDS || animation.is_loss());
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Animation> {
        self.0.iter()
    }

    /// How far the stack has yet to glide after a clear or a rise, from 1 to 0.
    pub(super) fn unsettled(&self) -> f32 {
        let Some(latest) = self.iter().rfind(|animation| animation.moves_the_stack()) else {
            return 0.0;
        };
        let left = latest.left_of(SETTLE_SECONDS).unwrap_or(0.0);
        left * left
    }

    /// How far the well is pressed down by a hard drop, or jolted up by garbage.
    pub(super) fn jolt(&self) -> f32 {
        self.iter().filter_map(Animation::jolt).sum()
    }

    /// What is left of the turns that are still being shown.
    pub(super) fn turn_left(&self) -> Quat {
        let mut rotation = Quat::IDENTITY;
        for animation in self.iter() {
            if let Event::Turned { turn, .. } = &animation.event
                && let Some(left) = animation.left_of(TWEEN_SECONDS)
            {
                rotation *= Quat::from_axis_angle(clockwise_axis(*turn), FRAC_PI_2 * left * left);
            }
        }
        rotation
    }

    /// The time since the loser's stack began to fall apart; `None` while it stands.
    pub(super) fn crumbling_seconds(&self, style: Style) -> Option<f32> {
        let loss = self.iter().find(|animation| animation.is_loss())?;
        let seconds = loss.age - CRUMBLES_AFTER_SECONDS;
        (seconds > 0.0 && !style.reduced_motion).then_some(seconds)
    }
}

/// The axis from whose tip the turn looks clockwise.
pub fn clockwise_axis(turn: Action) -> Vec3 {
    match turn {
        Action::XCw => Vec3::X,
        Action::XCcw => Vec3::NEG_X,
        Action::YCw => Vec3::Y,
        Action::YCcw => Vec3::NEG_Y,
        Action::Ccw => Vec3::NEG_Z,
        _ => Vec3::Z,
    }
}
