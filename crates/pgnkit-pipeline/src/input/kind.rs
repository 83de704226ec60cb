//! What an input holds.

/// What an input holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum InputKind {
    /// PGN, or lines of FEN or EPD
    Pgn,
    /// pgnkit's own JSON, as an array or a game a line
    Json,
    /// A table with a game a row, parted by commas, semicolons or tabs
    #[value(alias = "tsv")]
    Csv,
}

impl InputKind {
    /// By the last extension that says, so that `a.csv.gz` is a table.
    pub(super) fn of_name(name: &str) -> InputKind {
        let kind = |extension: &str| match &*extension.to_ascii_lowercase() {
            "json" | "jsonl" | "ndjson" => Some(InputKind::Json),
            "csv" | "tsv" => Some(InputKind::Csv),
            "gz" | "zst" | "bz2" => None,
            _ => Some(InputKind::Pgn),
        };
        let extensions = name
            .split_once('.')
            .map_or("", |(_, extensions)| extensions);
        extensions
            .rsplit('.')
            .find_map(kind)
            .unwrap_or(InputKind::Pgn)
    }
}
