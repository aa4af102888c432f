//! The one path from a round to pixels. The window, `render`, the tests and the benchmark all draw through it.

mod asset_overrides;
mod layer;
#[cfg(test)]
pub mod tests;

use anyhow::Result;
use twinwell_rules::Match;

pub use self::asset_overrides::AssetOverrides;
pub use self::layer::Layer;
use crate::client::hud::{Hud, Pen};
use crate::client::scene::{Framing, Layout, Scene};
use crate::gl::{Gl, Target};
use crate::render::{Assets, Frame, RenderSettings, Renderer};

/// What to draw.
pub struct FrameInput<'a> {
    pub scene: &'a Scene,
    pub round: &'a Match,
    pub framing: Framing,
    pub hud: Hud<'a>,
    /// From 0 to 1: how far to darken the scene and the HUD behind the overlay.
    pub dim: f32,
}

pub struct Compositor {
    pub gl: Gl,
    pub renderer: Renderer,
    /// Why the latest library cannot be used. The last good one is drawing instead.
    pub complaint: Option<String>,
    /// What to draw with from the next frame on.
    pub recipe: RenderSettings,
    library: Assets,
    offered: Option<Assets>,
    layer: Layer,
}

impl Compositor {
    pub fn new(gl: &Gl, recipe: RenderSettings, library: Assets) -> Result<Self> {
        let (renderer, layer) = (Renderer::new(gl, &recipe, &library)?, Layer::new(gl)?);
        Ok(Self {
            gl: gl.clone(),
            renderer,
            complaint: None,
            recipe,
            library,
            offered: None,
            layer,
        })
    }

    /// Draws with another library from the next frame on, if that works.
    pub fn offer(&mut self, library: Result<Assets>) {
        self.complaint = library.as_ref().err().map(|error| format!("{error:#}"));
        self.offered = library.ok();
    }

    /// Draws the scene, then the HUD, then whatever `overlay` adds.
    pub fn draw(&mut self, target: &Target, shot: &FrameInput, overlay: impl FnMut(&Pen)) -> Result<()> {
        self.draw_altered(target, target.size()[0], shot, |_, _| {}, overlay)
    }

    /// The same in only the left part of the target, with a chance to read or change the frame before it is drawn.
    pub fn draw_altered(
        &mut self,
        target: &Target,
        width: u32,
        shot: &FrameInput,
        alter: impl FnOnce(&mut Frame, &mut Layout),
        mut overlay: impl FnMut(&Pen),
    ) -> Result<()> {
        let (mut frame, mut layout) = shot.scene.compose(shot.round, [width, target.size()[1]], shot.framing);
        frame.dim = shot.dim;
        self.recipe.spoil(&mut frame);
        alter(&mut frame, &mut layout);
        self.render(target, &frame)?;
        self.gl.begin_pass("HUD");
        self.layer.draw(target, layout.pixels_per_point, layout.size, |pen| {
            shot.hud
                .draw(&pen.faded(1.0 - shot.dim), &layout, shot.scene, shot.round);
            overlay(pen);
        });
        Ok(())
    }

    /// A new renderer takes over only once it has drawn a whole frame, since some programs are built at first use.
    fn render(&mut self, target: &Target, frame: &Frame) -> Result<()> {
        let offered = self.offered.take();
        if offered.is_some() || *self.renderer.recipe() != self.recipe {
            let library = offered.as_ref().unwrap_or(&self.library);
            let drawn = Renderer::new(&self.gl, &self.recipe, library)
                .and_then(|mut new| new.draw(target, frame).map(|()| new));
            match drawn {
                Ok(renderer) => {
                    (self.library, self.renderer) = (library.clone(), renderer);
                    return Ok(());
                }
                Err(error) => self.complaint = Some(error.to_string()),
            }
            if offered.is_none() {
                // A student's file may fail only under some switch. The built-in ones never do.
                (self.library, self.renderer) = (
                    Assets::default(),
                    Renderer::new(&self.gl, &self.recipe, &Assets::default())?,
                );
            }
        }
        Ok(self.renderer.draw(target, frame)?)
    }
}
