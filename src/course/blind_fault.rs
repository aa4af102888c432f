//! A classic mistake that a seed picks and does not name, for a student to diagnose.

use anyhow::Result;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_game::names::named;

use super::catalogue::{self, Step, shader};
use super::scene::{Filter, Glass};
use super::shaders::{POST_FRAG, SCENE_VERT};

#[derive(Clone, Copy)]
pub struct BlindFault {
    pub name: &'static str,
    /// How it gives itself away.
    pub sign: &'static str,
    inject: fn(&mut Step) -> Result<()>,
}

pub const FAULTS: [BlindFault; 12] = [
    BlindFault {
        name: "no-depth-test",
        sign: "The far side of the knot covers its near side, and the floor covers the mat.",
        inject: |step| set(&mut step.scene.depth_test, false),
    },
    BlindFault {
        name: "reversed-winding",
        sign: "The floor shows only from below, and in the view of normals every surface faces away from you.",
        inject: |step| set(&mut step.scene.clockwise, true),
    },
    BlindFault {
        name: "z-fighting",
        sign: "The mat and the floor take turns in stripes, which follow the camera and not the light.",
        inject: |step| set(&mut step.scene.near, 0.0002),
    },
    BlindFault {
        name: "near-plane-too-far",
        sign: "Things are cut open at one distance from the eye, and are whole again when you back away.",
        inject: |step| set(&mut step.scene.near, 5.0),
    },
    BlindFault {
        name: "wrong-aspect",
        sign: "The sphere is an oval from every side, and its shape follows the window's.",
        inject: |step| set(&mut step.scene.follows_aspect, false),
    },
    BlindFault {
        name: "unturned-normals",
        sign: "In the view of normals, the turned cube's faces have the pure colours of the axes.",
        inject: |step| use_shader(step, SCENE_VERT, "unturned.vert"),
    },
    BlindFault {
        name: "no-mipmaps",
        sign: "The texture sparkles and breaks into patterns as you back away.",
        inject: |step| set(&mut step.scene.filter, Filter::Nearest),
    },
    BlindFault {
        name: "missing-gamma",
        sign: "Every pixel is darker than it should be, the background too, and the shade most of all.",
        inject: |step| use_shader(step, POST_FRAG, "copy.frag"),
    },
    BlindFault {
        name: "doubled-gamma",
        sign: "Every pixel is paler than it should be, the background too.",
        inject: |step| use_shader(step, POST_FRAG, "encode_twice.frag"),
    },
    BlindFault {
        name: "shadow-acne",
        sign: "Lit surfaces have fine stripes, which follow the light and not the camera.",
        inject: |step| set(&mut step.scene.shadow_bias, 0.0),
    },
    BlindFault {
        name: "detached-shadows",
        sign: "Each shadow starts some way from the thing that casts it.",
        inject: |step| set(&mut step.scene.shadow_bias, 0.09),
    },
    BlindFault {
        name: "glass-writes-depth",
        sign: "A near pane hides the panes behind it, though the floor shows through.",
        inject: |step| set(&mut step.scene.glass, Glass::WritesDepth),
    },
];

impl BlindFault {
    pub fn from_seed(seed: u64) -> Self {
        let roll = Xoshiro256PlusPlus::seed_from_u64(seed).next_u32();
        FAULTS[roll as usize % FAULTS.len()]
    }

    pub fn named(name: &str) -> Result<Self> {
        named("fault", name, &FAULTS, |fault| fault.name)
    }

    /// The scene in which every fault shows.
    pub fn healthy_step() -> Result<Step> {
        let (mut steps, index) = catalogue::find("debugging-healthy")?;
        Ok(steps.swap_remove(index))
    }

    pub fn spoil(self, healthy: &Step) -> Result<Step> {
        let mut step = healthy.clone();
        (self.inject)(&mut step)?;
        Ok(step)
    }

    /// A wrong guess does not give the answer away.
    pub fn verdict(self, guess: Self) -> String {
        if guess.name == self.name {
            format!("Right: it is {}. {}", self.name, self.sign)
        } else {
            format!(
                "No, it is not {}. That would show like this: {}",
                guess.name, guess.sign
            )
        }
    }
}

fn set<T>(setting: &mut T, value: T) -> Result<()> {
    *setting = value;
    Ok(())
}

fn use_shader(step: &mut Step, slot: &str, file: &str) -> Result<()> {
    step.shaders.insert(slot.into(), shader(file)?.into());
    Ok(())
}
