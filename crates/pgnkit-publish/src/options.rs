//! The options that the three formats share.

use clap::{
    Args, ValueEnum,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use pgnkit_book::{BookOptions, Edition, Layout};
use pgnkit_core::{Host, UsageError};

const LAYOUTS: [(&str, &str); 3] = [
    ("book", "Moves, comments, variations and diagrams"),
    (
        "repertoire",
        "An opening book, with each branch under a label and a diagram",
    ),
    ("puzzles", "Positions to solve, and their solutions"),
];

/// What to publish, and how.
#[derive(Clone, Debug, Args)]
#[command(about = None, long_about = None)]
#[group(skip)]
pub struct Options {
    /// What to publish
    #[arg(long, default_value = "book", value_parser = layouts())]
    pub layout: Layout,

    /// What the book says.
    #[command(flatten)]
    pub book: BookOptions,
}

impl Default for Options {
    fn default() -> Options {
        pgnkit_core::default_options()
    }
}

impl Options {
    /// The edition that they ask for.
    ///
    /// # Errors
    ///
    /// If they do not go together, or the logo cannot be read.
    pub fn edition(self, host: &Host) -> Result<Edition, UsageError> {
        if !self.layout.is_book() && self.layout != Layout::Puzzles {
            return Err(UsageError("only pdf has this layout".into()));
        }
        Edition::new(self.book, self.layout, host)
    }
}

fn layouts() -> impl TypedValueParser<Value = Layout> {
    PossibleValuesParser::new(LAYOUTS.map(|(name, help)| PossibleValue::new(name).help(help)))
        .try_map(|name| Layout::from_str(&name, false))
}
