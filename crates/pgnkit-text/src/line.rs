//! A shaped line of text, and its outline as plain path segments.

use crate::Face;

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

/// A glyph and its place on a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    /// The glyph's number in its font.
    pub id: u32,
    /// The distance from the line's left end.
    pub x: f32,
    /// The height above the baseline.
    pub y: f32,
    /// Where in [`Line::text`] the characters that it shows begin.
    pub cluster: usize,
}

/// A step of an outline, which is filled by the non-zero winding rule. Points are `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Starts a contour.
    Move([f32; 2]),
    /// A straight line.
    Line([f32; 2]),
    /// A quadratic curve: its control point and its end.
    Quad([f32; 2], [f32; 2]),
    /// A cubic curve: its two control points and its end.
    Cubic([f32; 2], [f32; 2], [f32; 2]),
    /// Ends a contour.
    Close,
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

impl Segment {
    /// The same step with each point moved.
    pub fn map(self, place: impl Fn([f32; 2]) -> [f32; 2]) -> Segment {
        match self {
            Segment::Move(to) => Segment::Move(place(to)),
            Segment::Line(to) => Segment::Line(place(to)),
            Segment::Quad(control, to) => Segment::Quad(place(control), place(to)),
            Segment::Cubic(first, second, to) => {
                Segment::Cubic(place(first), place(second), place(to))
            }
            Segment::Close => Segment::Close,
        }
    }
}
