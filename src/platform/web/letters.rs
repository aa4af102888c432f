//! Letters that the game's typeface lacks, such as Chinese ones, drawn by the browser from the system's fonts.

use egui::epaint::text::{GlyphBitmap, GlyphRasterizer, RasterizedGlyph};
use egui::{Color32, ColorImage};
use wasm_bindgen::JsCast;
use web_sys::{OffscreenCanvas, OffscreenCanvasRenderingContext2d};

use crate::client::ui_layer::FallbackFonts;

/// Room for the soft edge of a letter.
const MARGIN_PX: f64 = 1.0;

pub fn drawn_by_the_browser() -> FallbackFonts {
    FallbackFonts::Letters(GlyphRasterizer::new("browser", |request| {
        draw(request.cluster, request.font_size_px)
    }))
}

fn draw(letter: &str, size_px: f32) -> Option<RasterizedGlyph> {
    let canvas = OffscreenCanvas::new(1, 1).ok()?;
    let pen: OffscreenCanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let font = format!("500 {size_px}px sans-serif");
    pen.set_font(&font);
    let metrics = pen.measure_text(letter).ok()?;
    // From the picture's top left to the letter's origin, on its baseline.
    let left = metrics.actual_bounding_box_left().ceil() + MARGIN_PX;
    let top = metrics.actual_bounding_box_ascent().ceil() + MARGIN_PX;
    let width = (left + metrics.actual_bounding_box_right().ceil() + MARGIN_PX).max(1.0);
    let height = (top + metrics.actual_bounding_box_descent().ceil() + MARGIN_PX).max(1.0);

    // A canvas that is resized forgets its font.
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    pen.set_font(&font);
    pen.fill_text(letter, left, top).ok()?;
    let rgba = pen.get_image_data(0.0, 0.0, width, height).ok()?.data();
    let coverage = rgba.chunks_exact(4).map(|pixel| Color32::from_white_alpha(pixel[3]));
    Some(RasterizedGlyph {
        bitmap: GlyphBitmap {
            image: ColorImage::new([width as usize, height as usize], coverage.collect()),
            offset_px: egui::vec2(-left as f32, -top as f32),
            is_color: false,
        },
        advance_px: metrics.width() as f32,
    })
}
