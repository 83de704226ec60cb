//! Names openings by Lichess's table, which `NOTICE.md` credits.
//!
//! The table is compiled in as sorted hashes of positions, so it costs nothing at start-up.

#[cfg(test)]
mod codegen;
mod pattern;

use pgnkit_core::{
    Game, Position, Variant,
    shakmaty::{Bitboard, Board, Rank},
};
use xxhash_rust::xxh3::xxh3_64;

pub use self::pattern::OpeningPattern;

/// For each position, its hash and where its line starts in `NAMES`, both little-endian.
static POSITIONS: &[u8] = include_bytes!("../../data/positions.bin");
/// A bit for each [`silhouette`] that some position in the table has.
static SILHOUETTES: &[u8] = include_bytes!("../../data/silhouettes.bin");
/// Lines of a code, a space and a name.
static NAMES: &str = include_str!("../../data/names.txt");

/// No position in the table has fewer, and neither number can grow in a game.
const FEWEST_PIECES: usize = 22;
const FEWEST_UNMOVED_PAWNS: usize = 5;

/// A named opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, such as `B90`.
    pub eco: &'static str,
    /// Its name, such as `Sicilian Defense: Najdorf Variation`.
    pub name: &'static str,
}

impl Opening {
    /// The last position of the main line that has a name, in any move order. Variants have none.
    pub fn of(game: &Game<'_>) -> Option<Opening> {
        if game.variant() != Variant::Standard {
            return None;
        }
        let (mut replay, mut found) = (game.replay(), find(game.start()));
        while let Some((_, position)) = replay.step() {
            let board = position.board();
            if board.occupied().count() < FEWEST_PIECES
                || unmoved_pawns(board) < FEWEST_UNMOVED_PAWNS
            {
                break;
            }
            found = find(position).or(found);
        }
        Opening::read(NAMES[found?..].lines().next()?)
    }

    pub(crate) fn all() -> impl Iterator<Item = Opening> {
        NAMES.lines().filter_map(Opening::read)
    }

    fn read(line: &'static str) -> Option<Opening> {
        let (eco, name) = line.split_once(' ')?;
        Some(Opening { eco, name })
    }
}

#[inline]
fn find(position: &Position) -> Option<usize> {
    let (byte, bit) = silhouette(position.board());
    if SILHOUETTES.get(byte)? & bit == 0 {
        return None;
    }
    let entries = POSITIONS.as_chunks::<12>().0;
    let hash_in = |entry: &[u8; 12]| entry.first_chunk().copied().map(u64::from_le_bytes);
    let at = entries
        .binary_search_by_key(&Some(hash(position)), hash_in)
        .ok()?;
    Some(u32::from_le_bytes(*entries[at].last_chunk()?) as usize)
}

/// A hash of which squares are taken, as a byte and a bit. It rules out most positions cheaply.
#[inline]
fn silhouette(board: &Board) -> (usize, u8) {
    let hash = board.occupied().0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48;
    (hash as usize / 8, 1 << (hash % 8))
}

#[inline]
fn hash(position: &Position) -> u64 {
    xxh3_64(position.identity().as_bytes())
}

fn unmoved_pawns(board: &Board) -> usize {
    let at_home = board.white() & Rank::Second | board.black() & Bitboard::from(Rank::Seventh);
    (board.pawns() & at_home).count()
}
