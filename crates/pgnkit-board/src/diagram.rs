//! The board itself: squares, coordinates, pieces, arrows and marked squares.

use std::cmp::Reverse;

use kurbo::Vec2;
use pgnkit_core::{
    Arrow, Commands, Highlight, MarkColor,
    shakmaty::{Bitboard, Board, Color, File, Piece, Rank, Square},
};

use crate::{
    Label, Motif, PieceSet, Rgb, Stamp, Theme,
    colors::{self, CHECK, SLATE},
    rect::Rect,
};

/// Coordinates are left out on smaller squares, where they could not be read.
const SMALLEST_LABELLED_SQUARE: i32 = 20;

/// How every diagram of one run looks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The width of the board. Unless it is a multiple of 8, squares differ by a pixel.
    pub size: i32,
    /// The colours.
    pub theme: Theme,
    /// The pieces.
    pub pieces: PieceSet,
    /// Whether files and ranks are named, in the corners of the outer squares.
    pub coordinates: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            size: 720,
            theme: Theme::BROWN,
            pieces: PieceSet::default(),
            coordinates: true,
        }
    }
}

impl Style {
    /// The width of a square, or of the narrower ones where they differ.
    pub(crate) fn square(&self) -> i32 {
        self.size / 8
    }

    /// Where a column or row starts. Squares meet on whole pixels, so their edges are sharp.
    fn edge(&self, line: i32) -> i32 {
        (line * self.size + 4) / 8
    }

    pub(crate) fn piece(&self, piece: Piece) -> Motif {
        Motif::Piece {
            set: self.pieces,
            piece,
            size: self.square(),
        }
    }
}

/// A position, and what is pointed out on it.
#[derive(Clone, Debug)]
pub struct Diagram {
    /// The pieces.
    pub board: Board,
    /// Whose side of the board is at the bottom.
    pub bottom: Color,
    /// The squares that the last move touched.
    pub last_move: Bitboard,
    /// The square of a king in check.
    pub check: Option<Square>,
    /// Whether arrows pass under the pieces and stop short of them, so that none is hidden in print.
    /// Their colours can then be told apart in grey.
    pub arrows_under_pieces: bool,
    arrows: Vec<Arrow>,
    marks: Vec<Highlight>,
}

