//! Drawings that recur: the board, pieces, arrows and printed forms. The file holds each once.

use std::collections::{BTreeMap, HashMap};

use pgnkit_board::{Diagram, Motif, PieceSet, Rgb, Shape, Stamp, Style as BoardStyle, Theme};
use pgnkit_book::Logo;
use pgnkit_core::shakmaty::{Board, Color as Side, File, Rank};
use printpdf::{
    ExtendedGraphicsState, ExtendedGraphicsStateId, FormXObject, LineCapStyle, LineJoinStyle, Op,
    PaintMode, PdfResources, Pt, RawImage, RawImageData, RawImageFormat, Rect, XObject, XObjectId,
};

use super::ops::{color, contours, filled, grey, place, polygon};
use crate::{label::Style, shaper::Shaper};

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

pub(super) struct Art {
    shaper: Shaper,
    forms: BTreeMap<XObjectId, XObject>,
    motifs: HashMap<Motif, XObjectId>,
    opacities: BTreeMap<ExtendedGraphicsStateId, ExtendedGraphicsState>,
}

impl Art {
    pub(super) fn new(shaper: Shaper) -> Art {
        Art {
            shaper,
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
        for stamp in diagram
            .last_move_marks(&STYLE)
            .chain(diagram.contents(&STYLE))
        {
            ops.push(place(
                self.motif(stamp.motif),
                stamp.x as f32,
                stamp.y as f32,
                1.0,
            ));
        }
    }

    /// Draws what does not recur, such as a graph, so the file keeps no form of it.
    pub(super) fn stamps(&mut self, stamps: &[Stamp], ops: &mut Vec<Op>) {
        ops.push(Op::SetLineJoinStyle {
            join: LineJoinStyle::Round,
        });
        for shape in stamps.iter().flat_map(Stamp::shapes) {
            self.shape(&shape, ops);
        }
    }

    pub(super) fn logo(&mut self, Logo(picture): &Logo) -> XObjectId {
        let id = XObjectId("logo".into());
        self.forms.entry(id.clone()).or_insert_with(|| {
            XObject::Image(RawImage {
                pixels: RawImageData::U8(picture.to_vec()),
                width: picture.width() as usize,
                height: picture.height() as usize,
                data_format: RawImageFormat::RGB8,
                tag: Vec::new(),
            })
        });
        id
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
        let empty = Diagram::new(Board::empty(), diagram.bottom);
        let shapes = empty.squares(&STYLE).flat_map(|stamp| stamp.shapes());
        for shape in shapes.filter(|shape| shape.fill != Some(Rgb::WHITE)) {
            self.shape(&shape, &mut ops);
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
                let label = self.shaper.label(&name.to_string(), COORDINATE);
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
