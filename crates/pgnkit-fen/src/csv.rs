//! The columns of `--csv`, and their cells.

use std::{io::Write, str::FromStr, time::Duration};

use pgnkit_core::{Commands, Game, Score};

use crate::row::{Row, push_number};

/// A CSV column. It parses from its name; a name that starts with a capital is a tag's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column(Source);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Game,
    Result,
    Tag(String),
    Position(Field),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Ply,
    Fen,
    San,
    Uci,
    Next,
    NextUci,
    Clock,
    Eval,
    Mate,
}

const NAMED: [(&str, Source); 11] = [
    ("game", Source::Game),
    ("ply", Source::Position(Field::Ply)),
    ("fen", Source::Position(Field::Fen)),
    ("san", Source::Position(Field::San)),
    ("uci", Source::Position(Field::Uci)),
    ("next", Source::Position(Field::Next)),
    ("nextuci", Source::Position(Field::NextUci)),
    ("clock", Source::Position(Field::Clock)),
    ("eval", Source::Position(Field::Eval)),
    ("mate", Source::Position(Field::Mate)),
    ("result", Source::Result),
];

impl Column {
    pub(crate) const DEFAULT: [Column; 4] = [
        Column(Source::Game),
        Column(Source::Position(Field::Ply)),
        Column(Source::Position(Field::San)),
        Column(Source::Position(Field::Fen)),
    ];

    fn name(&self) -> &str {
        match &self.0 {
            Source::Tag(name) => name,
            source => NAMED
                .iter()
                .find(|(_, named)| named == source)
                .map_or("", |(name, _)| name),
        }
    }
}

impl FromStr for Column {
    type Err = String;

    fn from_str(name: &str) -> Result<Column, String> {
        let name = name.trim();
        let is_tag = name.starts_with(|c: char| c.is_ascii_uppercase())
            && name
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
        match NAMED.into_iter().find(|&(known, _)| known == name) {
            Some((_, source)) => Ok(Column(source)),
            None if is_tag => Ok(Column(Source::Tag(name.to_owned()))),
            None => Err(format!(
                "the columns are {}, and tags, which start with a capital, as WhiteElo does",
                NAMED.map(|(name, _)| name).join(", ")
            )),
        }
    }
}

pub(crate) fn header(columns: &[Column]) -> String {
    Vec::from_iter(columns.iter().map(Column::name)).join(",")
}

/// A column within one game: what is the same on every row is quoted only once.
pub(crate) enum Cell {
    Fixed(String),
    Position(Field),
}

pub(crate) fn cells(columns: &[Column], game: &Game<'_>) -> Vec<Cell> {
    let cell = |column: &Column| match &column.0 {
        Source::Game => Cell::Fixed(game.number().to_string()),
        Source::Result => Cell::Fixed(game.result().as_str().to_owned()),
        Source::Tag(name) => Cell::Fixed(text_cell(game.tags().get(name).unwrap_or(""))),
        Source::Position(field) => Cell::Position(*field),
    };
    columns.iter().map(cell).collect()
}

/// Quotes a value, and puts an apostrophe before one that a spreadsheet would run.
fn text_cell(value: &str) -> String {
    let is_inert = || value == "-" || value.parse::<f64>().is_ok_and(f64::is_finite);
    let is_formula = value.starts_with('\t')
        || (value.trim_start().starts_with(['=', '+', '-', '@']) && !is_inert());
    let guard = if is_formula { "'" } else { "" };
    // Spreadsheets in many countries also part cells at semicolons.
    if value.contains([',', '"', ';', '\t']) {
        format!("\"{guard}{}\"", value.replace('"', "\"\""))
    } else {
        [guard, value].concat()
    }
}

pub(crate) fn write(cells: &[Cell], row: &Row<'_>, fen: &[u8], out: &mut Vec<u8>) {
    let start = out.len();
    let mut commands = None;
    for cell in cells {
        match cell {
            Cell::Fixed(text) => out.extend_from_slice(text.as_bytes()),
            Cell::Position(field) => _ = write_field(*field, row, fen, &mut commands, out),
        }
        out.push(b',');
    }
    out.pop();
    // Readers skip an empty line, which would lose the row.
    if out.len() == start {
        out.extend_from_slice(b"\"\"");
    }
}

/// `None` where the position has no such value, which leaves the cell empty.
fn write_field<'r>(
    field: Field,
    row: &Row<'r>,
    fen: &[u8],
    commands: &mut Option<Commands<'r>>,
    out: &mut Vec<u8>,
) -> Option<()> {
    match field {
        Field::Ply => push_number(row.ply(), out),
        Field::Fen => out.extend_from_slice(fen),
        Field::San => row.led_here?.0.san().append_ascii_to(out),
        Field::Uci => row.led_here?.1.append_ascii_to(out),
        Field::Next => row.next()?.san().append_ascii_to(out),
        Field::NextUci => row.position.uci(row.next()?).append_ascii_to(out),
        Field::Clock | Field::Eval | Field::Mate => {
            let (step, _) = row.led_here.filter(|(step, _)| step.is_annotated())?;
            let commands = commands.get_or_insert_with(|| step.commands());
            match (field, commands.eval.map(|eval| eval.score)) {
                (Field::Clock, _) => push_seconds(commands.clock?, out),
                (Field::Eval, Some(Score::Centipawns(number)))
                | (Field::Mate, Some(Score::Mate(number))) => {
                    push_number(number, out);
                }
                _ => {}
            }
        }
    }
    Some(())
}

fn push_seconds(time: Duration, out: &mut Vec<u8>) {
    match time.subsec_millis() {
        0 => push_number(time.as_secs(), out),
        _ => _ = write!(out, "{}", time.as_millis() as f64 / 1000.0),
    }
}
