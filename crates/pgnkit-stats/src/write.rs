//! Writes the rows for programs.

use std::io::{self, BufWriter, Write};

use pgnkit_fields::Csv;

use crate::{
    column::{Cell, Column},
    table::Row,
};

pub(crate) fn csv(
    columns: &[Column],
    rows: &[Row<'_>],
    (csv, has_header): (&Csv, bool),
    out: &mut dyn Write,
) -> io::Result<()> {
    let (mut out, mut line) = (BufWriter::new(out), Vec::new());
    if has_header {
        out.write_all(&csv.header(columns.iter().map(Column::name)))?;
    }
    for row in rows {
        line.clear();
        csv.push_row(columns, &mut line, |column, line| match column.cell(row) {
            Cell::Text(text) => csv.push_text(text, line),
            Cell::Whole(number) => Csv::push_number(number, line),
            cell => _ = write!(line, "{cell}"),
        });
        line.push(b'\n');
        out.write_all(&line)?;
    }
    out.flush()
}

pub(crate) fn json(columns: &[Column], rows: &[Row<'_>], out: &mut dyn Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    out.write_all(b"[")?;
    for (at, row) in rows.iter().enumerate() {
        out.write_all(if at == 0 { b"\n" } else { b",\n" })?;
        for (at, column) in columns.iter().enumerate() {
            out.write_all(if at == 0 { b"{" } else { b"," })?;
            serde_json::to_writer(&mut out, column.name())?;
            out.write_all(b":")?;
            match column.cell(row) {
                Cell::Empty => out.write_all(b"null")?,
                Cell::Text(text) => serde_json::to_writer(&mut out, text)?,
                number => write!(out, "{number}")?,
            }
        }
        out.write_all(b"}")?;
    }
    out.write_all(b"\n]\n")?;
    out.flush()
}
