//! One egui context, at a scale of its own. Input goes in and triangles come out, with no GL.

use std::sync::Arc;
use std::time::Duration;

use egui::{ClippedPrimitive, Event, PlatformOutput, Pos2, RawInput, TexturesDelta, Ui};

use super::frame::UiFrame;
use super::hud::theme;

/// The font atlas is this many texels wide, and `ATLAS_TEXELS_PER_SCALE` more for each pixel to a point.
const LEAST_ATLAS_SIDE: f32 = 1024.0;
const ATLAS_TEXELS_PER_SCALE: f32 = 512.0;
const MOST_ATLAS_SIDE: f32 = 4096.0;

/// Where to find letters that the game's own typeface lacks. Only a platform can know.
#[derive(Clone)]
pub enum FallbackFonts {
    /// The system's font files.
    Files(Arc<dyn egui::FontProvider>),
    /// A browser draws letters, but gives no files.
    #[cfg(target_arch = "wasm32")]
    Letters(egui::GlyphRasterizer),
}

pub struct UiLayer {
    context: egui::Context,
    /// These wait for the next pass. Their positions are in logical pixels.
    events: Vec<Event>,
    scale_factor: f32,
    time: Duration,
    /// Changes to the font atlas since the last frame, which passes that drew nothing may have made.
    textures: TexturesDelta,
    /// What passes have asked of the window, where that differs from what they asked before.
    outputs: Vec<PlatformOutput>,
    latest_output: PlatformOutput,
    wants_repaint: bool,
    /// Each text of the latest frame, in the order in which it was drawn.
    #[cfg(test)]
    pub texts: Vec<Arc<egui::Galley>>,
}

impl UiLayer {
    pub fn new() -> Self {
        Self {
            context: theme::context(),
            events: Vec::new(),
            scale_factor: 1.0,
            time: Duration::ZERO,
            textures: TexturesDelta::default(),
            outputs: Vec::new(),
            latest_output: PlatformOutput::default(),
            wants_repaint: false,
            #[cfg(test)]
            texts: Vec::new(),
        }
    }

    pub fn with_fallback_fonts(fonts: FallbackFonts) -> Self {
        let layer = Self::new();
        match fonts {
            FallbackFonts::Files(files) => layer.context.add_font_provider(files),
            #[cfg(target_arch = "wasm32")]
            FallbackFonts::Letters(letters) => layer.context.add_glyph_rasterizer(letters),
        }
        layer
    }

    pub fn push(&mut self, event: Event, scale_factor: f32) {
        self.events.push(event);
        self.scale_factor = scale_factor;
    }

    pub fn has_input(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.time += elapsed;
    }

    /// Lets the widgets answer their input, and makes their triangles.
    pub fn run(&mut self, size_px: [u32; 2], pixels_per_point: f32, add: impl FnMut(&mut Ui)) -> UiFrame {
        let shapes = self.pass(size_px, pixels_per_point, add);
        #[cfg(test)]
        self.note_texts(&shapes);
        let primitives: Vec<ClippedPrimitive> = self.context.tessellate(shapes, pixels_per_point);
        UiFrame {
            pixels_per_point,
            primitives,
            textures: std::mem::take(&mut self.textures),
        }
    }

    /// Lets the widgets answer their input at once, between two frames.
    pub fn run_unseen(&mut self, size_px: [u32; 2], pixels_per_point: f32, add: impl FnMut(&mut Ui)) {
        self.pass(size_px, pixels_per_point, add);
    }

