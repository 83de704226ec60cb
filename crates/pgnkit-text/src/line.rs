//! A shaped line of text, and its outline.

use crate::{Face, Glyph, Segment};

/// One line of shaped text. Lengths are in ems: multiply them by the font size.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// What is shown, in reading order: control characters are spaces, and a cut ends in `…`.
    pub text: String,
    /// The distance from the start of the line to its end.
    pub width: f32,
    /// The glyphs from left to right, grouped by font.
    pub runs: Vec<Run>,
}

/// Neighbouring glyphs of one font, script and direction.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// The font that the glyphs are from.
    pub face: Face,
    /// The bytes of [`Line::text`] that the run shows.
    pub text: std::ops::Range<usize>,
    /// Whether it is read from right to left.
    pub is_rtl: bool,
    /// The glyphs from left to right.
    pub glyphs: Vec<Glyph>,
}

impl Line {
    /// The outline at a font size, with y pointing down and the baseline starting at `origin`.
    pub fn outline(&self, size: f32, origin: [f32; 2]) -> Vec<Segment> {
        let mut path = Vec::new();
        for run in &self.runs {
            for glyph in &run.glyphs {
                let place = |[x, y]: [f32; 2]| {
                    [
                        origin[0] + (glyph.x + x) * size,
                        origin[1] - (glyph.y + y) * size,
                    ]
                };
                path.extend(
                    run.face
                        .outline(glyph.id)
                        .into_iter()
                        .map(|segment| segment.map(place)),
                );
            }
        }
        path
    }
}
