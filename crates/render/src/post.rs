//! Passes over the whole picture: averaging its samples, and bloom.

use twinwell_gl::{Blend, Gl, Program, State, Target, TextureUnit};

use crate::{Error, ProgramRole, RenderSettings, Renderer};

/// Bloom is blurred down to a picture about this many pixels high, so that it spreads alike at any size.
const SMALLEST_BLOOM_PX: u32 = 24;
const BLOOM_STRENGTH: f32 = 0.5;
const BLOOM_THRESHOLD: f32 = 0.9;
/// Four of colour, and four of depth.
const SAMPLE_BYTES: u64 = 8;

pub(crate) struct Post {
    blur: Program,
    compose: Program,
    /// Of the last frame.
    size: Option<[u32; 2]>,
    /// `None` until the first frame, and at a size for which the driver has no room.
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
    fn new(gl: &Gl, settings: &RenderSettings, size: [u32; 2], samples: u32) -> Result<Self, Error> {
        let halve = |size: [u32; 2]| size.map(|side| (side / 2).max(1));
        let mut blurs = Vec::new();
        let mut half = halve(size);
        while settings.has_bloom() && half[1] >= SMALLEST_BLOOM_PX {
            blurs.push(Target::colour_texture(gl, "bloom", half)?);
            half = halve(half);
        }
        Ok(Self {
            scene: Target::offscreen(gl, size, samples)?,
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
            size: None,
            targets: None,
        })
    }

    /// Makes the targets for a picture of this size, unless it has them.
    pub(crate) fn fit(&mut self, gl: &Gl, settings: &RenderSettings, size: [u32; 2]) -> Result<(), Error> {
        if self.size != Some(size) {
            // The old ones go first, so that both sets are never in memory together.
            self.targets = None;
            self.size = None;
            let samples = affordable_samples(settings.samples(), size);
            self.targets = with_most_samples(samples, |samples| PostTargets::new(gl, settings, size, samples))?;
            self.size = Some(size);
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

/// The next step down. One sample is no multisampling, which OpenGL calls 0.
fn fewer(samples: u32) -> u32 {
    if samples > 2 { samples / 2 } else { 0 }
}

fn affordable_samples(wanted: u32, [width, height]: [u32; 2]) -> u32 {
    let pixels = u64::from(width) * u64::from(height);
    let mut samples = wanted;
    while pixels * u64::from(samples) * SAMPLE_BYTES > RenderSettings::MULTISAMPLE_BUDGET_BYTES {
        samples = fewer(samples);
    }
    samples
}

/// Tries ever fewer samples for as long as the driver refuses. If it refuses even none, the result is `None`, and the
/// scene is drawn straight to the frame's target, as at low quality.
fn with_most_samples<T>(mut samples: u32, mut make: impl FnMut(u32) -> Result<T, Error>) -> Result<Option<T>, Error> {
    loop {
        match make(samples) {
            Ok(made) => return Ok(Some(made)),
            Err(Error::Gl(refusal @ twinwell_gl::Error::Refused(_))) => {
                log::warn!("{refusal} with {samples} samples a pixel, so the quality is lowered");
            }
            Err(error) => return Err(error),
        }
        if samples == 0 {
            return Ok(None);
        }
        samples = fewer(samples);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_larger_picture_has_fewer_samples() {
        let sizes = [[2560, 1440], [3840, 2160], [5120, 2880], [7680, 4320]];
        assert_eq!(sizes.map(|size| affordable_samples(8, size)), [8, 4, 2, 0]);
        assert_eq!(sizes.map(|size| affordable_samples(4, size)), [4, 4, 2, 0]);
    }

    #[test]
    fn a_refusal_costs_samples_and_then_the_targets_but_never_the_frame() {
        let with_room_under = |limit: u32| {
            with_most_samples(8, |samples| {
                if samples < limit {
                    Ok(samples)
                } else {
                    Err(twinwell_gl::Error::Refused("a picture".into()).into())
                }
            })
        };
        let outcomes = [9, 8, 4, 2, 0].map(|limit| with_room_under(limit).unwrap());
        assert_eq!(outcomes, [Some(8), Some(4), Some(2), Some(0), None]);

        let mistake = Error::Gl(twinwell_gl::Error::Invalid("no refusal".into()));
        assert_eq!(with_most_samples::<()>(8, |_| Err(mistake.clone())), Err(mistake));
    }
}
