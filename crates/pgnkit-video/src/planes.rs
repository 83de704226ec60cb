//! A picture as the encoder takes it: BT.709 luma and chroma, in limited range.

use openh264::formats::YUVSlices;
use pgnkit_board::{Area, Rgb};

/// Luma for each pixel, and chroma for each two by two. An odd last row or column is doubled.
pub(crate) struct Planes {
    source: (usize, usize),
    width: usize,
    luma: Vec<u8>,
    blue: Vec<u8>,
    red: Vec<u8>,
}

impl Planes {
    pub(crate) fn new((width, height): (u16, u16)) -> Self {
        let source = (usize::from(width), usize::from(height));
        let width = source.0.next_multiple_of(2);
        let pixels = width * source.1.next_multiple_of(2);
        Self {
            source,
            width,
            luma: vec![0; pixels],
            blue: vec![0; pixels / 4],
            red: vec![0; pixels / 4],
        }
    }

    pub(crate) fn size(&self) -> (usize, usize) {
        (self.width, self.luma.len() / self.width)
    }

    pub(crate) fn slices(&self) -> YUVSlices<'_> {
        let strides = (self.width, self.width / 2, self.width / 2);
        YUVSlices::new((&self.luma, &self.blue, &self.red), self.size(), strides)
    }

    /// Takes over one area of a picture.
    pub(crate) fn update(&mut self, pixels: &[Rgb], Area { columns, rows }: &Area) {
        let (width, height) = self.source;
        for y in (rows.start as usize & !1..rows.end as usize).step_by(2) {
            let [upper, lower] =
                [y, (y + 1).min(height - 1)].map(|y| &pixels[y * width..][..width]);
            for x in (columns.start as usize & !1..columns.end as usize).step_by(2) {
                let right = (x + 1).min(width - 1);
                let four = [upper[x], upper[right], lower[x], lower[right]];
                let at = y * self.width + x;
                for (offset, pixel) in [0, 1, self.width, self.width + 1].into_iter().zip(four) {
                    self.luma[at + offset] = weigh(pixel.0.map(i32::from), LUMA, 16, 16);
                }
                let sum = [0, 1, 2].map(|i| four.iter().map(|pixel| i32::from(pixel.0[i])).sum());
                let at = y / 2 * (self.width / 2) + x / 2;
                self.blue[at] = weigh(sum, BLUE, 18, 128);
                self.red[at] = weigh(sum, RED, 18, 128);
            }
        }
    }
}

// BT.709's weights for red, green and blue, in 65536ths.
const LUMA: [i32; 3] = [11966, 40254, 4064];
const BLUE: [i32; 3] = [-6596, -22188, 28784];
const RED: [i32; 3] = [28784, -26145, -2639];

fn weigh(color: [i32; 3], weights: [i32; 3], shift: u32, offset: i32) -> u8 {
    let sum = color[0] * weights[0] + color[1] * weights[1] + color[2] * weights[2];
    (offset + ((sum + (1 << (shift - 1))) >> shift)) as u8
}
