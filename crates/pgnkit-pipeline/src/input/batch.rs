//! A run of whole games from one input, of whatever kind.

use std::ops::Deref;

use pgnkit_core::read::{self, Encoding, Entry, Fault, Findings};

use super::unread::Unread;

pub(crate) struct Batch {
    content: Box<dyn Content>,
    /// Whoever reads the output may be waiting for these games.
    pub(crate) is_live: bool,
    /// The older encoding that the file was taken to be in, with the first batch that needed it.
    pub(crate) guess: Option<&'static Encoding>,
}

/// What a run asks of a batch.
pub(crate) trait Content: Send + Sync {
    fn file(&self) -> &str;
    fn size(&self) -> usize;
    fn starts_file(&self) -> bool;
    fn ends_file(&self) -> bool;
    fn findings(&self) -> Findings<'_>;
    /// Each game, and each fault between games.
    fn games(&self) -> Vec<Result<Unread<'_>, Fault<'_>>>;
    /// The line without which a table's rows cannot be read again.
    fn header(&self) -> Option<&str> {
        None
    }
    /// Its text, if that only goes on with a game or prose that is over the limit.
    fn overflow(&self) -> Option<&str> {
        None
    }
    /// Whether the next batch is such an overflow.
    fn goes_on(&self) -> bool {
        false
    }
}

impl Batch {
    pub(super) fn new(content: impl Content + 'static) -> Batch {
        Batch {
            content: Box::new(content),
            is_live: false,
            guess: None,
        }
    }
}

impl Deref for Batch {
    type Target = dyn Content;

    fn deref(&self) -> &Self::Target {
        &*self.content
    }
}

/// PGN is cut and read by the core.
impl Content for read::Batch {
    fn file(&self) -> &str {
        self.file()
    }

    fn size(&self) -> usize {
        self.size()
    }

    fn starts_file(&self) -> bool {
        self.starts_file()
    }

    fn ends_file(&self) -> bool {
        self.ends_file()
    }

    fn findings(&self) -> Findings<'_> {
        self.findings()
    }

    fn overflow(&self) -> Option<&str> {
        self.overflow()
    }

    fn goes_on(&self) -> bool {
        self.goes_on()
    }

    fn games(&self) -> Vec<Result<Unread<'_>, Fault<'_>>> {
        Vec::from_iter(self.entries().into_iter().map(|entry| match entry {
            Entry::Game(game) => Ok(Unread::of_pgn(game)),
            Entry::Skipped(fault) => Err(fault),
        }))
    }
}
