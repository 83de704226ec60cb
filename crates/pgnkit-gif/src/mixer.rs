//! Remembers what each colour and opacity does to each palette index, so that painting is look-ups.

use std::collections::HashMap;

use pgnkit_board::{Artist, Motif, Rgb, Sprite};

use crate::palette::{Palette, TRANSPARENT, ink_shade};

/// No mix gives a transparent pixel, so that index marks an answer that is not known yet.
const UNKNOWN: u8 = TRANSPARENT;

/// A colour and an opacity, made ready for painting.
#[derive(Clone, Copy)]
pub(crate) enum Paint {
    /// It covers any pixel with this index.
    Opaque(u8),
    /// What it does depends on the pixel under it. This is the number of its table.
    Glaze(u32),
}

struct Glaze {
    color: Rgb,
    opacity: u8,
    /// The result for each index under it.
    results: [u8; 256],
}

/// A palette, and the paints that were used with it.
pub(crate) struct Mixer {
    palette: Palette,
    paints: HashMap<(Rgb, u8), Paint>,
    glazes: Vec<Glaze>,
}

impl Mixer {
    pub(crate) fn new(palette: Palette) -> Self {
        Self {
            palette,
            paints: HashMap::new(),
            glazes: Vec::new(),
        }
    }

    /// A motif's pixels, ready to be painted with this palette.
    pub(crate) fn sprite(&mut self, motif: &Motif, artist: &Artist) -> Sprite<Paint> {
        artist.sprite(motif).map(|glaze| {
            // Inside a piece black blends into white, and keeps to that edge's few shades.
            let color = match motif {
                Motif::Piece { .. } => {
                    ink_shade(Rgb::WHITE, Rgb::BLACK, u8::MAX - glaze.color.0[0])
                }
                _ => glaze.color,
            };
            self.prepare(color, glaze.opacity)
        })
    }

    fn prepare(&mut self, color: Rgb, opacity: u8) -> Paint {
        *self.paints.entry((color, opacity)).or_insert_with(|| {
            if opacity == u8::MAX {
                return Paint::Opaque(self.palette.mix(TRANSPARENT, color, opacity));
            }
            self.glazes.push(Glaze {
                color,
                opacity,
                results: [UNKNOWN; 256],
            });
            Paint::Glaze(self.glazes.len() as u32 - 1)
        })
    }

    #[inline]
    pub(crate) fn apply(&mut self, paint: Paint, pixels: &mut [u8]) {
        match (paint, pixels) {
            (Paint::Opaque(index), [pixel]) => *pixel = index,
            (Paint::Opaque(index), pixels) => pixels.fill(index),
            (Paint::Glaze(number), pixels) => {
                let Glaze {
                    color,
                    opacity,
                    results,
                } = &mut self.glazes[number as usize];
                for pixel in pixels {
                    let result = &mut results[usize::from(*pixel)];
                    if *result == UNKNOWN {
                        *result = self.palette.mix(*pixel, *color, *opacity);
                    }
                    *pixel = *result;
                }
            }
        }
    }
}
