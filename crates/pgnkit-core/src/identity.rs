//! What makes two positions the same one.

use shakmaty::{
    Bitboard, Board, ByColor, ByRole, Color, EnPassantMode, Move, Position as Rules, Role,
    zobrist::Zobrist64,
};

use crate::{Position, position::State};

/// A position without its move counters: equal for two that count as a repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity([[u8; 8]; 11]);

impl Identity {
    /// Bytes to hash, which are the same on every machine.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }

    #[inline]
    fn of(position: &impl Rules) -> Identity {
        let en_passant = position.ep_square(EnPassantMode::Legal);
        let checks = position.remaining_checks().copied().unwrap_or_default();
        let state = [
            position.turn() as u8,
            en_passant.map_or(0, u8::from),
            checks.white.into(),
            checks.black.into(),
        ];
        let rest = [
            position.castles().castling_rights().0,
            position.promoted().0,
            position.pockets().map_or(0, packed),
        ];
        Identity::new(position.board(), u32::from_le_bytes(state).into(), rest)
    }

    #[inline]
    fn new(board: &Board, state: u64, rest: [u64; 3]) -> Identity {
        let mut words = [[0; 8]; 11];
        let pieces = Role::ALL
            .map(|role| board.by_role(role))
            .into_iter()
            .chain([board.white()]);
        let values = pieces
            .map(|Bitboard(squares)| squares)
            .chain([state])
            .chain(rest);
        for (word, value) in words.iter_mut().zip(values) {
            *word = value.to_le_bytes();
        }
        Identity(words)
    }
}

/// Six bits for each kind of piece but the king.
fn packed(pockets: &ByColor<ByRole<u8>>) -> u64 {
    let counts = Color::ALL
        .into_iter()
        .flat_map(|side| pockets[side].into_iter().take(5));
    counts.fold(0, |packed, count| packed << 6 | u64::from(count))
}

impl Position {
    /// A hash of 64 bits, whatever the move counters. In standard chess it is Polyglot's key. It is
    /// zero for a diagram that cannot arise in play.
    #[inline]
    pub fn zobrist_key(&self) -> u64 {
        let key: Zobrist64 = match &self.0 {
            State::Chess(position) => position.zobrist_hash(EnPassantMode::PseudoLegal),
            State::Variant(position) => position.zobrist_hash(EnPassantMode::PseudoLegal),
            State::Diagram(_) => Zobrist64(0),
        };
        key.0
    }

    /// The key after a legal move, from this position's, where shakmaty has a quick way to it.
    #[inline]
    pub fn zobrist_key_after(&self, key: u64, played: Move) -> Option<u64> {
        let State::Chess(position) = &self.0 else {
            return None;
        };
        let after =
            position.update_zobrist_hash(Zobrist64(key), played, EnPassantMode::PseudoLegal);
        after.map(|key| key.0)
    }

    /// The pieces, the side to move, the rights to castle and take en passant, and what a
    /// variant adds.
    #[inline]
    pub fn identity(&self) -> Identity {
        match &self.0 {
            State::Chess(position) => Identity::of(position),
            State::Variant(position) => Identity::of(position),
            State::Diagram(setup) => Identity::new(&setup.board, setup.turn as u64, [0; 3]),
        }
    }
}
