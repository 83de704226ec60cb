//! The sources of games, and their batches.

mod batch;
mod batches;
mod given;
mod json;
mod kind;
mod live;
mod records;
mod source;
mod table;
mod unread;
mod workbook;

use std::{
    error, fmt,
    io::{self, Read},
    sync::{Arc, atomic::AtomicBool},
};

use pgnkit_core::{Game, printable};

use self::live::Live;
pub(crate) use self::{
    batch::Batch,
    batches::{Batches, text},
    unread::Unread,
};
pub use self::{kind::InputKind, table::ColumnName};
use crate::ReadOptions;

/// So much of an input that may have no games is searched for one.
const TRIAL_BYTES: usize = 1 << 20;

type Opened<'a> = Box<dyn Iterator<Item = io::Result<Batch>> + Send + 'a>;
type Open<'a> = Box<dyn FnOnce(&str, &Opening<'_>) -> Opened<'a> + Send + 'a>;

/// One source of games. Its name says whether it is a table or JSON, unless the options do.
pub struct Input<'a> {
    name: String,
    open: Open<'a>,
}

/// What an input is opened with.
pub(crate) struct Opening<'r> {
    pub(crate) options: &'r ReadOptions,
    pub(crate) batch_bytes: usize,
    /// Set once the run wants no more.
    pub(crate) is_over: Arc<AtomicBool>,
}

impl Opening<'_> {
    fn batches<'a>(
        &self,
        name: &str,
        text: impl Read + Send + 'a,
    ) -> Batches<Box<dyn Read + Send + 'a>> {
        Batches::guessing(name, Box::new(text), self.options, self.batch_bytes)
    }
}

impl<'a> Input<'a> {
    /// For text in any encoding, or a workbook. `name` is what diagnostics call it.
    pub fn new(name: impl Into<String>, source: impl Read + Send + 'a) -> Input<'a> {
        Input::opened_by(name, |name, with| {
            Box::new(with.batches(name, text(name, source, with.options)))
        })
    }

    /// For text that has been decoded already, as UTF-8 with no byte order mark.
    pub fn utf8(name: impl Into<String>, source: impl Read + Send + 'a) -> Input<'a> {
        Input::opened_by(name, |name, with| Box::new(with.batches(name, source)))
    }

    /// For a pipe, or any source that may keep its reader waiting. Its games come out when it
    /// pauses, and a run that has all it wants does not wait for it. It is read on a thread of its
    /// own, which ends after the next read that nobody wants.
    pub fn live(name: impl Into<String>, source: impl Read + Send + 'static) -> Input<'a> {
        Input::opened_by(name, |name, with| {
            let text = Live::new(text(name, source, with.options), Arc::clone(&with.is_over));
            let mut batches = with.batches(name, text);
            batches.is_live = true;
            Box::new(batches)
        })
    }

    /// For an `.xlsx` or `.ods` file, whatever its name and the options say.
    pub fn workbook(name: impl Into<String>, source: impl Read + Send + 'a) -> Input<'a> {
        Input::opened_by(name, |name, with| {
            let mut options = with.options.clone();
            options.from = Some(InputKind::Xlsx);
            let with = Opening {
                options: &options,
                is_over: Arc::clone(&with.is_over),
                ..*with
            };
            (Input::new(name, source).open)(name, &with)
        })
    }

    /// For games that have been read or built already.
    pub fn games(
        name: impl Into<String>,
        games: impl Iterator<Item = io::Result<Game<'static>>> + Send + 'a,
    ) -> Input<'a> {
        Input::opened_by(name, |name, with| {
            Box::new(given::batches(name.to_owned(), games, with.batch_bytes))
        })
    }

    /// For a file that nobody named, and that may be anything. If it has no game, that is no
    /// error: `skipped` is called instead. One with more than 1 MiB of other text is read as usual.
    #[must_use]
    pub fn unless_gameless(self, skipped: impl FnOnce() + Send + 'a) -> Input<'a> {
        Input::opened_by(self.name, move |name, with| {
            let (mut batches, mut tried, mut bytes) = ((self.open)(name, with), Vec::new(), 0);
            while let Some(batch) = batches.next() {
                let is_kept = batch.as_ref().map_or(true, |batch| {
                    bytes += batch.portion.text.len();
                    let mut games = batch.games().into_iter().flatten();
                    games.any(|game| !game.is_unreadable()) || bytes > TRIAL_BYTES
                });
                tried.push(batch);
                if is_kept {
                    return Box::new(tried.into_iter().chain(batches));
                }
            }
            skipped();
            batches
        })
    }

    fn opened_by(
        name: impl Into<String>,
        open: impl FnOnce(&str, &Opening<'_>) -> Opened<'a> + Send + 'a,
    ) -> Input<'a> {
        Input {
            name: name.into(),
            open: Box::new(open),
        }
    }

    pub(crate) fn batches(
        self,
        with: &Opening<'_>,
    ) -> impl Iterator<Item = Result<Batch, ReadError>> + Send + use<'a> {
        let batches = (self.open)(&self.name, with);
        batches.map(move |batch| batch.map_err(|cause| ReadError::new(&self.name, cause)))
    }
}

/// An input that could not be opened, or not read or analysed to its end.
#[derive(Debug)]
pub struct ReadError {
    /// The input's name.
    pub file: String,
    /// What went wrong.
    pub cause: io::Error,
}

impl ReadError {
    /// An error in the named input.
    pub fn new(file: &str, cause: io::Error) -> ReadError {
        ReadError {
            file: file.to_owned(),
            cause,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_engine =
            (self.cause.get_ref()).is_some_and(|it| it.is::<pgnkit_engine::EngineError>());
        let verb = if is_engine { "analyse" } else { "read" };
        write!(f, "cannot {verb} {}: {}", printable(&self.file), self.cause)
    }
}

impl error::Error for ReadError {}
