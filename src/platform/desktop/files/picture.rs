//! Pictures as the bytes of a file.

use anyhow::{Context, Result};
use color_quant::NeuQuant;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Pixel, RgbImage};

pub fn png(picture: &RgbImage) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive);
    picture.write_with_encoder(encoder)?;
    Ok(bytes)
}

/// The palette's last entry means "as in the frame before".
const UNCHANGED: u8 = 255;
/// A pixel that has drifted by no more than this, of 255, is left unchanged.
const DRIFT: u8 = 4;
/// An ordered dither, by a pixel's row and column. It stays still from frame to frame.
const DITHER: [[i8; 2]; 2] = [[-3, 1], [3, -1]];
/// The palette is learnt from one in this many pixels.
const SAMPLING: i32 = 3;

/// A looping GIF with one palette, so that colours do not flicker, in which each frame holds only what has changed.
pub struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    palette: NeuQuant,
    /// What each pixel was when it was last written.
    shown: Option<RgbImage>,
    delay_centiseconds: u16,
}

impl Gif {
    /// The palette is learnt from `samples`, which are frames, and at least one.
    pub fn new(samples: &[RgbImage], delay_centiseconds: u16) -> Result<Self> {
        let first = samples.first().context("a GIF needs at least one frame")?;
        let pixels = samples.iter().flat_map(|sample| sample.pixels());
        let rgba: Vec<u8> = pixels.flat_map(|pixel| pixel.to_rgba().0).collect();
        let palette = NeuQuant::new(SAMPLING, UNCHANGED.into(), &rgba);
        let mut colours = palette.color_map_rgb();
        // `UNCHANGED` needs a colour too, which is never seen.
        colours.extend([0; 3]);
        let mut encoder = gif::Encoder::new(
            Vec::new(),
            first.width().try_into()?,
            first.height().try_into()?,
            &colours,
        )?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            palette,
            shown: None,
            delay_centiseconds,
        })
    }

    pub fn add(&mut self, picture: &RgbImage) -> Result<()> {
        let is_first = self.shown.is_none();
        let shown = self.shown.get_or_insert_with(|| picture.clone());
        let mut indices = Vec::new();
        for ((x, y, pixel), shown) in picture.enumerate_pixels().zip(shown.pixels_mut()) {
            let is_near = pixel.0.iter().zip(shown.0).all(|(new, old)| new.abs_diff(old) <= DRIFT);
            if is_near && !is_first {
                indices.push(UNCHANGED);
                continue;
            }
            *shown = *pixel;
            let nudge = DITHER[y as usize % 2][x as usize % 2];
            let dithered = pixel.map(|channel| channel.saturating_add_signed(nudge));
            indices.push(self.palette.index_of(&dithered.to_rgba().0) as u8);
        }

        let width = picture.width().try_into()?;
        let height = picture.height().try_into()?;
        let mut frame = gif::Frame::from_indexed_pixels(width, height, indices, Some(UNCHANGED));
        frame.delay = self.delay_centiseconds;
        frame.dispose = gif::DisposalMethod::Keep;
        Ok(self.encoder.write_frame(&frame)?)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.encoder.into_inner()?)
    }
}
