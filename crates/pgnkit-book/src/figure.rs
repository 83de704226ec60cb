//! A diagram, and what stands around its board.

use pgnkit_board::Diagram;
use pgnkit_core::{
    Commands, Position,
    shakmaty::{Color, Role, Square},
};

use crate::{Edition, Language, notation::figurine, tag_text::join};

/// A position as a book shows it.
#[derive(Clone)]
pub struct Figure {
    /// The board.
    pub diagram: Box<Diagram>,
    /// The side to move.
    pub turn: Color,
    /// A line under the board, if it needs one: which position it is, or the pieces in hand.
    pub legend: String,
}

impl Figure {
    /// A figure with nothing pointed out.
    pub fn new(position: &Position, bottom: Color, words: &Language) -> Figure {
        let mut diagram = Box::new(Diagram::new(position.board().clone(), bottom));
        diagram.arrows_under_pieces = true;
        Figure {
            diagram,
            turn: position.turn(),
            legend: pockets(position, words),
        }
    }

    /// The position in words, as it is read out to a player who cannot see it.
    pub fn description(&self, edition: &Edition) -> String {
        let mut text = format!("{}.", edition.words.to_move(self.turn));
        for side in Color::ALL {
            text.extend([" ", edition.words.side(side), ":"]);
            for role in Role::ALL.into_iter().rev() {
                let squares = self.diagram.board.by_piece(role.of(side));
                // Turned over, the board gives its squares by file.
                for square in squares
                    .flip_diagonal()
                    .into_iter()
                    .map(Square::flip_diagonal)
                {
                    text.extend([" ", edition.speller.letter(role)]);
                    text.extend([square.file().char(), square.rank().char(), ',']);
                }
            }
            text.pop();
            text.push('.');
        }
        text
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
