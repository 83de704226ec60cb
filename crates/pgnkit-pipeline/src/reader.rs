//! Streams games that the caller can keep.

use std::{
    collections::VecDeque,
    fs,
    io::{self, Read},
    rc::Rc,
};

use pgnkit_core::{Asks, Diagnostic, Game, Severity};

use crate::{
    ReadError, ReadOptions,
    input::{Batches, text},
    journal::Journal,
    ledger::Ledger,
    plan::Plan,
    run::{LARGEST_BATCH, Load, Turns, all_cores},
    spool::{Entry, Room, Waiting},
    stage::Items,
};

/// The games of a source of any length, one at a time and in flat memory, on the caller's thread.
///
/// A bad game is an error, after which reading goes on.
pub struct Reader<'a> {
    name: String,
    /// `None` once there are no more games.
    run: Option<Run<'a>>,
    found: Found,
}

type Found = VecDeque<Result<Game<'static>, ReaderError>>;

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

struct Run<'a> {
    plan: Rc<Plan>,
    loads: Box<dyn Iterator<Item = Result<Load, ReadError>> + 'a>,
    turns: Box<dyn Iterator<Item = Turns>>,
    open: Option<OpenLoad>,
    /// Where the games go until the input ends, if the first depends on the last.
    waiting: Option<Waiting<'static>>,
    room: u64,
}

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
        let text = text(name, source, options);
        let (file, batches) = (
            name.to_owned(),
            Batches::guessing(name, text, options, LARGEST_BATCH),
        );
        let loads = batches.map(move |it| {
            it.map(Load::Input)
                .map_err(|cause| ReadError::new(&file, cause))
        });
        let engines = (all_cores(), Default::default());
        let plan = Plan::new(options, &Asks::default(), &|path| fs::read(path), engines);
        let mut reader = Reader {
            name: name.to_owned(),
            run: None,
            found: VecDeque::new(),
        };
        match plan {
            Err(mistake) => reader.fail(io::Error::other(mistake)),
            Ok(plan) => {
                let waiting = || Waiting::new(Room::default(), None);
                reader.run = Some(Run {
                    loads: Box::new(loads),
                    turns: Box::new(Turns::all()),
                    open: None,
                    waiting: plan.needs_every_game().then(waiting),
                    room: plan.limit.unwrap_or(u64::MAX),
                    plan: Rc::new(plan),
                });
            }
        }
        reader
    }

    fn fail(&mut self, cause: io::Error) {
        let error = ReadError::new(&self.name, cause);
        self.found.push_back(Err(ReaderError::Read(error)));
        self.run = None;
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Game<'static>, ReaderError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.found.is_empty() {
            match self.run.as_mut()?.advance(&mut self.found) {
                Ok(true) => {}
                Ok(false) => self.run = None,
                Err(cause) => self.fail(cause),
            }
        }
        self.found.pop_front()
    }
}

impl Run<'_> {
    /// Takes one step, and returns whether there is another.
    fn advance(&mut self, found: &mut Found) -> io::Result<bool> {
        let Some(open) = &mut self.open else {
            return self.open_next(found);
        };
        let mut ledger = Ledger::new(self.plan.rules);
        let game = open.with_dependent_mut(|(plan, _), items| {
            items(&mut ledger).map(|item| match &mut self.waiting {
                Some(waiting) => waiting.add(Entry::ordered(&item, plan)).map(|()| None),
                None => Ok(Some(item.game.into_owned())),
            })
        });
        let errors = ledger
            .diagnostics
            .into_iter()
            .filter(|it| it.severity == Severity::Error);
        found.extend(errors.map(|fault| Err(ReaderError::Fault(Box::new(fault)))));
        match game.transpose()? {
            Some(Some(game)) => {
                found.push_back(Ok(game));
                self.room -= 1;
            }
            Some(None) => {}
            None => self.open = None,
        }
        if ledger.is_last || ledger.summary.read_error.is_some() {
            self.loads = Box::new(ledger.summary.read_error.map(Err).into_iter());
        }
        Ok(self.room > 0)
    }

    fn open_next(&mut self, found: &mut Found) -> io::Result<bool> {
        match (self.loads.next(), self.turns.next()) {
            (Some(Ok(load)), Some(turns)) => {
                let owner = (Rc::clone(&self.plan), load);
                self.open = Some(OpenLoad::new(owner, |(plan, load)| {
                    load.items(plan, turns, None)
                }));
            }
            (end, _) => {
                let damage = end.and_then(Result::err);
                let Some(waiting) = self.waiting.take() else {
                    found.extend(damage.map(|error| Err(ReaderError::Read(error))));
                    return Ok(false);
                };
                let batches =
                    waiting.finish(&self.plan, &mut Journal::new(&mut drop), LARGEST_BATCH)?;
                self.loads = Box::new(batches.map(Load::spooled).chain(damage.map(Err)));
            }
        }
        Ok(true)
    }
}
