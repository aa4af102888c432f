//! The studio: a few plain things, drawn with whatever shaders it is given.
//!
//! It uses only `twinwell-gl`'s objects and `twinwell-render`'s meshes and cameras, so nothing of a picture is hidden
//! from the shaders that a student reads.

pub mod dice;
mod frame;
pub mod picking;
mod pictures;
mod programs;
mod shapes;
mod stock;
pub mod things;
mod uniforms;

use anyhow::{Context, Result, bail};
use glam::{UVec2, Vec2};
use image::RgbImage;
use twinwell_gl::{Gl, PassStats, Program, State, Target, Viewport};
use twinwell_render::Mesh;

use self::frame::Frame;
use self::programs::{Programs, built_in};
use self::shapes::Shape;
use self::stock::{Stock, Targets};
use self::uniforms::PICTURE_UNIT;
use super::catalogue::Step;
use super::scene::View;
use super::shaders::{Files, link};

pub struct Studio {
    gl: Gl,
    stock: Stock,
    /// With what they were built from.
    programs: Option<(Files, View, Programs)>,
    /// The last that could not be built, with why. In every frame a window asks for these, and then for the last good ones.
    refused: Option<(Files, View, String)>,
    /// With the size and the samples that were asked for.
    targets: Option<([u32; 2], u32, Targets)>,
    magnifier: Program,
}

impl Studio {
    /// With no model of the student's own, it has a knot.
    pub fn new(gl: &Gl, model: Option<Mesh>) -> Result<Self> {
        let model = match model {
            Some(model) => model.fitted()?,
            None => shapes::knot()?,
        };
        Ok(Self {
            gl: gl.clone(),
            stock: Stock::new(gl, model)?,
            programs: None,
            refused: None,
            targets: None,
            magnifier: link(gl, built_in("cover.vert")?, built_in("magnify.frag")?)?,
        })
    }

    /// Draws a scene into a part of a target, and says what each of the scene's own passes cost.
    pub fn draw(&mut self, step: &Step, target: &Target, viewport: Viewport) -> Result<Vec<PassStats>> {
        let scene = &step.scene;
        let size = viewport.size.map(|side| side.div_ceil(scene.pixel_size).max(1));
        self.build_programs(&step.shaders, scene.view)?;
        if !matches!(&self.targets, Some((made_size, samples, _)) if *made_size == size && *samples == scene.samples) {
            self.targets = Some((size, scene.samples, Targets::new(&self.gl, size, scene.samples)?));
        }
        let (_, _, programs) = self.programs.as_ref().context("there are no programs")?;
        let (_, _, targets) = self.targets.as_ref().context("there are no targets")?;

        let things = things::things(scene);
        let (drawn, mut passes) = self.gl.passes_during(|| {
            self.gl.begin_pass("uploads");
            let shapes = things.iter().map(|thing| thing.shape).chain([Shape::Square]);
            self.stock.prepare(scene, shapes, programs.use_uniform("u_sky"))?;
            let frame = Frame {
                gl: &self.gl,
                scene,
                camera: scene.camera(size)?,
                things: &things,
                programs,
                stock: &self.stock,
                targets,
            };
            frame.draw()
        });
        drawn?;
        passes.retain(|pass| pass.draw_calls > 0 || pass.upload_bytes > 0);

        target.bind_part(viewport);
        self.gl.set_state(State::COVER)?;
        let corner_px: Vec2 = UVec2::from(viewport.corner).as_vec2();
        self.magnifier
            .set("u_picture", targets.finished.bind_texture(PICTURE_UNIT)?)?
            .set("u_corner_px", corner_px)?
            .set("u_pixel_size", scene.pixel_size as f32)?;
        self.stock.shape(Shape::Square)?.draw(&self.magnifier)?;
        Ok(passes)
    }

    /// Compiles nothing unless the shaders or the view have changed.
    fn build_programs(&mut self, shaders: &Files, view: View) -> Result<()> {
        let is_asked_for = |known_shaders: &Files, known_view: &View| known_shaders == shaders && *known_view == view;
        if matches!(&self.programs, Some((shaders, view, _)) if is_asked_for(shaders, view)) {
            return Ok(());
        }
        if let Some((shaders, view, why)) = &self.refused
            && is_asked_for(shaders, view)
        {
            bail!("{why}");
        }
        match Programs::new(&self.gl, shaders, view) {
            Ok(programs) => {
                self.programs = Some((shaders.clone(), view, programs));
                Ok(())
            }
            Err(error) => {
                self.refused = Some((shaders.clone(), view, format!("{error:#}")));
                Err(error)
            }
        }
    }

    /// Whether the shaders that were built last use this uniform.
    #[cfg(target_arch = "wasm32")]
    pub fn uses_uniform(&self, name: &str) -> bool {
        let programs = self.programs.as_ref();
        programs.is_some_and(|(_, _, programs)| programs.use_uniform(name))
    }

    pub fn picture(&mut self, step: &Step, size: [u32; 2]) -> Result<(RgbImage, Vec<PassStats>)> {
        let target = Target::colour_texture(&self.gl, "picture", size)?;
        let passes = self.draw(step, &target, target.whole())?;
        self.gl.check()?;
        Ok((target.read()?, passes))
    }

    /// The colour in the last frame at a point, which is given as shares of the picture from its bottom left.
    pub fn colour_at(&self, shares: Vec2) -> Option<[u8; 3]> {
        let (size, _, targets) = self.targets.as_ref()?;
        let pixel = (shares.with_y(1.0 - shares.y) * UVec2::from(*size).as_vec2()).as_uvec2();
        Some(targets.finished.read().ok()?.get_pixel_checked(pixel.x, pixel.y)?.0)
    }
}
