//! Passes over the whole picture: averaging its samples, bloom, and tone mapping.

use twinwell_gl::{Blend, Capability, Gl, Program, State, Target, TextureUnit};

use crate::{Error, Feature, ProgramRole, RenderSettings, Renderer};

/// Bloom is blurred down to a picture about this many pixels high, so that it spreads alike at any size.
const SMALLEST_BLOOM_PX: u32 = 24;
const BLOOM_STRENGTH: f32 = 0.2;
/// Only what is brighter than this blooms: in linear light with HDR, and as a stored colour without.
const HDR_BLOOM_THRESHOLD: f32 = 0.9;
const BLOOM_THRESHOLD: f32 = 0.6;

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
        let is_hdr = is_hdr(gl, settings);
        let texture = if is_hdr {
            Target::float_texture
        } else {
            Target::colour_texture
        };
        let offscreen = if is_hdr {
            Target::float_offscreen
        } else {
            Target::offscreen
        };
        let mut blurs = Vec::new();
        let mut half = halve(size);
        while settings.has(Feature::Bloom) && half[1] >= SMALLEST_BLOOM_PX {
            blurs.push(texture(gl, "bloom", half)?);
            half = halve(half);
        }
        Ok(Self {
            scene: offscreen(gl, size, samples)?,
            resolved: texture(gl, "scene", size)?,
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
            let samples = affordable_samples(settings.samples(), size, is_hdr(gl, settings));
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
            .set("u_bloom_strength", strength)?
            .set("u_is_hdr", targets.scene.is_float())?;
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
        let threshold = if largest.is_float() {
            HDR_BLOOM_THRESHOLD
        } else {
            BLOOM_THRESHOLD
        };
        blur(&targets.resolved, largest, threshold, 1.0)?;
        for [larger, smaller] in targets.blurs.array_windows() {
            blur(larger, smaller, 0.0, 1.0)?;
        }
        renderer.gl().set_state(State::COVER.with_blend(Blend::Premultiplied))?;
        for [larger, smaller] in targets.blurs.array_windows().rev() {
            blur(smaller, larger, 0.0, 0.95)?;
        }
        Ok(())
    }
}

/// A context with no float targets does without HDR.
fn is_hdr(gl: &Gl, settings: &RenderSettings) -> bool {
    settings.has(Feature::Hdr) && gl.driver().has(Capability::FloatTargets)
}

/// The next step down. One sample is no multisampling, which OpenGL calls 0.
fn fewer(samples: u32) -> u32 {
    if samples > 2 { samples / 2 } else { 0 }
}

fn affordable_samples(wanted: u32, [width, height]: [u32; 2], is_hdr: bool) -> u32 {
    // Colour, and four bytes of depth.
    let sample_bytes = if is_hdr { 12 } else { 8 };
    let pixels = u64::from(width) * u64::from(height);
    let mut samples = wanted;
    while pixels * u64::from(samples) * sample_bytes > RenderSettings::MULTISAMPLE_BUDGET_BYTES {
        samples = fewer(samples);
    }
    samples
}

/// Tries ever fewer samples for as long as the driver refuses. If it refuses even none, the result is `None`, and the
/// scene is drawn straight to the frame's target, as at low quality.
fn with_most_samples<T>(mut samples: u32, mut make: impl FnMut(u32) -> Result<T, Error>) -> Result<Option<T>, Error> {
    loop {
        let made = unless_refused(make(samples))?;
        if made.is_some() || samples == 0 {
            return Ok(made);
        }
        samples = fewer(samples);
    }
}

/// A driver that has no room for an effect's targets costs the picture that effect, and no more.
pub(crate) fn unless_refused<T>(made: Result<T, Error>) -> Result<Option<T>, Error> {
    match made {
        Err(Error::Gl(refusal @ twinwell_gl::Error::Refused(_))) => {
            log::warn!("{refusal}, so the quality is lowered");
            Ok(None)
        }
        other => other.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_larger_picture_has_fewer_samples() {
        let sizes = [[2560, 1440], [3840, 2160], [5120, 2880], [7680, 4320]];
        assert_eq!(sizes.map(|size| affordable_samples(8, size, false)), [8, 4, 2, 0]);
        assert_eq!(sizes.map(|size| affordable_samples(8, size, true)), [4, 2, 0, 0]);
        assert_eq!(sizes.map(|size| affordable_samples(4, size, false)), [4, 4, 2, 0]);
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
