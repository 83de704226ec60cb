//! Turns games, or their positions, into Arrow batches and a Parquet file.
//!
//! ```
//! use pgnkit_core::{Format, Host};
//! use pgnkit_parquet::{Parquet, TableOptions};
//!
//! let parquet = Parquet::new(TableOptions::default(), &Host::default())?;
//! let mut out = Vec::new();
//! pgnkit_pipeline::convert(&parquet, "1. e4 e5 *".as_bytes(), &mut out)?;
//! assert!(out.starts_with(b"PAR1") && out.ends_with(b"PAR1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A converter that wants the batches themselves is built on [`Table`].

mod boards;
mod column;
mod file;
mod options;
mod packing;
mod table;

use std::io::{self, Write};

use parquet::errors::ParquetError;
use pgnkit_core::{Converter, Format, Game, Host, Pieces, Refusal, Shape, UsageError};
use pgnkit_fields::{RowBuffers, Seen};

use crate::file::File;
pub use crate::{
    options::TableOptions,
    table::{Table, TablePiece},
};

/// The `parquet` format.
pub struct Parquet {
    table: Table,
    threads: usize,
}

/// What one Parquet file remembers between pieces.
#[derive(Default)]
pub struct Document {
    file: Option<File>,
    seen: Seen,
}

impl Format for Parquet {
    const NAME: &str = "parquet";
    const ABOUT: &str = "A typed table of games or positions";
    const EXAMPLES: &str = "\
pgnkit parquet games.pgn
pgnkit parquet dump.pgn.zst --sample 1% --ply all --columns board,nextuci,eval -o train.parquet";
    const EXTENSIONS: &[&str] = &["parquet"];

    type Options = TableOptions;

    fn new(options: TableOptions, host: &Host) -> Result<Parquet, UsageError> {
        Ok(Parquet {
            table: Table::new(options)?,
            threads: host.threads,
        })
    }
}

impl Converter for Parquet {
    type Scratch = RowBuffers;
    type Piece = TablePiece;
    type Document = Document;

    fn shape(&self) -> Shape {
        Shape::Document
    }

    fn extension(&self) -> &'static str {
        "parquet"
    }

    fn named_tags(&self) -> Vec<&str> {
        self.table.tags()
    }

    fn render(
        &self,
        game: &Game<'_>,
        buffers: &mut RowBuffers,
        out: &mut Pieces<'_, TablePiece>,
    ) -> Result<(), Refusal> {
        self.table.render(game, buffers, out)
    }

    fn begin(&self, document: &mut Document, _: &mut dyn Write) -> io::Result<()> {
        document.file = Some(File::new(self.table.schema(), self.threads).map_err(to_io)?);
        Ok(())
    }

    fn append(
        &self,
        document: &mut Document,
        piece: &mut TablePiece,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let batch = self
            .table
            .batch(piece, &mut document.seen)
            .map_err(io::Error::other)?;
        let file = document.file.as_mut().expect("`begin` comes first");
        file.add(&batch, &piece.sizes, out).map_err(to_io)
    }

    fn finish(&self, document: Document, out: &mut dyn Write) -> io::Result<()> {
        let file = document.file.expect("`begin` comes first");
        file.finish(out).map_err(to_io)
    }
}

/// The output's own error keeps its kind, by which a closed pipe is known.
fn to_io(error: ParquetError) -> io::Error {
    match error {
        ParquetError::External(cause) => cause.downcast().map_or_else(io::Error::other, |own| *own),
        error => io::Error::other(error),
    }
}
