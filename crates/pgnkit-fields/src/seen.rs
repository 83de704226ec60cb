//! Remembers positions, for `--unique`.
//!
//! Workers hash each position, and the writer keeps the hashes. They have 128 bits, so the chance
//! of any collision among ten billion positions is below one in 10^18.

use std::{
    collections::HashSet,
    hash::{BuildHasherDefault, Hasher},
};

use pgnkit_core::Position;
use xxhash_rust::xxh3::xxh3_128;

/// The positions that one output has.
#[derive(Debug, Default)]
pub struct Seen(HashSet<u128, BuildHasherDefault<AlreadyHashed>>);

impl Seen {
    /// What a position is remembered by, whatever its move counters.
    #[inline]
    pub fn hash(position: &Position) -> u128 {
        xxh3_128(position.identity().as_bytes())
    }

    /// Remembers a position, and returns whether it is new.
    #[inline]
    pub fn insert(&mut self, hash: u128) -> bool {
        self.0.insert(hash)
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
