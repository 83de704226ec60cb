//! The options that every format has.

use std::path::PathBuf;

use clap::{ArgMatches, Args, FromArgMatches, value_parser};

use crate::{ReadOptions, UsageError, pipeline::all_cores};

pub(super) fn parsed<A: FromArgMatches>(matches: &ArgMatches) -> Result<A, UsageError> {
    A::from_arg_matches(matches).map_err(|error| UsageError(error.to_string()))
}

/// What to read, and how much to say about it.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub(super) struct InputArgs {
    /// Files of games, plain or in .zst, .gz, .bz2 or .zip; - or none is standard input
    #[arg(value_name = "FILE", help_heading = "Arguments")]
    pub(super) files: Vec<PathBuf>,

    /// A position to read as a game, instead of a file or after the files; repeat it for more
    #[arg(long = "fen", value_name = "FEN", help_heading = "Arguments")]
    pub(super) fens: Vec<String>,

    #[command(flatten)]
    pub(super) read: ReadOptions,

    /// Write the bad games to this file as they were written, to mend and run again
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub(super) rejects: Option<PathBuf>,

    /// Write the copies that --dedupe drops to this file, as PGN
    #[arg(
        long,
        value_name = "FILE",
        requires = "dedupe",
        help_heading = "Output"
    )]
    pub(super) duplicates: Option<PathBuf>,

    /// Overwrite files whose names pgnkit made up, and good games in the file of --rejects or --duplicates
    #[arg(long, help_heading = "Output")]
    pub(super) force: bool,

    /// How many threads convert; the output is the same for any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), help_heading = "Running")]
    threads: Option<u16>,

    /// Show no warnings and no progress
    #[arg(short, long, conflicts_with = "verbose", help_heading = "Running")]
    pub(super) quiet: bool,

    /// Show every diagnostic, not only the first 20
    #[arg(short, long, help_heading = "Running")]
    pub(super) verbose: bool,
}

impl InputArgs {
    pub(super) fn threads(&self) -> usize {
        self.threads.map_or_else(all_cores, usize::from)
    }
}

/// Where to write.
#[derive(Args)]
#[command(about = None, long_about = None, next_help_heading = "Output")]
pub(super) struct OutputArgs {
    /// A file; - for standard output; or, for a file each, FOLDER/ or a template such as
    /// "{Round}-{White}-{Black}". A last .gz or .zst packs text
    #[arg(short, long, value_name = "PATH")]
    pub(super) output: Option<PathBuf>,

    /// Let games whose template gives one name share that file, as in -o "{Event}.pgn"
    #[arg(long, requires = "output")]
    pub(super) group: bool,
}
