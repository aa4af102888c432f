//! Whether a strategy drew the baseline's picture.

use image::{Rgb, RgbImage};

/// A pixel differs if any of its channels is off by more than this, of 255.
const TOLERANCE: u8 = 2;
/// One pixel in this many may differ.
const PIXELS_PER_DIFFERING: u64 = 1000;

/// The pixels in which some channel is off by more than 2, of 255. If the sizes differ, that is all of the larger's.
pub fn differing_pixels(picture: &RgbImage, baseline: &RgbImage) -> u64 {
    if picture.dimensions() != baseline.dimensions() {
        return all_pixels(picture).max(all_pixels(baseline));
    }
    let pairs = picture.pixels().zip(baseline.pixels());
    pairs.filter(|(a, b)| differs(a, b)).count() as u64
}

fn differs(a: &Rgb<u8>, b: &Rgb<u8>) -> bool {
    (0..3).any(|channel| a[channel].abs_diff(b[channel]) > TOLERANCE)
}

fn all_pixels(picture: &RgbImage) -> u64 {
    u64::from(picture.width()) * u64::from(picture.height())
}

/// The pixels that are not the colour of the top left one, which is taken for the background.
fn covered_pixels(picture: &RgbImage) -> u64 {
    let background = picture.get_pixel(0, 0);
    picture.pixels().filter(|&pixel| pixel != background).count() as u64
}

/// The share of the picture that is not background, to a tenth of a percent.
pub(crate) fn cover_percent(picture: &RgbImage) -> f64 {
    let share = covered_pixels(picture) as f64 / all_pixels(picture) as f64;
    (share * 1000.0).round() / 10.0
}

/// Why a picture with so many differing pixels fails its check, if it does, as the rest of a sentence about its strategy.
pub(crate) fn failure(picture: &RgbImage, differing: u64, baseline_name: &str) -> Option<String> {
    let pixels = all_pixels(picture);
    let limit = pixels / PIXELS_PER_DIFFERING;
    if covered_pixels(picture) == 0 {
        Some("drew a blank picture".into())
    } else if differing > limit {
        Some(format!(
            "differs from {baseline_name} in {differing} of {pixels} pixels; the limit is {limit}"
        ))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_pixel_in_a_thousand_may_be_off_by_more_than_two() {
        let baseline = RgbImage::from_fn(100, 20, |x, _| Rgb([x as u8, 9, 9]));
        let fails = |pixels: u32, off_by: u8| {
            let mut picture = baseline.clone();
            for x in 0..pixels {
                picture.get_pixel_mut(x, 5)[2] += off_by;
            }
            failure(&picture, differing_pixels(&picture, &baseline), "cubes").is_some()
        };
        assert!(!fails(100, 2));
        assert!(!fails(2, 3));
        assert!(fails(3, 3));
    }

    #[test]
    fn a_blank_picture_fails_even_when_the_baseline_is_blank_too() {
        assert_eq!(
            failure(&RgbImage::new(8, 8), 0, "cubes").as_deref(),
            Some("drew a blank picture")
        );
    }

    #[test]
    fn pictures_of_different_sizes_differ_everywhere() {
        assert_eq!(differing_pixels(&RgbImage::new(2, 2), &RgbImage::new(8, 8)), 64);
    }
}
