//! A position in any variant. shakmaty judges every move; this type only spares callers the cases.

use shakmaty::{
    Board, ByColor, ByRole, CastlingMode, CastlingSide, Chess, Color, EnPassantMode, Move,
    MoveList, Position as _, PositionError, Role, Setup, Square,
    fen::Fen,
    san::{San, SanPlus, Suffix},
    uci::UciMove,
    variant::VariantPosition,
};

use crate::Step;

/// A position in a game: a clone of [`Game::start`](crate::Game::start) with steps played on it.
#[derive(Clone, Debug)]
pub struct Position(pub(crate) State);

#[derive(Clone, Debug)]
pub(crate) enum State {
    /// Kept apart so that ordinary games do not pay for the dispatch between variants.
    Chess(Chess),
    Variant(VariantPosition),
    /// A teaching diagram that cannot arise in play, such as one without kings. It has no moves.
    Diagram(Setup),
}

/// Evaluates `$playable` with shakmaty's position, or `$diagram` where there is only a diagram.
macro_rules! either {
    ($state:expr, $position:ident => $playable:expr, $setup:pat => $diagram:expr) => {
        match $state {
            State::Chess($position) => $playable,
            State::Variant($position) => $playable,
            State::Diagram($setup) => $diagram,
        }
    };
}

impl Position {
    /// Where the pieces stand.
    #[inline]
    pub fn board(&self) -> &Board {
        either!(&self.0, position => position.board(), setup => &setup.board)
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        either!(&self.0, position => position.turn(), setup => setup.turn)
    }

    /// The number printed before the next move.
    #[inline]
    pub fn move_number(&self) -> u32 {
        either!(&self.0, position => position.fullmoves(), setup => setup.fullmoves).get()
    }

    /// Half-moves since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        either!(&self.0, position => position.halfmoves(), setup => setup.halfmoves)
    }

    /// The pieces in hand, in Crazyhouse.
    pub fn pockets(&self) -> Option<&ByColor<ByRole<u8>>> {
        either!(&self.0, position => position.pockets(), setup => setup.pockets.as_ref())
    }

    /// The square of the king that is in check, if one is.
    pub fn checked_king(&self) -> Option<Square> {
        let is_check = either!(&self.0, position => position.is_check(), _ => false);
        self.board().king_of(self.turn()).filter(|_| is_check)
    }

    /// The FEN, as Lichess writes it. [`FenWriter`](crate::FenWriter) is faster for many.
    pub fn fen(&self) -> String {
        self.to_fen(EnPassantMode::Legal).to_string()
    }

    /// A move in UCI notation: castling is `e1g1`, but in Chess960 the king takes its rook.
    #[inline]
    pub fn uci(&self, step: Step<'_>) -> UciMove {
        let mode = either!(&self.0, p => p.castles().mode(), _ => CastlingMode::Standard);
        step.played().map_or(UciMove::Null, |m| m.to_uci(mode))
    }

    /// Plays a step, which must be one that follows this position in its game.
    #[inline]
    pub fn play(&mut self, step: Step<'_>) {
        self.advance(step.played());
    }

    pub(crate) fn playable(position: VariantPosition) -> Position {
        Position(match position {
            VariantPosition::Chess(position) => State::Chess(position),
            position => State::Variant(position),
        })
    }

    pub(crate) fn setup(&self) -> Setup {
        self.to_fen(EnPassantMode::Legal).into_setup()
    }

    pub(crate) fn to_fen(&self, mode: EnPassantMode) -> Fen {
        either!(
            &self.0,
            position => Fen::from_position(position, mode),
            setup => Fen::try_from_setup(setup.clone()).unwrap_or_else(|lossy| lossy.ignore())
        )
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, played: Option<Move>) {
        match played {
            Some(m) => either!(&mut self.0, position => position.play_unchecked(m), _ => {}),
            None => {
                if let Some(passed) = self.after_null_move() {
                    *self = passed;
                }
            }
        }
    }

    /// `None` if the side to move is in check, and so cannot pass.
    #[cold]
    pub(crate) fn after_null_move(&self) -> Option<Position> {
        let (rules, mode) = match &self.0 {
            State::Chess(position) => (Default::default(), position.castles().mode()),
            State::Variant(position) => (position.variant(), position.castles().mode()),
            State::Diagram(_) => return None,
        };
        let mut setup = self.setup();
        setup.halfmoves = setup.halfmoves.saturating_add(1);
        if setup.turn.is_black() {
            setup.fullmoves = setup.fullmoves.saturating_add(1);
        }
        setup.swap_turn();
        let passed = VariantPosition::from_setup(rules, setup, mode)
            .or_else(PositionError::ignore_too_much_material)
            .or_else(PositionError::ignore_impossible_check);
        passed.ok().map(Position::playable)
    }

    /// The one legal move that ordinary SAN describes.
    #[inline(always)]
    pub(crate) fn resolve(&self, san: San) -> Option<Move> {
        either!(&self.0, position => san.to_move(position).ok(), _ => None)
    }

    /// Plays a legal move and names it. `unrivalled` says that no other piece of its kind can go
    /// to that square, which saves generating moves a second time.
    #[inline]
    pub(crate) fn play_and_name(&mut self, m: Move, unrivalled: bool) -> SanPlus {
        let san = if unrivalled {
            San::disambiguate(m, &MoveList::new())
        } else {
            either!(&self.0, position => San::from_move(position, m), _ => San::Null)
        };
        self.advance(Some(m));
        // Only Antichess can be won by a quiet move that does not end the variant outright.
        let may_win_quietly = matches!(self.0, State::Variant(VariantPosition::Antichess(_)));
        let suffix = either!(&self.0, position => suffix(position, may_win_quietly), _ => None);
        SanPlus { san, suffix }
    }

    /// The legal moves of this kind of piece to this square, drops included.
    pub(crate) fn candidates(&self, role: Role, to: Square) -> MoveList {
        either!(&self.0, position => position.san_candidates(role, to), _ => MoveList::new())
    }

    pub(crate) fn castling(&self, side: CastlingSide) -> Option<Move> {
        self.resolve(San::Castle(side))
    }

    /// The rook that this side may still castle with, once the way is clear.
    pub(crate) fn castling_rook(&self, side: CastlingSide) -> Option<Square> {
        either!(&self.0, position => position.castles().rook(position.turn(), side), _ => None)
    }

    pub(crate) fn legal_moves(&self) -> MoveList {
        either!(&self.0, position => position.legal_moves(), _ => MoveList::new())
    }
}

/// `Suffix::from_position` generates every legal move each time; here only a check costs that.
#[inline]
fn suffix(position: &impl shakmaty::Position, may_win_quietly: bool) -> Option<Suffix> {
    if position.is_check() || position.is_variant_end() || may_win_quietly {
        Suffix::from_position(position)
    } else {
        None
    }
}
