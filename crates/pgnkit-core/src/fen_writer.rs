//! Writes the FENs of consecutive positions quickly, by redoing only the ranks that changed.
//!
//! Invariant: the text is what shakmaty writes. Positions with rarer fields go to shakmaty itself.

use shakmaty::{Bitboard, Board, CastlingMode, Chess, EnPassantMode, Position as _, Role, Square};

use crate::{Position, position::State};

/// Room for the longest ordinary FEN, and for a whole rank buffer copied at its end.
const CAPACITY: usize = 128;

/// Writes FENs faster than [`Position::fen`] when each position is much like the one before.
#[derive(Debug)]
pub struct FenWriter {
    board: Board,
    /// The letter on each square of `board`, or 0.
    letters: [u8; 64],
    ranks: [RankText; 8],
    text: [u8; CAPACITY],
    unusual: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
struct RankText {
    bytes: [u8; 8],
    len: u8,
}

impl Default for FenWriter {
    fn default() -> FenWriter {
        FenWriter {
            board: Board::empty(),
            letters: [0; 64],
            ranks: [RankText::of(&[0; 8]); 8],
            text: [0; CAPACITY],
            unusual: Vec::new(),
        }
    }
}

impl FenWriter {
    /// The position's FEN, in ASCII.
    #[inline]
    pub fn write(&mut self, position: &Position, en_passant: EnPassantMode) -> &[u8] {
        match &position.0 {
            State::Chess(chess)
                if chess.castles().mode() == CastlingMode::Standard
                    || chess.castles().is_empty() =>
            {
                self.write_ordinary(chess, en_passant)
            }
            _ => {
                self.unusual.clear();
                position
                    .to_fen(en_passant)
                    .append_ascii_to(&mut self.unusual);
                &self.unusual
            }
        }
    }

    fn write_ordinary(&mut self, position: &Chess, en_passant: EnPassantMode) -> &[u8] {
        self.update(position.board());
        let mut text = Cursor {
            bytes: &mut self.text,
            len: 0,
        };
        for rank in self.ranks.iter().rev() {
            text.push_prefix(&rank.bytes, rank.len.into());
            text.push(b"/");
        }
        text.len -= 1;
        text.push(&[b' ', position.turn().char() as u8, b' ']);

        let rights = position.castles().castling_rights();
        for (rook, letter) in [
            (Square::H1, b"K"),
            (Square::A1, b"Q"),
            (Square::H8, b"k"),
            (Square::A8, b"q"),
        ] {
            text.push_prefix(letter, rights.contains(rook).into());
        }
        text.push_prefix(b"-", rights.is_empty().into());

        match position.ep_square(en_passant) {
            Some(square) => {
                let (file, rank) = square.coords();
                text.push(&[b' ', file.char() as u8, rank.char() as u8]);
            }
            None => text.push(b" -"),
        }
        text.push_counter(position.halfmoves());
        text.push_counter(position.fullmoves().get());
        let len = text.len;
        &self.text[..len]
    }

    fn update(&mut self, board: &Board) {
        let mut changed = board.white() ^ self.board.white();
        for role in Role::ALL {
            changed |= board.by_role(role) ^ self.board.by_role(role);
        }
        for square in changed {
            self.letters[square.to_usize()] = letter_at(board, square);
        }
        while let Some(square) = changed.first() {
            let rank = square.rank().to_usize();
            self.ranks[rank] = RankText::of(&self.letters.as_chunks().0[rank]);
            changed &= !Bitboard::from_rank(square.rank());
        }
        self.board = board.clone();
    }
}

/// Sums instead of testing role by role, since which piece moved is a branch no CPU predicts.
fn letter_at(board: &Board, square: Square) -> u8 {
    let has = |pieces: Bitboard| usize::from(pieces.contains(square));
    let role: usize = Role::ALL
        .into_iter()
        .map(|role| has(board.by_role(role)) * role as usize)
        .sum();
    b"\0pnbrqk\0\0PNBRQK\0"[(role + 8 * has(board.white())) % 16]
}

impl RankText {
    fn of(letters: &[u8; 8]) -> RankText {
        let mut bytes = [0; 8];
        let (mut len, mut empty_squares) = (0u8, 0u8);
        for &letter in letters {
            let is_empty = letter == 0;
            // A further empty square overwrites the count so far.
            len -= u8::from(is_empty & (empty_squares > 0));
            empty_squares = (empty_squares + 1) * u8::from(is_empty);
            bytes[usize::from(len % 8)] = letter | ((b'0' + empty_squares) * u8::from(is_empty));
            len += 1;
        }
        RankText { bytes, len }
    }
}

struct Cursor<'a> {
    bytes: &'a mut [u8; CAPACITY],
    len: usize,
}

impl Cursor<'_> {
    /// Copies all of `bytes`, which is one instruction, but keeps only the first `keep`.
    #[inline]
    fn push_prefix<const N: usize>(&mut self, bytes: &[u8; N], keep: usize) {
        self.bytes[self.len..self.len + N].copy_from_slice(bytes);
        self.len += keep;
    }

    #[inline]
    fn push<const N: usize>(&mut self, bytes: &[u8; N]) {
        self.push_prefix(bytes, N);
    }

    #[inline]
    fn push_counter(&mut self, counter: u32) {
        self.push(b" ");
        if let Ok(small @ ..100) = u8::try_from(counter) {
            self.push_prefix(&[b'0' + small / 10], (small >= 10).into());
            self.push(&[b'0' + small % 10]);
        } else {
            for digit in itoa::Buffer::new().format(counter).bytes() {
                self.push(&[digit]);
            }
        }
    }
}
