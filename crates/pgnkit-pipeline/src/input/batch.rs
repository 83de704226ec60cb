//! A run of whole games from one input, of whatever kind.

use pgnkit_core::read::{self, Entry, Fault, Portion};

use super::unread::Unread;

pub(crate) struct Batch {
    pub(crate) portion: Portion,
    content: Box<dyn Content>,
    /// Whoever reads the output may be waiting for these games.
    pub(crate) is_live: bool,
    /// For the summary, if the run gets so far.
    pub(crate) note: Option<String>,
}

/// Each game, and each fault between games.
pub(super) type Games<'a> = Vec<Result<Unread<'a>, Fault<'a>>>;

/// Knows where the games are in a batch's text.
pub(super) trait Content: Send + Sync {
    fn games<'a>(&'a self, text: &'a str) -> Games<'a>;
    /// The line without which a table's rows cannot be read again.
    fn header(&self) -> Option<&str> {
        None
    }
}

impl Batch {
    pub(super) fn new(portion: Portion, content: impl Content + 'static) -> Batch {
        Batch {
            portion,
            content: Box::new(content),
            is_live: false,
            note: None,
        }
    }

    pub(super) fn live(self) -> Batch {
        let is_live = true;
        Batch { is_live, ..self }
    }

    pub(crate) fn games(&self) -> Games<'_> {
        self.content.games(&self.portion.text)
    }

    pub(crate) fn header(&self) -> Option<&str> {
        self.content.header()
    }
}

impl Content for () {
    fn games(&self, _: &str) -> Games<'_> {
        Vec::new()
    }
}

/// PGN is cut and read by the core.
impl Content for read::Batch {
    fn games(&self, _: &str) -> Games<'_> {
        Vec::from_iter(self.entries().into_iter().map(|entry| match entry {
            Entry::Game(game) => Ok(Unread::of_pgn(game)),
            Entry::Skipped(fault) => Err(fault),
        }))
    }
}
