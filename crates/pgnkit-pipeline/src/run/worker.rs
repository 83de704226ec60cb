//! The parallel half of a pass: from one batch to deliveries for the writer.

use super::load::{Load, Turns};
use crate::{
    ReadError,
    ledger::{Item, Ledger},
    plan::Plan,
};

/// More than a batch has, but the lines of one tree may be far more than its text.
const PLIES_FOR_A_DELIVERY: u32 = 1 << 15;

pub(super) type Task = (Result<Load, ReadError>, Turns);

/// Hands something on, and says whether more is wanted.
pub(super) type Deliver<'d, T> = &'d mut dyn FnMut(T) -> bool;

/// The last step that a worker takes a game through.
pub(super) trait Maker<T> {
    /// Counts the game as taken if it gives output.
    fn take(&mut self, item: &Item<'_>, ledger: &mut Ledger, send: Deliver<'_, T>);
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
    pub(super) maker: Box<dyn Maker<T> + 'a>,
}

impl<T> Worker<'_, T> {
    /// Returns whether more batches are wanted.
    pub(super) fn work(&mut self, task: Task, send: Deliver<'_, Delivery<T>>) -> bool {
        let ((load, turns), plan) = (task, self.plan);
        let (mut ledger, mut is_wanted) = (Ledger::new(plan.rules), true);
        let is_live = matches!(&load, Ok(Load::Input(batch)) if batch.is_live);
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
        let load = match load {
            Ok(load) => load,
            Err(error) => {
                ledger.summary.read_error = Some(error);
                return deliver(Some(&mut ledger), None, true);
            }
        };
        let (mut items, mut goes_on, mut plies) = (load.items(plan, turns, self.limit), true, 0);
        while goes_on && let Some(item) = items(&mut ledger) {
            plan.chooser.note_chosen();
            ledger.tags.see(&plan.named_tags, item.game.tags());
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
            goes_on &= plan.check_stop().is_ok();
        }
        deliver(Some(&mut ledger), self.maker.rest(), true)
    }
}
