//! One pass over the games: workers make something of each, and one thread takes that in order.

use std::{
    iter,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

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
    /// Set by the caller of the run.
    pub(super) stop: &'a AtomicBool,
    /// Set here once no more input is wanted, for a source that would go on waiting.
    pub(super) is_over: &'a AtomicBool,
}

impl<'a> Pass<'a> {
    pub(super) fn run<T: Send>(
        &self,
        loads: Loads<'_>,
        new_maker: &(dyn Fn() -> Box<dyn Maker<T> + 'a> + Sync),
        taker: &mut dyn Taker<T>,
        journal: &mut Journal<'_>,
    ) -> Result<(), ConvertError> {
        let (mut room, mut outcome) = (self.limit.unwrap_or(u64::MAX), Ok(true));
        let mut receive = |delivery| {
            outcome = receive(delivery, &mut room, taker, journal);
            matches!(outcome, Ok(true))
        };
        let new_worker = || Worker {
            plan: self.plan,
            limit: self.limit,
            stop: self.stop,
            maker: new_maker(),
        };
        let (mut tasks, mut worker) = (loads.zip(Turns::all()), new_worker());
        let mut is_first = true;
        while let Some((load, turns)) = tasks.next() {
            // Threads would only slow down a small file, and the next input may be slow to open.
            let batch = load.as_ref().ok().and_then(Load::batch);
            let is_small =
                std::mem::take(&mut is_first) && batch.is_some_and(|it| it.portion.ends_file);
            if cfg!(not(target_family = "wasm")) && self.crew.threads > 1 && !is_small {
                let tasks = iter::once((load, turns)).chain(tasks);
                let stop_reading = || self.is_over.store(true, Relaxed);
                parallel::run(tasks, self.crew, &new_worker, &mut receive, stop_reading);
                break;
            } else if !worker.work(load, turns, &mut receive) {
                break;
            }
        }
        outcome.map(drop)
    }
}

/// Returns whether more is wanted.
fn receive<T>(
    delivery: Delivery<T>,
    room: &mut u64,
    taker: &mut dyn Taker<T>,
    journal: &mut Journal<'_>,
) -> Result<bool, ConvertError> {
    let mut wants_more = true;
    if let Some(mut ledger) = delivery.ledger {
        *room -= ledger.taken;
        ledger.is_last |= *room == 0;
        wants_more = !ledger.is_last && !ledger.has_failed();
        journal.enter(*ledger)?;
    }
    journal.check_stop()?;
    delivery
        .output
        .map_or(Ok(()), |output| taker.take(output))?;
    if delivery.is_awaited {
        taker.flush()?;
    }
    Ok(wants_more)
}
