//! The one path from a round to pixels. The window, `render`, the tests and the benchmark all draw through it.

#[cfg(test)]
mod tests;

use anyhow::Result;
use egui::{RawInput, Rect};
use twinwell_rules::Match;

use crate::gl::{Gl, Target, UiPainter};
use crate::render::{Quality, Renderer, StrategyName};
use crate::scene::Scene;
use crate::ui::{self, Hud, Pen};

/// What to draw.
pub struct Shot<'a> {
    pub scene: &'a Scene,
    pub round: &'a Match,
    pub hud: Option<Hud<'a>>,
    /// From 0 to 1: how far to darken the scene and the HUD behind the overlay.
    pub dim: f32,
}

pub struct Screen {
    pub renderer: Renderer,
    ui: egui::Context,
    painter: UiPainter,
    longest_texture_side: usize,
}

impl Screen {
    pub fn new(gl: &Gl, strategy: StrategyName, quality: Quality) -> Result<Self> {
        Ok(Self {
            renderer: Renderer::new(gl, strategy, quality)?,
            ui: ui::context(),
            painter: UiPainter::new(gl)?,
            longest_texture_side: gl.driver().longest_side.min(4096) as usize,
        })
    }

    /// Draws the scene, then the HUD, then whatever `overlay` adds.
    pub fn draw(&mut self, target: &Target, shot: &Shot, mut overlay: impl FnMut(&Pen)) -> Result<()> {
        let (mut frame, layout) = shot.scene.compose(shot.round, target.size(), shot.hud.is_some());
        frame.dim = shot.dim;
        self.renderer.draw(target, &frame)?;

        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, layout.size.to_array().into())),
            max_texture_side: Some(self.longest_texture_side),
            ..RawInput::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(layout.pixels_per_point);
        let mut output = self.ui.run_pass(input, |context| {
            let pen = Pen::new(context, layout.size);
            if let Some(hud) = &shot.hud {
                hud.draw(&pen.faded(1.0 - shot.dim), &layout, shot.scene, shot.round);
            }
            overlay(&pen);
        });
        let meshes = self.ui.tessellate(output.shapes, output.pixels_per_point);
        self.painter.paint(target, output.pixels_per_point, &meshes, &mut output.textures_delta);
        Ok(())
    }
}
