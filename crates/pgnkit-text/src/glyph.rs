//! A placed glyph, and the plain path segments of an outline.

/// A glyph and its place on a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    /// The glyph's number in its font.
    pub id: u32,
    /// The distance from the line's left end.
    pub x: f32,
    /// The height above the baseline.
    pub y: f32,
    /// Where in `Line::text` the characters that it shows begin.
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
