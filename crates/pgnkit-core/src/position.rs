//! A position in any variant. shakmaty judges every move; this type only spares callers the cases.

use shakmaty::{
    Board, ByColor, ByRole, CastlingMode, CastlingSide, Chess, Color, EnPassantMode, Move,
    MoveList, Position as _, PositionError, Role, Setup, Square,
    fen::Fen,
    san::{San, Suffix},
    variant::VariantPosition,
};

use crate::{Variant, lone_mover};

/// A position, in any variant. It parses from a FEN, and is the usual start by default.
///
/// ```
/// use pgnkit_core::{Position, shakmaty::Position as _};
///
/// let position: Position = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1".parse()?;
/// assert_eq!(position.to_shakmaty().unwrap().legal_moves().len(), 20);
/// # Ok::<(), pgnkit_core::Mistake>(())
/// ```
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

impl Default for Position {
    fn default() -> Position {
        Position::initial(Variant::Standard)
    }
}

/// Positions are equal where their FENs are.
impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.board() == other.board() && self.setup() == other.setup()
    }
}

impl Eq for Position {}

impl Position {
    /// Where a game of this variant usually starts.
    pub fn initial(variant: Variant) -> Position {
        Position::playable(VariantPosition::new(variant.rules()))
    }

    /// shakmaty's own position; `None` for a diagram that cannot arise in play.
    pub fn to_shakmaty(&self) -> Option<VariantPosition> {
        match &self.0 {
            State::Chess(position) => Some(VariantPosition::Chess(position.clone())),
            State::Variant(position) => Some(position.clone()),
            State::Diagram(_) => None,
        }
    }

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

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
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

    /// Plays a legal move, and gives its `+` or `#`. In standard chess a mate gets `+`, since
    /// only the last move of a line can be one.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn advance_and_mark(&mut self, played: Option<Move>) -> Option<Suffix> {
        if let (State::Chess(position), Some(m)) = (&mut self.0, played) {
            position.play_unchecked(m);
            return lone_mover::is_check(position).then_some(Suffix::Check);
        }
        self.advance(played);
        played.and_then(|_| self.suffix())
    }

    /// The `+` or `#` of the move that led here.
    #[inline(never)]
    pub(crate) fn suffix(&self) -> Option<Suffix> {
        // Only Antichess can be won by a quiet move that does not end the variant outright.
        let may_win_quietly = matches!(self.0, State::Variant(VariantPosition::Antichess(_)));
        either!(&self.0, position => suffix(position, may_win_quietly), _ => None)
    }

    /// The number printed before the move that follows so many more half-moves.
    #[inline]
    pub(crate) fn move_number_after(&self, plies: u32) -> u32 {
        let since_white = plies + u32::from(self.turn().is_black());
        self.move_number().saturating_add(since_white / 2)
    }

    #[inline]
    pub(crate) fn castling_mode(&self) -> CastlingMode {
        either!(&self.0, position => position.castles().mode(), _ => CastlingMode::Standard)
    }

    /// Whether this move, or null move, is legal.
    pub(crate) fn allows(&self, played: Option<Move>) -> bool {
        match played {
            Some(m) => either!(&self.0, position => position.is_legal(m), _ => false),
            None => self.after_null_move().is_some(),
        }
    }

    /// The side that has won on the board, by mate or by its variant's own rule.
    pub(crate) fn winner(&self) -> Option<Color> {
        match &self.0 {
            State::Chess(position) if !position.is_check() => None,
            state => either!(state, position => position.outcome().winner(), _ => None),
        }
    }

    /// Whether no move can be played.
    pub(crate) fn is_over(&self) -> bool {
        self.legal_moves().is_empty()
    }

    /// The move of canonical SAN in standard chess, where it is quickly found.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn lone_mover(&self, is_in_check: bool, san: San) -> Option<Move> {
        match &self.0 {
            State::Chess(position) => lone_mover::find(position, is_in_check, san),
            _ => None,
        }
    }

    /// The one legal move that ordinary SAN describes.
    #[inline(never)]
    pub(crate) fn resolve(&self, san: San) -> Option<Move> {
        either!(&self.0, position => san.to_move(position).ok(), _ => None)
    }

    /// The canonical SAN of a legal move, or of a null move.
    pub(crate) fn name(&self, played: Option<Move>) -> San {
        let named = |m| either!(&self.0, position => San::from_move(position, m), _ => San::Null);
        played.map_or(San::Null, named)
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
