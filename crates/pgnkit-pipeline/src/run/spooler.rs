//! The two halves of a pass that ends in the spool.

use super::{
    pass::Taker,
    worker::{Deliver, Maker},
};
use crate::{
    ConvertError,
    ledger::{Item, Ledger},
    spool::{Entry, Waiting},
};

pub(super) struct Spooler<F> {
    /// Makes a game's entry, and says whether it counts towards the limit.
    enter: F,
    entries: Vec<Entry>,
}

impl<F: FnMut(&Item<'_>) -> (Entry, bool)> Spooler<F> {
    pub(super) fn new(enter: F) -> Box<Self> {
        let entries = Vec::new();
        Box::new(Spooler { enter, entries })
    }
}

impl<F: FnMut(&Item<'_>) -> (Entry, bool)> Maker<Vec<Entry>> for Spooler<F> {
    fn take(&mut self, item: &Item<'_>, ledger: &mut Ledger, _: Deliver<'_, Vec<Entry>>) {
        let (entry, counts) = (self.enter)(item);
        self.entries.push(entry);
        ledger.taken += u64::from(counts);
    }

    fn rest(&mut self) -> Option<Vec<Entry>> {
        Some(std::mem::take(&mut self.entries))
    }
}

impl Taker<Vec<Entry>> for Waiting<'_> {
    fn take(&mut self, entries: Vec<Entry>) -> Result<(), ConvertError> {
        Ok(entries.into_iter().try_for_each(|entry| self.add(entry))?)
    }
}
