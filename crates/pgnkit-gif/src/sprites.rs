//! Draws each motif once, and paints it into rows of palette indices from then on.

use std::{collections::HashMap, ops::Range, rc::Rc};

use pgnkit_board::{Artist, Motif, Rgb, Span, Stamp};

use crate::{
    mixer::{Mixer, Paint},
    palette::ink_shade,
};

/// Once the kept sprites have this many rows, those that may never come again are dropped.
const ROW_BUDGET: usize = 1 << 12;

/// A motif's pixels, as the columns of each row that get each paint.
struct Sprite {
    columns: Range<i32>,
    top: i32,
    rows: Vec<Vec<(Range<i32>, Paint)>>,
}

impl Sprite {
    fn new(motif: &Motif, artist: &Artist, mixer: &mut Mixer) -> Self {
        let pgnkit_board::Sprite { columns, top, rows } = artist.sprite(motif);
        let mut prepare = |Span {
                               columns,
                               color,
                               opacity,
                           }| {
            // Inside a piece black blends into white, and keeps to that edge's few shades.
            let color = match motif {
                Motif::Piece { .. } => ink_shade(Rgb::WHITE, Rgb::BLACK, u8::MAX - color.0[0]),
                _ => color,
            };
            (columns, mixer.prepare(color, opacity))
        };
        let rows = rows
            .into_iter()
            .map(|spans| spans.into_iter().map(&mut prepare).collect());
        Self {
            columns,
            top,
            rows: rows.collect(),
        }
    }
}

/// A sprite at its place in the picture.
pub(crate) struct Placed {
    x: i32,
    y: i32,
    sprite: Rc<Sprite>,
}

impl PartialEq for Placed {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.sprite, &other.sprite) && (self.x, self.y) == (other.x, other.y)
    }
}

impl Placed {
    pub(crate) fn columns(&self) -> Range<i32> {
        self.x + self.sprite.columns.start..self.x + self.sprite.columns.end
    }

    pub(crate) fn rows(&self) -> Range<i32> {
        let top = self.y + self.sprite.top;
        top..top + self.sprite.rows.len() as i32
    }

    /// Paints what the sprite has of row `y` onto `pixels`, which start at column `left`.
    pub(crate) fn paint(&self, y: i32, left: i32, pixels: &mut [u8], mixer: &mut Mixer) {
        let Some(spans) = self
            .sprite
            .rows
            .get((y - self.y - self.sprite.top) as usize)
        else {
            return;
        };
        let width = pixels.len() as i32;
        let clip = |column: i32| (column + self.x - left).clamp(0, width) as usize;
        for (columns, paint) in spans {
            mixer.apply(*paint, &mut pixels[clip(columns.start)..clip(columns.end)]);
        }
    }
}

/// The sprites drawn so far.
#[derive(Default)]
pub(crate) struct Sprites {
    drawn: HashMap<Motif, Rc<Sprite>>,
    new_rows: usize,
}

impl Sprites {
    pub(crate) fn place(&mut self, stamp: Stamp, artist: &Artist, mixer: &mut Mixer) -> Placed {
        if self.new_rows > ROW_BUDGET {
            // What is on the screen must stay, since frames are compared by their sprites' addresses.
            self.drawn.retain(|motif, sprite| {
                matches!(motif, Motif::Piece { .. }) || Rc::strong_count(sprite) > 1
            });
            self.new_rows = 0;
        }
        let sprite = self.drawn.entry(stamp.motif).or_insert_with_key(|motif| {
            let sprite = Sprite::new(motif, artist, mixer);
            self.new_rows += sprite.rows.len() + 1;
            Rc::new(sprite)
        });
        Placed {
            x: stamp.x,
            y: stamp.y,
            sprite: Rc::clone(sprite),
        }
    }
}
