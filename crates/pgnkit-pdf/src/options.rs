//! The options of `pgnkit pdf`.

use std::{
    num::{NonZeroU16, NonZeroU32},
    path::PathBuf,
    str::FromStr,
};

use clap::{Args, ValueEnum};
use pgnkit_board::SideOptions;
use pgnkit_core::{Letters, PlyOptions, UsageError};

/// What to print, and how.
#[derive(Clone, Debug, Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// What to print
    #[arg(long, value_enum, default_value = "sheet")]
    pub layout: Layout,

    /// Leave the score sheets empty; the tags of any files fill in the headings
    #[arg(long)]
    pub blank: bool,

    /// The size of the paper
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    pub paper: Paper,

    /// Put two A5 sheets on each A4 page, or two half-letter sheets on each letter page
    #[arg(long)]
    pub two_up: bool,

    /// Print each score sheet or worksheet so many times
    #[arg(long, value_name = "N", default_value = "1")]
    pub copies: NonZeroU16,

    /// The language of the form's words, dates, quotation marks, hyphenation and piece letters: en,
    /// de, fr, es, it, nl, no, sv, da, pl, cs, tr or ru [default: en]
    #[arg(long, value_name = "LANGUAGE")]
    pub lang: Option<Letters>,

    /// The heading of a sheet or worksheet, or the title of a book
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,

    /// The author or club, printed under the title
    #[arg(long, value_name = "TEXT")]
    pub author: Option<String>,

    /// A PNG or JPEG picture to print with the title
    #[arg(long, value_name = "FILE")]
    pub logo: Option<PathBuf>,

    /// How moves are written [default: san, drawn with figurines in an English book]
    #[arg(long, value_enum)]
    pub notation: Option<Notation>,

    /// Print the piece letters of a language: de, fr, es, it, nl, no, sv, da, pl, cs, tr or ru
    /// [default: those of --lang]
    #[arg(id = "printed_letters", long = "letters", value_name = "LANGUAGE")]
    pub letters: Option<Letters>,

    /// Which positions to show: none, or a list of final, marked, key and every:10 [default: final
    /// on a sheet; in a book marked, or key for a game with no marks]
    #[arg(long, value_name = "WHICH")]
    pub diagrams: Option<Diagrams>,

    /// How many puzzles go on a page: 1, 2, 4, 6, 9 or 12 [default: 6]
    #[arg(long, value_name = "N")]
    pub per_page: Option<u8>,

    /// What is written above each puzzle [default: auto]
    #[arg(long, value_enum)]
    pub captions: Option<Captions>,

    /// Where the puzzles' solutions go [default: end]
    #[arg(long, value_enum)]
    pub solutions: Option<Solutions>,

    /// Begin a chapter of the book wherever this tag or field changes, such as Round or opening
    #[arg(long, value_name = "NAME")]
    pub chapters: Option<String>,

    /// Leave out the book's table of contents
    #[arg(long)]
    pub no_contents: bool,

    /// Put each event's standings before its games, as a cross table if all played all
    #[arg(long)]
    pub crosstable: bool,

    /// The position that each game gives as a puzzle.
    #[command(flatten)]
    pub position: PlyOptions,

    /// Who is at the bottom of the diagrams.
    #[command(flatten)]
    pub side: SideOptions,

    /// A TrueType or OpenType font to try before the built-in ones
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
}

/// The kind of document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Layout {
    /// A tournament score sheet for each game
    Sheet,
    /// Two columns of moves, comments, variations and diagrams
    Book,
    /// A worksheet of positions, with the solutions at the end
    Puzzles,
    /// An opening book, with each branch under a label and a diagram
    Repertoire,
}

/// The task above a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Captions {
    /// Who moves and, if the solution ends in mate, in how many moves
    Auto,
    /// That, and the comment before the solution's first move
    Comment,
    /// Only the puzzle's number
    None,
}

/// Whether puzzles, their solutions or both are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Solutions {
    /// After the puzzles
    End,
    /// Nowhere: the pupils' sheets
    None,
    /// Without the puzzles: the key
    Only,
}

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Paper {
    /// 210 by 297 mm
    A4,
    /// 8.5 by 11 inches
    Letter,
    /// 148 by 210 mm
    A5,
    /// 5.5 by 8.5 inches
    HalfLetter,
}

