//! What the final position of a game is, whatever its tags say.

use shakmaty::Position as Rules;

use crate::{Game, Position, position::State};

/// A final position that ends a game, or lets a player claim a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The side to move is mated.
    Checkmate,
    /// The side to move has no move, and is not in check.
    Stalemate,
    /// Neither side has the pieces to win.
    Insufficient,
    /// The position has stood three times.
    Repetition,
    /// Each side has made fifty moves with no capture and no pawn move.
    Fifty,
}

impl Ending {
    /// The first ending, in the order above, that holds after the main line.
    ///
    /// ```
    /// use pgnkit_core::{Ending, Pgn};
    ///
    /// let pgn = Pgn::read("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *".as_bytes())?;
    /// assert_eq!(Ending::of(&pgn.games().next().unwrap()?), Some(Ending::Repetition));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(game: &Game<'_>) -> Option<Ending> {
        let last = game.end();
        let on_board = match &last.0 {
            State::Chess(position) => Ending::on_board(position),
            State::Variant(position) if !position.is_variant_end() => Ending::on_board(position),
            _ => return None,
        };
        on_board
            .or_else(|| (times_stood(last, game) >= 3).then_some(Ending::Repetition))
            .or((last.halfmove_clock() >= 100).then_some(Ending::Fifty))
    }

    /// Its name in small letters, such as `checkmate`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Ending::Checkmate => "checkmate",
            Ending::Stalemate => "stalemate",
            Ending::Insufficient => "insufficient",
            Ending::Repetition => "repetition",
            Ending::Fifty => "fifty",
        }
    }

    fn on_board(position: &impl Rules) -> Option<Ending> {
        match (position.legal_moves().is_empty(), position.is_check()) {
            (true, true) => Some(Ending::Checkmate),
            (true, false) => Some(Ending::Stalemate),
            _ => (position.is_insufficient_material()).then_some(Ending::Insufficient),
        }
    }
}

fn times_stood(last: &Position, game: &Game<'_>) -> usize {
    // No position comes back after a capture or a pawn move, unless pieces can be dropped.
    if last.halfmove_clock() < 4 && last.pockets().is_none() {
        return 1;
    }
    let is_last = |position: &Position| {
        position.board() == last.board() && position.identity() == last.identity()
    };
    let mut position = game.start().clone();
    let mut times = usize::from(is_last(&position));
    for step in game.main_line() {
        position.advance(step.played());
        times += usize::from(is_last(&position));
    }
    times
}
