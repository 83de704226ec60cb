//! One pass over the games: workers make something of each, and one thread takes that in order.

use std::{iter, mem, sync::atomic::Ordering::Relaxed};

use super::{
    load::{Load, Turns},
    parallel::{self, Crew},
    worker::{Delivery, Maker, Worker},
};
use crate::{ConvertError, ReadError, journal::Journal, plan::Plan};

pub(super) type Loads<'a> = Box<dyn Iterator<Item = Result<Load, ReadError>> + Send + 'a>;

/// The ordered half of a pass.
pub(super) trait Taker<T> {
    fn take(&mut self, output: T) -> Result<(), ConvertError>;
    /// Lets out what it holds back.
    fn flush(&mut self) -> Result<(), ConvertError> {
        Ok(())
    }
}

pub(super) struct Pass<'a> {
    pub(super) plan: &'a Plan,
    pub(super) crew: Crew,
    /// It ends after so many games that give output.
    pub(super) limit: Option<u64>,
}

impl<'a> Pass<'a> {
    pub(super) fn run<T: Send>(
        &self,
        loads: Loads<'_>,
        new_maker: &(dyn Fn() -> Box<dyn Maker<T> + 'a> + Sync),
        taker: &mut dyn Taker<T>,
        journal: &mut Journal<'_>,
    ) -> Result<(), ConvertError> {
        let (plan, limit) = (self.plan, self.limit);
        let (mut room, mut outcome) = (limit.unwrap_or(u64::MAX), Ok(true));
        let mut wants_more_after = |delivery: Delivery<T>| {
            let mut wants_more = true;
            if let Some(mut ledger) = delivery.ledger {
                room -= ledger.taken;
                ledger.is_last |= room == 0;
                wants_more = !ledger.is_last && !ledger.has_failed();
                journal.enter(*ledger)?;
            }
            plan.check_stop()?;
            delivery.output.map_or(Ok(()), |it| taker.take(it))?;
            if delivery.is_awaited {
                taker.flush()?;
            }
            Ok(wants_more)
        };
        let mut receive = |delivery| {
            outcome = wants_more_after(delivery);
            matches!(outcome, Ok(true))
        };
        let new_worker = || {
            let maker = new_maker();
            Worker { plan, limit, maker }
        };
        let (mut tasks, mut worker, mut is_first) = (loads.zip(Turns::all()), new_worker(), true);
        while let Some(task) = tasks.next() {
            // Threads would only slow down a small file, and the next input may be slow to open.
            let is_small = mem::take(&mut is_first)
                && matches!(&task.0, Ok(Load::Input(batch)) if batch.portion.ends_file);
            if cfg!(not(target_family = "wasm")) && self.crew.threads > 1 && !is_small {
                let tasks = iter::once(task).chain(tasks);
                let stop_reading = || plan.is_over.store(true, Relaxed);
                parallel::run(tasks, self.crew, &new_worker, &mut receive, stop_reading);
                break;
            } else if !worker.work(task, &mut receive) {
                break;
            }
        }
        outcome.map(drop)
    }
}
