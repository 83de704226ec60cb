//! Writes positions as FEN, EPD or CSV lines.
//!
//! ```
//! use pgnkit_core::convert;
//! use pgnkit_fen::{Fen, FenOptions};
//!
//! let mut options = FenOptions::default();
//! options.plies.ply = Some("1".parse()?);
//! let mut out = Vec::new();
//! convert(&Fen::from(options), "1. e4 e5 *".as_bytes(), &mut out)?;
//! assert_eq!(out, b"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod csv;
mod options;
mod row;
mod unique;
mod walk;

use std::io::{self, Write};

use pgnkit_core::{
    Converter, FenWriter, Format, Game, Host, Pieces, Plies, Refusal, Shape, UsageError,
    shakmaty::EnPassantMode,
};

pub use crate::{
    csv::Column,
    options::{EnPassant, FenOptions},
};
use crate::{
    row::Style,
    unique::{Rows, Seen},
    walk::Walk,
};

/// The `fen` format.
#[derive(Debug)]
pub struct Fen {
    plies: Plies,
    style: Style,
    en_passant: EnPassantMode,
    variations: bool,
    unique: bool,
}

impl From<FenOptions> for Fen {
    fn from(options: FenOptions) -> Fen {
        let default_plies = if options.variations {
            Plies::all
        } else {
            Plies::last
        };
        Fen {
            plies: options.plies.chosen().unwrap_or_else(default_plies),
            style: match options.columns {
                columns if !columns.is_empty() => Style::Csv(columns),
                _ if options.csv => Style::Csv(Column::DEFAULT.to_vec()),
                _ if options.epd => Style::Epd,
                _ => Style::Fen,
            },
            en_passant: match options.en_passant {
                EnPassant::Legal => EnPassantMode::Legal,
                EnPassant::Always => EnPassantMode::Always,
            },
            variations: options.variations,
            unique: options.unique,
        }
    }
}

impl Format for Fen {
    const NAME: &str = "fen";
    const ABOUT: &str = "Positions at any ply, as FEN, EPD or CSV";
    const EXAMPLES: &str = "\
pgnkit fen game.pgn --move 12w
pgnkit fen games.pgn --ply 16 --epd --unique -o book.epd
pgnkit fen dump.pgn.zst --where \"WhiteElo>2400\" --ply all --columns fen,eval,next";
    const EXTENSIONS: &[&str] = &["fen", "epd", "csv"];

    type Options = FenOptions;

    fn new(mut options: FenOptions, host: &Host) -> Result<Fen, UsageError> {
        if !options.epd && !options.csv && options.columns.is_empty() {
            options.epd = host.output_extension.as_deref() == Some("epd");
            options.csv = host.output_extension.as_deref() == Some("csv");
        }
        Ok(Fen::from(options))
    }
}

impl Converter for Fen {
    type Scratch = FenWriter;
    type Piece = Rows;
    type Document = Seen;

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        match self.style {
            Style::Fen => "fen",
            Style::Epd => "epd",
            Style::Csv(_) => "csv",
        }
    }

    fn render(
        &self,
        game: &Game<'_>,
        fens: &mut FenWriter,
        out: &mut Pieces<'_, Rows>,
    ) -> Result<(), Refusal> {
        Walk::new(self, game, fens, out).game()
    }

    fn begin(&self, _: &mut Seen, out: &mut dyn Write) -> io::Result<()> {
        match &self.style {
            Style::Csv(columns) => writeln!(out, "{}", csv::header(columns)),
            Style::Fen | Style::Epd => Ok(()),
        }
    }

    fn append(&self, seen: &mut Seen, rows: &mut Rows, out: &mut dyn Write) -> io::Result<()> {
        if self.unique {
            seen.keep_new(rows);
        }
        out.write_all(&rows.text)
    }
}
