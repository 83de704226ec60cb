//! A diagram on the page, and what stands around its board.

use pgnkit_board::Diagram;
use pgnkit_core::{
    Commands, Position,
    shakmaty::{Color, Role},
};

use crate::{
    canvas::{Canvas, Ink, Rect},
    label::{BLACK, Style},
    language::Language,
    notation::figurine,
    shaper::Shaper,
    tag_text::join,
};

/// The room for coordinates and the mark of the side to move, as a share of the board's size.
pub(crate) const BORDER: f32 = 0.075;
const POCKETS_HEIGHT: f32 = 13.0;

#[derive(Clone)]
pub(crate) struct Figure {
    diagram: Box<Diagram>,
    pub(crate) turn: Color,
    /// The pieces in hand, in Crazyhouse.
    pockets: String,
}

impl Figure {
    pub(crate) fn new(position: &Position, bottom: Color, words: &Language) -> Figure {
        let mut diagram = Box::new(Diagram::new(position.board().clone(), bottom));
        diagram.arrows_under_pieces = true;
        Figure {
            diagram,
            turn: position.turn(),
            pockets: pockets(position, words),
        }
    }

    /// Adds the arrows and marked squares of a comment.
    pub(crate) fn marked(mut self, commands: &Commands<'_>) -> Figure {
        self.diagram.annotate(commands);
        self
    }

    /// The height of the figure when its board is `size` wide.
    pub(crate) fn height(&self, size: f32) -> f32 {
        size * (1.0 + BORDER)
            + if self.pockets.is_empty() {
                0.0
            } else {
                POCKETS_HEIGHT
            }
    }

    /// The largest board with which the figure fits in an area.
    pub(crate) fn size_within(&self, area: Rect) -> f32 {
        let by_height = (area.height - self.height(0.0)) / (1.0 + BORDER);
        by_height.min(area.width / (1.0 + 2.0 * BORDER)).floor()
    }

    /// Draws the figure with the board's top left corner at `x`, `y`.
    pub(crate) fn draw(self, shaper: &mut Shaper, canvas: &mut Canvas, x: f32, y: f32, size: f32) {
        if !self.pockets.is_empty() {
            let pockets = shaper.shrunk(&self.pockets, Style::regular(9.0), size);
            canvas.text_centred(x + size / 2.0, y + self.height(size) - 3.0, pockets);
        }
        let side = size * 0.042;
        let top = if self.turn == self.diagram.bottom {
            y + size - side
        } else {
            y
        };
        let mark = Rect {
            x: x + size * (1.0 + BORDER) - side - 1.0,
            y: top,
            width: side,
            height: side,
        };
        canvas.add(
            x,
            y,
            Ink::Board {
                diagram: self.diagram,
                size,
            },
        );
        side_mark(canvas, mark, self.turn);
    }
}

/// A white or a black square.
pub(crate) fn side_mark(canvas: &mut Canvas, square: Rect, side: Color) {
    if side.is_black() {
        canvas.fill(square, BLACK);
    }
    canvas.outline(square, 0.6);
}

fn pockets(position: &Position, words: &Language) -> String {
    let Some(pockets) = position.pockets() else {
        return String::new();
    };
    let pieces = Color::ALL
        .into_iter()
        .flat_map(|color| Role::ALL.map(|role| role.of(color)));
    let held: Vec<String> = pieces
        .map(|piece| match pockets[piece.color][piece.role] {
            0 => String::new(),
            1 => figurine(piece).into(),
            count => format!("{}×{count}", figurine(piece)),
        })
        .collect();
    let held = join(" ", held.iter().map(String::as_str));
    if held.is_empty() {
        held
    } else {
        words.in_hand.with(&[&held])
    }
}
