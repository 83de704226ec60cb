//! One cell of a table.

use std::{borrow::Cow, time::Duration};

use pgnkit_core::shakmaty::{Bitboard, Board};

/// The value of a field, of the field's [`Kind`](crate::Kind) or missing.
#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    /// The game or position has no such value.
    Null,
    /// A whole number.
    Integer(i64),
    /// Seconds.
    Float(f64),
    /// Any text.
    Text(Cow<'a, str>),
    /// Text in chess notation: printable ASCII, with no quote, comma or semicolon.
    Notation(&'a [u8]),
    /// Where the pieces stand.
    Board(Squares<'a>),
}

/// The 64 squares of a board, from a1, b1 and so on to h8.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Squares<'a>(pub(crate) &'a Board);

impl<'a> Value<'a> {
    /// The value as text, unless it is missing.
    pub fn into_text(self) -> Option<Cow<'a, str>> {
        Some(match self {
            Value::Null => return None,
            Value::Integer(number) => number.to_string().into(),
            Value::Float(number) => number.to_string().into(),
            Value::Text(text) => text,
            Value::Notation(ascii) => String::from_utf8_lossy(ascii),
            Value::Board(squares) => String::from_iter(squares.letters().map(char::from)).into(),
        })
    }

    #[inline]
    pub(crate) fn integer(number: impl Into<i64>) -> Value<'a> {
        Value::Integer(number.into())
    }

    #[inline]
    pub(crate) fn seconds(time: Duration) -> Value<'a> {
        Value::Float((time.as_secs() as f64 * 1000.0 + f64::from(time.subsec_millis())) / 1000.0)
    }

    pub(crate) fn text(text: impl Into<Cow<'a, str>>) -> Value<'a> {
        Value::Text(text.into())
    }
}

impl Squares<'_> {
    /// The letters of FEN, and a dot for an empty square.
    pub fn letters(self) -> [u8; 64] {
        self.numbers()
            .map(|number| b"kqrbnp.PNBRQK..."[(number + 6) as usize % 16])
    }

    /// 1 to 6 for White's pawn, knight, bishop, rook, queen and king, negative for Black's, and
    /// 0 for an empty square.
    pub fn numbers(self) -> [i8; 64] {
        let board = self.0;
        let ranks = |squares: Bitboard| squares.0.to_le_bytes();
        let ones = ranks(board.pawns() | board.bishops() | board.queens());
        let twos = ranks(board.knights() | board.bishops() | board.kings());
        let fours = ranks(board.rooks() | board.queens() | board.kings());
        let black = ranks(board.black());
        // A rank at a time, with a byte for each square: a loop over pieces is five times as slow.
        let mut numbers = [0; 64];
        for (rank, squares) in numbers.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let bytes = |ranks: [u8; 8]| BYTE_FOR_EACH_BIT[usize::from(ranks[rank])];
            let roles = bytes(ones) | bytes(twos) << 1 | bytes(fours) << 2;
            let signed = (roles ^ (bytes(black) * 0xff)) + bytes(black);
            *squares = signed.to_le_bytes().map(u8::cast_signed);
        }
        numbers
    }
}

static BYTE_FOR_EACH_BIT: [u64; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use pgnkit_core::shakmaty::Square;

    use super::*;

    #[test]
    fn each_square_has_its_pieces_number_and_letter() {
        let board: Board = "kqrbnp2/8/pPpPpPpP/8/7k/Q7/nnnnnnnn/2PNBRQK"
            .parse()
            .unwrap();
        let pieces = Square::ALL.map(|square| board.piece_at(square));
        let number =
            |piece: pgnkit_core::shakmaty::Piece| piece.color.fold_wb(1, -1) * piece.role as i8;
        assert_eq!(
            Squares(&board).numbers(),
            pieces.map(|piece| piece.map_or(0, number))
        );
        assert_eq!(
            Squares(&board).letters(),
            pieces.map(|piece| piece.map_or(b'.', |piece| piece.char() as u8))
        );
    }
}
