//! What a file's name says: how it is packed, and what is inside.

use std::path::Path;

/// The files that games are read from.
pub(super) const GAME_EXTENSIONS: [&str; 8] =
    ["pgn", "csv", "epd", "fen", "json", "jsonl", "ndjson", "tsv"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Packing {
    Bzip2,
    Gzip,
    Zstd,
}

impl Packing {
    pub(super) fn extension(self) -> &'static str {
        match self {
            Packing::Bzip2 => "bz2",
            Packing::Gzip => "gz",
            Packing::Zstd => "zst",
        }
    }

    /// Parts `old/games.pgn.zst` into `games.pgn` and its packing.
    pub(super) fn split(path: &Path) -> (&Path, Option<Packing>) {
        let typed = path.extension().unwrap_or_default();
        let packing = [Packing::Bzip2, Packing::Gzip, Packing::Zstd]
            .into_iter()
            .find(|packing| typed.eq_ignore_ascii_case(packing.extension()));
        let name = match packing {
            Some(_) => path.file_stem(),
            None => path.file_name(),
        };
        (name.map_or(path, Path::new), packing)
    }
}

/// The extension that says what is inside, in lower case: `csv` for `a.CSV.gz`.
pub(super) fn inner_extension(path: &Path) -> Option<String> {
    let extension = Packing::split(path).0.extension()?;
    Some(extension.to_string_lossy().to_lowercase())
}
