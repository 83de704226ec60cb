//! Reads the picture that `--logo` names.

use std::{io::Cursor, path::Path};

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Rgb, RgbImage};
use pgnkit_core::{Host, UsageError};

/// Enough for 400 dots an inch on a title page.
const LONGEST_SIDE: u32 = 1200;

/// A photograph of 36 megapixels has fewer. Each takes about ten bytes while it is read.
const MOST_PIXELS: u64 = 40_000_000;

/// The picture as it looks on white paper.
pub struct Logo(pub RgbImage);

impl Logo {
    pub(crate) fn read(path: &Path, host: &Host) -> Result<Logo, UsageError> {
        let name = path.display();
        let bytes = (host.read_file)(path)
            .map_err(|error| UsageError(format!("cannot read the logo {name}: {error}")))?;
        let unusable = |error| {
            UsageError(format!(
                "cannot use {name} as a logo, which must be a PNG or JPEG: {error}"
            ))
        };
        let decoder = open(&bytes).map_err(unusable)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            return Err(UsageError(format!(
                "the logo {name} has {width} by {height} pixels, over {} million: scale it down, \
                 as {LONGEST_SIDE} a side are enough",
                MOST_PIXELS / 1_000_000
            )));
        }
        let picture = decode(decoder).map_err(unusable)?;
        let picture = picture.into_rgba8();
        let on_white = |x, y| {
            let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u32::from);
            Rgb([red, green, blue].map(|level| (255 - (255 - level) * alpha / 255) as u8))
        };
        let mut flat = RgbImage::from_fn(picture.width(), picture.height(), on_white);
        if flat.width().max(flat.height()) > LONGEST_SIDE {
            flat = DynamicImage::from(flat)
                .thumbnail(LONGEST_SIDE, LONGEST_SIDE)
                .into_rgb8();
        }
        Ok(Logo(flat))
    }

    /// The picture, with no side longer than this.
    pub fn reduced(&self, side: u32) -> RgbImage {
        let [width, height] = self.size_within(side as f32, side as f32);
        if width >= self.0.width() as f32 {
            return self.0.clone();
        }
        image::imageops::thumbnail(&self.0, width.ceil() as u32, height.ceil() as u32)
    }

    /// The largest width and height that fit in these.
    pub fn size_within(&self, width: f32, height: f32) -> [f32; 2] {
        let own = [self.0.width() as f32, self.0.height() as f32];
        let scale = (width / own[0]).min(height / own[1]);
        own.map(|side| side * scale)
    }
}

/// Reads no more than the picture's header.
fn open(bytes: &[u8]) -> ImageResult<impl ImageDecoder> {
    ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()?
        .into_decoder()
}

fn decode(mut decoder: impl ImageDecoder) -> ImageResult<DynamicImage> {
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
