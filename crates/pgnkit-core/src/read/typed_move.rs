//! Moves that a user or a program gives outside any file.

use shakmaty::{Color, Move};

use super::{
    explain,
    spelling::Spelling,
    words::{MoveNumber, Word, Words},
};
use crate::{Letters, Mistake, Position, diagnostic::shortened};

pub(crate) struct TypedMove<'a> {
    number: Option<MoveNumber>,
    spelling: Spelling<'a>,
}

impl<'a> TypedMove<'a> {
    /// The moves in the text, which may also have numbers, signs and a result.
    pub(crate) fn list(text: &'a str) -> Result<Vec<TypedMove<'a>>, Mistake> {
        let passages = [text];
        let (mut words, mut moves, mut number) = (Words::new(&passages), Vec::new(), None);
        while let Some(word) = words.next_in_play() {
            match word {
                Word::Number(_) => number = words.number(),
                Word::Move(spelling) => moves.push(TypedMove {
                    number: number.take(),
                    spelling: *spelling,
                }),
                Word::Result(_) if words.clone().next_in_play().is_none() => {}
                _ => {
                    let message = format!("\"{}\" is not a move", shortened(words.written()));
                    return Err(Mistake::new(message, "write moves such as Nf3 or g1f3"));
                }
            }
        }
        Ok(moves)
    }

    /// The one legal move meant; `None` for a null move.
    pub(crate) fn resolve(
        &self,
        position: &Position,
        letters: Letters,
    ) -> Result<Option<Move>, Mistake> {
        let spelling = &self.spelling;
        (spelling.resolve(position, letters))
            .map_err(|miss| explain::bad_move(spelling, miss, position, letters))
    }

    /// Whether it names this move from this position, and by its number if it has one.
    pub(crate) fn is(&self, played: Option<Move>, position: &Position) -> bool {
        let is_due = |typed: MoveNumber| {
            typed.number == position.move_number()
                && (typed.side != Some(Color::Black) || position.turn().is_black())
        };
        let meant = self.spelling.resolve(position, Letters::ENGLISH);
        self.number.is_none_or(is_due) && meant.is_ok_and(|meant| meant == played)
    }
}
