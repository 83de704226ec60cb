//! The text of a batch, and where it stands in its file.

use std::sync::Arc;

use encoding_rs::Encoding;

use super::fault::{Findings, Place};

/// A part of a file, in PGN or any other notation.
#[derive(Clone)]
pub struct Portion {
    /// The name of its file.
    pub file: Arc<str>,
    /// Whole games, or a part of one that is over the limit.
    pub text: Arc<str>,
    /// Where the text starts.
    pub place: Place,
    /// Whether it is the first of its file.
    pub starts_file: bool,
    /// Whether it is the last of its file.
    pub ends_file: bool,
    /// Whether it only goes on with a game or prose that is over the limit.
    pub is_overflow: bool,
    /// Whether the next is such an overflow.
    pub goes_on: bool,
    /// The older encoding that its file has been taken to be in so far, if any.
    pub guess: Option<&'static Encoding>,
}

impl Portion {
    /// Whole games from somewhere in a file, whose lines are counted from their start.
    pub fn new(file: Arc<str>, text: &str) -> Portion {
        Portion {
            file,
            text: text.into(),
            place: Place::START,
            starts_file: false,
            ends_file: false,
            is_overflow: false,
            goes_on: false,
            guess: None,
        }
    }

    /// Where to report the faults in its text.
    pub fn findings(&self) -> Findings<'_> {
        Findings::new(&self.file, &self.text, self.place)
    }
}
