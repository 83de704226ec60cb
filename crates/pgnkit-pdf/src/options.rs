//! The options of `pgnkit pdf`.

use std::{num::NonZeroU16, path::PathBuf};

use clap::Args;
use pgnkit_book::{BookOptions, Layout, Solutions};
use pgnkit_core::UsageError;

use crate::paper::{Length, Paper};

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

    /// The size of the paper: a4, letter, a5, half-letter, or any such as 6x9in or 170x240mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    pub paper: Paper,

    /// Set a book in one column
    #[arg(long)]
    pub one_column: bool,

    /// The size of a book's text in points, from 6 to 24 [default: 10, or less on small paper]
    #[arg(long, value_name = "POINTS")]
    pub type_size: Option<f32>,

    /// A book's inner margin, such as 19mm or 0.75in [default: at least 16mm if it has a title]
    #[arg(long, value_name = "LENGTH")]
    pub gutter: Option<Length>,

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

impl Default for Options {
    fn default() -> Options {
        pgnkit_core::default_options()
    }
}

impl Options {
    /// Refuses options that the layout would otherwise ignore.
    pub(crate) fn check(&self) -> Result<(), UsageError> {
        let has_no_forms = self.layout.is_book() || self.book.solutions == Some(Solutions::Only);
        let has_book_options = self.one_column || self.type_size.is_some() || self.gutter.is_some();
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
            layout if has_book_options && !layout.is_book() => {
                "--one-column, --type-size and --gutter need --layout book"
            }
            _ if self
                .type_size
                .is_some_and(|size| !(6.0..=24.0).contains(&size)) =>
            {
                "--type-size takes 6 to 24 points"
            }
            _ if self.two_up && self.gutter.is_some() => {
                "--gutter is for pages that are bound: leave out --two-up"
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
