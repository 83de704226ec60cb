//! What there is to say about a moment, beyond the board.

use pgnkit_core::{Game, GameResult, Termination, shakmaty::Color};

use crate::{Moment, room_needed::Purpose};

#[derive(Clone, Copy)]
pub(crate) enum Standing {
    /// The last move, or the next, shows whose turn it is.
    InPlay,
    ToMove(Color),
    /// The last move is from a variation, and was never played.
    Analysis,
    Over(GameResult, Option<Termination>),
}

impl Standing {
    pub(crate) fn of(moment: &Moment<'_>, game: &Game<'_>, purpose: Purpose) -> Self {
        // A game without moves is a diagram, whose `Result` is a claim and not an ending.
        let is_last = moment.ply() > 0 && moment.ply() == game.plies();
        let is_in_doubt = purpose == Purpose::Stills || moment.ply() == 0 && game.is_set_up();
        if game.is_analysis_at(moment.ply()) {
            Self::Analysis
        } else if is_last && game.result() != GameResult::Unknown {
            Self::Over(game.result(), Termination::of(game))
        } else if let Some((result, reason)) = moment.finished_diagram() {
            Self::Over(result, Some(reason))
        } else if is_in_doubt && moment.touched().is_empty() {
            Self::ToMove(moment.position.turn())
        } else {
            Self::InPlay
        }
    }
}
