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
    text: Vec<u8>,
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
            ranks: [RankText::of(&[0; 8], 0); 8],
            text: Vec::new(),
        }
    }
}

impl FenWriter {
    /// The position's FEN, in ASCII.
    #[inline]
    pub fn write(&mut self, position: &Position, en_passant: EnPassantMode) -> &[u8] {
        let mut text = std::mem::take(&mut self.text);
        text.clear();
        self.append(position, en_passant, &mut text);
        self.text = text;
        &self.text
    }

    /// Appends it, which spares a copy.
    #[inline]
    pub fn append(&mut self, position: &Position, en_passant: EnPassantMode, out: &mut Vec<u8>) {
        match &position.0 {
            State::Chess(chess)
                if chess.castles().mode() == CastlingMode::Standard
                    || chess.castles().is_empty() =>
            {
                let start = out.len();
                out.extend_from_slice(&[0; CAPACITY]);
                let room = out.last_chunk_mut().expect("it was just added");
                let len = self.write_ordinary(chess, en_passant, room);
                out.truncate(start + len);
            }
            _ => position.to_fen(en_passant).append_ascii_to(out),
        }
    }

    /// Returns the length.
    #[inline]
    fn write_ordinary(
        &mut self,
        position: &Chess,
        en_passant: EnPassantMode,
        bytes: &mut [u8; CAPACITY],
    ) -> usize {
        self.update(position.board());
        let mut text = Cursor { bytes, len: 0 };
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
        text.len
    }

    #[inline]
    fn update(&mut self, board: &Board) {
        let mut changed = board.white() ^ self.board.white();
        for role in Role::ALL {
            changed |= board.by_role(role) ^ self.board.by_role(role);
        }
        for square in changed {
            self.letters[square.to_usize()] = letter_at(board, square);
        }
        let occupied = board.occupied().0.to_le_bytes();
        while let Some(square) = changed.first() {
            let rank = square.rank().to_usize();
            self.ranks[rank] = RankText::of(&self.letters.as_chunks().0[rank], occupied[rank]);
            changed &= !Bitboard::from_rank(square.rank());
        }
        self.board = board.clone();
    }
}

/// Sums instead of testing role by role, since which piece moved is a branch no CPU predicts.
#[inline]
fn letter_at(board: &Board, square: Square) -> u8 {
    let has = |pieces: Bitboard| usize::from(pieces.contains(square));
    let role: usize = Role::ALL
        .into_iter()
        .map(|role| has(board.by_role(role)) * role as usize)
        .sum();
    b"\0pnbrqk\0\0PNBRQK\0"[(role + 8 * has(board.white())) % 16]
}

/// A rank's text without its pieces, and the bit at which each file's letter goes.
#[derive(Clone, Copy)]
struct Outline {
    digits: u64,
    shifts: [u8; 8],
    len: u8,
}

/// By the files that are occupied.
static OUTLINES: [Outline; 256] = {
    let mut outlines = [Outline {
        digits: 0,
        shifts: [0; 8],
        len: 0,
    }; 256];
    let mut at = 0;
    while at < 256 * 8 {
        let (occupied, file) = (at / 8, at % 8);
        let outline = &mut outlines[occupied];
        if (occupied >> file) & 1 == 1 {
            outline.shifts[file] = 8 * outline.len;
            outline.len += 1;
        } else if file > 0 && (occupied >> (file - 1)) & 1 == 0 {
            outline.digits += 1 << (8 * (outline.len - 1));
        } else {
            outline.digits += (b'1' as u64) << (8 * outline.len);
            outline.len += 1;
        }
        at += 1;
    }
    outlines
};

impl RankText {
    #[inline]
    fn of(letters: &[u8; 8], occupied: u8) -> RankText {
        let outline = &OUTLINES[usize::from(occupied)];
        let placed = letters.iter().zip(outline.shifts);
        let text = placed.fold(outline.digits, |text, (&letter, shift)| {
            text | u64::from(letter).wrapping_shl(shift.into())
        });
        RankText {
            bytes: text.to_le_bytes(),
            len: outline.len,
        }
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

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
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
