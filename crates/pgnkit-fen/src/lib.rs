//! Writes positions as FEN, EPD or CSV lines.
//!
//! ```
//! use pgnkit_pipeline::convert;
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
mod epd;
mod options;
mod unique;

use std::io::{self, Write};

use pgnkit_core::{
    Converter, Format, Game, Host, Pieces, Plies, Refusal, Shape, UsageError,
    shakmaty::EnPassantMode,
};
pub use pgnkit_fields::{EnPassant, Field as Column};
use pgnkit_fields::{Row, RowBuffers, Rows, Seen, Walked};

pub use crate::options::FenOptions;
use crate::{csv::Table, unique::Lines};

/// A piece this large is handed on in mid-game, so that one endless game cannot fill the memory.
const FLUSH_BYTES: usize = 4 << 20;

/// The `fen` format.
#[derive(Debug)]
pub struct Fen {
    rows: Rows,
    /// The rows of a game that is one line of EPD, whose moves only speak of its position.
    position_rows: Rows,
    style: Style,
    en_passant: EnPassantMode,
    unique: bool,
}

#[derive(Debug)]
enum Style {
    Fen,
    Epd,
    Table(Table),
}

impl From<FenOptions> for Fen {
    fn from(options: FenOptions) -> Fen {
        Fen::for_extension(&options, "")
    }
}

impl Fen {
    /// The extension decides what the options leave open.
    fn for_extension(options: &FenOptions, extension: &str) -> Fen {
        let is_table = options.csv || !options.columns.is_empty();
        let chosen = options.at.among(options.plies.chosen());
        let chosen = chosen.or(options.variations.then(Plies::all));
        let rows = |default| Rows {
            plies: chosen.clone().unwrap_or(default),
            at: options.at.clone(),
            variations: options.variations,
        };
        Fen {
            rows: rows(Plies::last()),
            position_rows: rows(Plies::start()),
            style: match extension {
                _ if is_table => Style::Table(Table::new(options, extension == "tsv")),
                _ if options.epd => Style::Epd,
                "csv" | "tsv" => Style::Table(Table::new(options, extension == "tsv")),
                "epd" => Style::Epd,
                _ => Style::Fen,
            },
            en_passant: options.en_passant.into(),
            unique: options.unique,
        }
    }

    /// Writes a line for each chosen position, with `write`.
    #[inline]
    fn lines(
        &self,
        game: &Game<'_>,
        buffers: &mut RowBuffers,
        out: &mut Pieces<'_, Lines>,
        write: impl Fn(&mut Row<'_>, &mut RowBuffers, &mut Vec<u8>),
    ) -> Walked {
        let rows = match game.position_line() {
            Some(_) => &self.position_rows,
            None => &self.rows,
        };
        rows.walk(game, |row| {
            let lines = out.piece();
            write(row, buffers, &mut lines.text);
            lines.text.push(b'\n');
            if self.unique {
                lines.identify_last(row.position());
            }
            if lines.text.len() > FLUSH_BYTES {
                out.flush();
            }
        })
    }
}

impl Format for Fen {
    const NAME: &str = "fen";
    const ABOUT: &str = "Positions at any ply, as FEN, EPD or CSV";
    const EXAMPLES: &str = "\
pgnkit fen game.pgn --move 12w
pgnkit fen games.pgn --ply 16 --epd --unique -o book.epd
pgnkit fen dump.pgn.zst --where \"WhiteElo>2400\" --ply all --columns fen,eval,next";
    const EXTENSIONS: &[&str] = &["fen", "epd", "csv", "tsv"];

    type Options = FenOptions;

    fn new(options: FenOptions, host: &Host) -> Result<Fen, UsageError> {
        let extension = host.output_extension.as_deref().unwrap_or_default();
        Ok(Fen::for_extension(&options, extension))
    }
}

impl Converter for Fen {
    type Scratch = RowBuffers;
    type Piece = Lines;
    type Document = Seen;

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        match &self.style {
            Style::Fen => "fen",
            Style::Epd => "epd",
            Style::Table(table) => table.extension(),
        }
    }

    fn named_tags(&self) -> Vec<&str> {
        let columns = match &self.style {
            Style::Table(table) => &table.columns[..],
            Style::Fen | Style::Epd => &[],
        };
        let tags = columns.iter().filter_map(Column::tag);
        tags.chain(self.rows.at.tags()).collect()
    }

    fn render(
        &self,
        game: &Game<'_>,
        buffers: &mut RowBuffers,
        out: &mut Pieces<'_, Lines>,
    ) -> Result<(), Refusal> {
        let en_passant = self.en_passant;
        let walked = match &self.style {
            Style::Fen => self.lines(game, buffers, out, |row, buffers, out| {
                buffers.append_fen(row, en_passant, out);
            }),
            Style::Epd => self.lines(game, buffers, out, |row, buffers, out| {
                epd::write(row, buffers.fen(row, en_passant), game, out);
            }),
            Style::Table(table) => {
                let cells = table.cells(game);
                self.lines(game, buffers, out, |row, buffers, out| {
                    table.write(&cells, row, buffers, out)
                })
            }
        };
        walked.report(out)
    }

    fn begin(&self, _: &mut Seen, out: &mut dyn Write) -> io::Result<()> {
        match &self.style {
            Style::Table(table) => out.write_all(&table.header()),
            Style::Fen | Style::Epd => Ok(()),
        }
    }

    fn append(&self, seen: &mut Seen, lines: &mut Lines, out: &mut dyn Write) -> io::Result<()> {
        if self.unique {
            lines.keep_new(seen);
        }
        out.write_all(&lines.text)
    }
}
