//! Drops positions that have been written before.
//!
//! Workers hash each position, and the writer keeps the hashes. They have 128 bits, so the chance
//! of any collision among ten billion positions is below one in 10^18.

use std::{
    collections::HashSet,
    hash::{BuildHasherDefault, Hasher},
};

use pgnkit_core::{Piece, Position};
use xxhash_rust::xxh3::xxh3_128;

/// Finished lines.
#[derive(Default)]
pub struct Lines {
    pub(crate) text: Vec<u8>,
    /// With `--unique`, each line's position and where in `text` the line ends.
    identities: Vec<(u128, usize)>,
}

impl Lines {
    pub(crate) fn identify_last(&mut self, position: &Position) {
        let hash = xxh3_128(position.identity().as_bytes());
        self.identities.push((hash, self.text.len()));
    }
}

impl Piece for Lines {
    fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    fn clear(&mut self) {
        self.text.clear();
        self.identities.clear();
    }
}

/// The positions that one output has.
#[derive(Default)]
pub struct Seen(HashSet<u128, BuildHasherDefault<AlreadyHashed>>);

impl Seen {
    pub(crate) fn keep_new(&mut self, lines: &mut Lines) {
        let (mut start, mut kept) = (0, 0);
        for &(position, end) in &lines.identities {
            if self.0.insert(position) {
                lines.text.copy_within(start..end, kept);
                kept += end - start;
            }
            start = end;
        }
        lines.text.truncate(kept);
    }
}

#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, hash: &[u8]) {
        self.0 = hash.first_chunk().copied().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
