//! Finished lines, from which `--unique` drops the positions written before.

use pgnkit_core::{Piece, Position};
use pgnkit_fields::Seen;

/// Finished lines.
#[derive(Default)]
pub struct Lines {
    pub(crate) text: Vec<u8>,
    /// With `--unique`, each line's position and where in `text` the line ends.
    identities: Vec<(u128, usize)>,
}

impl Lines {
    pub(crate) fn identify_last(&mut self, position: &Position) {
        let hash = Seen::hash(position);
        self.identities.push((hash, self.text.len()));
    }

    pub(crate) fn keep_new(&mut self, seen: &mut Seen) {
        let (mut start, mut kept) = (0, 0);
        for &(position, end) in &self.identities {
            if seen.insert(position) {
                self.text.copy_within(start..end, kept);
                kept += end - start;
            }
            start = end;
        }
        self.text.truncate(kept);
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
