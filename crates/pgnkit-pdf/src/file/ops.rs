//! Makes single operations of printpdf's from plain numbers and paths.

use pgnkit_board::{
    Rgb,
    kurbo::{self, BezPath, PathEl, QuadBez},
};
use pgnkit_text::Segment;
use printpdf::{
    Color, CurTransMat, Greyscale, Line, LinePoint, Op, PaintMode, Point, Polygon, PolygonRing, Pt,
    WindingOrder, XObjectId, XObjectTransform,
};

/// Hundredths of a point are finer than any printer, and short to write.
pub(super) fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

pub(super) fn place(id: XObjectId, x: f32, y: f32, scale: f32) -> Op {
    let transform = XObjectTransform {
        translate_x: Some(Pt(x)),
        translate_y: Some(Pt(y)),
        scale_x: Some(scale),
        scale_y: Some(scale),
        no_auto_scale: true,
        ..XObjectTransform::default()
    };
    Op::UseXobject { id, transform }
}

pub(super) fn transform(matrix: [f32; 6]) -> Op {
    Op::SetTransformationMatrix {
        matrix: CurTransMat::Raw(matrix),
    }
}

pub(super) fn grey(level: f32) -> Color {
    Color::Greyscale(Greyscale::new(level, None))
}

/// Fills the outline of some glyphs.
pub(super) fn filled(outline: impl IntoIterator<Item = Segment>) -> Op {
    let point = |[x, y]: [f32; 2]| kurbo::Point::new(x.into(), y.into());
    let elements = outline.into_iter().map(|segment| match segment {
        Segment::Move(to) => PathEl::MoveTo(point(to)),
        Segment::Line(to) => PathEl::LineTo(point(to)),
        Segment::Quad(control, to) => PathEl::QuadTo(point(control), point(to)),
        Segment::Cubic(first, second, to) => {
            PathEl::CurveTo(point(first), point(second), point(to))
        }
        Segment::Close => PathEl::ClosePath,
    });
    polygon(contours(&elements.collect()))
}

/// Greys are given as such, so that a colour printer uses only its black ink for them.
pub(super) fn color(Rgb(channels): Rgb) -> Color {
    let [red, green, blue] = channels.map(|channel| round(f32::from(channel) / 255.0));
    if red == green && green == blue {
        grey(red)
    } else {
        Color::Rgb(printpdf::Rgb::new(red, green, blue, None))
    }
}

pub(super) fn polygon(contours: Vec<Line>) -> Op {
    let rings = contours
        .into_iter()
        .map(|line| PolygonRing {
            points: line.points,
        })
        .collect();
    Op::DrawPolygon {
        polygon: Polygon {
            rings,
            mode: PaintMode::Fill,
            winding_order: WindingOrder::NonZero,
        },
    }
}

pub(super) fn contours(path: &BezPath) -> Vec<Line> {
    let tenths = |length: f64| Pt((length * 10.0).round() as f32 / 10.0);
    let point = |at: kurbo::Point, bezier| LinePoint {
        p: Point {
            x: tenths(at.x),
            y: tenths(at.y),
        },
        bezier,
    };
    let mut lines: Vec<Line> = Vec::new();
    let mut pen = kurbo::Point::ZERO;
    for &element in path.elements() {
        match (element, lines.last_mut()) {
            (PathEl::MoveTo(to), _) => lines.push(Line {
                points: vec![point(to, false)],
                is_closed: false,
            }),
            (PathEl::LineTo(to), Some(line)) => line.points.push(point(to, false)),
            (PathEl::QuadTo(control, to), Some(line)) => {
                let cubic = QuadBez::new(pen, control, to).raise();
                line.points.extend([
                    point(cubic.p1, true),
                    point(cubic.p2, true),
                    point(to, false),
                ]);
            }
            (PathEl::CurveTo(first, second, to), Some(line)) => {
                line.points
                    .extend([point(first, true), point(second, true), point(to, false)]);
            }
            (PathEl::ClosePath, Some(line)) => line.is_closed = true,
            (_, None) => {}
        }
        pen = element.end_point().unwrap_or(pen);
    }
    lines
}
