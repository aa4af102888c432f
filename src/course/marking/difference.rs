//! Whether two pictures are the same but for rounding, and if not, how they differ.

use image::{Rgb, RgbImage, imageops};

/// Of 255. Another order of the same arithmetic moves a channel by 1 or 2.
const TOLERANCE: u8 = 4;
/// Rounding can also move an edge across the middle of a pixel. One pixel in this many may differ.
const PIXELS_PER_STRAY: usize = 400;

pub struct Difference {
    kind: Kind,
    percent: f32,
    /// Of those that differ, the pixel in the middle of the reading order, with its two colours.
    example: ([u32; 2], Rgb<u8>, Rgb<u8>),
}

enum Kind {
    Size,
    Flat,
    UpsideDown,
    Darker,
    Brighter,
    Mixed,
}

impl Difference {
    /// `None` if they agree.
    pub fn between(yours: &RgbImage, expected: &RgbImage) -> Option<Self> {
        if yours.dimensions() != expected.dimensions() {
            let black = Rgb([0; 3]);
            return Some(Self {
                kind: Kind::Size,
                percent: 100.0,
                example: ([0, 0], black, black),
            });
        }
        let pixels = expected.pixels().len();
        let differing = differing_pixels(yours, expected);
        if differing.len() <= pixels / PIXELS_PER_STRAY {
            return None;
        }
        let brightness = |picture: &RgbImage, [x, y]: [u32; 2]| picture[(x, y)].0.map(u32::from).iter().sum::<u32>();
        let darker = differing
            .iter()
            .filter(|&&at| brightness(yours, at) < brightness(expected, at))
            .count();
        let kind = if yours.pixels().all(|pixel| *pixel == yours[(0, 0)]) {
            Kind::Flat
        } else if differing_pixels(&imageops::flip_vertical(yours), expected).len() < differing.len() / 10 {
            Kind::UpsideDown
        } else if darker > differing.len() * 9 / 10 {
            Kind::Darker
        } else if darker < differing.len() / 10 {
            Kind::Brighter
        } else {
            Kind::Mixed
        };
        let [x, y] = differing[differing.len() / 2];
        Some(Self {
            kind,
            percent: 100.0 * differing.len() as f32 / pixels as f32,
            example: ([x, y], yours[(x, y)], expected[(x, y)]),
        })
    }

    pub fn in_words(&self) -> String {
        let verb = match self.kind {
            Kind::Size => return "Your picture has another size.".into(),
            Kind::Flat => {
                return "Your picture is one flat colour. Are the triangles in view, and facing the eye?".into();
            }
            Kind::UpsideDown => return "Your picture is upside down.".into(),
            Kind::Darker => "are too dark",
            Kind::Brighter => "are too bright",
            Kind::Mixed => "differ",
        };
        let ([x, y], yours, expected) = self.example;
        format!(
            "{:.1}% of the pixels {verb}. At {x}, {y} from the top left, yours is {:?} where {:?} is expected.",
            self.percent, yours.0, expected.0
        )
    }
}

fn gap(yours: Rgb<u8>, expected: Rgb<u8>) -> u8 {
    (0..3)
        .map(|channel| yours[channel].abs_diff(expected[channel]))
        .fold(0, u8::max)
}

fn differing_pixels(yours: &RgbImage, expected: &RgbImage) -> Vec<[u32; 2]> {
    let mut differing = Vec::new();
    for (x, y, &pixel) in yours.enumerate_pixels() {
        if gap(pixel, expected[(x, y)]) > TOLERANCE {
            differing.push([x, y]);
        }
    }
    differing
}

/// The expected picture in dim grey, with each pixel that differs from red, for a little, to yellow.
pub fn picture(yours: &RgbImage, expected: &RgbImage) -> RgbImage {
    RgbImage::from_fn(expected.width(), expected.height(), |x, y| {
        let right = expected[(x, y)];
        let gap = yours
            .get_pixel_checked(x, y)
            .map_or(u8::MAX, |&pixel| gap(pixel, right));
        if gap > TOLERANCE {
            Rgb([255, gap.saturating_mul(2), 40])
        } else {
            Rgb([right[1] / 4; 3])
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_passes_and_each_kind_of_difference_is_named() {
        let ramp = |colour: fn(u8) -> u8| RgbImage::from_fn(40, 100, |_, y| Rgb([colour(y as u8); 3]));
        let words = |yours| Difference::between(&yours, &ramp(|y| 50 + y)).map(|it| it.in_words());
        assert_eq!(words(ramp(|y| 52 + y)), None);
        for (yours, said) in [
            (ramp(|y| 60 + y), "100.0% of the pixels are too bright"),
            (ramp(|y| y), "100.0% of the pixels are too dark"),
            (ramp(|y| 149 - y), "Your picture is upside down"),
            (ramp(|_| 9), "Your picture is one flat colour"),
            (RgbImage::new(1, 1), "Your picture has another size"),
        ] {
            assert!(words(yours).unwrap().starts_with(said), "{said}");
        }
    }
}
