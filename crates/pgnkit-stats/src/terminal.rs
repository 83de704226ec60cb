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
const FAIR_NAME: usize = 24;
const SHORTEST_NAME: usize = 8;
/// Wins, draws and losses. Shades read on a dark or a light terminal, and need no colour.
const SHADES: [&str; 3] = ["█", "▒", "░"];

/// What is left out where room is short, a step at a time.
const LEAST_NEEDED: [&[Figure]; 5] = [
    &[Figure::Opponent],
    &[Figure::Wins, Figure::Draws, Figure::Losses],
    &[Figure::Accuracy],
    &[Figure::Performance],
    &[Figure::Elo, Figure::Margin],
];

#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) width: usize,
    /// Whose results they are.
    pub(crate) whose: String,
    /// Columns that the user named all stay.
    pub(crate) may_drop_columns: bool,
}

struct Shown<'c> {
    column: &'c Column,
    heading: &'c str,
    widest_cell: usize,
}

impl Shown<'_> {
    fn width(&self) -> usize {
        self.widest_cell.max(self.heading.width())
    }
}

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

        let heads = line(&columns, |shown| shown.heading.into());
        writeln!(out, "{}", heads.trim_end())?;
        for row in rows {
            let mut line = line(&columns, |shown| text(shown.column, row));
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
            writeln!(out, "No room for {}", dropped.join(", "))?;
        }
        out.flush()
    }

    /// The columns that there is room for, and the names of the others.
    fn fit<'c>(&self, all: &'c [Column], rows: &[Row<'_>]) -> (Vec<Shown<'c>>, Vec<&'c str>) {
        let mut columns = Vec::from_iter(all.iter().map(|column| Shown {
            column,
            heading: column.name(),
            widest_cell: (rows.iter().map(|row| text(column, row).width())).fold(0, usize::max),
        }));
        columns.retain(|shown| shown.widest_cell > 0 || !self.may_drop_columns);
        let mut dropped = Vec::from_iter(columns.iter().map(|shown| shown.column.name()));
        let fits = |columns: &[Shown<'_>], name, bar| width_of(columns, name) + bar <= self.width;
        if !fits(&columns, 2 * FAIR_NAME, NARROWEST_BAR) {
            (columns.iter_mut()).for_each(|shown| shown.heading = short_heading(shown.column));
        }
        for figures in LEAST_NEEDED {
            if self.may_drop_columns && !fits(&columns, FAIR_NAME, NARROWEST_BAR) {
                columns
                    .retain(|it| !matches!(it.column, Column::Figure(it) if figures.contains(it)));
            }
        }
        dropped.retain(|&name| columns.iter().all(|shown| shown.column.name() != name));

        let widest_with = |bar, least| (least..self.width).rfind(|&name| fits(&columns, name, bar));
        let widest =
            widest_with(NARROWEST_BAR, FAIR_NAME).or_else(|| widest_with(0, SHORTEST_NAME));
        for shown in columns.iter_mut().filter(|shown| shown.column.is_text()) {
            shown.widest_cell = shown.widest_cell.min(widest.unwrap_or(SHORTEST_NAME));
        }
        (columns, dropped)
    }
}

/// With the gap after each column, and with names cut to `widest_name`.
fn width_of(columns: &[Shown<'_>], widest_name: usize) -> usize {
    let cut = |shown: &Shown<'_>| match shown.column.is_text() {
        true => GAP + shown.width().min(widest_name.max(shown.heading.width())),
        false => GAP + shown.width(),
    };
    columns.iter().map(cut).sum()
}

fn short_heading(column: &Column) -> &str {
    match column {
        Column::Figure(Figure::Wins) => "W",
        Column::Figure(Figure::Draws) => "D",
        Column::Figure(Figure::Losses) => "L",
        Column::Figure(Figure::Opponent) => "opp",
        Column::Figure(Figure::Performance) => "perf",
        Column::Figure(Figure::Accuracy) => "acc",
        _ => column.name(),
    }
}

fn text(column: &Column, row: &Row<'_>) -> String {
    match (column, column.cell(row)) {
        (Column::By(..), Cell::Empty) => "(none)".into(),
        (_, Cell::Text(text)) => printable(text).replace('\t', " "),
        (Column::Figure(Figure::Elo), Cell::Whole(elo @ 1..)) => format!("+{elo}"),
        // Results that are all the same give no margin worth believing.
        (Column::Figure(Figure::Margin), Cell::Whole(0)) if is_uniform(row.counts.record) => {
            String::new()
        }
        (Column::Figure(Figure::Margin), Cell::Whole(margin)) => format!("±{margin}"),
        (Column::Figure(Figure::Score), score @ Cell::Tenths(_)) => format!("{score}%"),
        (_, cell) => cell.to_string(),
    }
}

fn is_uniform(record: Record) -> bool {
    [record.wins, record.draws, record.losses].contains(&record.games())
}

fn line(columns: &[Shown<'_>], text_of: impl Fn(&Shown<'_>) -> String) -> String {
    let cell = |shown: &Shown<'_>| {
        let (column, width) = (shown.column, shown.width());
        let text = shortened(text_of(shown), width);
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
