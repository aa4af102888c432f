//! Pictures as the bytes of a GIF file.

use std::ops::Range;

use anyhow::{Context, Result};
use color_quant::NeuQuant;
use image::RgbImage;

/// The palette's last entry means "as in the frame before".
const UNCHANGED: u8 = 255;
/// A pixel that has drifted by no more than this, of 255, is left unchanged.
const DRIFT: u8 = 4;
/// An ordered dither, by a pixel's row and column. It stays still from frame to frame.
const DITHER: [[i8; 2]; 2] = [[-3, 1], [3, -1]];
/// The palette is learnt from about this many pixels. More take longer, and give much the same colours.
const PALETTE_PIXELS: usize = 120_000;
/// Pixels are compared this many at a time, which is quick where nothing has changed.
const RUN: usize = 16;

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
        let palette = learn_palette(samples);
        let mut colours = palette.color_map_rgb();
        // `UNCHANGED` needs a colour too, which is never seen.
        colours.extend([0; 3]);
        let width = first.width().try_into()?;
        let height = first.height().try_into()?;
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            palette,
            shown: None,
            delay_centiseconds,
        })
    }

    /// The picture has the samples' size.
    pub fn add(&mut self, picture: &RgbImage) -> Result<()> {
        let width = picture.width() as usize;
        let indices = self.changed_indices(picture);
        let (columns, rows) = changed_part(&indices, width);
        let mut cropped = Vec::with_capacity(columns.len() * rows.len());
        for row in rows.clone() {
            cropped.extend_from_slice(&indices[row * width..][columns.clone()]);
        }

        let frame = gif::Frame {
            left: columns.start.try_into()?,
            top: rows.start.try_into()?,
            width: columns.len().try_into()?,
            height: rows.len().try_into()?,
            buffer: cropped.into(),
            transparent: Some(UNCHANGED),
            delay: self.delay_centiseconds,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::default()
        };
        Ok(self.encoder.write_frame(&frame)?)
    }

    /// Each pixel's place in the palette, or `UNCHANGED`.
    fn changed_indices(&mut self, picture: &RgbImage) -> Vec<u8> {
        let is_first = self.shown.is_none();
        let shown = self.shown.get_or_insert_with(|| picture.clone());
        let width = picture.width() as usize;
        let (new, _) = picture.as_chunks::<3>();
        let (old, _) = shown.as_chunks_mut::<3>();
        let mut indices = vec![UNCHANGED; new.len()];
        for start in (0..new.len()).step_by(RUN) {
            let run = start..new.len().min(start + RUN);
            if !is_first && is_near(new[run.clone()].as_flattened(), old[run.clone()].as_flattened()) {
                continue;
            }
            for at in run {
                if is_first || !is_near(&new[at], &old[at]) {
                    old[at] = new[at];
                    let nudge = DITHER[at / width % 2][at % width % 2];
                    let [red, green, blue] = new[at].map(|channel| channel.saturating_add_signed(nudge));
                    indices[at] = self.palette.index_of(&[red, green, blue, u8::MAX]) as u8;
                }
            }
        }
        indices
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.encoder.into_inner()?)
    }
}

fn learn_palette(samples: &[RgbImage]) -> NeuQuant {
    let mut rgba = Vec::new();
    for sample in samples {
        for &[red, green, blue] in sample.as_chunks().0 {
            rgba.extend([red, green, blue, u8::MAX]);
        }
    }
    let one_in = (rgba.len() / 4).div_ceil(PALETTE_PIXELS).clamp(1, 30);
    NeuQuant::new(one_in as i32, UNCHANGED.into(), &rgba)
}

/// It looks at every byte, even after one that is far, so that the compiler can use vector instructions.
fn is_near(new: &[u8], old: &[u8]) -> bool {
    let drifts = new.iter().zip(old).map(|(new, old)| new.abs_diff(*old));
    drifts.fold(0, u8::max) <= DRIFT
}

/// The columns and the rows that hold every change. A frame cannot be empty, so with no change it is one pixel.
fn changed_part(indices: &[u8], width: usize) -> (Range<usize>, Range<usize>) {
    let blank_row = vec![UNCHANGED; width];
    let is_change = |index: &u8| *index != UNCHANGED;
    let mut part: Option<(Range<usize>, Range<usize>)> = None;
    for (y, row) in indices.chunks_exact(width).enumerate() {
        if row != blank_row
            && let Some(first) = row.iter().position(is_change)
            && let Some(last) = row.iter().rposition(is_change)
        {
            let (columns, rows) = part.get_or_insert((first..last, y..y));
            *columns = columns.start.min(first)..columns.end.max(last + 1);
            rows.end = y + 1;
        }
    }
    part.unwrap_or((0..1, 0..1))
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    #[test]
    fn a_frame_holds_only_the_rectangle_that_has_changed() {
        let dark = RgbImage::from_pixel(45, 30, Rgb([20, 20, 60]));
        let mut marked = dark.clone();
        marked.put_pixel(40, 3, Rgb([250, 200, 0]));
        marked.put_pixel(7, 29, Rgb([250, 200, 0]));
        let mut drifted = marked.clone();
        drifted.put_pixel(0, 0, Rgb([20 + DRIFT, 20, 60]));

        let mut gif = Gif::new(std::slice::from_ref(&marked), 4).unwrap();
        for picture in [&dark, &marked, &drifted] {
            gif.add(picture).unwrap();
        }
        let bytes = gif.finish().unwrap();
        let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
        let mut frames = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let written = frame.buffer.iter().filter(|&&index| index != UNCHANGED).count();
            frames.push(([frame.left, frame.top, frame.width, frame.height], written));
        }
        assert_eq!(frames, [([0, 0, 45, 30], 1350), ([7, 3, 34, 27], 2), ([0, 0, 1, 1], 0)]);
    }
}
