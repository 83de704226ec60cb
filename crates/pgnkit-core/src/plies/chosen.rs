//! The plies chosen in one game.

use std::ops::RangeInclusive;

/// The plies chosen in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChosenPlies {
    /// In order, and apart from each other.
    ranges: Vec<RangeInclusive<u32>>,
    too_short: bool,
}

impl ChosenPlies {
    pub(super) fn new(mut ranges: Vec<RangeInclusive<u32>>, too_short: bool) -> ChosenPlies {
        ranges.sort_unstable_by_key(|range| *range.start());
        ranges.dedup_by(|later, earlier| {
            let overlaps = later.start() <= earlier.end();
            if overlaps {
                *earlier = *earlier.start()..=*earlier.end().max(later.end());
            }
            overlaps
        });
        ChosenPlies { ranges, too_short }
    }

    /// Whether the position after this many half-moves is chosen.
    #[inline]
    pub fn contains(&self, ply: u32) -> bool {
        let at = self.ranges.partition_point(|range| *range.end() < ply);
        self.ranges
            .get(at)
            .is_some_and(|range| *range.start() <= ply)
    }

    /// The earliest chosen ply; `None` if the game has none of those asked for.
    pub fn first(&self) -> Option<u32> {
        self.ranges.first().map(|range| *range.start())
    }

    /// The latest chosen ply; `None` if the game has none of those asked for.
    pub fn last(&self) -> Option<u32> {
        self.ranges.last().map(|range| *range.end())
    }

    /// Whether some ply or range that was asked for lies wholly outside the game.
    pub fn is_too_short(&self) -> bool {
        self.too_short
    }
}
