//! Decides from a run's counts how it went, and says what the diagnostics have not.

use super::report::say;
use crate::{ConvertError, Summary, pipeline::NoteKind};

/// How a run went, as its exit code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Clean,
    /// Some game was bad, or there was nothing to convert.
    BadInput,
    /// The command line is wrong, or names no file where nobody means to type games.
    Misused,
}

/// `may_be_empty` says that an input with no games still makes a proper output.
pub(super) fn judge(summary: &Summary, quiet: bool, may_be_empty: bool) -> Outcome {
    let notes = summary.notes();
    let has_failed = notes.iter().any(|note| note.kind == NoteKind::Failure);
    for note in &notes {
        match note.kind {
            NoteKind::Failure => say::error(&note.text),
            // They may be why it failed.
            _ if quiet && !has_failed => {}
            NoteKind::Slip => say::warning(&note.text),
            _ => say::note(&note.text),
        }
    }
    let is_empty = summary.games == 0 && summary.errors == 0 && summary.read_error.is_none();
    if is_empty && !may_be_empty {
        say::error("the input has no game, so there is nothing to draw");
    } else if summary.errors == 0 && !has_failed {
        return Outcome::Clean;
    }
    Outcome::BadInput
}

/// Damage to an input outweighs whatever became of the games before it.
pub(super) fn end(summary: Summary, outcome: Outcome) -> Result<Outcome, ConvertError> {
    (summary.read_error).map_or(Ok(outcome), |error| Err(ConvertError::Read(error)))
}
