//! The place of one game in a table or in JSON.

use std::ops::Range;

use pgnkit_core::Mistake;

/// What a splitter may assume about the end of its text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ahead {
    /// More will come.
    More,
    /// More will come, but the record that is still open is already over the limit.
    TooMuch,
    Nothing,
}

pub(super) struct Record {
    pub(super) span: Range<usize>,
    /// The cells of a row; none for JSON.
    pub(super) cells: Result<csv::StringRecord, Mistake>,
}

/// Whole records from the start of some text.
#[derive(Default)]
pub(super) struct Split {
    pub(super) records: Vec<Record>,
    /// How much of the text is done with.
    pub(super) len: usize,
}

impl Split {
    pub(super) fn add(&mut self, span: Range<usize>, cells: Result<csv::StringRecord, Mistake>) {
        self.len = span.end;
        self.records.push(Record { span, cells });
    }
}

pub(super) fn too_long() -> Mistake {
    let help = "if it really is one game, raise the limit with --max-game-size";
    Mistake::new("this game is longer than the limit", help)
}
