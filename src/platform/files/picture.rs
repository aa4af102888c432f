//! A picture as the bytes of a PNG file.

use anyhow::Result;
use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

pub fn png(picture: &RgbImage) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive);
    picture.write_with_encoder(encoder)?;
    Ok(bytes)
}
