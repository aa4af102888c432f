//! Which strategies can draw a scene on this driver.

use serde::Serialize;

use crate::trial::Trial;
use crate::{DrawContext, Error, RuledOut, Scene, Step};

const SIZE: [u32; 2] = [32, 32];

/// A scene, and the built-in strategies that can and cannot draw it here.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// The scene's name.
    pub name: String,
    /// The name of its baseline.
    pub baseline: String,
    /// The names of those that can draw it.
    pub strategies: Vec<String>,
    /// The others, each with its reason.
    pub ruled_out: Vec<RuledOut>,
}

impl Listing {
    /// Finds out by drawing a tiny picture with each strategy, so the scene should be a small one.
    pub fn of<S: Scene>(context: &DrawContext, scene: &mut S) -> Result<Self, Error> {
        let mut listing = Self {
            name: scene.name().into(),
            baseline: S::baseline().name,
            strategies: Vec::new(),
            ruled_out: Vec::new(),
        };
        let target = twinwell_gl::Target::offscreen(&context.gl, SIZE, 0)?;
        scene.go_to(Step::new(0, SIZE))?;
        for candidate in S::candidates() {
            let trial = Trial::new(context, scene, &candidate);
            match trial.and_then(|mut trial| trial.take_picture(scene, &target)) {
                Ok(_) => listing.strategies.push(candidate.name),
                Err(error) => listing.ruled_out.push(RuledOut::by(error, scene, &candidate.name)?),
            }
        }
        Ok(listing)
    }
}
