//! Writes games as an EPUB 3 e-book. `pgnkit-book` says what it holds.
//!
//! Each chapter is a file, and without chapters each game is. The contents and the list of files
//! come last in the zip, so nothing waits in memory but their names.
//!
//! ```
//! use pgnkit_core::{Format, Host};
//! use pgnkit_epub::{Epub, Options};
//!
//! let (epub, mut book) = (Epub::new(Options::default(), &Host::default())?, Vec::new());
//! pgnkit_pipeline::convert(&epub, "1. e4 e5 *".as_bytes(), &mut book)?;
//! assert_eq!(&book[30..58], b"mimetypeapplication/epub+zip");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod binding;
mod volume;

use std::io::{self, Write};

pub use pgnkit_book::{BookOptions, Layout};
use pgnkit_book::{Edition, Text};
use pgnkit_core::{Host, UsageError};
pub use pgnkit_publish::Options;
use pgnkit_publish::{Article, Engraver, Medium, Plate, Publisher, Summary};

pub use crate::volume::Volume;

/// The converter to EPUB.
pub type Epub = Publisher<EBook>;

/// What is particular to an e-book.
pub struct EBook(Edition);

impl Medium for EBook {
    const NAME: &'static str = "epub";
    const ABOUT: &'static str = "An e-book";
    const EXAMPLES: &'static str = "\
pgnkit epub study.pgn --title 'Rook endings' --author 'Anna Lund'
pgnkit epub open.pgn --chapters Round --crosstable --index
pgnkit epub tactics.pgn --layout puzzles";
    const EXTENSIONS: &'static [&'static str] = &["epub"];

    type Options = Options;
    type Scratch = Engraver;
    type Art = Vec<Plate>;
    type Volume = Volume;

    fn new(options: Options, host: &Host) -> Result<EBook, UsageError> {
        options.edition(host).map(EBook)
    }

    fn edition(&self) -> &Edition {
        &self.0
    }

    fn illustrate(&self, text: &Text<'_>, engraver: &mut Engraver) -> Vec<Plate> {
        engraver.plates(text)
    }

    fn add(
        &self,
        volume: &mut Volume,
        article: Article<Vec<Plate>>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        volume.add(&self.0, &article, out)
    }

    fn close(&self, volume: Volume, summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
        binding::bind(&self.0, volume, summary, out)
    }
}
