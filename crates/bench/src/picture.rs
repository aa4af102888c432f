//! Whether a strategy drew the baseline's picture, in colour and in depth.

use image::{Rgb, RgbImage};
use twinwell_gl::Target;

use crate::Error;

/// A pixel differs if any of its channels is off by more than this, of 255.
const COLOUR_TOLERANCE: u8 = 2;
/// Its depth, which runs from 0 to 1, may be off by this much for rounding.
const DEPTH_ROUNDING: f32 = 2e-6;
/// Except in a map, whose faces are level, it may also be off by this share of the step to a neighbour, since a
/// rasteriser snaps corners to a grid.
const DEPTH_SHARE_OF_STEP: f32 = 0.25;
/// One pixel in this many may differ in colour, and as many in depth.
const PIXELS_PER_DIFFERING: u64 = 1000;
/// Or one for this length of edge, if that is more. Snapping to a 256th of a pixel moves an edge by up to half of that.
const EDGE_PX_PER_DIFFERING: u64 = 512;
/// Both are for a grid of 256ths, and double for each bit that a driver has fewer.
const USUAL_SUBPIXEL_BITS: u32 = 8;
/// Rounding spoils lone pixels and thin lines. A square of this side that is wrong throughout is a fault.
const PATCH_SIDE: usize = 3;
/// A coarser grid shifts a texture a little, so a patch's colours may be off by this much more for each bit fewer.
const PATCH_TOLERANCE_PER_BIT: u8 = 2;

/// The pixels in which some channel is off by more than 2, of 255. If the sizes differ, that is all of the larger's.
pub fn differing_pixels(picture: &RgbImage, baseline: &RgbImage) -> u64 {
    if picture.dimensions() != baseline.dimensions() {
        return all_pixels(picture).max(all_pixels(baseline));
    }
    let pairs = picture.pixels().zip(baseline.pixels());
    pairs.filter(|(a, b)| differs(a, b, COLOUR_TOLERANCE)).count() as u64
}

fn differs(a: &Rgb<u8>, b: &Rgb<u8>, tolerance: u8) -> bool {
    (0..3).any(|channel| a[channel].abs_diff(b[channel]) > tolerance)
}

fn all_pixels(picture: &RgbImage) -> u64 {
    u64::from(picture.width()) * u64::from(picture.height())
}

/// What a strategy left in its target.
pub(crate) struct Picture {
    pub colours: RgbImage,
    /// `None` where the driver cannot read them back.
    depths: Option<Vec<f32>>,
}

/// How a picture differs from the baseline's.
pub(crate) struct Difference {
    /// Pixels of another colour.
    pub colours: u64,
    /// Pixels of the right colour at another depth.
    pub depths: u64,
    /// The top left of the first patch that is wrong throughout.
    patch: Option<[usize; 2]>,
    pixels: u64,
    is_blank: bool,
    is_map: bool,
    /// How many fewer the driver has than [`USUAL_SUBPIXEL_BITS`].
    missing_bits: u8,
}

impl Picture {
    pub fn read(target: &Target) -> Result<Self, Error> {
        let depths = match target.read_depth() {
            Err(twinwell_gl::Error::Unsupported(_)) => None,
            outcome => Some(outcome?),
        };
        Ok(Self {
            colours: target.read()?,
            depths,
        })
    }

    /// The share of it that has something drawn on it, to a tenth of a percent; `None` if its depths do not tell.
    pub fn cover_percent(&self) -> Option<f64> {
        let depths = self.depths.as_ref()?;
        let covered = depths.iter().filter(|&&depth| depth < 1.0).count();
        let share = covered as f64 / depths.len() as f64;
        (covered > 0).then_some((share * 1000.0).round() / 10.0)
    }

    /// The two have one size. In a [map](crate::Scene::go_to_map), no pixel may differ.
    pub fn difference_from(&self, baseline: &Picture, is_map: bool, subpixel_bits: u32) -> Difference {
        let missing_bits = USUAL_SUBPIXEL_BITS.saturating_sub(subpixel_bits) as u8;
        let patch_tolerance = COLOUR_TOLERANCE + PATCH_TOLERANCE_PER_BIT * missing_bits;
        let width = self.colours.width() as usize;
        let mut colours = 0;
        let mut depths = 0;
        let mut is_wrong = Vec::new();
        for (index, (ours, theirs)) in self.colours.pixels().zip(baseline.colours.pixels()).enumerate() {
            let has_other_colour = differs(ours, theirs, COLOUR_TOLERANCE);
            let has_other_depth = !has_other_colour && self.depth_differs(baseline, index, is_map);
            colours += u64::from(has_other_colour);
            depths += u64::from(has_other_depth);
            is_wrong.push(differs(ours, theirs, patch_tolerance) || has_other_depth);
        }
        let corner = self.colours.get_pixel(0, 0);
        Difference {
            colours,
            depths,
            patch: first_patch(&is_wrong, width),
            pixels: all_pixels(&self.colours),
            is_blank: self.colours.pixels().all(|pixel| pixel == corner),
            is_map,
            missing_bits,
        }
    }

