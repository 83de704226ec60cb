//! The sources of games, and their batches.

mod batch;
mod batches;
mod error;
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
    io::{self, Read},
    sync::{Arc, atomic::AtomicBool},
};

use pgnkit_core::{Game, read::Portion};

use self::live::Live;
pub(crate) use self::{batch::Batch, batches::Opening, unread::Unread};
pub use self::{error::ReadError, kind::InputKind, table::ColumnName};
use crate::ReadOptions;

/// So much of an input that may have no games is searched for one.
const TRIAL_BYTES: usize = 1 << 20;

type Opened<'a> = Box<dyn Iterator<Item = Result<Batch, ReadError>> + Send + 'a>;
/// The flag is set once the run wants no more.
type Open<'a> = Box<dyn FnOnce(Opening<'_>, &Arc<AtomicBool>) -> Opened<'a> + Send + 'a>;

/// One source of games. Its name says whether it is a table or JSON, unless the options do.
pub struct Input<'a> {
    name: String,
    open: Open<'a>,
}

impl<'a> Input<'a> {
    /// For text in any encoding, or a workbook. `name` is what diagnostics call it.
    pub fn new(name: impl Into<String>, source: impl Read + Send + 'a) -> Input<'a> {
        Input::opened_by(name, |with, _| batches(with, with.text(source)))
    }

    /// For text that has been decoded already, as UTF-8 with no byte order mark.
    pub fn utf8(name: impl Into<String>, source: impl Read + Send + 'a) -> Input<'a> {
        Input::opened_by(name, |with, _| batches(with, source))
    }

    /// For a pipe, or any source that may keep its reader waiting. Its games come out when it
    /// pauses, and a run that has all it wants does not wait for it. It is read on a thread of its
    /// own, which ends after the next read that nobody wants.
    pub fn live(name: impl Into<String>, source: impl Read + Send + 'static) -> Input<'a> {
        Input::opened_by(name, |with, is_over| {
            let batches = batches(with, Live::new(with.text(source), Arc::clone(is_over)));
            Box::new(batches.map(|batch| batch.map(Batch::live)))
        })
    }

    /// For an `.xlsx` or `.ods` file, whatever its name and the options say.
    pub fn workbook(name: impl Into<String>, source: impl Read + Send + 'a) -> Input<'a> {
        Input::opened_by(name, |mut with, _| {
            with.kind = InputKind::Xlsx;
            batches(with, with.text(source))
        })
    }

    /// For games that have been read or built already.
    pub fn games(
        name: impl Into<String>,
        games: impl Iterator<Item = io::Result<Game<'static>>> + Send + 'a,
    ) -> Input<'a> {
        Input::opened_by(name, |with, _| Box::new(given::batches(with, games)))
    }

    /// No games, but something to say of the inputs before it, if the run reads all of those.
    pub fn note(text: String) -> Input<'a> {
        let mut batch = Batch::new(Portion::new("".into(), ""), ());
        batch.note = Some(text);
        Input::opened_by("", |_, _| Box::new(std::iter::once(Ok(batch))))
    }

    /// For a file that nobody named, and that may be anything. If it has no game, that is no
    /// error: `skipped` is called instead. One with more than 1 MiB of other text is read as usual.
    #[must_use]
    pub fn unless_gameless(self, skipped: impl FnOnce() + Send + 'a) -> Input<'a> {
        Input::opened_by(self.name, move |with, is_over| {
            let (mut batches, mut tried, mut bytes) = ((self.open)(with, is_over), Vec::new(), 0);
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
        open: impl FnOnce(Opening<'_>, &Arc<AtomicBool>) -> Opened<'a> + Send + 'a,
    ) -> Input<'a> {
        Input {
            name: name.into(),
            open: Box::new(open),
        }
    }

    pub(crate) fn batches(
        self,
        options: &ReadOptions,
        bytes: usize,
        is_over: &Arc<AtomicBool>,
    ) -> Opened<'a> {
        (self.open)(Opening::new(&self.name, options, bytes), is_over)
    }
}

/// The text is boxed, so that the cutters are compiled once.
fn batches<'a>(with: Opening<'_>, text: impl Read + Send + 'a) -> Opened<'a> {
    Box::new(with.batches::<Box<dyn Read + Send + 'a>>(Box::new(text)))
}