/// A way to write moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Notation {
    /// Nf3, O-O, e8=Q
    San,
    /// ♘f3, O-O, e8=♕
    Figurine,
    /// Nf3, exd6 e.p., 0-0, e8Q
    Fide,
    /// Ng1-f3, O-O, e7-e8=Q
    Long,
}

/// Which positions get a diagram. Any of these also shows the start of a game from a FEN.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Diagrams {
    /// The last position of the main line.
    pub last: bool,
    /// Those after a move with `[#]`, `$201`, arrows or highlights.
    pub marked: bool,
    /// Up to three turning points, or else the last position.
    pub key: bool,
    /// Those after each Black move whose number is a multiple of this.
    pub every: Option<NonZeroU32>,
}

impl Default for Options {
    fn default() -> Options {
        pgnkit_core::default_options()
    }
}

impl Options {
    /// Refuses options that the layout would otherwise ignore.
    pub(crate) fn check(&self) -> Result<(), UsageError> {
        let (is_puzzles, is_book) = (self.layout == Layout::Puzzles, self.layout.is_book());
        let puzzle_options = [
            ("--per-page", self.per_page.is_some()),
            ("--captions", self.captions.is_some()),
            ("--solutions", self.solutions.is_some()),
        ];
        let book_options = [
            ("--chapters", self.chapters.is_some()),
            ("--no-contents", self.no_contents),
            ("--crosstable", self.crosstable),
        ];
        for (options, layout, is_met) in [
            (puzzle_options, "puzzles", is_puzzles),
            (book_options, "book", is_book),
        ] {
            if let Some((name, _)) = options.iter().find(|(_, is_given)| *is_given && !is_met) {
                return Err(UsageError(format!("{name} needs --layout {layout}")));
            }
        }
        let fault = match self.position.chosen() {
            Some(_) if !is_puzzles => {
                "--ply and --move pick a puzzle's position: add --layout puzzles"
            }
            Some(plies) if !plies.is_single() => {
                "a game gives one puzzle: name one position, such as --ply 20 or --move 12w"
            }
            _ if self.blank && self.layout != Layout::Sheet => {
                "--blank prints score sheets: leave out --layout"
            }
            _ if is_puzzles && self.diagrams.is_some() => {
                "a puzzle has one diagram: leave out --diagrams"
            }
            _ if self.copies.get() > 1 && (is_book || self.solutions == Some(Solutions::Only)) => {
                "--copies repeats score sheets and pages of puzzles: leave it out"
            }
            _ if self.puzzle_grid().is_none() => "--per-page takes 1, 2, 4, 6, 9 or 12",
            _ => return Ok(()),
        };
        Err(UsageError(fault.into()))
    }

    /// The columns and rows of puzzles on a page.
    pub(crate) fn puzzle_grid(&self) -> Option<[usize; 2]> {
        let count = usize::from(self.per_page.unwrap_or(6));
        let grids = [[1, 1], [1, 2], [2, 2], [2, 3], [3, 3], [3, 4]];
        grids
            .into_iter()
            .find(|[columns, rows]| columns * rows == count)
    }
}

impl Layout {
    pub(crate) fn is_book(self) -> bool {
        matches!(self, Layout::Book | Layout::Repertoire)
    }
}

impl FromStr for Diagrams {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Diagrams, Self::Err> {
        const HELP: &str = "write none, or a list of final, marked, key and every:10, with commas";
        let mut diagrams = Diagrams::default();
        for word in text.split(',').filter(|_| text != "none") {
            match word.trim() {
                "final" => diagrams.last = true,
                "marked" => diagrams.marked = true,
                "key" => diagrams.key = true,
                word => {
                    let moves = word
                        .strip_prefix("every:")
                        .filter(|_| diagrams.every.is_none());
                    diagrams.every = Some(moves.and_then(|moves| moves.parse().ok()).ok_or(HELP)?);
                }
            }
        }
        Ok(diagrams)
    }
}
