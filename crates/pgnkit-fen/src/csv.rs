//! Rows of cells, parted by commas or tabs.

use pgnkit_core::{Game, shakmaty::EnPassantMode};
use pgnkit_fields::{Csv, Field, GameValues, PositionField, Row, RowBuffers, Source};

use crate::options::FenOptions;

const DEFAULT_COLUMNS: [&str; 4] = ["game", "ply", "san", "fen"];

#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) columns: Vec<Field>,
    csv: Csv,
    has_header: bool,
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
            csv: Csv::new(has_tabs, !options.raw),
            has_header: !options.no_header,
            en_passant: options.en_passant.into(),
        }
    }

    pub(crate) fn extension(&self) -> &'static str {
        self.csv.extension()
    }

    pub(crate) fn header(&self) -> Vec<u8> {
        if !self.has_header {
            return Vec::new();
        }
        self.csv.header(self.columns.iter().map(Field::name))
    }

    pub(crate) fn cells(&self, game: &Game<'_>) -> Vec<Cell> {
        let values = GameValues::of(game);
        let cell = |column: &Field| match column.source() {
            Some(Source::Position(field)) => Cell::Position(field),
            _ => {
                let mut cell = Vec::new();
                self.csv
                    .push_text(&values.text(column).unwrap_or_default(), &mut cell);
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
        self.csv.push_row(cells, out, |cell, out| match *cell {
            Cell::Fixed(ref text) => out.extend_from_slice(text),
            Cell::Position(field) => self.csv.push(row.get(field, self.en_passant, buffers), out),
        });
    }
}

#[inline]
pub(crate) fn push_number(number: impl itoa::Integer, out: &mut Vec<u8>) {
    Csv::push_number(number, out);
}
