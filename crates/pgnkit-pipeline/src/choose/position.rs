//! Finds a position in a game's main line, in any move order.

use std::{fmt, str::FromStr};

use pgnkit_core::{
    Game, Pgn, Position,
    shakmaty::{Bitboard, Board, Color, Rank, fen::Fen},
};

/// A position to look for, parsed from a FEN or from the moves that lead to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionPattern {
    typed: String,
    board: Board,
    /// A FEN may leave it open.
    turn: Option<Color>,
}

impl PositionPattern {
    /// The first ply at which the main line has any of these positions.
    pub(super) fn first_ply(patterns: &[PositionPattern], game: &Game<'_>) -> Option<u32> {
        let is_found = |position: &Position| patterns.iter().any(|pattern| pattern.is(position));
        let (mut replay, start) = (game.replay(), game.start());
        if is_found(start) {
            return Some(0);
        }
        // Dropped pieces come back, and Horde's pawns step up to the second rank.
        let can_undo =
            start.pockets().is_some() || start.board().pawns().intersects(Bitboard::BACKRANKS);
        while let Some((step, position)) = replay.step() {
            if is_found(position) {
                return Some(step.ply());
            }
            if !can_undo
                && !patterns
                    .iter()
                    .any(|pattern| pattern.can_follow(position.board()))
            {
                break;
            }
        }
        None
    }

    #[inline]
    fn is(&self, position: &Position) -> bool {
        let board = position.board();
        board.occupied() == self.board.occupied()
            && *board == self.board
            && self.turn.is_none_or(|turn| turn == position.turn())
    }

    /// No capture is ever undone, and no pawn goes home.
    #[inline]
    fn can_follow(&self, board: &Board) -> bool {
        unmoved_pawns(&self.board).is_subset(unmoved_pawns(board))
            && self.board.occupied().count() <= board.occupied().count()
    }
}

#[inline]
fn unmoved_pawns(board: &Board) -> Bitboard {
    board.pawns() & (board.white() & Rank::Second | board.black() & Rank::Seventh)
}

impl FromStr for PositionPattern {
    type Err = String;

    fn from_str(typed: &str) -> Result<PositionPattern, String> {
        let mut words = typed.split_whitespace();
        let (board, turn) = match words.next().filter(|first| first.matches('/').count() > 2) {
            Some(board) => read_fen(board, words.next())?,
            None => read_moves(typed)?,
        };
        Ok(PositionPattern {
            typed: typed.to_owned(),
            board,
            turn,
        })
    }
}

fn read_fen(board: &str, turn: Option<&str>) -> Result<(Board, Option<Color>), String> {
    let fen: Fen = board.parse().or(Err(
        "this FEN's board is not eight ranks of eight squares, with slashes between them",
    ))?;
    let turn = match turn {
        None | Some("-") => None,
        Some("w") => Some(Color::White),
        Some("b") => Some(Color::Black),
        Some(other) => return Err(format!("the side to move is w or b, and not \"{other}\"")),
    };
    Ok((fen.into_setup().board, turn))
}

fn read_moves(moves: &str) -> Result<(Board, Option<Color>), String> {
    let advice = "write a FEN, or moves such as \"1.e4 c5 2.Nf3\"";
    // After a tag every word is taken for a move, and a wrong one is explained.
    let text = format!("[Event \"?\"] {moves}");
    let pgn = Pgn::from(text.as_str());
    let mut games = pgn.games();
    let game = games
        .next()
        .ok_or(advice)?
        .map_err(|fault| format!("{}; {advice}", fault.message))?;
    let (last, is_one_line) = (game.end(), game.plies() > 0 && games.next().is_none());
    is_one_line
        .then(|| (last.board().clone(), Some(last.turn())))
        .ok_or(advice.into())
}

impl fmt::Display for PositionPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}
