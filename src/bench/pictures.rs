//! Whether a strategy drew the baseline's picture.

use image::RgbImage;

/// A pixel differs if any of its channels is off by more than this, of 255.
const TOLERANCE: u8 = 2;

pub fn differing_pixels(picture: &RgbImage, baseline: &RgbImage) -> u64 {
    let differs =
        |(a, b): &(&image::Rgb<u8>, &image::Rgb<u8>)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > TOLERANCE);
    picture.pixels().zip(baseline.pixels()).filter(differs).count() as u64
}

/// The pixels that are not the colour of the top left one, which in the arena is the background.
pub fn covered_pixels(picture: &RgbImage) -> u64 {
    picture
        .pixels()
        .filter(|&pixel| pixel != picture.get_pixel(0, 0))
        .count() as u64
}

/// Why a picture fails, if it does: it is blank, or more than one pixel in a thousand differs.
pub fn fault(picture: &RgbImage, differing: u64) -> Option<String> {
    let pixels = u64::from(picture.width() * picture.height());
    if covered_pixels(picture) == 0 {
        return Some("drew a blank picture".into());
    }
    (differing * 1000 > pixels).then(|| {
        format!(
            "differs from cubes in {differing} of {pixels} pixels; the limit is {}",
            pixels / 1000
        )
    })
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    #[test]
    fn one_pixel_in_a_thousand_may_be_off_by_more_than_two() {
        let baseline = RgbImage::from_fn(100, 20, |x, _| Rgb([x as u8, 9, 9]));
        let fails = |pixels: u32, by: u8| {
            let mut picture = baseline.clone();
            (0..pixels).for_each(|x| picture.get_pixel_mut(x, 5).0[2] += by);
            fault(&picture, differing_pixels(&picture, &baseline)).is_some()
        };
        assert_eq!([fails(100, 2), fails(2, 3), fails(3, 3)], [false, false, true]);
    }

    #[test]
    fn a_blank_picture_fails_even_when_the_baseline_is_blank_too() {
        assert_eq!(fault(&RgbImage::new(8, 8), 0).as_deref(), Some("drew a blank picture"));
    }
}
