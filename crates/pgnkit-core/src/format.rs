//! What a converter adds to become a row in the table of formats: a name and options.

use std::{error, fmt, io, path::Path, sync::Arc};

use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::{Conversion, Converter};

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

type ReadFile = dyn Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync;

/// What a converter may ask of the program around it. The default offers nothing.
#[derive(Clone)]
pub struct Host {
    /// The extension of the output's name, in lower case, if the user gave one. For
    /// `a.csv.gz` it is `csv`.
    pub output_extension: Option<String>,
    /// Reads a file that an option names.
    pub read_file: Arc<ReadFile>,
    /// Finds an installed font that has a character. It is slow, so ask only for a missing glyph.
    pub system_font: Arc<dyn Fn(char) -> Option<FontFile> + Send + Sync>,
}

impl Default for Host {
    fn default() -> Host {
        Host {
            output_extension: None,
            read_file: Arc::new(|_| Err(io::ErrorKind::Unsupported.into())),
            system_font: Arc::new(|_| None),
        }
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host")
            .field("output_extension", &self.output_extension)
            .finish_non_exhaustive()
    }
}

/// A TrueType or OpenType file.
#[derive(Clone, Debug)]
pub struct FontFile {
    /// The whole file. The same font comes back as the same allocation.
    pub bytes: Arc<[u8]>,
    /// Which face of a collection is meant; otherwise 0.
    pub index: u32,
}

/// Options that make no sense, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UsageError(pub String);

impl fmt::Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for UsageError {}

type Build = fn(&ArgMatches, &Host) -> Result<Box<dyn Conversion>, UsageError>;

/// A [`Format`] with its types erased, as a table of formats holds it.
#[derive(Clone, Copy, Debug)]
pub struct FormatEntry {
    /// [`Format::NAME`]
    pub name: &'static str,
    /// [`Format::ABOUT`]
    pub about: &'static str,
    /// [`Format::EXAMPLES`]
    pub examples: &'static str,
    /// [`Format::EXTENSIONS`]
    pub extensions: &'static [&'static str],
    /// Adds the format's options to a command.
    pub add_options: fn(Command) -> Command,
    /// Makes the converter from what such a command parsed.
    pub build: Build,
}

impl FormatEntry {
    /// The row for one format.
    pub const fn of<F: Format>() -> FormatEntry {
        FormatEntry {
            name: F::NAME,
            about: F::ABOUT,
            examples: F::EXAMPLES,
            extensions: F::EXTENSIONS,
            add_options: F::Options::augment_args,
            build: |matches, host| {
                let options = F::Options::from_arg_matches(matches)
                    .map_err(|error| UsageError(error.to_string()))?;
                Ok(Box::new(F::new(options, host)?))
            },
        }
    }
}
