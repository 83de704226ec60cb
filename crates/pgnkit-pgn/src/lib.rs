//! Writes games in the PGN standard's export format.
//!
//! ```
//! use pgnkit_core::convert;
//! use pgnkit_pgn::PgnExport;
//!
//! let mut out = Vec::new();
//! convert(&PgnExport::default(), "1.e2-e4 e5! 2.♘f3".as_bytes(), &mut out)?;
//! assert!(out.ends_with(b"[Result \"*\"]\n\n1. e4 e5 $1 2. Nf3 *\n\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Invariant: exporting the output again changes nothing.

mod lines;
mod movetext;
mod tags;

use std::io::{self, Write};

use pgnkit_core::{Converter, Format, Game, Host, Pieces, Refusal, Shape, UsageError};

/// The `pgn` format, which is its own options.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct PgnExport {
    /// Parts to drop; by default nothing is lost
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    pub strip: Vec<Part>,
}

/// A part of a game that `--strip` can drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// Every comment, with the commands inside it
    Comments,
    /// Every variation
    Variations,
    /// Annotations such as $1 and !?
    Nags,
    /// The commands %clk and %emt
    Clocks,
    /// The command %eval
    Evals,
}

impl Format for PgnExport {
    const NAME: &str = "pgn";
    const ABOUT: &str = "Clean PGN, in the standard's export format";
    const EXAMPLES: &str = "\
pgnkit pgn messy.pgn -o clean.pgn
pgnkit pgn dump.pgn.zst --player carlsen --strip clocks,evals
pgnkit pgn round.pgn -o \"{Round}-{White}-{Black}.pgn\"";
    const EXTENSIONS: &[&str] = &["pgn"];

    type Options = PgnExport;

    fn new(options: PgnExport, _: &Host) -> Result<PgnExport, UsageError> {
        Ok(options)
    }
}

impl Converter for PgnExport {
    type Scratch = ();
    type Piece = Vec<u8>;
    type Document = ();

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        "pgn"
    }

    fn render(
        &self,
        game: &Game<'_>,
        _: &mut (),
        out: &mut Pieces<'_, Vec<u8>>,
    ) -> Result<(), Refusal> {
        let out = out.piece();
        tags::write(game, out);
        out.push(b'\n');
        movetext::write(game, &self.strip, out);
        out.extend_from_slice(b"\n\n");
        Ok(())
    }

    fn append(&self, _: &mut (), text: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(text)
    }
}
