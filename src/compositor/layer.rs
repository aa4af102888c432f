//! Flat drawing over a picture, by egui.

use anyhow::Result;
use egui::RawInput;
use glam::{UVec2, Vec2};

use crate::client::hud::{self, Pen};
use crate::gl::{Gl, Target, UiPainter};

pub struct Layer {
    context: egui::Context,
    painter: UiPainter,
    longest_texture_side: usize,
}

impl Layer {
    pub fn new(gl: &Gl) -> Result<Self> {
        Ok(Self {
            context: hud::context(),
            painter: UiPainter::new(gl)?,
            longest_texture_side: gl.driver().longest_side.min(4096) as usize,
        })
    }

    /// The pen covers `size` points from the target's top left.
    pub fn draw(&mut self, target: &Target, pixels_per_point: f32, size: Vec2, mut draw: impl FnMut(&Pen)) {
        let whole = UVec2::from(target.size()).as_vec2() / pixels_per_point;
        let mut input = RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, whole.to_array().into())),
            max_texture_side: Some(self.longest_texture_side),
            ..RawInput::default()
        };
        input
            .viewports
            .entry(input.viewport_id)
            .or_default()
            .native_pixels_per_point = Some(pixels_per_point);
        let mut output = self.context.run_pass(input, |context| draw(&Pen::new(context, size)));
        let meshes = self.context.tessellate(output.shapes, output.pixels_per_point);
        self.painter
            .paint(target, output.pixels_per_point, &meshes, &mut output.textures_delta);
    }
}
