//! Writes cells, parted by commas or tabs.

use std::io::Write;

use crate::value::Value;

/// How the lines of a table are written.
#[derive(Clone, Copy, Debug)]
pub struct Csv {
    separator: u8,
    guards_formulas: bool,
}

impl Csv {
    /// With `guards_formulas`, a cell that a spreadsheet would run gets an apostrophe in front.
    pub fn new(has_tabs: bool, guards_formulas: bool) -> Csv {
        Csv {
            separator: if has_tabs { b'\t' } else { b',' },
            guards_formulas,
        }
    }

    /// `csv` or `tsv`.
    pub fn extension(self) -> &'static str {
        if self.separator == b'\t' {
            "tsv"
        } else {
            "csv"
        }
    }

    /// The line of column names, with its end.
    pub fn header<'n>(self, names: impl Iterator<Item = &'n str>) -> Vec<u8> {
        let mut line = Vec::from_iter(names.map(str::as_bytes)).join(&self.separator);
        line.push(b'\n');
        line
    }

    /// Appends a line without its end. `push` appends one cell.
    #[inline]
    pub fn push_row<C>(
        self,
        cells: &[C],
        out: &mut Vec<u8>,
        mut push: impl FnMut(&C, &mut Vec<u8>),
    ) {
        let start = out.len();
        for cell in cells {
            push(cell, out);
            out.push(self.separator);
        }
        out.pop();
        // Readers skip an empty line, which would lose the row.
        if out.len() == start {
            out.extend_from_slice(b"\"\"");
        }
    }

    /// Appends a value.
    #[inline]
    pub fn push(self, value: Value<'_>, out: &mut Vec<u8>) {
        match value {
            Value::Null => {}
            Value::Integer(number) => Csv::push_number(number, out),
            Value::Float(whole) if whole == (whole as i64) as f64 => {
                Csv::push_number(whole as i64, out)
            }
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
    pub fn push_text(self, text: &str, out: &mut Vec<u8>) {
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

    /// Appends a whole number.
    #[inline]
    pub fn push_number(number: impl itoa::Integer, out: &mut Vec<u8>) {
        // Byte by byte beats a call to `memcpy` for numbers this short.
        out.extend(itoa::Buffer::new().format(number).bytes());
    }
}
