//! Pictures as the bytes of a file.

use anyhow::Result;
use color_quant::NeuQuant;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Pixel, Rgb, RgbImage};

pub fn png(picture: &RgbImage) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    picture.write_with_encoder(PngEncoder::new_with_quality(
        &mut bytes,
        CompressionType::Default,
        FilterType::Adaptive,
    ))?;
    Ok(bytes)
}

/// The palette's last entry means "as in the frame before".
const UNCHANGED: u8 = 255;
/// A pixel that has drifted by no more than this, of 255, is left unchanged.
const DRIFT: u8 = 4;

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
        let pixels: Vec<u8> = samples
            .iter()
            .flat_map(|sample| sample.pixels())
            .flat_map(|pixel| pixel.to_rgba().0)
            .collect();
        let palette = NeuQuant::new(3, UNCHANGED.into(), &pixels);
        let (width, height) = (samples[0].width().try_into()?, samples[0].height().try_into()?);
        let mut encoder = gif::Encoder::new(
            Vec::new(),
            width,
            height,
            &[palette.color_map_rgb(), vec![0; 3]].concat(),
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
        let index = |((x, y, pixel), shown): ((u32, u32, &Rgb<u8>), &mut Rgb<u8>)| {
            if !is_first && pixel.0.iter().zip(shown.0).all(|(new, old)| new.abs_diff(old) <= DRIFT) {
                return UNCHANGED;
            }
            *shown = *pixel;
            // An ordered dither, which stays still from frame to frame.
            let nudge = [[-3, 1], [3, -1]][y as usize % 2][x as usize % 2];
            self.palette
                .index_of(&pixel.map(|channel| channel.saturating_add_signed(nudge)).to_rgba().0) as u8
        };
        let indices: Vec<u8> = picture.enumerate_pixels().zip(shown.pixels_mut()).map(index).collect();
        let frame = gif::Frame::from_indexed_pixels(
            picture.width().try_into()?,
            picture.height().try_into()?,
            indices,
            Some(UNCHANGED),
        );
        Ok(self.encoder.write_frame(&gif::Frame {
            delay: self.delay_centiseconds,
            dispose: gif::DisposalMethod::Keep,
            ..frame
        })?)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.encoder.into_inner()?)
    }
}
