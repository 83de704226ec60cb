//! A rectangle of a layout, and the plain things that are drawn to fit one.

use crate::{Motif, Rgb, Stamp};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    pub(crate) fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub(crate) fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Cuts off the top `height` pixels and gives them. Nothing is cut for a height of 0.
    pub(crate) fn take(&mut self, height: i32) -> Option<Self> {
        let taken = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        (height > 0).then_some(taken)
    }

    pub(crate) fn inset(self, by: i32) -> Self {
        let [width, height] = [self.width, self.height].map(|side| (side - 2 * by).max(0));
        Self::new(self.x + by, self.y + by, width, height)
    }

    pub(crate) fn filled(self, color: Rgb) -> Stamp {
        self.rounded(0, color)
    }

    pub(crate) fn rounded(self, radius: i32, color: Rgb) -> Stamp {
        let Self {
            x,
            y,
            width,
            height,
        } = self;
        Motif::Block {
            width,
            height,
            radius,
            color,
        }
        .at(x, y)
    }

    /// Lines just inside the edges: the top, the bottom, the left and the right.
    pub(crate) fn outline(self, line: i32, color: Rgb) -> [Stamp; 4] {
        let Self {
            x,
            y,
            width,
            height,
        } = self;
        [
            Self::new(x, y, width, line),
            Self::new(x, y + height - line, width, line),
            Self::new(x, y, line, height),
            Self::new(x + width - line, y, line, height),
        ]
        .map(|side| side.filled(color))
    }
}
