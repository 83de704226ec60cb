//! A diagram, and what stands around its board.

use pgnkit_board::Diagram;
use pgnkit_core::{
    Commands, Position,
    shakmaty::{Color, Role},
};

use crate::{Language, notation::figurine, tag_text::join};

/// A position as a book shows it.
#[derive(Clone)]
pub struct Figure {
    /// The board.
    pub diagram: Box<Diagram>,
    /// The side to move.
    pub turn: Color,
    /// The pieces in hand, in Crazyhouse, as a line of text. Otherwise it is empty.
    pub pockets: String,
}

impl Figure {
    /// A figure with nothing pointed out.
    pub fn new(position: &Position, bottom: Color, words: &Language) -> Figure {
        let mut diagram = Box::new(Diagram::new(position.board().clone(), bottom));
        diagram.arrows_under_pieces = true;
        Figure {
            diagram,
            turn: position.turn(),
            pockets: pockets(position, words),
        }
    }

    /// Adds the arrows and marked squares of a comment.
    pub fn marked(mut self, commands: &Commands<'_>) -> Figure {
        self.diagram.annotate(commands);
        self
    }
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
