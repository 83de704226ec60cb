//! The move that led to a game's start position, which a puzzle shows.

use shakmaty::{Move, PositionError, Role, variant::VariantPosition};

use super::{Game, Grower};
use crate::{GameResult, Position, Tags};

/// A move, and the position that it was played in.
pub(super) type LeadIn = Box<(Position, Move)>;

impl Game<'_> {
    /// The move that led to the position after `ply` half-moves, as a game of its own. At the start
    /// it is known if the game was cut from a longer one, or if a pawn can be taken en passant.
    ///
    /// ```
    /// let game: pgnkit_core::Game = r#"[FEN "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9"] *"#.parse()?;
    /// assert_eq!(game.last_move_at(0).unwrap().main_line().next().unwrap().numbered(), "8...d5");
    /// # Ok::<(), pgnkit_core::Mistake>(())
    /// ```
    pub fn last_move_at(&self, ply: u32) -> Option<Game<'static>> {
        let known = self.lead_in_at(ply);
        let (before, played) = *known.or_else(|| double_step(self.start()).filter(|_| ply == 0))?;
        self.with_one_move(&before, played)
    }

    /// A game under the same rules that has just this move, if it is legal, and no tags.
    pub fn with_one_move(&self, before: &Position, played: Move) -> Option<Game<'static>> {
        before.allows(Some(played)).then(|| {
            let mut grower = Grower::new(before);
            grower.play(Some(played));
            Game::new(
                Tags::default(),
                self.variant,
                grower.finish(),
                GameResult::Unknown,
            )
        })
    }

    pub(super) fn lead_in_at(&self, ply: u32) -> Option<LeadIn> {
        let Some(earlier) = ply.checked_sub(1) else {
            return self.lead_in.clone();
        };
        let played = self.main_line().nth(earlier as usize)?.played()?;
        Some(Box::new((self.position_at(earlier)?, played)))
    }
}

/// The move of the pawn that can be taken en passant.
fn double_step(position: &Position) -> Option<LeadIn> {
    let (mut setup, rules) = (position.setup(), position.to_shakmaty()?.variant());
    let (passed, mover) = (setup.ep_square.take()?, !setup.turn);
    let forward = mover.fold_wb(8, -8);
    let (from, to) = (passed.offset(-forward)?, passed.offset(forward)?);
    setup.board.discard_piece_at(to);
    setup.board.set_piece_at(from, mover.pawn());
    setup.turn = mover;
    let number = setup.fullmoves.get() - u32::from(mover.is_black());
    setup.fullmoves = number.try_into().unwrap_or(setup.fullmoves);
    let before = VariantPosition::from_setup(rules, setup, position.castling_mode())
        .or_else(PositionError::ignore_too_much_material)
        .or_else(PositionError::ignore_impossible_check);
    let played = Move::Normal {
        role: Role::Pawn,
        from,
        capture: None,
        to,
        promotion: None,
    };
    Some(Box::new((Position::playable(before.ok()?), played)))
}
