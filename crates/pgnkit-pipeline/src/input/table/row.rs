//! Parts a table's text into rows and cells.
//!
//! CSV libraries forgive a quote that is never closed, which then swallows the rows below it.

use std::borrow::Cow;

use memchr::{memchr, memchr2};

use crate::input::source::{Ahead, first_line};

/// A row with more cells that run over a line's end is really rows whose quotes are astray.
const MAX_TALL_CELLS: usize = 32;

pub(super) struct Row<'a> {
    /// As it was written, with its line's end.
    pub(super) text: &'a str,
    /// Trimmed, and without their quotes.
    cells: Vec<Cow<'a, str>>,
    /// A quote is never closed. The row is then taken to be one line, and has no cells.
    pub(super) is_open: bool,
}

impl<'a> Row<'a> {
    /// The row that `text` starts with, if all of it is there.
    pub(super) fn first(text: &'a str, separator: u8, ahead: Ahead) -> Option<Row<'a>> {
        let open = || Some(Row::new(first_line(text, ahead)?, Vec::new(), true));
        let ends_cell = |rest: &str| {
            rest.bytes()
                .next()
                .is_none_or(|it| it == separator || it == b'\n')
        };
        let (mut rest, mut cells, mut tall_cells) = (text, Vec::with_capacity(16), 0);
        loop {
            let end = memchr2(separator, b'\n', rest.as_bytes()).unwrap_or(rest.len());
            let (plain, after) = rest.split_at(end);
            let quoted = rest.trim_start_matches(' ').strip_prefix('"').map(closed);
            let (cell, after) = match quoted {
                None => (plain.trim().into(), after),
                Some(Some((cell, after))) if ends_cell(after) => {
                    tall_cells += usize::from(cell.contains('\n'));
                    (unescaped(cell.trim()), after)
                }
                Some(None) if !matches!(ahead, Ahead::Nothing | Ahead::TooMuch) => return None,
                // The quotes are part of the text, as in `"Big" Al`.
                Some(_) if plain.matches('"').count() % 2 == 0 => (plain.trim().into(), after),
                Some(_) => return open(),
            };
            cells.push(cell);
            rest = after.get(1..).unwrap_or("");
            match after.bytes().next() {
                _ if tall_cells > MAX_TALL_CELLS => return open(),
                None if ahead != Ahead::Nothing || text.is_empty() => return None,
                None | Some(b'\n') => {
                    return Some(Row::new(&text[..text.len() - rest.len()], cells, false));
                }
                Some(_) => {}
            }
        }
    }

    /// The rows that are not blank, each with where it starts.
    pub(super) fn all(
        text: &'a str,
        separator: u8,
        ahead: Ahead,
    ) -> impl Iterator<Item = (usize, Row<'a>)> {
        let mut end = 0;
        let rows = std::iter::from_fn(move || {
            let (start, row) = (end, Row::first(&text[end..], separator, ahead)?);
            end += row.text.len();
            Some((start, row))
        });
        rows.filter(|(_, row)| !row.is_blank())
    }

    fn new(text: &'a str, cells: Vec<Cow<'a, str>>, is_open: bool) -> Row<'a> {
        Row {
            text,
            cells,
            is_open,
        }
    }

    pub(super) fn cells(&self) -> &[Cow<'a, str>] {
        &self.cells
    }

    /// Empty where the table has no such column, or the row ends before it.
    pub(super) fn cell(&self, column: impl Into<Option<usize>>) -> &str {
        let cell = column.into().and_then(|column| self.cells.get(column));
        cell.map_or("", |cell| cell)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells
            .iter()
            .map(|cell| &**cell)
            .filter(|cell| !cell.is_empty())
    }

    /// A ruled line, or the fence that a chat program puts round a table, is as good as empty.
    pub(super) fn is_blank(&self) -> bool {
        let is_content = |c: char| !c.is_whitespace() && !matches!(c, '-' | '=' | '`');
        !self.is_open && !self.filled().any(|cell| cell.contains(is_content))
    }
}

/// What stands before the closing quote, and after it and any spaces.
fn closed(text: &str) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        let quote = from + memchr(b'"', &text.as_bytes()[from..])?;
        if !text[quote + 1..].starts_with('"') {
            return Some((&text[..quote], text[quote + 1..].trim_start_matches(' ')));
        }
        from = quote + 2;
    }
}

fn unescaped(cell: &str) -> Cow<'_, str> {
    match cell.contains('"') {
        true => cell.replace("\"\"", "\"").into(),
        false => cell.into(),
    }
}
