//! What a converter adds to become a row in the table of formats: a name and options.

use clap::{Args, Command};

use crate::{Converter, Host, UsageError};

/// A converter that users can name and give options to.
pub trait Format: Converter + Sized + 'static {
    /// The word after `pgnkit`.
    const NAME: &'static str;
    /// One line for the list of formats.
    const ABOUT: &'static str;
    /// Commands to show under `--help`, one a line.
    const EXAMPLES: &'static str;
    /// The extensions that mean this format, so that no other is written under them.
    const EXTENSIONS: &'static [&'static str];

    /// The format's own options. The command line, its help and the npm package all read these.
    type Options: Args;

    /// Checks the options and prepares whatever all games share.
    fn new(options: Self::Options, host: &Host) -> Result<Self, UsageError>;
}

/// The options of a command line that names none. Each `Options` type implements `Default` with
/// this, so that a default is written once.
///
/// # Panics
///
/// If the type has a required option.
pub fn default_options<T: Args>() -> T {
    let matches = T::augment_args(Command::new("")).try_get_matches_from([""]);
    matches
        .and_then(|matches| T::from_arg_matches(&matches))
        .expect("every option has a default")
}
