//! The options of `pgnkit pdf`.

use std::{num::NonZeroU16, path::PathBuf};

use clap::{Args, ValueEnum};
use pgnkit_book::{BookOptions, Layout, Solutions};
use pgnkit_core::UsageError;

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

    /// How many puzzles go on a page: 1, 2, 4, 6, 9 or 12 [default: 6]
    #[arg(long, value_name = "N")]
    pub per_page: Option<u8>,

    /// What the pages say, whatever their size.
    #[command(flatten)]
    pub book: BookOptions,

    /// A TrueType or OpenType font to try before the built-in ones
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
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

impl Default for Options {
    fn default() -> Options {
        pgnkit_core::default_options()
    }
}

impl Options {
    /// Refuses options that the layout would otherwise ignore.
    pub(crate) fn check(&self) -> Result<(), UsageError> {
        let has_no_forms = self.layout.is_book() || self.book.solutions == Some(Solutions::Only);
        let fault = match self.layout {
            layout if self.per_page.is_some() && layout != Layout::Puzzles => {
                "--per-page needs --layout puzzles"
            }
            layout if self.blank && layout != Layout::Sheet => {
                "--blank prints score sheets: leave out --layout"
            }
            _ if self.copies.get() > 1 && has_no_forms => {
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
