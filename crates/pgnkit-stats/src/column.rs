//! The columns, and what each holds for a row.

use std::fmt;

use pgnkit_core::UsageError;
use pgnkit_fields::nearest;

use crate::{by::By, table::Row};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    /// A name of `--by`, and its place there.
    By(By, usize),
    Figure(Figure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Games,
    Wins,
    Draws,
    Losses,
    Score,
    Opponent,
    Performance,
    Elo,
    Margin,
    Accuracy,
}

/// In the order of the enum.
const FIGURES: [(Figure, &str); 10] = [
    (Figure::Games, "games"),
    (Figure::Wins, "wins"),
    (Figure::Draws, "draws"),
    (Figure::Losses, "losses"),
    (Figure::Score, "score"),
    (Figure::Opponent, "opponent"),
    (Figure::Performance, "performance"),
    (Figure::Elo, "elo"),
    (Figure::Margin, "margin"),
    (Figure::Accuracy, "accuracy"),
];

/// It prints as a table shows it, but for the guards that text needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cell<'t> {
    Empty,
    Text(&'t str),
    /// A value of `--by` that is a number.
    Number(&'t str),
    Whole(i64),
    Tenths(u64),
}

impl Column {
    /// The columns with these names, or with none, all.
    pub(crate) fn chosen(names: &[String], by: &[By]) -> Result<Vec<Column>, UsageError> {
        let of_by = by
            .iter()
            .cloned()
            .zip(0..)
            .map(|(by, at)| Column::By(by, at));
        let all = Vec::from_iter(of_by.chain(FIGURES.map(|(figure, _)| Column::Figure(figure))));
        each_once("--by", &all)?;
        let named = |name: &String| {
            let found = all.iter().find(|column| column.name() == name.trim());
            found.cloned().ok_or_else(|| no_such_column(name, &all))
        };
        let chosen: Vec<Column> = names.iter().map(named).collect::<Result<_, _>>()?;
        each_once("--columns", &chosen)?;
        Ok(if chosen.is_empty() { all } else { chosen })
    }

    pub(crate) fn name(&self) -> &str {
        match self {
            Column::By(by, _) => by.name(),
            Column::Figure(figure) => FIGURES[*figure as usize].1,
        }
    }

    pub(crate) fn is_text(&self) -> bool {
        matches!(self, Column::By(by, _) if !by.is_number())
    }

    pub(crate) fn cell<'t>(&self, row: &Row<'t>) -> Cell<'t> {
        let figure = match *self {
            Column::Figure(figure) => figure,
            Column::By(_, at) => {
                return match row.value(at) {
                    "" => Cell::Empty,
                    text if self.is_text() => Cell::Text(text),
                    number => Cell::Number(number),
                };
            }
        };
        let (counts, record) = (row.counts, row.counts.record);
        let count = |count: u64| Some(Cell::Whole(count.cast_signed()));
        let whole = |figure: f64| Cell::Whole(figure.round() as i64);
        let tenths = |percent: f64| Cell::Tenths((percent * 10.0).round() as u64);
        let cell = match figure {
            Figure::Games => count(counts.games),
            Figure::Wins => count(record.wins),
            Figure::Draws => count(record.draws),
            Figure::Losses => count(record.losses),
            Figure::Score => record.score().map(|score| tenths(100.0 * score)),
            Figure::Opponent => counts.opponent().map(whole),
            Figure::Performance => counts.performance().map(whole),
            Figure::Elo => counts.elo().map(whole),
            Figure::Margin => counts.margin().map(whole),
            Figure::Accuracy => counts.accuracy().map(tenths),
        };
        cell.unwrap_or(Cell::Empty)
    }
}

fn each_once(option: &str, columns: &[Column]) -> Result<(), UsageError> {
    let names = Vec::from_iter(columns.iter().map(Column::name));
    match (0..names.len()).find(|&at| names[..at].contains(&names[at])) {
        Some(at) => Err(UsageError(format!("{option} has {} twice", names[at]))),
        None => Ok(()),
    }
}

fn no_such_column(name: &str, columns: &[Column]) -> UsageError {
    let names = Vec::from_iter(columns.iter().map(Column::name));
    let help = match name.parse::<By>() {
        Ok(by) => format!("for a row for each {by}, add it to --by"),
        Err(_) => format!(
            "the nearest is {}",
            nearest(name, names.clone()).unwrap_or_default()
        ),
    };
    let names = names.join(", ");
    UsageError(format!(
        "stats has no column \"{name}\", only {names}\n{help}"
    ))
}

impl fmt::Display for Cell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cell::Empty => Ok(()),
            Cell::Text(text) | Cell::Number(text) => f.write_str(text),
            Cell::Whole(number) => number.fmt(f),
            Cell::Tenths(tenths) => write!(f, "{}.{}", tenths / 10, tenths % 10),
        }
    }
}
