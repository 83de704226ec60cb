//! Draws each motif once, and finds where one picture differs from the last.

use std::{collections::HashMap, ops::Range, rc::Rc};

use crate::{Motif, Sprite, Stamp};

/// Once the kept sprites have this many rows, those that may never come again are dropped.
const ROW_BUDGET: usize = 1 << 12;

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    /// From its left edge to its right.
    pub columns: Range<i32>,
    /// From its top to its bottom.
    pub rows: Range<i32>,
}

impl Area {
    /// The pixels that lie in both, if there are any.
    #[inline]
    pub fn overlap(&self, other: &Self) -> Option<Self> {
        let both = |a: &Range<i32>, b: &Range<i32>| {
            Some(a.start.max(b.start)..a.end.min(b.end)).filter(|both| !both.is_empty())
        };
        Some(Self {
            columns: both(&self.columns, &other.columns)?,
            rows: both(&self.rows, &other.rows)?,
        })
    }

    /// The smallest area that holds both.
    #[must_use]
    pub fn hull(self, other: Self) -> Self {
        let hull = |a: Range<i32>, b: Range<i32>| a.start.min(b.start)..a.end.max(b.end);
        Self {
            columns: hull(self.columns, other.columns),
            rows: hull(self.rows, other.rows),
        }
    }
}

/// A sprite at its place in the picture.
pub struct Placed<Paint> {
    /// The column of the sprite's origin.
    pub x: i32,
    /// The row of the sprite's origin.
    pub y: i32,
    /// Its pixels.
    pub sprite: Rc<Sprite<Paint>>,
}

impl<Paint> PartialEq for Placed<Paint> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.sprite, &other.sprite) && (self.x, self.y) == (other.x, other.y)
    }
}

impl<Paint> Placed<Paint> {
    /// The pixels that it may touch.
    #[inline]
    pub fn area(&self) -> Area {
        let (columns, top) = (&self.sprite.columns, self.y + self.sprite.top);
        Area {
            columns: self.x + columns.start..self.x + columns.end,
            rows: top..top + self.sprite.rows.len() as i32,
        }
    }

    /// What it has of row `y` within `columns`, each stretch counted from the first of them.
    #[inline]
    pub fn spans(
        &self,
        y: i32,
        columns: &Range<i32>,
    ) -> impl Iterator<Item = (Range<usize>, &Paint)> {
        let row = self
            .sprite
            .rows
            .get((y - self.y - self.sprite.top) as usize);
        let (shift, width) = (self.x - columns.start, columns.len() as i32);
        let clip = move |column: i32| (column + shift).clamp(0, width) as usize;
        let spans = row.map_or(&[][..], Vec::as_slice).iter();
        spans.map(move |(columns, paint)| (clip(columns.start)..clip(columns.end), paint))
    }
}

/// The sprites drawn so far, and the picture that was made of them last.
pub struct Sprites<Paint> {
    drawn: HashMap<Motif, Rc<Sprite<Paint>>>,
    new_rows: usize,
    shown: Vec<Placed<Paint>>,
}

impl<Paint> Default for Sprites<Paint> {
    fn default() -> Self {
        Self {
            drawn: HashMap::new(),
            new_rows: 0,
            shown: Vec::new(),
        }
    }
}

impl<Paint> Sprites<Paint> {
    /// Forgets the last picture, so that all of the next one counts as changed.
    pub fn clear(&mut self) {
        self.shown.clear();
    }

    /// The last picture, back to front.
    pub fn shown(&self) -> &[Placed<Paint>] {
        &self.shown
    }

    /// Goes on to another picture, and gives the areas within `bounds` of the stamps that came or
    /// went. `draw` is asked for each motif that is new.
    pub fn show(
        &mut self,
        stamps: Vec<Stamp>,
        bounds: &Area,
        mut draw: impl FnMut(&Motif) -> Sprite<Paint>,
    ) -> Vec<Area> {
        if self.new_rows > ROW_BUDGET {
            // What is shown must stay, since pictures are compared by their sprites' addresses.
            self.drawn.retain(|motif, sprite| {
                matches!(motif, Motif::Piece { .. }) || Rc::strong_count(sprite) > 1
            });
            self.new_rows = 0;
        }
        let place = |Stamp { x, y, motif }| {
            let sprite = self.drawn.entry(motif).or_insert_with_key(|motif| {
                let sprite = draw(motif);
                self.new_rows += sprite.rows.len() + 1;
                Rc::new(sprite)
            });
            let sprite = Rc::clone(sprite);
            Placed { x, y, sprite }
        };
        let placed: Vec<_> = stamps.into_iter().map(place).collect();
        let changed = missing(&self.shown, &placed).chain(missing(&placed, &self.shown));
        let changed = changed
            .filter_map(|stamp| stamp.area().overlap(bounds))
            .collect();
        self.shown = placed;
        changed
    }
}

/// The stamps that `others` lacks. Most keep their place in the list, which spares the search.
fn missing<'a, T: PartialEq>(stamps: &'a [T], others: &'a [T]) -> impl Iterator<Item = &'a T> {
    let is_missing = |&(i, stamp): &(usize, &T)| {
        others.get(i) != Some(stamp) && !others.iter().rev().any(|other| other == stamp)
    };
    let numbered = stamps.iter().enumerate();
    numbered.filter(is_missing).map(|(_, stamp)| stamp)
}
