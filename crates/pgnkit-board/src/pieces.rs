//! The piece sets, read on first use from the sheets in `art/`.
//!
//! A sheet holds a group for each piece, named by its FEN letter, of plain paths on a 45-unit square.

use std::sync::LazyLock;

use kurbo::{Affine, BezPath};
use pgnkit_core::shakmaty::{ByColor, ByRole, Piece};
use roxmltree::{Document, Node};

use crate::{Shape, Stroke};

type Sheet = ByColor<ByRole<Vec<Shape>>>;

const SHEET_SQUARE: f64 = 45.0;

static CBURNETT: LazyLock<Sheet> =
    LazyLock::new(|| read_sheet(include_str!("../art/cburnett.svg")));
static NOTO: LazyLock<Sheet> = LazyLock::new(|| read_sheet(include_str!("../art/noto.svg")));

/// A design for the twelve pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum PieceSet {
    /// The pieces of Lichess and Wikipedia
    #[default]
    Cburnett,
    /// The pieces of a printed book
    Noto,
}

impl PieceSet {
    /// The drawing of `piece`, back to front, on a square that is `size` wide.
    pub fn shapes(self, piece: Piece, size: f64) -> Vec<Shape> {
        let sheet: &Sheet = match self {
            Self::Cburnett => &CBURNETT,
            Self::Noto => &NOTO,
        };
        let scale = size / SHEET_SQUARE;
        let mut shapes = sheet[piece.color][piece.role].clone();
        for shape in &mut shapes {
            shape.path.apply_affine(Affine::scale(scale));
            if let Some(stroke) = &mut shape.stroke {
                stroke.width *= scale;
            }
        }
        shapes
    }
}

fn read_sheet(svg: &str) -> Sheet {
    let document = Document::parse(svg).expect("a built-in sheet is XML");
    let mut sheet = Sheet::default();
    for group in document.root_element().children().filter(Node::is_element) {
        let piece = group
            .attribute("id")
            .and_then(|id| Piece::from_char(id.parse().ok()?));
        let piece = piece.expect("a group is named by a FEN letter");
        let paths = group.children().filter(Node::is_element);
        sheet[piece.color][piece.role] = paths.map(read_path).collect();
    }
    sheet
}

fn read_path(node: Node) -> Shape {
    let color = |name| node.attribute(name)?.parse().ok();
    let width = node
        .attribute("stroke-width")
        .and_then(|width| width.parse().ok());
    let path = node
        .attribute("d")
        .and_then(|data| BezPath::from_svg(data).ok());
    Shape {
        path: path.expect("a built-in path has data"),
        fill: color("fill"),
        stroke: color("stroke")
            .zip(width)
            .map(|(color, width)| Stroke { color, width }),
        opacity: u8::MAX,
    }
}
