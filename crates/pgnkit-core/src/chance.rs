//! Draws lots for a game, the same on every machine and in any order of work.

use std::collections::BTreeSet;

/// Random numbers that depend only on a seed and a game's number. The generator is SplitMix64.
#[derive(Clone, Copy, Debug)]
pub struct Chance(u64);

impl Chance {
    /// The lots of the game with this number.
    pub fn new(seed: u64, game: u64) -> Chance {
        Chance(Chance(Chance(seed).draw() ^ game).draw())
    }

    /// Whether the game is in a sample of this share, from 0 to 1. A larger sample holds a smaller.
    pub fn is_within(self, share: f64) -> bool {
        ((self.0 >> 11) as f64) < share * (1u64 << 53) as f64
    }

    /// So many different numbers below `end`, or all of them, by Floyd's method.
    pub(crate) fn distinct(mut self, count: u32, end: u32) -> BTreeSet<u32> {
        let mut drawn = BTreeSet::new();
        for highest in end.saturating_sub(count)..end {
            let number = (self.draw() % (u64::from(highest) + 1)) as u32;
            if !drawn.insert(number) {
                drawn.insert(highest);
            }
        }
        drawn
    }

    fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
