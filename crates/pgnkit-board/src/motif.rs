//! The things that a picture is made of, and their outlines.

use std::{borrow::Cow, sync::Arc};

use kurbo::{Affine, BezPath, Circle, Rect, Shape as _, Vec2};
use pgnkit_core::shakmaty::Piece;

use crate::{PieceSet, Rgb, Shape, Stroke};

/// How much an arrow or a ring hides of what is under it.
pub(crate) const MARK_OPACITY: u8 = 204;

/// Paler than a dark square in grey, so it is drawn with an outline.
pub(crate) const PRINTED_YELLOW: Rgb = Rgb::hex(0xffec66);

/// The height of a capital or a digit in the built-in font, in ems.
pub(crate) const CAP_HEIGHT: f64 = 0.729;

/// The corners of a polygon are placed to this fraction of a pixel.
pub(crate) const SUBPIXELS: i32 = 16;

/// How far a curve may stray from a true circle, in pixels.
const TOLERANCE: f64 = 0.05;

/// A motif at a place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    /// From the left edge of the picture to the motif's origin.
    pub x: i32,
    /// From the top edge of the picture to the motif's origin.
    pub y: i32,
    /// What is drawn there.
    pub motif: Motif,
}

/// Something that looks the same wherever it is drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Motif {
    /// A rectangle whose corners have this `radius`. The origin is its top left.
    Block {
        width: i32,
        height: i32,
        radius: i32,
        color: Rgb,
    },
    /// A piece on a square that is `size` wide. The origin is the square's top left.
    Piece {
        set: PieceSet,
        piece: Piece,
        size: i32,
    },
    /// The ring on a marked square that is `size` wide. The origin is the square's top left.
    Ring { size: i32, color: Rgb },
    /// An arrow from a square that is `size` wide to the one `dx`, `dy` pixels away. The origin is
    /// the first square's top left.
    Arrow {
        dx: i32,
        dy: i32,
        size: i32,
        color: Rgb,
    },
    /// An area whose `corners` are counted in sixteenths of a pixel from the origin, with a line of
    /// a colour and a width along its `edge`.
    Polygon {
        corners: Arc<[[i32; 2]]>,
        color: Rgb,
        edge: (Rgb, i32),
    },
    /// A line of text. The origin is on its baseline.
    Label(Label),
}

/// A line of text in a sans-serif face.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    /// The characters, in reading order.
    pub text: Cow<'static, str>,
    /// The font size.
    pub size: i32,
    /// Whether the face is bold.
    pub bold: bool,
    /// The colour of the letters.
    pub color: Rgb,
    /// Which part of the line is at the origin.
    pub align: Align,
}

/// Which part of a [`Label`] is at its origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    /// The left end.
    Left,
    /// The middle.
    Center,
    /// The right end.
    Right,
}

impl Motif {
    /// The motif's drawing, back to front, around its origin. A label has none: it needs fonts.
    pub fn shapes(&self) -> Vec<Shape> {
        match *self {
            Self::Block {
                width,
                height,
                radius,
                color,
            } => {
                let rect = Rect::new(0.0, 0.0, width.into(), height.into());
                let path = match radius {
                    0 => rect.to_path(TOLERANCE),
                    _ => rect.to_rounded_rect(f64::from(radius)).to_path(TOLERANCE),
                };
                vec![Shape::filled(path, color, u8::MAX)]
            }
            Self::Piece { set, piece, size } => set.shapes(piece, size.into()),
            Self::Ring { size, color } => {
                vec![mark(ring(size.into()), color, size)]
            }
            Self::Arrow {
                dx,
                dy,
                size,
                color,
            } => {
                let path = arrow(Vec2::new(dx.into(), dy.into()), size.into());
                vec![mark(path, color, size)]
            }
            Self::Polygon {
                ref corners,
                color,
                edge,
            } => vec![Shape {
                stroke: Some(Stroke {
                    color: edge.0,
                    width: edge.1.into(),
                }),
                ..Shape::filled(polygon(corners), color, u8::MAX)
            }],
            Self::Label(_) => Vec::new(),
        }
    }

