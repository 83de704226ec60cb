//! Decides from a run's counts how it went, and says what the diagnostics have not.

use super::{
    outcome::{Outcome, Stop},
    report::{counted, say},
};
use crate::Summary;

/// `may_be_empty` says that an input with no games still makes a proper output.
pub(super) fn judge(summary: &Summary, quiet: bool, may_be_empty: bool) -> Outcome {
    for note in summary.input_notes.iter().filter(|_| !quiet) {
        say::note(note);
    }
    if let (Some(first), false) = (summary.encodings.first(), quiet) {
        let others = match summary.encodings.len() - 1 {
            0 => String::new(),
            more => format!(
                ", and {} guessed too",
                counted(more as u64, "more file was", "more files were")
            ),
        };
        say::note(&format!(
            "{} is not UTF-8, and was read as {}{others}; --encoding names another",
            first.file, first.encoding
        ));
    }
    if !quiet || summary.chosen == 0 {
        summary.slips().iter().for_each(|slip| say::warning(slip));
    }
    if !quiet || summary.converted == 0 {
        summary
            .passed_over()
            .iter()
            .for_each(|note| say::note(note));
    }
    if summary.duplicates > 0 && !quiet {
        let duplicates = counted(summary.duplicates, "duplicate was", "duplicates were");
        say::note(&format!("{duplicates} dropped"));
    }
    let too_short = format!(
        "{} too short for the chosen positions",
        counted(summary.too_short, "game was", "games were")
    );
    let problem = if summary.chosen == 0 && summary.judged + summary.unevaluated > 0 {
        Some("no mistake was found to make a game of".to_owned())
    } else if summary.games > 0 && summary.chosen == 0 {
        let reasons = summary.turned_down.iter().map(|test| format!("\n{test}"));
        Some(format!(
            "the options chose no game; the input has {}{}",
            counted(summary.games, "game", "games"),
            String::from_iter(reasons)
        ))
    } else if summary.converted == 0 && summary.none_passes > 0 {
        let games = counted(summary.none_passes, "game", "games");
        Some(format!("--at chose no position in {games}"))
    } else if summary.converted == 0 && summary.too_short > 0 {
        Some(too_short)
    } else if summary.converted == 0 && summary.unevaluated > 0 {
        Some("there is no game to review".to_owned())
    } else if summary.games == 0
        && summary.errors == 0
        && summary.read_error.is_none()
        && !may_be_empty
    {
        Some("the input has no game, so there is nothing to draw".to_owned())
    } else {
        if summary.too_short > 0 && !quiet {
            say::note(&too_short);
        }
        None
    };
    match problem {
        Some(problem) => say::error(&problem),
        None if summary.errors == 0 => return Outcome::Clean,
        None => {}
    }
    Outcome::BadInput
}

pub(super) fn count_skipped(summary: &Summary) {
    if summary.bad > 0 && summary.chosen > 1 {
        let bad = counted(summary.bad, "game has an error", "games have errors");
        say::note(&format!(
            "{bad}; {} of {} converted",
            summary.converted, summary.chosen
        ));
    }
}

/// Damage to an input outweighs whatever became of the games before it.
pub(super) fn end(summary: Summary, outcome: Outcome) -> Result<Outcome, Stop> {
    summary
        .read_error
        .map_or(Ok(outcome), |error| Err(Stop::Failed(error.to_string())))
}
