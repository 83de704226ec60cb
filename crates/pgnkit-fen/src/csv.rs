//! Rows of cells, parted by commas or tabs.

use std::io::Write;

use pgnkit_core::{Game, shakmaty::EnPassantMode};
use pgnkit_fields::{Field, GameValues, PositionField, Row, RowBuffers, Source, Value};

use crate::options::FenOptions;

const DEFAULT_COLUMNS: [&str; 4] = ["game", "ply", "san", "fen"];

#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) columns: Vec<Field>,
    separator: u8,
    has_header: bool,
    guards_formulas: bool,
    en_passant: EnPassantMode,
}

/// A column within one game: what is the same on every row is written only once.
pub(crate) enum Cell {
    Fixed(Vec<u8>),
    Position(PositionField),
}

impl Table {
    pub(crate) fn new(options: &FenOptions, has_tabs: bool) -> Table {
        Table {
            columns: match options.columns.is_empty() {
                true => DEFAULT_COLUMNS
                    .iter()
                    .flat_map(|name| name.parse())
                    .collect(),
                false => options.columns.clone(),
            },
            separator: if has_tabs { b'\t' } else { b',' },
            has_header: !options.no_header,
            guards_formulas: !options.raw,
            en_passant: options.en_passant.into(),
        }
    }

    pub(crate) fn extension(&self) -> &'static str {
        if self.separator == b'\t' {
            "tsv"
        } else {
            "csv"
        }
    }

    pub(crate) fn header(&self) -> Vec<u8> {
        if !self.has_header {
            return Vec::new();
        }
        let names = self.columns.iter().map(|column| column.name().as_bytes());
        let mut line = Vec::from_iter(names).join(&self.separator);
        line.push(b'\n');
        line
    }

    pub(crate) fn cells(&self, game: &Game<'_>) -> Vec<Cell> {
        let values = GameValues::of(game);
        let cell = |column: &Field| match column.source() {
            Some(Source::Position(field)) => Cell::Position(field),
            _ => {
                let mut cell = Vec::new();
                self.push_text(&values.text(column).unwrap_or_default(), &mut cell);
                Cell::Fixed(cell)
            }
        };
        self.columns.iter().map(cell).collect()
    }

    pub(crate) fn write(
        &self,
        cells: &[Cell],
        row: &mut Row<'_>,
        buffers: &mut RowBuffers,
        out: &mut Vec<u8>,
    ) {
        let start = out.len();
        for cell in cells {
            match *cell {
                Cell::Fixed(ref text) => out.extend_from_slice(text),
                Cell::Position(field) => self.push(row.get(field, self.en_passant, buffers), out),
            }
            out.push(self.separator);
        }
        out.pop();
        // Readers skip an empty line, which would lose the row.
        if out.len() == start {
            out.extend_from_slice(b"\"\"");
        }
    }

    #[inline]
    fn push(&self, value: Value<'_>, out: &mut Vec<u8>) {
        match value {
            Value::Null => {}
            Value::Integer(number) => push_number(number, out),
            Value::Float(whole) if whole == (whole as i64) as f64 => push_number(whole as i64, out),
            Value::Float(number) => _ = write!(out, "{number}"),
            Value::Text(text) => self.push_text(&text, out),
            Value::Notation(ascii) => {
                // A pawn's drop, or a null move.
                if self.guards_formulas && matches!(ascii, [b'@' | b'-', ..]) {
                    out.push(b'\'');
                }
                out.extend_from_slice(ascii);
            }
            Value::Board(squares) => out.extend_from_slice(&squares.letters()),
        }
    }

    /// Quotes a value, and puts an apostrophe before one that a spreadsheet would run.
    fn push_text(&self, text: &str, out: &mut Vec<u8>) {
        let is_inert = || text == "-" || text.parse::<f64>().is_ok_and(f64::is_finite);
        let is_formula = text.starts_with(['\t', '\r'])
            || (text.trim_start().starts_with(['=', '+', '-', '@']) && !is_inert());
        let guard = if is_formula && self.guards_formulas {
            "'"
        } else {
            ""
        };
        let needs_quotes = |byte| match byte {
            b'"' | b'\t' | b'\r' | b'\n' => true,
            // Spreadsheets in many countries also part cells at semicolons.
            b',' | b';' => self.separator == b',',
            _ => false,
        };
        if text.bytes().any(needs_quotes) {
            _ = write!(out, "\"{guard}{}\"", text.replace('"', "\"\""));
        } else {
            out.extend(guard.bytes());
            out.extend_from_slice(text.as_bytes());
        }
    }
}

#[inline]
pub(crate) fn push_number(number: impl itoa::Integer, out: &mut Vec<u8>) {
    // Byte by byte beats a call to `memcpy` for numbers this short.
    out.extend(itoa::Buffer::new().format(number).bytes());
}
