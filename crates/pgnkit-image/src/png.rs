//! Writes pixels as PNG.

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use pgnkit_board::Rgb;

pub(crate) fn write(pixels: &[Rgb], (width, height): (u16, u16), out: &mut Vec<u8>) {
    let pixels: Vec<[u8; 3]> = pixels.iter().map(|pixel| pixel.0).collect();
    // Flat colours compress better as they are than as differences.
    PngEncoder::new_with_quality(out, CompressionType::Default, FilterType::NoFilter)
        .write_image(
            pixels.as_flattened(),
            width.into(),
            height.into(),
            ExtendedColorType::Rgb8,
        )
        .expect("a picture can be written to memory");
}
