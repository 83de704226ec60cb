//! What may truly be said of a puzzle's position: that it is one, what led to it, and any mate.

use pgnkit_core::{
    Game, Mate, Mistake, Position, Refusal, Step,
    shakmaty::{Board, EnPassantMode, Position as _, san::Suffix},
};

use crate::{Edition, notation};

/// A mate that the solver can force.
pub(crate) struct Promise {
    pub(crate) moves: u32,
    /// Its first move, as a game, if the puzzle's own line takes longer.
    pub(crate) quicker: Option<Game<'static>>,
}

/// Refuses a position in which there is nothing to find.
pub(crate) fn check(game: &Game<'_>, ply: u32, position: &Position) -> Result<(), Refusal> {
    // A diagram with a question may have any pieces, as in a lesson on how the knight moves.
    let is_lesson = ply == 0 && (game.plies() > 0 || game.comments().next().is_some());
    let message = match position.to_shakmaty() {
        _ if ply == 0 && (!game.is_set_up() || is_initial_array(position)) => {
            "the initial position is no puzzle"
        }
        Some(it) if it.is_checkmate() => "the position is checkmate, and so no puzzle",
        Some(it) if it.is_variant_end() => {
            "the variant's rule has ended the game, so this is no puzzle"
        }
        Some(it) if it.is_stalemate() => "the position is stalemate, and so no puzzle",
        Some(it) if it.is_insufficient_material() && !is_lesson => {
            "neither side has the pieces to mate, so this is no puzzle"
        }
        _ => return Ok(()),
    };
    let help = "pick a position from each game with --ply or --move, such as --ply last-3";
    Err(Mistake::new(message, help).into())
}

/// The mate that the game's own line ends in, if no defence escapes it.
pub(crate) fn mate(game: &Game<'_>, ply: u32, position: &Position) -> Option<Promise> {
    let (plies, end) = (game.plies() - ply, game.end());
    let is_marked = game.main_line().last()?.san().suffix == Some(Suffix::Checkmate);
    if !is_marked || end.checked_king().is_none() || plies.is_multiple_of(2) {
        return None;
    }
    let own = plies.div_ceil(2);
    match Mate::search(position, own) {
        Mate::In(moves, key) => Some(Promise {
            moves,
            quicker: game.with_one_move(position, key).filter(|_| moves < own),
        }),
        // A longer one is its author's word, as long as its last moves bear that out.
        Mate::Refuted if own > Mate::REACH && ply == 0 => {
            let late = game.position_at(game.plies() + 1 - 2 * Mate::REACH)?;
            let has_passes = game.main_line().any(|step| step.played().is_none());
            let is_forced = matches!(Mate::search(&late, Mate::REACH), Mate::In(..));
            (is_forced && !has_passes).then_some(Promise {
                moves: own,
                quicker: None,
            })
        }
        Mate::Refuted | Mate::Unknown => None,
    }
}

/// Such as `after 2...d5`, with no verdict to give a hint.
pub(crate) fn after(edition: &Edition, last: Step<'_>, position: &Position) -> String {
    // Before White's first move there is no number for Black's.
    let number = match position.turn().is_white() && position.move_number() == 1 {
        true => "...".to_owned(),
        false => notation::number(last.move_number(), last.side()),
    };
    (edition.words.after_move).with(&[&(number + &edition.speller.spell_with(last, ""))])
}

pub(crate) fn allows_en_passant(position: &Position) -> bool {
    (position.to_shakmaty()).is_some_and(|it| it.ep_square(EnPassantMode::Legal).is_some())
}

/// Whether nothing has moved yet, in whatever order the pieces stand on their back ranks.
fn is_initial_array(position: &Position) -> bool {
    let (board, initial) = (position.board(), Board::new());
    (board.white(), board.black(), board.pawns())
        == (initial.white(), initial.black(), initial.pawns())
}
