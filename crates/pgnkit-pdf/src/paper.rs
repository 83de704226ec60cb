//! Paper sizes, and the part of a page that the layouts draw on.

use crate::{canvas::Rect, options::Paper};

/// Small paper is drawn on a larger canvas and scaled by this, which makes 10-point type 8.3.
const SMALL_SCALE: f32 = 0.83;

/// A page in the layouts' units, which on large paper are points.
pub(crate) struct Frame {
    pub(crate) width: f32,
    pub(crate) height: f32,
    /// Points to a unit.
    pub(crate) scale: f32,
    /// How many such pages lie side by side on a page of the PDF.
    pub(crate) per_leaf: usize,
    margin: f32,
}

impl Frame {
    pub(crate) fn new(paper: Paper, two_up: bool) -> Frame {
        let (width, height, scale, margin) = match (paper, two_up) {
            (Paper::A4, false) => (595.28, 841.89, 1.0, 44.0),
            (Paper::Letter, false) => (612.0, 792.0, 1.0, 44.0),
            (Paper::A4, true) => (420.945, 595.28, SMALL_SCALE, 32.0),
            (Paper::A5, true) => return Frame::new(Paper::A4, true),
            (Paper::A5, false) => (419.53, 595.28, SMALL_SCALE, 32.0),
            (Paper::Letter | Paper::HalfLetter, _) => (396.0, 612.0, SMALL_SCALE, 30.0),
        };
        Frame {
            width: width / scale,
            height: height / scale,
            scale,
            per_leaf: 1 + usize::from(two_up),
            margin,
        }
    }

    /// All that lies inside the margins.
    pub(crate) fn printable(&self) -> Rect {
        Rect {
            x: 0.0,
            y: 0.0,
            width: self.width,
            height: self.height,
        }
        .inset(self.margin, self.margin)
    }

    /// How far a book's page moves away from its spine. Odd page numbers are on the right.
    pub(crate) fn mirror_shift(&self, index: usize) -> f32 {
        let shift = (self.margin * 0.18).round();
        if index.is_multiple_of(2) {
            shift
        } else {
            -shift
        }
    }

    /// What is left between a running head and a page number.
    pub(crate) fn body(&self) -> Rect {
        let all = self.printable();
        Rect {
            y: all.y + 20.0,
            height: all.height - 32.0,
            ..all
        }
    }
}
