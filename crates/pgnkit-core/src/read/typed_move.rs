//! Moves that a user or a program gives outside any file.

use shakmaty::{Color, Move};

use super::{
    explain,
    words::{Word, Words},
};
use crate::{Letters, Mistake, Position, diagnostic::shortened, move_number::MoveNumber};

pub(crate) struct TypedMove<'a> {
    number: Option<MoveNumber>,
    text: &'a str,
}

impl<'a> TypedMove<'a> {
    /// The moves in the text, which may also have numbers, signs and a result.
    pub(crate) fn list(text: &'a str) -> Result<Vec<TypedMove<'a>>, Mistake> {
        let passages = [text];
        let (mut words, mut moves, mut number) = (Words::new(&passages), Vec::new(), None);
        while let Some(mut word) = words.next() {
            if let Word::Forfeit(_) = word {
                word = words.again();
            }
            match word {
                Word::Blank | Word::Nag(_) => {}
                Word::Number(_) => number = words.number(),
                Word::San(_) | Word::Move(_) => moves.push(TypedMove {
                    number: number.take(),
                    text: words.written(),
                }),
                Word::Result(_) if words.clone().next_in_play().is_none() => {}
                _ => return Err(not_a_move(words.written())),
            }
        }
        Ok(moves)
    }

    /// The one legal move meant; `None` for a null move.
    pub(crate) fn resolve(&self, position: &Position) -> Result<Option<Move>, Mistake> {
        let (passages, letters) = ([self.text], Letters::ENGLISH);
        let mut words = Words::new(&passages);
        if let Some(Word::San(san)) = words.next()
            && let Some(played) = position.resolve(san)
        {
            return Ok(Some(played));
        }
        let Word::Move(spelling) = words.again() else {
            return Err(not_a_move(self.text));
        };
        (spelling.resolve(position, letters))
            .map_err(|miss| explain::bad_move(&spelling, miss, position, letters))
    }

    /// Whether it names this move from this position, and by its number if it has one.
    pub(crate) fn is(&self, played: Option<Move>, position: &Position) -> bool {
        let is_due = |typed: MoveNumber| {
            typed.number == position.move_number()
                && (typed.side != Some(Color::Black) || position.turn().is_black())
        };
        self.number.is_none_or(is_due) && self.resolve(position) == Ok(played)
    }
}

fn not_a_move(word: &str) -> Mistake {
    let message = format!("\"{}\" is not a move", shortened(word));
    Mistake::new(message, "write moves such as Nf3 or g1f3")
}
