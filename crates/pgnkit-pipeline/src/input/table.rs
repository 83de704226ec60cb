//! Finds the header and the rows of a table, as spreadsheets save one.

use std::{ops::Range, sync::Arc};

use csv::{ReaderBuilder, StringRecord};
use pgnkit_core::Mistake;

use super::{
    header::{Header, likeness},
    record::{Ahead, Split, too_long},
};

const SEPARATORS: [u8; 3] = *b",;\t";
/// The header is looked for among so many rows.
const TOP_ROWS: usize = 30;

#[derive(Default)]
pub(super) struct TableSplitter {
    separator: Option<u8>,
    header: Arc<Header>,
    /// The text starts inside a line that has been reported.
    is_in_bad_line: bool,
    /// Without a header no row can be read.
    has_given_up: bool,
}

/// The rows that are not empty, each with the bytes that it takes.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = (Range<usize>, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(separator);
    let mut reader = builder.from_reader(text.as_bytes());
    let all = std::iter::from_fn(move || {
        let (start, mut row) = (reader.position().byte() as usize, StringRecord::new());
        reader.read_record(&mut row).ok()?.then(|| {
            let end = reader.position().byte() as usize;
            (
                end - text[start..end].trim_start_matches('\n').len()..end,
                row,
            )
        })
    });
    // A ruled line, or the fence that a chat program puts round a table, is as good as empty.
    let is_content = |c: char| !c.is_whitespace() && !matches!(c, '-' | '=' | '`');
    all.filter(move |(_, row)| row.as_slice().contains(is_content))
}

impl TableSplitter {
    pub(super) fn header(&self) -> Arc<Header> {
        Arc::clone(&self.header)
    }

    /// Takes rows until they have about `bytes`.
    pub(super) fn split(&mut self, text: &str, ahead: Ahead, bytes: usize) -> Split {
        let mut split = Split::default();
        let line_end = |from: usize| text[from..].find('\n').map(|at| from + at + 1);
        if self.has_given_up || self.is_in_bad_line {
            let end = line_end(0).filter(|_| !self.has_given_up);
            (split.len, self.is_in_bad_line) = (end.unwrap_or(text.len()), end.is_none());
            return split;
        }
        let Some(separator) = self.separator else {
            return self.find_header(text, ahead);
        };
        for (span, row) in rows(text, separator) {
            let written = &text[span.clone()];
            let is_open = has_open_quote(&row, written);
            let may_go_on = span.end == text.len() && (is_open || !written.ends_with('\n'));
            if may_go_on && (ahead == Ahead::More || (ahead == Ahead::TooMuch && span.start > 0)) {
                split.len = span.start;
                break;
            }
            // A quote that is never closed would swallow the rows below.
            if is_open || (may_go_on && ahead == Ahead::TooMuch) {
                let end = line_end(span.start);
                self.is_in_bad_line = end.is_none();
                let mistake = if is_open { open_quote() } else { too_long() };
                split.add(span.start..end.unwrap_or(text.len()), Err(mistake));
                return split;
            }
            // Tables that were joined repeat their header.
            match written.trim() == self.header.line {
                true => split.len = span.end,
                false => split.add(span, Ok(row)),
            }
            if split.len >= bytes {
                break;
            }
        }
        if split.len == 0 && rows(text, separator).next().is_none() {
            split.len = text.rfind('\n').map_or(0, |at| at + 1);
        }
        split
    }

    /// Gives the text up to the end of the header.
    fn find_header(&mut self, text: &str, ahead: Ahead) -> Split {
        let mut split = Split::default();
        let whole = match ahead {
            Ahead::More => &text[..text.rfind('\n').map_or(0, |at| at + 1)],
            Ahead::TooMuch | Ahead::Nothing => text,
        };
        let candidates = SEPARATORS.into_iter().flat_map(|separator| {
            rows(whole, separator)
                .take(TOP_ROWS)
                .map(move |(span, row)| (separator, span, row))
        });
        // Without usual names, it is the first row that has more than a title.
        let rank = |(_, span, row): &(u8, Range<usize>, StringRecord)| {
            let (usual, filled) = likeness(row);
            (usual, filled.min(2), std::cmp::Reverse(span.start), filled)
        };
        let best = candidates.reduce(|best, next| {
            if rank(&next) > rank(&best) {
                next
            } else {
                best
            }
        });
        let is_sure = |(.., row): &(u8, _, StringRecord)| {
            ahead != Ahead::More || likeness(row).0 > 0 || whole.lines().nth(TOP_ROWS).is_some()
        };
        if let Some((separator, span, row)) = best.filter(is_sure) {
            (split.len, self.separator) = (span.end, Some(separator));
            match Header::new(&row, &text[span.clone()]) {
                Ok(header) => self.header = header.into(),
                Err(mistake) => {
                    self.has_given_up = true;
                    split.add(span, Err(mistake));
                }
            }
        } else if whole.trim().is_empty() {
            split.len = whole.len();
        }
        split
    }
}

/// The csv crate forgives any quotes. A cell may hold a line break only if it is properly quoted.
fn has_open_quote(row: &StringRecord, written: &str) -> bool {
    let is_quoted = |cell: &str| written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    row.iter()
        .any(|cell| cell.contains('\n') && !is_quoted(cell))
}

fn open_quote() -> Mistake {
    let help = "close it, or write a quote inside a quoted cell twice";
    Mistake::new("this row has a double quote that is never closed", help)
}
