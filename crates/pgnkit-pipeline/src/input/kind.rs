//! What an input holds, and which source reads it.

use super::{
    json::Json,
    source::Source,
    table::{ColumnName, Table},
};

/// What an input holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum InputKind {
    /// PGN, or lines of FEN or EPD
    Pgn,
    /// The JSON of pgnkit, Lichess or Chess.com, as an array or a game a line
    Json,
    /// A table with a game a row, parted by commas, semicolons or tabs
    #[value(alias = "tsv")]
    Csv,
    /// Such a table as the first sheet of a workbook, from Excel or LibreOffice
    #[value(alias = "ods")]
    Xlsx,
}

impl InputKind {
    /// By the last extension that says, so that `a.csv.gz` is a table.
    pub(super) fn of_name(name: &str) -> InputKind {
        let kind = |extension: &str| match &*extension.to_ascii_lowercase() {
            "json" | "jsonl" | "ndjson" => Some(InputKind::Json),
            "csv" | "tsv" => Some(InputKind::Csv),
            "xlsx" | "ods" => Some(InputKind::Xlsx),
            "gz" | "zst" | "bz2" => None,
            _ => Some(InputKind::Pgn),
        };
        let extensions = name.split_once('.').map_or("", |(_, all)| all);
        (extensions.rsplit('.').find_map(kind)).unwrap_or(InputKind::Pgn)
    }

    /// `None` for PGN, which the core cuts itself.
    pub(super) fn source(self, map: &[ColumnName]) -> Option<Box<dyn Source>> {
        match self {
            InputKind::Pgn => None,
            InputKind::Json => Some(Box::new(Json::default())),
            InputKind::Csv | InputKind::Xlsx => Some(Box::new(Table::new(map))),
        }
    }
}