impl Diagram {
    /// A diagram with nothing pointed out.
    pub fn new(board: Board, bottom: Color) -> Self {
        Self {
            board,
            bottom,
            last_move: Bitboard::EMPTY,
            check: None,
            arrows_under_pieces: false,
            arrows: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// Adds the arrows and marked squares of a move's comments. One that is given twice is drawn
    /// once, and an arrow that goes nowhere marks its square.
    pub fn annotate(&mut self, commands: &Commands<'_>) {
        self.point_out(&commands.arrows, &commands.highlights);
    }

    /// The same for any arrows and marks. Of two in one place, the first stays.
    pub fn point_out(&mut self, arrows: &[Arrow], marks: &[Highlight]) {
        self.marks.extend(marks);
        for &arrow in arrows {
            if arrow.from == arrow.to {
                self.marks.push(Highlight {
                    square: arrow.to,
                    color: arrow.color,
                });
            } else {
                self.arrows.push(arrow);
            }
        }
        self.marks.sort_by_key(|mark| mark.square);
        self.marks.dedup_by_key(|mark| mark.square);
        // Short arrows go on top, where a long one on the same line cannot hide them.
        self.arrows
            .sort_by_key(|arrow| (Reverse(arrow.from.distance(arrow.to)), arrow.from, arrow.to));
        self.arrows.dedup_by_key(|arrow| (arrow.from, arrow.to));
    }

    /// The whole diagram, back to front: [`Self::squares`], then [`Self::contents`].
    pub fn stamps(&self, style: &Style) -> Vec<Stamp> {
        self.squares(style).chain(self.contents(style)).collect()
    }

    /// The 64 squares, and the coordinates on them.
    pub fn squares(&self, style: &Style) -> impl Iterator<Item = Stamp> {
        let labelled = style.coordinates && style.square() >= SMALLEST_LABELLED_SQUARE;
        let blocks = Square::ALL
            .into_iter()
            .map(|square| self.block(square, style));
        blocks.chain(
            labelled
                .then(|| self.coordinates(style))
                .into_iter()
                .flatten(),
        )
    }

    /// The squares of the last move, to lay on an empty board in print. A frame keeps them in sight
    /// on a photocopy.
    pub fn last_move_marks(&self, style: &Style) -> impl Iterator<Item = Stamp> {
        self.last_move.into_iter().flat_map(move |square| {
            let ((x, y), size) = (self.corner(square, style), style.square());
            let frame = Rect::new(x, y, size, size).outline((size / 28).max(1), SLATE);
            [self.block(square, style)].into_iter().chain(frame)
        })
    }

    /// What lies on the squares: rings, then pieces and arrows.
    pub fn contents(&self, style: &Style) -> impl Iterator<Item = Stamp> {
        let put = |motif: Motif, square| {
            let (x, y) = self.corner(square, style);
            motif.at(x, y)
        };
        let size = style.square();
        let rings = self.marks.iter().map(move |mark| {
            put(
                Motif::Ring {
                    size,
                    color: self.ink(mark.color),
                },
                mark.square,
            )
        });
        let pieces = self
            .board
            .iter()
            .map(move |(square, piece)| put(style.piece(piece), square));
        let arrows = move |under: bool| {
            let layer = self.arrows.iter();
            layer
                .filter(move |_| under == self.arrows_under_pieces)
                .map(move |arrow| put(self.arrow(arrow, style), arrow.from))
        };
        rings.chain(arrows(true)).chain(pieces).chain(arrows(false))
    }

    fn ink(&self, color: MarkColor) -> Rgb {
        match self.arrows_under_pieces {
            true => colors::of_printed_mark(color),
            false => colors::of_mark(color),
        }
    }

    fn arrow(&self, arrow: &Arrow, style: &Style) -> Motif {
        let (from, to) = (self.corner(arrow.from, style), self.corner(arrow.to, style));
        let mut span = Vec2::new((to.0 - from.0).into(), (to.1 - from.1).into());
        if self.arrows_under_pieces && self.board.occupied().contains(arrow.to) {
            // The piece would hide the head. Between neighbours the whole arrow is little more.
            let is_short = arrow.from.distance(arrow.to) == 1 && span.x * span.y == 0.0;
            let squares = if is_short { 0.2 } else { 0.3 };
            span -= span * (squares * f64::from(style.square()) / span.length());
        }
        Motif::Arrow {
            dx: span.x.round() as i32,
            dy: span.y.round() as i32,
            size: style.square(),
            color: self.ink(arrow.color),
        }
    }

    /// The top left of a square.
    pub(crate) fn corner(&self, square: Square, style: &Style) -> (i32, i32) {
        let (column, row) = self.cell(square);
        (style.edge(column), style.edge(row))
    }

    fn cell(&self, square: Square) -> (i32, i32) {
        let seen = self
            .bottom
            .fold_wb(square.flip_vertical(), square.flip_horizontal());
        (seen.file().into(), seen.rank().into())
    }

    fn block(&self, square: Square, style: &Style) -> Stamp {
        let (column, row) = self.cell(square);
        let (x, y) = self.corner(square, style);
        let (width, height) = (style.edge(column + 1) - x, style.edge(row + 1) - y);
        Motif::rectangle(width, height, self.color(square, &style.theme)).at(x, y)
    }

    fn color(&self, square: Square, theme: &Theme) -> Rgb {
        let plain = if square.is_light() {
            theme.light
        } else {
            theme.dark
        };
        if self.check == Some(square) {
            CHECK
        } else if self.last_move.contains(square) {
            theme.tinted(plain)
        } else {
            plain
        }
    }

    /// Ranks go top left and files bottom left, the corners that pieces leave free.
    fn coordinates(&self, style: &Style) -> impl Iterator<Item = Stamp> {
        // Small boards give their coordinates a larger share, to keep them legible.
        let size = (style.square() * 23 / 100).max((style.square() / 4).clamp(7, 11));
        let inset = (style.square() / 28).max(1);
        let label = move |square: Square, names: &'static str, index: usize| {
            let color = style
                .theme
                .coordinate(square.is_light() && self.check != Some(square));
            Motif::Label(Label::new(&names[index..=index], size, color).bold())
        };
        let ranks = Rank::ALL.into_iter().map(move |rank| {
            let square = Square::from_coords(self.bottom.fold_wb(File::A, File::H), rank);
            let y = self.corner(square, style).1 + inset + size * 5 / 6;
            label(square, "12345678", rank.into()).at(inset, y)
        });
        let files = File::ALL.into_iter().map(move |file| {
            let square = Square::from_coords(file, self.bottom.backrank());
            let x = self.corner(square, style).0 + inset;
            label(square, "abcdefgh", file.into()).at(x, style.size - (size + 3) / 4)
        });
        ranks.chain(files)
    }
}
