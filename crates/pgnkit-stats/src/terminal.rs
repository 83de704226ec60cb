//! Writes the rows for people: aligned, within the terminal's width, with a bar of the results.

use std::io::{self, BufWriter, Write};

use pgnkit_core::{Record, printable};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::{
    column::{Cell, Column, Figure},
    table::Row,
};

const GAP: usize = 2;
const WIDEST_BAR: usize = 20;
const NARROWEST_BAR: usize = 10;
/// Names are cut to this before a figure is left out, and further only when none can be.
const FAIR_NAME: usize = 28;
const SHORTEST_NAME: usize = 8;
/// Wins, draws and losses. Shades read on a dark or a light terminal, and need no colour.
const SHADES: [&str; 3] = ["█", "▒", "░"];

/// What is left out where room is short, a step at a time.
const LEAST_NEEDED: [&[Figure]; 5] = [
    &[Figure::Accuracy],
    &[Figure::Opponent],
    &[Figure::Performance],
    &[Figure::Elo, Figure::Margin],
    &[Figure::Wins, Figure::Draws, Figure::Losses],
];

#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) width: usize,
    /// Whose results they are.
    pub(crate) whose: String,
    /// Columns that the user named all stay.
    pub(crate) may_drop_columns: bool,
}

/// A column, with its width.
type Sized<'c> = (&'c Column, usize);

impl Layout {
    pub(crate) fn write(
        &self,
        columns: &[Column],
        rows: &[Row<'_>],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        let mut out = BufWriter::new(out);
        let (columns, dropped) = self.fit(columns, rows);
        let room = self.width.saturating_sub(width_of(&columns, usize::MAX));
        let has_results = rows.iter().any(|row| row.counts.record.games() > 0);
        let bar_width = (room >= NARROWEST_BAR && has_results).then_some(room.min(WIDEST_BAR));

        let heads = line(&columns, |column| column.name().into());
        writeln!(out, "{}", heads.trim_end())?;
        for row in rows {
            let mut line = line(&columns, |column| text(column, row));
            line.extend(bar_width.map(|width| bar(row.counts.record, width)));
            writeln!(out, "{}", line.trim_end())?;
        }
        let ([wins, draws, losses], whose) = (SHADES, printable(&self.whose));
        match bar_width {
            Some(_) => writeln!(
                out,
                "\n{wins} wins  {draws} draws  {losses} losses  for {whose}"
            )?,
            None => writeln!(out, "\nResults for {whose}")?,
        }
        if !dropped.is_empty() {
            writeln!(out, "No room for {}; see --csv", dropped.join(", "))?;
        }
        out.flush()
    }

    /// The columns that there is room for, and the names of the others.
    fn fit<'c>(&self, all: &'c [Column], rows: &[Row<'_>]) -> (Vec<Sized<'c>>, Vec<&'c str>) {
        let says_something = |column: &&Column| {
            matches!(column, Column::By(..))
                || !self.may_drop_columns
                || rows.iter().any(|row| column.cell(row) != Cell::Empty)
        };
        let mut columns = Vec::from_iter(all.iter().filter(says_something).map(|column| {
            let widths = rows.iter().map(|row| text(column, row).width());
            (column, widths.fold(column.name().width(), usize::max))
        }));
        let mut dropped = Vec::from_iter(columns.iter().map(|(column, _)| column.name()));
        let fits = |columns: &[Sized<'_>], name, bar| width_of(columns, name) + bar <= self.width;
        for figures in LEAST_NEEDED {
            if self.may_drop_columns && !fits(&columns, FAIR_NAME, NARROWEST_BAR) {
                columns.retain(|(it, _)| !matches!(it, Column::Figure(it) if figures.contains(it)));
            }
        }
        dropped.retain(|&name| columns.iter().all(|(column, _)| column.name() != name));

        let widest_with = |bar, least| {
            let mut widths = (least..self.width).rev();
            widths.find(|&name| fits(&columns, name, bar))
        };
        let widest =
            widest_with(NARROWEST_BAR, FAIR_NAME).or_else(|| widest_with(0, SHORTEST_NAME));
        for (_, width) in columns.iter_mut().filter(|(column, _)| column.is_text()) {
            *width = (*width).min(widest.unwrap_or(SHORTEST_NAME));
        }
        (columns, dropped)
    }
}

/// With the gap after each column, and with names cut to `widest_name`.
fn width_of(columns: &[Sized<'_>], widest_name: usize) -> usize {
    let cut = |&(column, width): &Sized<'_>| match column.is_text() {
        true => GAP + width.min(widest_name),
        false => GAP + width,
    };
    columns.iter().map(cut).sum()
}

fn text(column: &Column, row: &Row<'_>) -> String {
    match (column, column.cell(row)) {
        (Column::By(..), Cell::Empty) => "(none)".into(),
        (_, Cell::Text(text)) => printable(text).replace('\t', " "),
        (Column::Figure(Figure::Elo), Cell::Whole(elo @ 1..)) => format!("+{elo}"),
        (Column::Figure(Figure::Margin), Cell::Whole(margin)) => format!("±{margin}"),
        (Column::Figure(Figure::Score), score @ Cell::Tenths(_)) => format!("{score}%"),
        (_, cell) => cell.to_string(),
    }
}

fn line(columns: &[Sized<'_>], text_of: impl Fn(&Column) -> String) -> String {
    let cell = |&(column, width): &Sized<'_>| {
        let text = shortened(text_of(column), width);
        let (padding, gap) = (
            " ".repeat(width.saturating_sub(text.width())),
            " ".repeat(GAP),
        );
        match column.is_text() {
            true => text + &padding + &gap,
            false => padding + &text + &gap,
        }
    };
    columns.iter().map(cell).collect()
}

/// Cuts out the middle, since openings and lines of moves differ at their ends.
fn shortened(text: String, width: usize) -> String {
    fn fitting(letters: impl Iterator<Item = char>, mut room: usize) -> Vec<char> {
        let fits = |letter: &char| {
            let left = room.checked_sub(letter.width().unwrap_or(0));
            left.inspect(|&left| room = left).is_some()
        };
        letters.take_while(fits).collect()
    }
    if text.width() <= width {
        return text;
    }
    let start = fitting(text.chars(), (width - 1) / 3);
    let end = fitting(text.chars().rev(), width - 1 - (width - 1) / 3);
    start.iter().chain(&['…']).chain(end.iter().rev()).collect()
}

fn bar(record: Record, width: usize) -> String {
    let cells = |games: u64| (games as f64 / record.games() as f64 * width as f64).round() as usize;
    // Rounding each end alike gives two opponents mirrored bars.
    let (wins, all) = (cells(record.wins), cells(record.games()));
    let losses = cells(record.losses).min(all - wins);
    let parts = SHADES.iter().zip([wins, all - wins - losses, losses]);
    parts.map(|(shade, cells)| shade.repeat(cells)).collect()
}
