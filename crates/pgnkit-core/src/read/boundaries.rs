//! Asks the grammar where text can be cut without a change to any game or fault.

use memchr::memrchr3;

use super::{
    entries::{Entries, Found},
    quick_cut::line_start,
    window::Flow,
};
use crate::Letters;

/// Text after a place that must have been read before the place is trusted to start a game.
pub(super) const LOOKAHEAD: usize = 4 << 10;

/// The places in a text, in order. `flow` is what comes right after it.
///
/// Its end is among them if the file ends there, or if a game does and nothing follows for now.
pub(super) fn find(text: &str, flow: Flow, letters: Letters) -> Vec<usize> {
    let entries = Entries::find(text, letters, false);
    let trusted = match flow {
        Flow::Running => text.len().saturating_sub(LOOKAHEAD),
        _ => text.len(),
    };
    // At the end of a batch, an open `[` would look like a tag that was cut short. At the start of
    // one, a `%` would seem to be in the first column.
    let is_safe = |&start: &usize| {
        let (before, after) = text.as_bytes().split_at(start);
        let is_open = memrchr3(b'[', b']', b'\n', before).is_some_and(|at| before[at] == b'[');
        start <= trusted && !is_open && !after.starts_with(b"%")
    };
    let starts = entries.boundaries().filter(is_safe);
    let mut cuts = Vec::from_iter(starts.map(|start| line_start(text, start).unwrap_or(start)));
    // A line is cut only if there is no other place, since a diagnostic quotes it.
    let starts_line = |&start: &usize| text[..start].ends_with('\n');
    if flow == Flow::Ended || cuts.iter().any(starts_line) {
        cuts.retain(starts_line);
    }
    let ends_here = match (flow, entries.found.last()) {
        (Flow::Ended, _) | (Flow::Failed, Some(Found::Position(_))) => true,
        (Flow::Failed, Some(Found::Game(last))) => last.has_marker(),
        (Flow::Silent, Some(Found::Game(last))) => last.ends_in_result(),
        _ => false,
    };
    cuts.extend(ends_here.then_some(text.len()));
    cuts
}
