//! Streams games that the caller can keep.

use std::{
    collections::VecDeque,
    io::{self, Read},
    iter,
    rc::Rc,
};

use pgnkit_core::{Asks, Diagnostic, Game, Severity};

use crate::{
    Extras, ReadError, ReadOptions,
    input::Opening,
    journal::Journal,
    ledger::{Item, Ledger},
    plan::Plan,
    run::{LARGEST_BATCH, Load, Turns, all_cores},
    spool::{Entry, Waiting},
    stage::Items,
};

/// The games of a source of any length, one at a time and in flat memory, on the caller's thread.
///
/// A bad game is an error, after which reading goes on.
pub struct Reader<'a> {
    /// `None` once it has ended, so that its source, engines and spool are let go.
    games: Option<Made<'a, Game<'static>>>,
    /// How many more games it may give.
    room: u64,
}

/// What a [`Reader`] gives instead of a game.
#[derive(Debug, thiserror::Error)]
pub enum ReaderError {
    /// A game is bad, or text between games is. Reading goes on.
    #[error(transparent)]
    Fault(Box<Diagnostic>),
    /// The source failed, or a file that an option names did. Nothing follows.
    #[error(transparent)]
    Read(ReadError),
}

type Made<'a, T> = Box<dyn Iterator<Item = Result<T, ReaderError>> + 'a>;

self_cell::self_cell! {
    struct OpenLoad {
        owner: (Rc<Plan>, Load),
        #[not_covariant]
        dependent: Items,
    }
}

impl<'a> Reader<'a> {
    /// Reads every game of PGN in any encoding. Diagnostics call the source `input`.
    pub fn new(source: impl Read + 'a) -> Reader<'a> {
        Reader::with_options("input", source, &ReadOptions::default())
    }

    /// Reads, chooses and changes games as the command line does with these options.
    pub fn with_options(name: &str, source: impl Read + 'a, options: &ReadOptions) -> Reader<'a> {
        let opening = Opening::new(name, options, LARGEST_BATCH);
        let loads = (opening.batches(opening.text(source))).map(|batch| batch.map(Load::Input));
        let plan = Plan::new(options, &Asks::default(), &Extras::default(), all_cores());
        let games = match plan.map(Rc::new) {
            Ok(plan) if plan.needs_every_game() => ordered(name.to_owned(), plan, loads),
            Ok(plan) => made(plan, loads, owned),
            Err(mistake) => Box::new(iter::once(Err(failure(name, io::Error::other(mistake))))),
        };
        let room = options.choice.limit.unwrap_or(u64::MAX);
        let games = Some(games).filter(|_| room > 0);
        Reader { games, room }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Game<'static>, ReaderError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.games.as_mut()?.next();
        match next {
            Some(Ok(_)) => self.room -= 1,
            Some(Err(ReaderError::Fault(_))) => {}
            Some(Err(ReaderError::Read(_))) | None => self.room = 0,
        }
        if self.room == 0 {
            self.games = None;
        }
        next
    }
}

/// What `make` gives for each game that comes through the stages, and the errors between them.
fn made<'a, T: 'a>(
    plan: Rc<Plan>,
    loads: impl Iterator<Item = Result<Load, ReadError>> + 'a,
    make: fn(Item<'_>, &Plan) -> T,
) -> Made<'a, T> {
    let (mut tasks, mut is_last) = (loads.zip(Turns::all()), false);
    let (mut open, mut found) = (None::<OpenLoad>, VecDeque::new());
    Box::new(iter::from_fn(move || {
        while found.is_empty() {
            let Some(load) = &mut open else {
                let (load, turns) = (!is_last).then(|| tasks.next())??;
                let owner = match load {
                    Ok(load) => (Rc::clone(&plan), load),
                    Err(error) => return Some(Err(ReaderError::Read(error))),
                };
                open = Some(OpenLoad::new(owner, |it| it.1.items(&it.0, turns, None)));
                continue;
            };
            let mut ledger = Ledger::new(plan.rules);
            let next = load.with_dependent_mut(|_, items| Some(make(items(&mut ledger)?, &plan)));
            is_last = ledger.is_last;
            open.take_if(|_| next.is_none());
            ledger
                .diagnostics
                .retain(|it| it.severity == Severity::Error);
            let faults = ledger.diagnostics.into_iter().map(Box::new);
            found.extend(faults.map(ReaderError::Fault).map(Err).chain(next.map(Ok)));
            found.extend(ledger.summary.read_error.map(ReaderError::Read).map(Err));
        }
        found.pop_front()
    }))
}

/// The faults as they are found, then the games in their new order, and then any damage.
fn ordered<'a>(
    name: String,
    plan: Rc<Plan>,
    loads: impl Iterator<Item = Result<Load, ReadError>> + 'a,
) -> Made<'a, Game<'static>> {
    let mut entries = made(Rc::clone(&plan), loads, |it, plan| {
        Entry::ordered(&it, plan)
    });
    let (mut waiting, mut games) = (Some(Waiting::new(&plan, None)), None);
    let mut next = move || {
        while let Some(spool) = &mut waiting {
            let damage = match entries.next() {
                Some(Ok(entry)) => {
                    spool.add(entry)?;
                    continue;
                }
                Some(Err(ReaderError::Read(error))) => Some(Err(error)),
                Some(Err(fault)) => return Ok(Some(Err(fault))),
                None => None,
            };
            let finish = |it: Waiting<'_>| it.finish(&plan, &mut Journal::default(), LARGEST_BATCH);
            let batches = waiting.take().map(finish).transpose()?;
            let loads = batches.into_iter().flatten().map(Load::spooled);
            games = Some(made(Rc::clone(&plan), loads.chain(damage), owned));
        }
        Ok(games.as_mut().and_then(Iterator::next))
    };
    let failed = move |cause| Some(Err(failure(&name, cause)));
    Box::new(iter::from_fn(move || next().unwrap_or_else(&failed)))
}

fn owned(item: Item<'_>, _: &Plan) -> Game<'static> {
    item.game.into_owned()
}

fn failure(name: &str, cause: io::Error) -> ReaderError {
    ReaderError::Read(ReadError::new(name, cause))
}
