//! Paper sizes, and the part of a page that the layouts draw on.

use crate::{
    Paper,
    canvas::{Canvas, Rect},
    setter::{Setter, Style},
};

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

    /// What is left between a running head and a page number.
    pub(crate) fn body(&self) -> Rect {
        let all = self.printable();
        Rect {
            y: all.y + 20.0,
            height: all.height - 32.0,
            ..all
        }
    }

    /// Prints a line of small type above the body.
    pub(crate) fn running_head(
        &self,
        setter: &mut Setter,
        canvas: &mut Canvas,
        left: &str,
        right: &str,
    ) {
        let (all, style) = (self.printable(), Style::italic(8.5).muted());
        let right = setter.clipped(right, style, all.width * 0.45);
        let left = setter.clipped(left, style, all.width - right.width() - 20.0);
        canvas.text(all.x, all.y + 2.0, left);
        canvas.text_ending(all.right(), all.y + 2.0, right);
    }

    pub(crate) fn page_number(&self, setter: &mut Setter, canvas: &mut Canvas, index: usize) {
        let number = setter.label(&(index + 1).to_string(), Style::regular(9.0));
        canvas.text_centred(self.width / 2.0, self.printable().bottom() + 8.0, number);
    }
}
