//! Makes games ready for the spool, on a worker.

use super::worker::{Deliver, Maker};
use crate::{
    ledger::{Item, Ledger},
    spool::Entry,
};

/// The function makes a game's entry, and says whether it counts towards the limit.
pub(super) fn spooler<'a>(
    enter: impl FnMut(&Item<'_>) -> (Entry, bool) + 'a,
) -> Box<dyn Maker<Vec<Entry>> + 'a> {
    Box::new(Spooler(enter, Vec::new()))
}

struct Spooler<F>(F, Vec<Entry>);

impl<F: FnMut(&Item<'_>) -> (Entry, bool)> Maker<Vec<Entry>> for Spooler<F> {
    fn take(&mut self, item: &Item<'_>, ledger: &mut Ledger, _: Deliver<'_, Vec<Entry>>) {
        let (entry, counts) = self.0(item);
        self.1.push(entry);
        ledger.taken += u64::from(counts);
    }

    fn rest(&mut self) -> Option<Vec<Entry>> {
        Some(std::mem::take(&mut self.1))
    }
}
