//! What there is to say of a whole run, beside its diagnostics. The command line prints it, Python
//! warns of it, and the npm package returns it.

use pgnkit_core::{event::Repeat, printable};

use crate::summary::Summary;

const LISTED_NAMES: usize = 10;
const WAS: [&str; 2] = ["was", "were"];

/// One thing to say of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// How much it matters.
    pub kind: NoteKind,
    /// A sentence with no capital or full stop. Further lines say more, or what to do.
    pub text: String,
}

/// How much a [`Note`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoteKind {
    /// What was asked for, counted.
    Count,
    /// Something was guessed or passed over.
    Remark,
    /// The options name what no game has, or did not achieve their end.
    Slip,
    /// Why there were games, but no output.
    Failure,
}

impl Summary {
    /// What the counts mean, in sentences. A failure comes last.
    pub fn notes(&self) -> Vec<Note> {
        let failure = self.failure();
        let too_short = self.too_short().filter(|_| failure.is_none());
        let inputs = self.input_notes.iter().cloned().chain(self.encoding());
        let duplicates = counted(self.duplicates, "duplicate", WAS, "dropped");
        let kinds = [
            (NoteKind::Remark, Vec::from_iter(inputs)),
            (NoteKind::Slip, self.slips()),
            (NoteKind::Remark, self.passed_over()),
            (NoteKind::Count, Vec::from_iter(duplicates)),
            (NoteKind::Remark, Vec::from_iter(too_short)),
            (NoteKind::Failure, Vec::from_iter(failure)),
        ];
        let notes = kinds
            .into_iter()
            .flat_map(|(kind, texts)| texts.into_iter().map(move |text| Note { kind, text }));
        notes.collect()
    }

    fn encoding(&self) -> Option<String> {
        let (first, others) = self.encodings.split_first()?;
        let others = counted(others.len() as u64, "more file", WAS, "guessed too");
        Some(format!(
            "{} is not UTF-8, and was read as {}{}; --encoding names another",
            first.file,
            first.encoding,
            others.map_or(String::new(), |others| format!(", and {others}"))
        ))
    }

    /// What the options name and no game has, and what else they did not achieve.
    pub fn slips(&self) -> Vec<String> {
        let mut slips = Vec::from_iter(self.missing_tags.iter().map(ToString::to_string));
        let names = self.unused_renames.iter().take(LISTED_NAMES);
        let names = Vec::from_iter(names.map(|name| format!("\"{}\"", printable(name)))).join(", ");
        slips.extend(match self.unused_renames.len() {
            0 => None,
            1..=LISTED_NAMES => Some(format!("--rename found no player named {names}")),
            all => Some(format!(
                "--rename found no player named {names}, or {} more",
                all - LISTED_NAMES
            )),
        });
        slips.extend(self.output_warnings.iter().cloned());
        let repeats = self.repeats.iter().take(LISTED_NAMES);
        slips.extend(repeats.map(|Repeat { copy, first }| {
            format!("game {copy} is game {first} again, and counts once in the standings")
        }));
        if let more @ 1.. = self.repeats.len().saturating_sub(LISTED_NAMES) {
            slips.push(format!(
                "the input has {more} more such copies; --dedupe drops them"
            ));
        }
        slips
    }

    /// By `--mistakes`.
    fn passed_over(&self) -> Vec<String> {
        let no_evals = "no evaluations to find mistakes by; --analyse adds them";
        let unclear = "left out, for want of one clearly best move";
        let unevaluated = counted(self.unevaluated, "game", ["has", "have"], no_evals);
        let left_out = counted(self.mistakes_left_out, "mistake", WAS, unclear);
        unevaluated.into_iter().chain(left_out).collect()
    }

    fn too_short(&self) -> Option<String> {
        let rest = "too short for the chosen positions";
        counted(self.too_short, "game", WAS, rest)
    }

    fn failure(&self) -> Option<String> {
        let games = |count| format!("{count} {}", if count == 1 { "game" } else { "games" });
        if self.chosen == 0 && self.judged + self.unevaluated > 0 {
            Some("no mistake was found to make a game of".to_owned())
        } else if self.chosen == 0 && self.games > 0 {
            let reasons = self.turned_down.iter().map(|test| format!("\n{test}"));
            Some(format!(
                "the options chose no game; the input has {}{}",
                games(self.games),
                String::from_iter(reasons)
            ))
        } else if self.converted == 0 && self.none_passes > 0 {
            Some(format!(
                "--at chose no position in {}",
                games(self.none_passes)
            ))
        } else if self.converted == 0 {
            let unevaluated = (self.unevaluated > 0).then(|| "there is no game to review".into());
            self.too_short().or(unevaluated)
        } else {
            None
        }
    }
}

/// There is no sentence for a count of none.
fn counted(count: u64, noun: &str, [one, many]: [&str; 2], rest: &str) -> Option<String> {
    match count {
        0 => None,
        1 => Some(format!("1 {noun} {one} {rest}")),
        _ => Some(format!("{count} {noun}s {many} {rest}")),
    }
}
