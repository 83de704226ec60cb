//! Follows a game's move numbers, which show where moves have been lost.

use crate::Position;

/// The offset until the first number has been read. No real one is near it.
const UNSET: i64 = i64::MAX / 2;

/// Numbers may start anywhere, as long as they run on evenly.
#[derive(Clone)]
pub(super) struct Numbering {
    /// What is written, less the position's own move number.
    offset: i64,
    /// The offsets of the lines that the current one branches from.
    parents: Vec<i64>,
}

impl Numbering {
    pub(super) fn new() -> Numbering {
        Numbering {
            offset: UNSET,
            parents: Vec::new(),
        }
    }

    pub(super) fn has_started(&self) -> bool {
        self.offset != UNSET
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn is_due(&self, number: u32, position: &Position) -> bool {
        i64::from(number) == i64::from(position.move_number()) + self.offset
    }

    /// The number of the move that comes so many half-moves after the next.
    pub(super) fn due(&self, position: &Position, plies: u32) -> i64 {
        let offset = if self.has_started() { self.offset } else { 0 };
        i64::from(position.move_number_after(plies)) + offset
    }

    /// Whether that move may have this number. Some books give Black's the one before.
    pub(super) fn allows(&self, number: u32, position: &Position, plies: u32) -> bool {
        let is_blacks = position.turn().is_black() == plies.is_multiple_of(2);
        let shortfall = self.due(position, plies) - i64::from(number);
        !self.has_started() || shortfall == 0 || (shortfall == 1 && is_blacks)
    }

    /// Counts on from this number.
    pub(super) fn follow(&mut self, number: u32, position: &Position) {
        self.offset = i64::from(number) - i64::from(position.move_number());
    }

    pub(super) fn start_variation(&mut self) {
        self.parents.push(self.offset);
    }

    pub(super) fn end_variation(&mut self) {
        self.offset = self.parents.pop().unwrap_or(self.offset);
    }
}
