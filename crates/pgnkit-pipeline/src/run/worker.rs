//! The parallel half of a pass: from one batch to deliveries for the writer.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::load::{Load, Turns};
use crate::{
    ReadError,
    ledger::{Item, Ledger},
    plan::Plan,
};

/// More than a batch has, but the lines of one tree may be far more than its text.
const PLIES_FOR_A_DELIVERY: u32 = 1 << 15;

/// The last step that a worker takes a game through.
pub(super) trait Maker<T> {
    /// Counts the game as taken if it gives output. `send` says whether more is wanted.
    fn take(&mut self, item: &Item<'_>, ledger: &mut Ledger, send: &mut dyn FnMut(T) -> bool);
    /// What it has made and not sent.
    fn rest(&mut self) -> Option<T>;
}

pub(super) struct Delivery<T> {
    /// It is entered first, since whoever reads the output may leave at once.
    pub(super) ledger: Option<Box<Ledger>>,
    pub(super) output: Option<T>,
    pub(super) ends_batch: bool,
    /// Whoever reads the output may be waiting for it.
    pub(super) is_awaited: bool,
}

pub(super) struct Worker<'a, T> {
    pub(super) plan: &'a Plan,
    pub(super) limit: Option<u64>,
    pub(super) stop: &'a AtomicBool,
    pub(super) maker: Box<dyn Maker<T> + 'a>,
}

impl<T> Worker<'_, T> {
    /// Returns whether more batches are wanted.
    pub(super) fn work(
        &mut self,
        load: Result<Load, ReadError>,
        turns: Turns,
        send: &mut dyn FnMut(Delivery<T>) -> bool,
    ) -> bool {
        let (mut ledger, mut is_wanted) = (Ledger::new(self.plan.rules), true);
        let load = load
            .map_err(|error| ledger.summary.read_error = Some(error))
            .ok();
        let is_live = load
            .as_ref()
            .and_then(Load::batch)
            .is_some_and(|batch| batch.is_live);
        let mut deliver = |ledger: Option<&mut Ledger>, output, ends_batch| {
            is_wanted = is_wanted
                && send(Delivery {
                    ledger: ledger.map(|ledger| Box::new(ledger.take())),
                    output,
                    ends_batch,
                    is_awaited: ends_batch && is_live,
                });
            is_wanted
        };
        let mut items = load
            .as_ref()
            .map(|load| load.items(self.plan, turns, self.limit));
        let (mut goes_on, mut plies) = (true, 0);
        while goes_on && let Some(item) = items.as_mut().and_then(|items| items(&mut ledger)) {
            self.plan.chooser.note_chosen();
            ledger.tags.see(&self.plan.named_tags, item.game.tags());
            // A warning may make this game bad, and its output must then be told from the others'.
            if ledger.rules.is_strict {
                goes_on = deliver(Some(&mut ledger), self.maker.rest(), false);
            }
            self.maker.take(&item, &mut ledger, &mut |output| {
                goes_on = deliver(None, Some(output), false);
                goes_on
            });
            plies += item.game.plies() + 1;
            if item.may_be_last || plies > PLIES_FOR_A_DELIVERY {
                plies = 0;
                goes_on = deliver(Some(&mut ledger), self.maker.rest(), false);
            }
            goes_on &= !self.stop.load(Relaxed);
        }
        deliver(Some(&mut ledger), self.maker.rest(), true)
    }
}
