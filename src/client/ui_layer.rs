//! One egui context, which lays out a flat layer of the picture without OpenGL.

use egui::{Pos2, RawInput, Rect, vec2};

use super::frame::UiFrame;
use super::hud;

/// The longest side of the font atlas, in texels.
const LONGEST_TEXTURE_SIDE: usize = 4096;

pub struct UiLayer {
    context: egui::Context,
}

impl UiLayer {
    pub fn new() -> Self {
        Self {
            context: hud::context(),
        }
    }

    /// Turns what `add` draws into triangles.
    pub fn run(&mut self, size_px: [u32; 2], pixels_per_point: f32, add: impl FnMut(&mut egui::Ui)) -> UiFrame {
        let size = vec2(size_px[0] as f32, size_px[1] as f32) / pixels_per_point;
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            max_texture_side: Some(LONGEST_TEXTURE_SIDE),
            ..RawInput::default()
        };
        input
            .viewports
            .entry(input.viewport_id)
            .or_default()
            .native_pixels_per_point = Some(pixels_per_point);
        let output = self.context.run_ui(input, add);
        UiFrame {
            pixels_per_point: output.pixels_per_point,
            primitives: self.context.tessellate(output.shapes, output.pixels_per_point),
            textures: output.textures_delta,
        }
    }
}
