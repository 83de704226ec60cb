//! Drawings that recur: the board, pieces, arrows and printed forms. The file holds each once.

use std::collections::{BTreeMap, HashMap};

use pgnkit_board::{
    Diagram, Motif, PieceSet, Rgb, Shape, Style as BoardStyle, Theme,
    kurbo::{self, BezPath, PathEl, QuadBez},
};
use pgnkit_core::shakmaty::{Color as Side, File, Rank};
use pgnkit_text::Segment;
use printpdf::{
    Color, CurTransMat, ExtendedGraphicsState, ExtendedGraphicsStateId, FormXObject, Greyscale,
    Line, LineCapStyle, LineJoinStyle, LinePoint, Op, PaintMode, PdfResources, Point, Polygon,
    PolygonRing, Pt, Rect, WindingOrder, XObject, XObjectId, XObjectTransform,
};

use crate::setter::{Setter, Style};

/// The width of the board in its own units, which have y pointing down.
pub(super) const BOARD: f32 = 720.0;
const SQUARE: f32 = BOARD / 8.0;
const STYLE: BoardStyle = BoardStyle {
    size: BOARD as i32,
    theme: Theme::PRINT,
    pieces: PieceSet::Cburnett,
    coordinates: false,
};
const COORDINATE: Style = Style::regular(36.0);

pub(super) struct Art<'a> {
    setter: &'a mut Setter,
    forms: BTreeMap<XObjectId, XObject>,
    motifs: HashMap<Motif, XObjectId>,
    opacities: BTreeMap<ExtendedGraphicsStateId, ExtendedGraphicsState>,
}

impl<'a> Art<'a> {
    pub(super) fn new(setter: &'a mut Setter) -> Art<'a> {
        Art {
            setter,
            forms: BTreeMap::new(),
            motifs: HashMap::new(),
            opacities: BTreeMap::new(),
        }
    }

    pub(super) fn has(&self, id: &XObjectId) -> bool {
        self.forms.contains_key(id)
    }

    /// Keeps a drawing that lies within `reach` of its origin.
    pub(super) fn define(&mut self, id: XObjectId, reach: f32, ops: Vec<Op>) {
        let bounds = Rect::from_xywh(Pt(-reach), Pt(-reach), Pt(2.0 * reach), Pt(2.0 * reach));
        self.forms
            .insert(id, XObject::Form(FormXObject::new(bounds, ops)));
    }

    /// Draws a diagram in the board's own units.
    pub(super) fn diagram(&mut self, diagram: &Diagram, ops: &mut Vec<Op>) {
        let board = XObjectId(format!("board-{}", diagram.bottom));
        if !self.has(&board) {
            let drawing = self.empty_board(diagram);
            self.define(board.clone(), BOARD + SQUARE, drawing);
        }
        ops.push(place(board, 0.0, 0.0, 1.0));
        for stamp in diagram.contents(&STYLE) {
            ops.push(place(
                self.motif(stamp.motif),
                stamp.x as f32,
                stamp.y as f32,
                1.0,
            ));
        }
    }

    pub(super) fn add_to(self, resources: &mut PdfResources) {
        resources.xobjects.map = self.forms;
        resources.extgstates.map = self.opacities;
    }

    fn motif(&mut self, motif: Motif) -> XObjectId {
        if let Some(id) = self.motifs.get(&motif) {
            return id.clone();
        }
        let mut ops = vec![
            Op::SetLineCapStyle {
                cap: LineCapStyle::Round,
            },
            Op::SetLineJoinStyle {
                join: LineJoinStyle::Round,
            },
        ];
        motif
            .shapes()
            .iter()
            .for_each(|shape| self.shape(shape, &mut ops));
        let id = XObjectId(format!("m{}", self.motifs.len()));
        self.define(id.clone(), BOARD, ops);
        self.motifs.insert(motif, id.clone());
        id
    }

    /// The squares, a frame and the coordinates. These are outlines, to keep them out of copied text.
    fn empty_board(&mut self, diagram: &Diagram) -> Vec<Op> {
        let mut ops = Vec::new();
        for stamp in diagram.squares(&STYLE) {
            for mut shape in stamp
                .motif
                .shapes()
                .into_iter()
                .filter(|shape| shape.fill != Some(Rgb::WHITE))
            {
                shape.path.apply_affine(kurbo::Affine::translate((
                    f64::from(stamp.x),
                    f64::from(stamp.y),
                )));
                self.shape(&shape, &mut ops);
            }
        }
        ops.push(Op::SetFillColor { col: grey(0.25) });
        for (index, (file, rank)) in File::ALL.into_iter().zip(Rank::ALL).enumerate() {
            let along = (index as f32 + 0.5) * SQUARE;
            let along = if diagram.bottom == Side::White {
                along
            } else {
                BOARD - along
            };
            for (name, x, baseline) in [
                (file.char(), along, BOARD + 40.0),
                (rank.char(), -27.0, BOARD - along + 12.0),
            ] {
                let label = self.setter.label(&name.to_string(), COORDINATE);
                ops.push(filled(
                    label
                        .word
                        .line
                        .outline(label.size, [x - label.width() / 2.0, baseline]),
                ));
            }
        }
        let frame = Rect::from_xywh(Pt(-1.5), Pt(-1.5), Pt(BOARD + 3.0), Pt(BOARD + 3.0));
        ops.extend([
            Op::SetOutlineColor { col: grey(0.0) },
            Op::SetOutlineThickness { pt: Pt(4.0) },
        ]);
        ops.push(Op::DrawRectangle {
            rectangle: Rect {
                mode: Some(PaintMode::Stroke),
                ..frame
            },
        });
        ops
    }

    fn shape(&mut self, shape: &Shape, ops: &mut Vec<Op>) {
        if shape.opacity < u8::MAX {
            let (gs, alpha) = (
                ExtendedGraphicsStateId(format!("a{}", shape.opacity)),
                f32::from(shape.opacity) / 255.0,
            );
            let state = ExtendedGraphicsState::default()
                .with_current_fill_alpha(alpha)
                .with_current_stroke_alpha(alpha);
            self.opacities.insert(gs.clone(), state);
            ops.extend([Op::SaveGraphicsState, Op::LoadGraphicsState { gs }]);
        }
        let contours = contours(&shape.path);
        if let Some(fill) = shape.fill {
            ops.extend([
                Op::SetFillColor { col: color(fill) },
                polygon(contours.clone()),
            ]);
        }
        if let Some(stroke) = shape.stroke {
            ops.push(Op::SetOutlineColor {
                col: color(stroke.color),
            });
            ops.push(Op::SetOutlineThickness {
                pt: Pt(stroke.width as f32),
            });
            ops.extend(contours.into_iter().map(|line| Op::DrawLine { line }));
        }
        if shape.opacity < u8::MAX {
            ops.push(Op::RestoreGraphicsState);
        }
    }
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
fn color(Rgb(channels): Rgb) -> Color {
    let [red, green, blue] =
        channels.map(|channel| super::paint::round(f32::from(channel) / 255.0));
    if red == green && green == blue {
        grey(red)
    } else {
        Color::Rgb(printpdf::Rgb::new(red, green, blue, None))
    }
}

fn polygon(contours: Vec<Line>) -> Op {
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

fn contours(path: &BezPath) -> Vec<Line> {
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
