//! The options that every form of a book takes.

use std::{num::NonZeroU32, path::PathBuf, str::FromStr};

use clap::{Args, ValueEnum};
use pgnkit_board::SideOptions;
use pgnkit_core::{Letters, PlyOptions, UsageError};
use pgnkit_fields::{At, Template};

/// What a book says, whatever it is printed on.
#[derive(Clone, Debug, Args)]
#[command(about = None, long_about = None)]
pub struct BookOptions {
    /// The language of the printed words, dates, quotation marks, hyphenation and piece letters: en,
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

    /// Which positions to show: none, or a list of final, marked, key and every:10 [default: in a
    /// book marked, or key for a game with no marks; marked,final in a repertoire; final on a sheet]
    #[arg(long, value_name = "WHICH")]
    pub diagrams: Option<Diagrams>,

    /// What is written above each puzzle [default: auto]
    #[arg(long, value_enum)]
    pub captions: Option<Captions>,

    /// Where the puzzles' solutions go [default: end]
    #[arg(long, value_enum)]
    pub solutions: Option<Solutions>,

    /// Print this with each solution, filled in from the puzzle's tags, as in "{Rating} {Themes}"
    #[arg(long, value_name = "TEMPLATE")]
    pub label: Option<Template>,

    /// Begin a chapter of the book wherever this tag or field changes, such as Round or opening
    #[arg(long, value_name = "NAME")]
    pub chapters: Option<String>,

    /// Leave out the book's table of contents
    #[arg(long)]
    pub no_contents: bool,

    /// Put each event's standings before its games, as a cross table if all played all
    #[arg(long)]
    pub crosstable: bool,

    /// Print the standings alone, without their games
    #[arg(long, requires = "crosstable", conflicts_with_all = ["chapters", "diagrams", "index"])]
    pub no_games: bool,

    /// End the book with an index of players and openings, and a key to the signs that it uses
    #[arg(long)]
    pub index: bool,

    /// The position that each game gives as a puzzle.
    #[command(flatten)]
    pub position: PlyOptions,

    /// With these tests, each position that passes is a puzzle.
    #[command(flatten)]
    pub at: At,

    /// Who is at the bottom of the diagrams.
    #[command(flatten)]
    pub side: SideOptions,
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
    /// A page for each game with evaluations: its graph, accuracy and worst moments
    Review,
}

/// The task above a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Captions {
    /// Who moves and, if the solution is a forced mate, in how many moves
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

impl Default for BookOptions {
    fn default() -> BookOptions {
        pgnkit_core::default_options()
    }
}

impl BookOptions {
    /// Refuses options that the layout would otherwise ignore.
    pub(crate) fn check(&self, layout: Layout) -> Result<(), UsageError> {
        let (is_puzzles, is_book) = (layout == Layout::Puzzles, layout.is_book());
        let needs = [
            (
                "--captions",
                self.captions.is_some() && !is_puzzles,
                "puzzles",
            ),
            (
                "--solutions",
                self.solutions.is_some() && !is_puzzles,
                "puzzles",
            ),
            ("--at", !self.at.tests.is_empty() && !is_puzzles, "puzzles"),
            ("--label", self.label.is_some() && !is_puzzles, "puzzles"),
            ("--chapters", self.chapters.is_some() && !is_book, "book"),
            ("--index", self.index && !is_book, "book"),
            ("--no-contents", self.no_contents && !is_book, "book"),
            ("--crosstable", self.crosstable && !is_book, "book"),
        ];
        if let Some((name, _, layout)) = needs.iter().find(|(_, is_unmet, _)| *is_unmet) {
            return Err(UsageError(format!("{name} needs --layout {layout}")));
        }
        let fault = match self.position.chosen() {
            Some(_) if !is_puzzles => {
                "--ply and --move pick a puzzle's position: add --layout puzzles"
            }
            Some(plies) if !plies.is_single() && self.at.tests.is_empty() => {
                "a game gives one puzzle: name one position, such as --ply 20 or --move 12w, or choose several with --at"
            }
            _ if is_puzzles && self.diagrams.is_some() => {
                "a puzzle has one diagram: leave out --diagrams"
            }
            _ if layout == Layout::Review && self.diagrams.is_some() => {
                "a review shows the worst moments: leave out --diagrams"
            }
            _ => return Ok(()),
        };
        Err(UsageError(fault.into()))
    }
}

impl Layout {
    /// Whether its games run on as text, under headings.
    pub fn is_book(self) -> bool {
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
