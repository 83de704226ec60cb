//! What a call gives beside its output. `package/src/results.ts` documents each field.

use pgnkit::{Diagnostic, Summary};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) extension: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) encoding: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rejects: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) duplicates: Option<String>,
    pub(crate) faults: Vec<Diagnostic>,
    pub(crate) notes: Vec<String>,
    pub(crate) summary: Counts,
}

impl Report {
    pub(crate) fn new(
        extension: &'static str,
        faults: Vec<Diagnostic>,
        summary: Summary,
    ) -> Report {
        Report {
            extension,
            encoding: summary.encodings.first().map(|guess| guess.encoding),
            rejects: None,
            duplicates: None,
            faults,
            notes: Vec::from_iter(summary.notes().into_iter().map(|note| note.text)),
            summary: Counts::from(summary),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Counts {
    games: u64,
    chosen: u64,
    converted: u64,
    bad: u64,
    too_short: u64,
    plies: u64,
    duplicates: u64,
    missing_tags: Vec<String>,
    turned_down: Vec<String>,
}

impl From<Summary> for Counts {
    fn from(summary: Summary) -> Counts {
        Counts {
            games: summary.games,
            chosen: summary.chosen,
            converted: summary.converted,
            bad: summary.bad,
            too_short: summary.too_short,
            plies: summary.plies,
            duplicates: summary.duplicates,
            turned_down: Vec::from_iter(summary.turned_down.iter().map(ToString::to_string)),
            missing_tags: Vec::from_iter(summary.missing_tags.into_iter().map(|tag| tag.name)),
        }
    }
}
