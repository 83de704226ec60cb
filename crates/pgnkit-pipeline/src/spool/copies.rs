//! `--dedupe`: joins the copies of each game.

use std::io;

use pgnkit_core::Game;

use super::{
    record::{pack, unpack},
    runs::Spool,
};
use crate::{choose::SortKey, journal::Journal, ledger::Ledger, plan::Plan};

/// From a spool in which copies have one key, makes one in the run's order with each game once.
pub(super) fn join(spool: Spool, plan: &Plan, journal: &mut Journal<'_>) -> io::Result<Spool> {
    let (mut joined, mut sorted) = (Spool::new(plan.room.clone()), spool.sorted()?);
    let place = |game: &Game<'_>| SortKey::bytes(&plan.sort, game);
    let (mut first, mut later) = (Vec::new(), Vec::new());
    while let Some(key) = sorted.pop(&mut first)? {
        plan.check_stop()?;
        if sorted.peek() != Some(&key) && plan.sort.is_empty() {
            joined.add(&[], &first)?;
        } else {
            let mut kept = unpack(&first);
            while sorted.peek() == Some(&key) {
                later.clear();
                sorted.pop(&mut later)?;
                let (copy, mut ledger) = (unpack(&later), Ledger::new(plan.rules));
                match kept.game.absorb(&copy.game) {
                    Ok(()) => ledger.drop_duplicate(&copy.game),
                    // Its notes do not fit in the first, and must not be lost.
                    Err(_) => joined.add(&place(&copy.game), &later)?,
                }
                journal.enter(ledger)?;
            }
            joined.add(&place(&kept.game), &pack(&kept, plan.rules))?;
        }
        first.clear();
    }
    Ok(joined)
}
