//! How much a clear is made of: its colour, and its weight from a plain line to the best there is.

use twinwell_rules::Event;

use super::animations::{Animation, Animations};
use super::palette::{Colour, GOLD};

const PLAIN: Colour = [205, 225, 255];
const QUAD: Colour = [80, 235, 255];
const SPIN: Colour = [220, 130, 255];
/// From this weight up, a clear is a big moment.
pub const BIG: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    pub colour: Colour,
    /// From 0 to 1.
    pub weight: f32,
}

impl Feat {
    /// `None` for an event that is no score. In a volumetric well, even one layer is an achievement.
    pub fn of(event: &Event, is_flat: bool) -> Option<Self> {
        let Event::Scored {
            lines,
            spin,
            combo,
            chain,
            emptied,
            ..
        } = *event
        else {
            return None;
        };
        let (colour, weight) = if emptied {
            (GOLD, 1.0)
        } else if spin.is_some() {
            (SPIN, 0.3 + 0.2 * lines as f32)
        } else if lines >= 4 {
            (QUAD, 0.7)
        } else if is_flat {
            (PLAIN, 0.13 * lines as f32)
        } else {
            (PLAIN, 0.25 + 0.2 * lines as f32)
        };
        let bonus = 0.06 * combo as f32 + 0.08 * chain.min(3) as f32;
        Some(Self {
            colour,
            weight: (weight + bonus).min(1.0),
        })
    }
}

/// A clear that is being shown.
pub struct Clear<'a> {
    pub feat: Feat,
    /// The middle of the layers that went.
    pub y: f32,
    pub animation: &'a Animation,
}

/// A score follows the removal of the cubes that earned it.
pub fn clears(animations: &Animations, is_flat: bool) -> Vec<Clear<'_>> {
    let mut clears = Vec::new();
    let mut removed_at = None;
    for animation in animations.iter() {
        if let Event::Removed(cubes) = &animation.event {
            let sum: i32 = cubes.iter().map(|(cell, _)| cell[1]).sum();
            removed_at = Some(sum as f32 / cubes.len().max(1) as f32 + 0.5);
        } else if let Event::Locked(_) = animation.event {
            removed_at = None;
        } else if let Some(feat) = Feat::of(&animation.event, is_flat)
            && let Some(y) = removed_at.take()
        {
            clears.push(Clear { feat, y, animation });
        }
    }
    clears
}
