//! Paints a picture in full colour and writes it as PNG.

use std::collections::HashMap;

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use pgnkit_board::{Artist, Motif, Rgb, Sprite, Stamp};

/// The pieces drawn so far. Other motifs are quick to draw or rarely come again.
#[derive(Default)]
pub struct Sprites(HashMap<Motif, Sprite>);

pub(crate) fn write(
    stamps: &[Stamp],
    (width, height): (u16, u16),
    artist: &Artist,
    sprites: &mut Sprites,
    out: &mut Vec<u8>,
) {
    let mut pixels = vec![Rgb::BLACK; usize::from(width) * usize::from(height)];
    for Stamp { x, y, motif } in stamps {
        let draw = || artist.sprite(motif);
        let sprite = match motif {
            Motif::Piece { .. } => &*sprites.0.entry(motif.clone()).or_insert_with(draw),
            _ => &draw(),
        };
        sprite.paint(*x, *y, width, &mut pixels);
    }
    let pixels: Vec<[u8; 3]> = pixels.into_iter().map(|pixel| pixel.0).collect();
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
