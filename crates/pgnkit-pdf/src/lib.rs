//! Typesets games as PDF: tournament score sheets, two-column books and puzzle sheets.
//!
//! Workers set each game's text and diagrams as marks on a canvas. Only when every game is in are
//! the pages numbered, the fonts subset and the file written.
//!
//! ```
//! use pgnkit_core::{Converter, Format, Host};
//! use pgnkit_pdf::{Options, Pdf};
//!
//! let pdf = Pdf::new(Options { blank: true, ..Options::default() }, &Host::default())?;
//! let mut blank_sheet = Vec::new();
//! pdf.finish(Default::default(), &mut blank_sheet)?;
//! assert!(blank_sheet.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod breaks;
mod canvas;
mod columns;
mod comment;
mod facts;
mod figure;
mod file;
mod movetext;
mod notation;
mod options;
mod paper;
mod paragraph;
mod puzzles;
mod setter;
mod sheet;

use std::io::{self, Write};

use pgnkit_core::{Converter, Format, Game, Host, Needs, Pieces, Refusal, Shape, UsageError};
use pgnkit_text::Fonts;

pub use crate::options::{Diagrams, Layout, Notation, Options, Paper};
use crate::{
    canvas::Page, columns::Block, facts::Titles, figure::Figure, notation::Speller, paper::Frame,
    setter::Setter,
};

const MOST_PAGES: usize = 20_000;

/// The converter to PDF.
pub struct Pdf {
    options: Options,
    frame: Frame,
    speller: Speller,
    /// Each worker starts from a copy of this one.
    setter: Setter,
}

/// A worker's store of shaped words.
#[derive(Default)]
pub struct Scratch(Option<Setter>);

/// One game, typeset but not yet numbered.
#[derive(Default)]
pub struct Entry {
    titles: Titles,
    /// Its score sheets.
    sheets: Vec<Page>,
    /// Its text in a book, or its solution.
    text: Vec<Block>,
    /// The position to solve.
    puzzle: Option<Figure>,
}

/// The games of one file.
#[derive(Default)]
pub struct Document {
    entries: Vec<Entry>,
    /// The least that they will fill, known long before the pages are made up.
    pages: f64,
}

impl Format for Pdf {
    const NAME: &'static str = "pdf";
    const ABOUT: &'static str = "Score sheets, a book or puzzle sheets";
    const EXAMPLES: &'static str = "\
pgnkit pdf game.pgn
pgnkit pdf study.pgn --layout book --paper letter
pgnkit pdf tactics.pgn --layout puzzles
pgnkit pdf --blank --two-up -o sheets.pdf";
    const EXTENSIONS: &'static [&'static str] = &["pdf"];

    type Options = Options;

    fn new(options: Options, host: &Host) -> Result<Pdf, UsageError> {
        options.check()?;
        Ok(Pdf {
            frame: Frame::new(options.paper, options.two_up),
            speller: Speller::new(&options),
            setter: Setter::new(&Fonts::new(options.font.as_deref(), host)?),
            options,
        })
    }
}

impl Converter for Pdf {
    type Scratch = Scratch;
    type Piece = Vec<Entry>;
    type Document = Document;

    fn shape(&self) -> Shape {
        Shape::Document
    }

    fn extension(&self) -> &'static str {
        "pdf"
    }

    fn needs(&self) -> Needs {
        if self.options.blank {
            Needs::NamedFilesOnly
        } else {
            Needs::Games
        }
    }

    fn render(
        &self,
        game: &Game<'_>,
        scratch: &mut Scratch,
        out: &mut Pieces<'_, Vec<Entry>>,
    ) -> Result<(), Refusal> {
        let setter = scratch.0.get_or_insert_with(|| self.setter.clone());
        let entry = match self.options.layout {
            Layout::Sheet => sheet::entry(self, setter, game),
            Layout::Book => book::entry(self, setter, game),
            Layout::Puzzles => puzzles::entry(self, setter, game)?,
        };
        if setter.take_was_cut() {
            out.warn(
                "a tag is too long for its box on the score sheet, and ends in …",
                "shorten it, or use --layout book, whose headings wrap",
            );
        }
        out.piece().push(entry);
        Ok(())
    }

    fn append(
        &self,
        document: &mut Document,
        piece: &mut Vec<Entry>,
        _: &mut dyn Write,
    ) -> io::Result<()> {
        for entry in piece.drain(..) {
            let puzzle = if entry.puzzle.is_some() {
                1.0 / puzzles::PER_PAGE as f64
            } else {
                0.0
            };
            document.pages +=
                entry.sheets.len() as f64 + puzzle + columns::least_pages(&entry.text, &self.frame);
            document.entries.push(entry);
        }
        self.check_length(document.pages as usize)
    }

    fn finish(&self, document: Document, out: &mut dyn Write) -> io::Result<()> {
        let (setter, entries) = (&mut self.setter.clone(), document.entries);
        let (title, pages) = match self.options.layout {
            Layout::Sheet => sheet::bind(self, setter, entries),
            Layout::Book => book::bind(&self.frame, setter, entries),
            Layout::Puzzles => puzzles::bind(&self.frame, setter, entries),
        };
        self.check_length(pages.len())?;
        file::write(self, setter, &title, pages, out)
    }
}

impl Pdf {
    fn check_length(&self, pages: usize) -> io::Result<()> {
        if pages.div_ceil(self.frame.per_leaf) <= MOST_PAGES {
            return Ok(());
        }
        Err(io::Error::other(
            "the PDF would have more than 20,000 pages: choose games with --game, --where or \
             --player, or write a file for each with -o DIR/",
        ))
    }

    fn diagrams(&self) -> Diagrams {
        self.options.diagrams.unwrap_or(match self.options.layout {
            Layout::Sheet => Diagrams::Final,
            Layout::Book => Diagrams::Marked,
            Layout::Puzzles => Diagrams::None,
        })
    }
}