    fn depth_differs(&self, baseline: &Picture, index: usize, is_map: bool) -> bool {
        let (Some(ours), Some(theirs)) = (&self.depths, &baseline.depths) else {
            return false;
        };
        let error = (ours[index] - theirs[index]).abs();
        if is_map || error <= DEPTH_ROUNDING {
            return error > DEPTH_ROUNDING;
        }
        let width = self.colours.width() as usize;
        let mut greatest_step = 0.0_f32;
        for neighbour in [
            index.wrapping_sub(width),
            index.wrapping_sub(1),
            index + 1,
            index + width,
        ] {
            if let Some(depth) = theirs.get(neighbour) {
                greatest_step = greatest_step.max((depth - theirs[index]).abs());
            }
        }
        error > DEPTH_ROUNDING + DEPTH_SHARE_OF_STEP * greatest_step
    }
}

fn first_patch(is_wrong: &[bool], width: usize) -> Option<[usize; 2]> {
    let starts_a_patch = |index: usize| {
        let row_is_wrong = |row: usize| {
            let start = index + row * width;
            is_wrong.get(start..start + PATCH_SIDE) == Some(&[true; PATCH_SIDE])
        };
        is_wrong[index] && index % width + PATCH_SIDE <= width && (0..PATCH_SIDE).all(row_is_wrong)
    };
    let index = (0..is_wrong.len()).find(|&index| starts_a_patch(index))?;
    Some([index % width, index / width])
}

impl Difference {
    /// Why the picture fails its check, if it does, as the rest of a sentence about its strategy.
    /// `edges_px` is [the scene's](crate::Scene::edges_px).
    pub fn failure(&self, baseline: &str, edges_px: u64) -> Option<String> {
        let Self {
            colours,
            depths,
            pixels,
            ..
        } = *self;
        let for_rounding = (pixels / PIXELS_PER_DIFFERING).max(edges_px / EDGE_PX_PER_DIFFERING);
        let coarseness = 1 << self.missing_bits;
        let limit = if self.is_map { 0 } else { for_rounding * coarseness };
        if self.is_blank {
            Some("drew a blank picture".into())
        } else if colours > limit {
            Some(format!(
                "differs from {baseline} in {colours} of {pixels} pixels; the limit is {limit}"
            ))
        } else if depths > limit {
            Some(format!(
                "has another depth than {baseline} in {depths} of {pixels} pixels; the limit is {limit}"
            ))
        } else {
            let [x, y] = self.patch?;
            Some(format!("differs from {baseline} in a whole patch at pixel {x}, {y}"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 20,000 pixels of a slope that falls away to the right.
    fn slope() -> Picture {
        Picture {
            colours: RgbImage::from_fn(200, 100, |x, _| Rgb([x as u8, 9, 9])),
            depths: Some((0..20_000).map(|index| 0.5 + (index % 200) as f32 * 0.001).collect()),
        }
    }

    /// Why the slope fails once a rectangle of it is off by so much in colour and in depth.
    fn failure(size: [u32; 2], colour: u8, depth: f32, is_map: bool) -> Option<String> {
        spoilt(size, colour, depth)
            .difference_from(&slope(), is_map, 8)
            .failure("cubes", 0)
    }

    fn spoilt([width, height]: [u32; 2], colour: u8, depth: f32) -> Picture {
        let mut picture = slope();
        for y in 5..5 + height {
            for x in 7..7 + width {
                picture.colours.get_pixel_mut(x, y)[2] += colour;
                picture.depths.as_mut().unwrap()[(y * 200 + x) as usize] += depth;
            }
        }
        picture
    }

    #[test]
    fn one_pixel_in_a_thousand_may_be_off_by_more_than_two() {
        assert_eq!(failure([100, 50], 2, 0.0, false), None);
        assert_eq!(failure([20, 1], 3, 0.0, false), None);
        assert!(failure([21, 1], 3, 0.0, false).unwrap().contains("21 of 20000"));
    }

    #[test]
    fn a_coarser_grid_may_spoil_more_pixels_and_tint_a_patch() {
        let passes = |size, colour, subpixel_bits| {
            let difference = spoilt(size, colour, 0.0).difference_from(&slope(), false, subpixel_bits);
            difference.failure("cubes", 0).is_none()
        };
        assert!(passes([160, 2], 99, 4) && !passes([161, 2], 99, 4));
        assert!(passes([3, 3], 10, 4) && !passes([3, 3], 11, 4));
        assert!(!passes([21, 1], 3, 12) && !passes([3, 3], 3, 12));
    }

    #[test]
    fn a_depth_may_be_off_by_a_little_of_its_slope() {
        assert_eq!(failure([100, 50], 0, 0.0002, false), None);
        assert!(failure([21, 1], 0, 0.0003, false).unwrap().contains("another depth"));
    }

    #[test]
    fn a_small_patch_fails_though_as_many_pixels_in_a_line_do_not() {
        assert_eq!(failure([9, 2], 3, 0.0, false), None);
        assert!(failure([3, 3], 3, 0.0, false).unwrap().ends_with("patch at pixel 7, 5"));
    }

    #[test]
    fn in_a_map_one_pixel_fails() {
        assert!(failure([1, 1], 3, 0.0, true).is_some());
        assert!(failure([1, 1], 0, 0.0001, true).is_some());
    }

    #[test]
    fn a_blank_picture_fails_even_when_the_baseline_is_blank_too() {
        let blank = Picture {
            colours: RgbImage::new(8, 8),
            depths: None,
        };
        let failure = blank.difference_from(&blank, false, 8).failure("cubes", 0);
        assert_eq!(failure.as_deref(), Some("drew a blank picture"));
    }

    #[test]
    fn pictures_of_different_sizes_differ_everywhere() {
        assert_eq!(differing_pixels(&RgbImage::new(2, 2), &RgbImage::new(8, 8)), 64);
    }
}