    fn pass(
        &mut self,
        size_px: [u32; 2],
        pixels_per_point: f32,
        add: impl FnMut(&mut Ui),
    ) -> Vec<egui::epaint::ClippedShape> {
        let size = egui::vec2(size_px[0] as f32, size_px[1] as f32) / pixels_per_point;
        let points_per_logical_pixel = self.scale_factor / pixels_per_point;
        let mut input = RawInput {
            screen_rect: Some(egui::Rect::from_min_size(Pos2::ZERO, size)),
            max_texture_side: Some(atlas_side(pixels_per_point)),
            time: Some(self.time.as_secs_f64()),
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        input
            .viewports
            .entry(input.viewport_id)
            .or_default()
            .native_pixels_per_point = Some(pixels_per_point);
        for event in &mut input.events {
            if let Event::PointerMoved(pos) | Event::PointerButton { pos, .. } | Event::Touch { pos, .. } = event {
                *pos *= points_per_logical_pixel;
            }
        }

        let output = self.context.run_ui(input, add);
        self.textures.append(output.textures_delta);
        self.wants_repaint = output
            .viewport_output
            .values()
            .any(|viewport| viewport.repaint_delay.is_zero());
        self.keep_output(output.platform_output, points_per_logical_pixel);
        output.shapes
    }

    fn keep_output(&mut self, mut output: PlatformOutput, points_per_logical_pixel: f32) {
        if let Some(ime) = &mut output.ime {
            ime.rect = ime.rect / points_per_logical_pixel;
            ime.cursor_rect = ime.cursor_rect / points_per_logical_pixel;
        }
        let has_changed = output.ime != self.latest_output.ime || output.cursor_icon != self.latest_output.cursor_icon;
        if has_changed || !output.commands.is_empty() {
            self.outputs.push(output.clone());
        }
        self.latest_output = output;
    }

    pub fn take_outputs(&mut self) -> Vec<PlatformOutput> {
        std::mem::take(&mut self.outputs)
    }

    /// Whether a widget is in the middle of an animation, such as a scroll.
    pub fn wants_repaint(&self) -> bool {
        self.wants_repaint
    }

    /// Whether a text field has the keyboard.
    pub fn is_typing(&self) -> bool {
        self.context.text_edit_focused()
    }

    #[cfg(test)]
    fn note_texts(&mut self, shapes: &[egui::epaint::ClippedShape]) {
        self.texts.clear();
        for clipped in shapes {
            if let egui::Shape::Text(text) = &clipped.shape {
                self.texts.push(text.galley.clone());
            }
        }
    }

    /// Has every pass from now on note its widgets.
    pub fn ask_for_widgets(&self) {
        self.context.enable_accesskit();
    }

    /// Those of the latest pass. `scale_factor` is the window's.
    pub fn widgets(&self, scale_factor: f32) -> Vec<super::widgets::Widget> {
        let scale = self.context.pixels_per_point() / scale_factor;
        let mut widgets = Vec::new();
        for (_, node) in self.latest_output.accesskit_update.iter().flat_map(|tree| &tree.nodes) {
            let Some(bounds) = node.bounds() else { continue };
            let [left, top, right, bottom] =
                [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|edge| edge as f32 * scale);
            widgets.push(super::widgets::Widget {
                node: node.clone(),
                place: egui::Rect::from_x_y_ranges(left..=right, top..=bottom),
            });
        }
        widgets
    }
}

/// egui keeps the glyphs of every scale that it has seen, until its atlas is full or is given another side. So each scale
/// has a side of its own, and a window that is resized leaves no glyphs behind.
fn atlas_side(pixels_per_point: f32) -> usize {
    (LEAST_ATLAS_SIDE + ATLAS_TEXELS_PER_SCALE * pixels_per_point).min(MOST_ATLAS_SIDE) as usize
}

impl Drop for UiLayer {
    fn drop(&mut self) {
        // egui takes a change that is dropped for a mistake, unless it is cleared first.
        self.textures.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The texels in the atlas after a frame of text at each of these scales.
    fn atlas_texels(scales: impl IntoIterator<Item = f32>) -> usize {
        let mut layer = UiLayer::new();
        for scale in scales {
            layer.run([1280, 720], scale, |ui| {
                ui.label(egui::RichText::new("The quick brown fox jumps over the lazy dog").size(40.0));
            });
        }
        let [width, height] = layer.context.fonts(|fonts| fonts.font_image_resolution());
        width * height
    }

    #[test]
    fn the_glyphs_of_earlier_window_sizes_take_no_memory() {
        let shrinking = (32..64).rev().map(|step| step as f32 / 32.0);
        assert_eq!(atlas_texels(shrinking), atlas_texels([1.0]));
    }
}
