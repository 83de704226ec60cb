//! The options of `pgnkit pdf`.

use std::{num::NonZeroU32, path::PathBuf, str::FromStr};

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

    /// How moves are written [default: san, drawn with figurines in a book]
    #[arg(long, value_enum)]
    pub notation: Option<Notation>,

    /// Print the piece letters of a language: de, fr, es, it, nl, no, sv, da, pl, cs, tr or ru
    #[arg(id = "printed_letters", long = "letters", value_name = "LANGUAGE")]
    pub letters: Option<Letters>,

    /// Which positions to show: none, final, marked, or every:10 for one every ten moves
    /// [default: final on a sheet, marked in a book]
    #[arg(long, value_name = "WHICH")]
    pub diagrams: Option<Diagrams>,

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
    /// Six positions a page, with the solutions at the end
    Puzzles,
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

/// Which positions get a diagram. All but `None` also show the start of a game from a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagrams {
    /// No position.
    None,
    /// The last position of the main line.
    Final,
    /// Those after a move with `[#]`, `$201`, arrows or highlights.
    Marked,
    /// Those after each Black move whose number is a multiple of this.
    Every(NonZeroU32),
}

impl Default for Options {
    fn default() -> Options {
        pgnkit_core::default_options()
    }
}

impl Options {
    /// Refuses options that the layout would otherwise ignore.
    pub(crate) fn check(&self) -> Result<(), UsageError> {
        let is_puzzles = self.layout == Layout::Puzzles;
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
            _ => return Ok(()),
        };
        Err(UsageError(fault.into()))
    }
}

impl FromStr for Diagrams {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Diagrams, Self::Err> {
        match text {
            "none" => Ok(Diagrams::None),
            "final" => Ok(Diagrams::Final),
            "marked" => Ok(Diagrams::Marked),
            _ => (text
                .strip_prefix("every:")
                .and_then(|moves| moves.parse().ok()))
            .map(Diagrams::Every)
            .ok_or("write none, final, marked, or a number of moves such as every:10"),
        }
    }
}
