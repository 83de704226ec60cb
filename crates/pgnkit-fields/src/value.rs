//! One cell of a table.

use std::{borrow::Cow, time::Duration};

use pgnkit_core::shakmaty::{Board, Piece, Square};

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
        self.filled(b'.', |piece| piece.char() as u8)
    }

    /// 1 to 6 for White's pawn, knight, bishop, rook, queen and king, negative for Black's, and
    /// 0 for an empty square.
    pub fn numbers(self) -> [i8; 64] {
        self.filled(0, |piece| piece.color.fold_wb(1, -1) * piece.role as i8)
    }

    fn filled<T: Copy>(self, empty: T, of: impl Fn(Piece) -> T) -> [T; 64] {
        let mut squares = [empty; 64];
        let place = |(square, piece): (Square, Piece)| squares[square.to_usize()] = of(piece);
        self.0.iter().for_each(place);
        squares
    }
}
