//! Passes over the whole picture: averaging its samples, bloom, and dimming.

use glam::vec2;

use super::{DebugView, Shading, backdrop};
use crate::gl::{Blend, Error, Gl, Program, State, Target, VertexArray};

/// Bloom is blurred down to a picture about this many pixels high, so that it spreads alike at any size.
const SMALLEST_BLOOM_PX: u32 = 24;
const BLOOM_STRENGTH: f32 = 0.5;
const BLOOM_THRESHOLD: f32 = 0.9;

const OVER: State = State {
    blend: Blend::Premultiplied,
    ..State::COVER
};

/// A multisampled picture for the scene, and the pictures that it passes through on its way out.
pub(super) struct Canvas {
    pub samples: Target,
    resolved: Target,
    /// Each half the size of the one before. Empty without bloom.
    blurs: Vec<Target>,
}

impl Canvas {
    pub fn new(gl: &Gl, size: [u32; 2], samples: u32, bloom: bool) -> Result<Self, Error> {
        let halves = (1..).map(|halvings| size.map(|side| (side >> halvings).max(1)));
        let halves = halves.take_while(|half| bloom && half[1] >= SMALLEST_BLOOM_PX);
        Ok(Self {
            samples: Target::offscreen(gl, size, samples)?,
            resolved: Target::colour_texture(gl, "scene", size)?,
            blurs: halves
                .map(|half| Target::colour_texture(gl, "bloom", half))
                .collect::<Result<_, _>>()?,
        })
    }
}

pub(super) struct Post {
    gl: Gl,
    cover: VertexArray,
    blur: Program,
    compose: Program,
    dim: Program,
    shadow_map: Option<Program>,
}

impl Post {
    pub fn new(shading: &Shading) -> Result<Self, Error> {
        Ok(Self {
            gl: shading.gl.clone(),
            cover: backdrop::mesh(
                &shading.gl,
                "cover",
                &[vec2(0.0, 0.0), vec2(2.0, 0.0), vec2(0.0, 2.0)],
                &[0, 1, 2],
            )?,
            blur: shading.program("cover.vert", "blur.frag")?,
            compose: shading.program("cover.vert", "compose.frag")?,
            dim: shading.program("cover.vert", "dim.frag")?,
            shadow_map: (shading.glsl.view == DebugView::ShadowMap)
                .then(|| shading.program("cover.vert", "shadow_map.frag"))
                .transpose()?,
        })
    }

    /// Puts the canvas's picture on the target.
    pub fn develop(&self, canvas: &Canvas, target: &Target) {
        canvas.samples.resolve_into(&canvas.resolved);
        self.bloom(canvas);

        self.gl.set_state(State::COVER);
        target.bind();
        let bloom = canvas.blurs.first();
        self.compose
            .bind()
            .set("u_bloom", bloom.unwrap_or(&canvas.resolved).bind_texture(1))
            .set("u_scene", canvas.resolved.bind_texture(0))
            .set("u_bloom_strength", bloom.map_or(0.0, |_| BLOOM_STRENGTH));
        self.cover.draw();
    }

    /// Blurs the bright parts down a chain of ever smaller pictures, then adds each back onto the one above it.
    fn bloom(&self, canvas: &Canvas) {
        let step = |from: &Target, to: &Target, threshold: f32, gain: f32| {
            to.bind();
            self.blur
                .bind()
                .set("u_picture", from.bind_texture(0))
                .set("u_threshold", threshold)
                .set("u_gain", gain);
            self.cover.draw();
        };
        let Some(first) = canvas.blurs.first() else { return };
        self.gl.set_state(State::COVER);
        step(&canvas.resolved, first, BLOOM_THRESHOLD, 0.4);
        canvas
            .blurs
            .windows(2)
            .for_each(|pair| step(&pair[0], &pair[1], 0.0, 1.0));
        self.gl.set_state(OVER);
        canvas
            .blurs
            .windows(2)
            .rev()
            .for_each(|pair| step(&pair[1], &pair[0], 0.0, 0.9));
    }

    /// In the view of that name, covers the picture with the shadow map.
    pub fn show_shadow_map(&self, map: &Target) {
        if let Some(program) = &self.shadow_map {
            self.gl.set_state(State::COVER);
            program.bind().set("u_shadow_map", map.bind_texture(0));
            self.cover.draw();
        }
    }

    pub fn dim(&self, amount: f32) {
        if amount > 0.0 {
            self.gl.set_state(OVER);
            self.dim.bind().set("u_amount", amount);
            self.cover.draw();
        }
    }
}
