//! What a source of games must say, if it is not PGN: where each game is, and what it holds.
//!
//! Decoding, batches, limits and the faults of tags and moves are the same for all, and no
//! business of a source.

use std::borrow::Cow;

use pgnkit_core::{Game, Mistake, Tags};

/// A kind of text that holds games, each in a record of its own. Each batch has a copy of its
/// source, as that was at the batch's first record.
pub(super) trait Source: dyn_clone::DynClone + Send + Sync {
    /// The piece that `text` starts with, or `None` if more of it is needed to tell. This runs on
    /// the one thread that reads, so it should do little. The text is empty only at the end of the
    /// file. By default each line is a record.
    fn piece(&mut self, text: &str, ahead: Ahead) -> Option<Piece> {
        let line = first_line(text, ahead)?;
        let is_blank = line.trim().is_empty();
        Some(if is_blank { Kind::Gap } else { Kind::Record }.of(line.len()))
    }

    /// The game in one record. This runs on every core.
    fn draft<'a>(&'a self, record: &'a str) -> Result<Draft<'a>, Mistake>;

    /// The line without which the records cannot be read again.
    fn header(&self) -> Option<&str> {
        None
    }
}

/// What follows the text that a source is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ahead {
    More,
    /// More, but perhaps not soon.
    Pause,
    /// More, but the text is already longer than a game may be, and none will be added.
    TooMuch,
    /// Nothing, as the rest cannot be read.
    Damage,
    Nothing,
}

/// So many bytes at the start of some text.
pub(super) struct Piece {
    pub(super) len: usize,
    pub(super) kind: Kind,
    /// It is a part of a game that is too long, and not the last.
    pub(super) goes_on: bool,
    /// About the file as a whole.
    pub(super) warning: Option<Mistake>,
}

pub(super) enum Kind {
    Record,
    /// A game that cannot be read.
    Bad(Mistake),
    /// A game that is longer than the limit, or the start of it.
    TooLong,
    /// More of such a game.
    Rest,
    /// Text that says nothing.
    Gap,
    /// Text that changes how the records after it are read.
    Heading,
}

impl Kind {
    pub(super) fn of(self, len: usize) -> Piece {
        Piece {
            len,
            kind: self,
            goes_on: false,
            warning: None,
        }
    }
}

/// The first line with its end, if all of it is there.
pub(super) fn first_line(text: &str, ahead: Ahead) -> Option<&str> {
    let line = text.split_inclusive('\n').next()?;
    (line.ends_with('\n') || ahead == Ahead::Nothing).then_some(line)
}

/// A game as its source has it, unchecked.
pub(super) struct Draft<'a> {
    pub(super) tags: Tags<'a>,
    pub(super) moves: Moves<'a>,
    /// A warning about the file has said that its dates cannot be read.
    pub(super) is_date_excused: bool,
}

pub(super) enum Moves<'a> {
    /// Any movetext, or a whole game whose own tags outrank the others.
    Pgn(Cow<'a, str>),
    /// Movetext whose first move leads to the position where the game starts.
    Puzzle(Cow<'a, str>),
    /// For what PGN cannot spell.
    Tree(Build<'a>),
}

/// Builds a game with these tags. With `true`, it keeps what it can of a bad one.
pub(super) type Build<'a> = Box<dyn FnOnce(Tags<'a>, bool) -> Built<'a> + 'a>;

#[derive(Default)]
pub(super) struct Built<'a> {
    pub(super) game: Option<Game<'a>>,
    pub(super) errors: Vec<Mistake>,
    pub(super) warnings: Vec<Mistake>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(tags: Tags<'a>, moves: Moves<'a>) -> Draft<'a> {
        Draft {
            tags,
            moves,
            is_date_excused: false,
        }
    }
}

impl Built<'_> {
    pub(super) fn failed(mistake: Mistake) -> Self {
        Built {
            errors: vec![mistake],
            ..Built::default()
        }
    }
}
