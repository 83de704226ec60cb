//! Counts what became of the games.

use pgnkit_core::event::Repeat;

use crate::{MissingTag, ReadError, TurnedDown};

/// What became of the games of a run.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// Games found, chosen or not, up to the last one wanted.
    pub games: u64,
    /// Games that passed every test, and bad ones that passed those on tags.
    pub chosen: u64,
    /// Games that were written, salvaged ones included.
    pub converted: u64,
    /// Chosen games with an error.
    pub bad: u64,
    /// Games that lack some or all of the chosen positions.
    pub too_short: u64,
    /// Chosen games in which no position passes `--at`.
    pub none_passes: u64,
    /// Games that `--dedupe` dropped.
    pub duplicates: u64,
    /// Games with evaluations, in which `--mistakes` has looked.
    pub judged: u64,
    /// Games in which it could not look, as they have none.
    pub unevaluated: u64,
    /// Mistakes that it left out, as they have no better line or no single one.
    pub mistakes_left_out: u64,
    /// Half-moves in the main lines of the converted games.
    pub plies: u64,
    /// Diagnostics that are warnings.
    pub warnings: u64,
    /// Diagnostics that are errors.
    pub errors: u64,
    /// Tags that a test, a column or a template names, but no game has.
    pub missing_tags: Vec<MissingTag>,
    /// The old names in the table of `--rename` that no game has.
    pub unused_renames: Vec<String>,
    /// What the converter said of whole files, such as a book whose margin is too narrow to bind.
    pub output_warnings: Vec<String>,
    /// Games that are there twice, and count once in the standings.
    pub repeats: Vec<Repeat>,
    /// What each test did, if no game was chosen.
    pub turned_down: Vec<TurnedDown>,
    /// The inputs that were not UTF-8.
    pub encodings: Vec<GuessedEncoding>,
    /// What each [`Input::note`](crate::Input::note) said, such as which members of a zip had no game.
    pub input_notes: Vec<String>,
    /// What stopped the reading early. The games before it were converted.
    pub read_error: Option<ReadError>,
}

impl Summary {
    pub(crate) fn add(&mut self, batch: Summary) {
        self.games += batch.games;
        self.chosen += batch.chosen;
        self.converted += batch.converted;
        self.none_passes += batch.none_passes;
        self.too_short += batch.too_short;
        self.duplicates += batch.duplicates;
        self.judged += batch.judged;
        self.unevaluated += batch.unevaluated;
        self.mistakes_left_out += batch.mistakes_left_out;
        self.plies += batch.plies;
        self.encodings.extend(batch.encodings);
        self.input_notes.extend(batch.input_notes);
        self.read_error = self.read_error.take().or(batch.read_error);
    }
}

/// The older encoding that an input was taken to be in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GuessedEncoding {
    /// The input's name.
    pub file: String,
    /// A name that `--encoding` takes, such as `windows-1252`.
    pub encoding: &'static str,
}
