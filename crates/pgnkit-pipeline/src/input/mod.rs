//! The sources of games, and their batches.

mod batch;
mod batches;
mod header;
mod json;
mod json_split;
mod kind;
mod live;
mod record;
mod records;
mod table;

use std::{
    error, fmt,
    io::{self, Read},
    sync::{Arc, atomic::AtomicBool},
};

use pgnkit_core::{printable, read::transcoded};

pub use self::kind::InputKind;
use self::live::Live;
pub(crate) use self::{batch::Batch, batches::Batches};
use crate::ReadOptions;

type Source<'a> = Box<dyn Read + Send + 'a>;
type Open<'a> = Box<dyn FnOnce(&str, &Opening<'_>) -> Batches<Source<'a>> + Send + 'a>;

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

impl<'a> Input<'a> {
    /// For text in any encoding. `name` is what diagnostics call it.
    pub fn new(name: impl Into<String>, source: impl Read + Send + 'a) -> Input<'a> {
        Input::opened_by(name, |name, with| {
            let text = transcoded(source, with.options.encoding);
            Batches::guessing(name, Box::new(text), with.options, with.batch_bytes)
        })
    }

    /// For UTF-8 with no byte order mark; other bytes become U+FFFD. A program with only such
    /// inputs is linked without the other encodings, which are a third of a WebAssembly build.
    pub fn utf8(name: impl Into<String>, source: impl Read + Send + 'a) -> Input<'a> {
        Input::opened_by(name, |name, with| {
            Batches::utf8(name, Box::new(source), with.options, with.batch_bytes)
        })
    }

    /// For a pipe, or any source that may keep its reader waiting. Its games come out when it
    /// pauses, and a run that has all it wants does not wait for it. It is read on a thread of its
    /// own, which ends after the next read that nobody wants.
    pub fn live(name: impl Into<String>, source: impl Read + Send + 'static) -> Input<'a> {
        Input::opened_by(name, |name, with| {
            let text = Live::new(
                transcoded(source, with.options.encoding),
                Arc::clone(&with.is_over),
            );
            let text: Source<'a> = Box::new(text);
            Batches::guessing(name, text, with.options, with.batch_bytes).live()
        })
    }

    fn opened_by(
        name: impl Into<String>,
        open: impl FnOnce(&str, &Opening<'_>) -> Batches<Source<'a>> + Send + 'a,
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

/// An input that could not be opened, or not read to its end.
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
        write!(f, "cannot read {}: {}", printable(&self.file), self.cause)
    }
}

impl error::Error for ReadError {}