    pub(crate) fn rectangle(width: i32, height: i32, color: Rgb) -> Self {
        Self::Block {
            width,
            height,
            radius: 0,
            color,
        }
    }

    pub(crate) fn at(self, x: i32, y: i32) -> Stamp {
        Stamp { x, y, motif: self }
    }
}

impl Stamp {
    /// The motif's drawing, where it lies in the picture.
    pub fn shapes(&self) -> Vec<Shape> {
        let (mut shapes, place) = (self.motif.shapes(), (f64::from(self.x), f64::from(self.y)));
        for shape in &mut shapes {
            shape.path.apply_affine(Affine::translate(place));
        }
        shapes
    }

    /// The same motif, where it lies in a picture of which its own origin is at `x`, `y`.
    pub(crate) fn moved(self, x: i32, y: i32) -> Self {
        self.motif.at(self.x + x, self.y + y)
    }
}

impl Label {
    pub(crate) fn new(text: impl Into<Cow<'static, str>>, size: i32, color: Rgb) -> Self {
        Self {
            text: text.into(),
            size: size.max(1),
            bold: false,
            color,
            align: Align::Left,
        }
    }

    pub(crate) fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Puts the label at `x`, with its capitals centred in the `height` pixels below `top`.
    pub(crate) fn within(self, x: i32, top: i32, height: i32) -> Stamp {
        let baseline = top + (height + self.cap_height()) / 2;
        Motif::Label(self).at(x, baseline)
    }

    pub(crate) fn cap_height(&self) -> i32 {
        (CAP_HEIGHT * f64::from(self.size)).round() as i32
    }
}

fn polygon(corners: &[[i32; 2]]) -> BezPath {
    let mut path = BezPath::new();
    for corner in corners {
        let [x, y] = corner.map(|at| f64::from(at) / f64::from(SUBPIXELS));
        match path.elements() {
            [] => path.move_to((x, y)),
            _ => path.line_to((x, y)),
        }
    }
    path.close_path();
    path
}

/// An arrow or a ring, on squares that are `size` wide.
fn mark(path: BezPath, color: Rgb, size: i32) -> Shape {
    let outline = Stroke {
        color: Rgb::BLACK,
        width: f64::from(size) / 48.0,
    };
    Shape {
        stroke: (color == PRINTED_YELLOW).then_some(outline),
        ..Shape::filled(path, color, MARK_OPACITY)
    }
}

fn ring(size: f64) -> BezPath {
    let circle = |radius| Circle::new((size / 2.0, size / 2.0), radius * size).to_path(TOLERANCE);
    let mut path = circle(0.485);
    path.extend(circle(0.41).reverse_subpaths());
    path
}

/// One outline, so that shaft and head do not darken each other. It starts away from the middle
/// of the first square, which keeps the piece there in sight.
fn arrow(span: Vec2, size: f64) -> BezPath {
    const TAIL: f64 = 0.3;
    const HALF_SHAFT: f64 = 0.085;
    const HALF_HEAD: f64 = 0.25;
    const HEAD_LENGTH: f64 = 0.38;

    let tip = span.length() / size - 0.06;
    let neck = tip - HEAD_LENGTH;
    let mut path = BezPath::new();
    path.move_to((TAIL, -HALF_SHAFT));
    path.line_to((neck, -HALF_SHAFT));
    path.line_to((neck, -HALF_HEAD));
    path.line_to((tip, 0.0));
    path.line_to((neck, HALF_HEAD));
    path.line_to((neck, HALF_SHAFT));
    path.line_to((TAIL, HALF_SHAFT));
    let bulge = TAIL - HALF_SHAFT * 4.0 / 3.0;
    path.curve_to(
        (bulge, HALF_SHAFT),
        (bulge, -HALF_SHAFT),
        (TAIL, -HALF_SHAFT),
    );
    path.close_path();

    // No sines: their last bits differ between platforms.
    let along = span * (size / span.length());
    Affine::new([along.x, along.y, -along.y, along.x, size / 2.0, size / 2.0]) * path
}
