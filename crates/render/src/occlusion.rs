//! Screen-space ambient occlusion, at half resolution: the scene's depth, how enclosed each pixel is, and a blur.

use twinwell_gl::{Gl, Program, State, Target, TextureUnit};

use crate::camera::half_size;
use crate::post::unless_refused;
use crate::{Camera, Error, Pass, ProgramRole, Renderer};

pub(crate) struct Occlusion {
    estimate: Program,
    blur: Program,
    radius: f32,
    /// Of the last frame.
    size: Option<[u32; 2]>,
    targets: Option<Targets>,
}

struct Targets {
    depth: Target,
    noisy: Target,
    blurred: Target,
}

impl Targets {
    fn new(gl: &Gl, size: [u32; 2]) -> Result<Self, Error> {
        Ok(Self {
            depth: Target::depth_texture(gl, "occlusion depth", size)?,
            noisy: Target::colour_texture(gl, "noisy occlusion", size)?,
            blurred: Target::colour_texture(gl, "occlusion", size)?,
        })
    }
}

impl Occlusion {
    pub(crate) fn new(renderer: &Renderer, radius: f32) -> Result<Self, Error> {
        Ok(Self {
            estimate: renderer.program(ProgramRole::Utility, "cover.vert", "occlusion_estimate.frag")?,
            blur: renderer.program(ProgramRole::Utility, "cover.vert", "occlusion_blur.frag")?,
            radius,
            size: None,
            targets: None,
        })
    }

    /// Makes the targets for a picture of this size, unless it has them.
    pub(crate) fn fit(&mut self, gl: &Gl, size: [u32; 2]) -> Result<(), Error> {
        if self.size != Some(size) {
            self.targets = unless_refused(Targets::new(gl, half_size(size)))?;
            self.size = Some(size);
        }
        Ok(())
    }

    pub(crate) fn target(&self) -> Option<&Target> {
        self.targets.as_ref().map(|targets| &targets.blurred)
    }

    /// Returns whether it had the targets to draw.
    pub(crate) fn draw(
        &self,
        renderer: &Renderer,
        camera: &Camera,
        draw_solids: impl FnOnce(&Pass) -> Result<(), Error>,
    ) -> Result<bool, Error> {
        let Some(targets) = &self.targets else {
            return Ok(false);
        };
        let camera = camera.halved();
        targets.depth.clear(None);
        draw_solids(&Pass::depth_only(renderer, &targets.depth, camera)?)?;

        renderer.gl().set_state(State::COVER)?;
        targets.noisy.bind_part(camera.viewport());
        self.estimate.bind();
        self.estimate
            .set("u_depth", targets.depth.bind_texture(TextureUnit(0))?)?
            .set(
                "u_world_from_clip",
                camera.clip_from_world().as_dmat4().inverse().as_mat4(),
            )?
            .set("u_radius", self.radius)?;
        renderer.cover.draw(&self.estimate)?;

        targets.blurred.bind_part(camera.viewport());
        self.blur
            .set("u_picture", targets.noisy.bind_texture(TextureUnit(0))?)?;
        renderer.cover.draw(&self.blur)?;
        Ok(true)
    }
}
