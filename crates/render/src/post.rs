//! Passes over the whole picture: averaging its samples, and bloom.

use twinwell_gl::{Blend, Gl, Program, State, Target, TextureUnit};

use crate::{Error, ProgramRole, RenderSettings, Renderer};

/// Bloom is blurred down to a picture about this many pixels high, so that it spreads alike at any size.
const SMALLEST_BLOOM_PX: u32 = 24;
const BLOOM_STRENGTH: f32 = 0.5;
const BLOOM_THRESHOLD: f32 = 0.9;

pub(crate) struct Post {
    blur: Program,
    compose: Program,
    /// `None` until the first frame.
    targets: Option<PostTargets>,
}

/// A multisampled picture for the scene, and the pictures that it passes through on its way out.
struct PostTargets {
    scene: Target,
    resolved: Target,
    /// Each half the size of the one before. Empty without bloom.
    blurs: Vec<Target>,
}

impl PostTargets {
    fn new(gl: &Gl, settings: &RenderSettings, size: [u32; 2]) -> Result<Self, Error> {
        let halve = |size: [u32; 2]| size.map(|side| (side / 2).max(1));
        let mut blurs = Vec::new();
        let mut half = halve(size);
        while settings.has_bloom() && half[1] >= SMALLEST_BLOOM_PX {
            blurs.push(Target::colour_texture(gl, "bloom", half)?);
            half = halve(half);
        }
        Ok(Self {
            scene: Target::offscreen(gl, size, settings.samples())?,
            resolved: Target::colour_texture(gl, "scene", size)?,
            blurs,
        })
    }
}

impl Post {
    pub(crate) fn new(renderer: &Renderer) -> Result<Self, Error> {
        Ok(Self {
            blur: renderer.program(ProgramRole::Utility, "cover.vert", "blur.frag")?,
            compose: renderer.program(ProgramRole::Utility, "cover.vert", "compose.frag")?,
            targets: None,
        })
    }

    /// Makes the targets for a picture of this size, unless it has them.
    pub(crate) fn fit(&mut self, gl: &Gl, settings: &RenderSettings, size: [u32; 2]) -> Result<(), Error> {
        if self.scene_target().map(Target::size) != Some(size) {
            // The old ones go first, so that both sets are never in memory together.
            self.targets = None;
            self.targets = Some(PostTargets::new(gl, settings, size)?);
        }
        Ok(())
    }

    pub(crate) fn scene_target(&self) -> Option<&Target> {
        self.targets.as_ref().map(|targets| &targets.scene)
    }

    /// Puts the finished scene on `output`.
    pub(crate) fn composite(&self, renderer: &Renderer, output: &Target) -> Result<(), Error> {
        let Some(targets) = &self.targets else {
            return Ok(());
        };
        targets.scene.resolve_into(&targets.resolved)?;
        self.bloom(renderer, targets)?;

        let (bloom, strength) = match targets.blurs.first() {
            Some(bloom) => (bloom, BLOOM_STRENGTH),
            None => (&targets.resolved, 0.0),
        };
        output.bind();
        renderer.gl().set_state(State::COVER)?;
        self.compose.bind();
        self.compose
            .set("u_scene", targets.resolved.bind_texture(TextureUnit(0))?)?
            .set("u_bloom", bloom.bind_texture(TextureUnit(1))?)?
            .set("u_bloom_strength", strength)?;
        Ok(renderer.cover.draw(&self.compose)?)
    }

    /// Blurs the bright parts down a chain of ever smaller pictures, then adds each back onto the one above it.
    fn bloom(&self, renderer: &Renderer, targets: &PostTargets) -> Result<(), Error> {
        let Some(largest) = targets.blurs.first() else {
            return Ok(());
        };
        let blur = |from: &Target, to: &Target, threshold: f32, gain: f32| {
            to.bind();
            self.blur
                .set("u_picture", from.bind_texture(TextureUnit(0))?)?
                .set("u_threshold", threshold)?
                .set("u_gain", gain)?;
            renderer.cover.draw(&self.blur)
        };
        self.blur.bind();
        renderer.gl().set_state(State::COVER)?;
        blur(&targets.resolved, largest, BLOOM_THRESHOLD, 0.4)?;
        for [larger, smaller] in targets.blurs.array_windows() {
            blur(larger, smaller, 0.0, 1.0)?;
        }
        renderer.gl().set_state(State::COVER.with_blend(Blend::Premultiplied))?;
        for [larger, smaller] in targets.blurs.array_windows().rev() {
            blur(smaller, larger, 0.0, 0.9)?;
        }
        Ok(())
    }
}
