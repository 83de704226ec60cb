//! What one format adds to the publisher.

use std::io::{self, Write};

use clap::Args;
use pgnkit_book::{Edition, Text};
use pgnkit_core::{Host, UsageError};

use crate::{Article, Listing};

/// A kind of file that holds a book.
pub trait Medium: Sized + Sync + 'static {
    /// The word after `pgnkit`.
    const NAME: &'static str;
    /// One line for the list of formats.
    const ABOUT: &'static str;
    /// Commands to show under `--help`, one a line.
    const EXAMPLES: &'static str;
    /// The extensions of its files, the usual one first.
    const EXTENSIONS: &'static [&'static str];
    /// Whether a solution comes with its puzzle, and not at the end of the book.
    const HIDES_SOLUTIONS: bool = false;
    /// The most diagrams that one game may have.
    const MOST_DIAGRAMS: usize = 5000;

    /// Its options.
    type Options: Args;
    /// A worker's caches.
    type Scratch: Default;
    /// What a worker makes of a text's diagrams and positions.
    type Art: Send;
    /// A file that is being written.
    type Volume: Default;

    /// Checks the options.
    ///
    /// # Errors
    ///
    /// If they make no sense.
    fn new(options: Self::Options, host: &Host) -> Result<Self, UsageError>;

    /// The book's options and language.
    fn edition(&self) -> &Edition;

    /// Does the heavy work on one text, on any core.
    fn illustrate(&self, text: &Text<'_>, scratch: &mut Self::Scratch) -> Self::Art;

    /// Takes the next article.
    ///
    /// # Errors
    ///
    /// If the output cannot be written.
    fn add(
        &self,
        volume: &mut Self::Volume,
        article: Article<Self::Art>,
        out: &mut dyn Write,
    ) -> io::Result<()>;

    /// Ends the file.
    ///
    /// # Errors
    ///
    /// If the output cannot be written.
    fn close(&self, volume: Self::Volume, summary: &Summary, out: &mut dyn Write)
    -> io::Result<()>;
}

/// What is known of a book only when all its games are in.
pub struct Summary {
    /// The user's title, or what the games have in common.
    pub title: String,
    /// Its chapters, games and branches.
    pub contents: Vec<Listing>,
    /// Whether a reader is to find them listed in front.
    pub prints_contents: bool,
}
