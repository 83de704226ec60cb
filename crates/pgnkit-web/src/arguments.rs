//! The command line that a call's options are turned into.

use clap::{Args, Command};
use pgnkit::{FormatEntry, ReadOptions, fields::Field};

/// What the command line does with the names of files.
#[derive(Args)]
pub(crate) struct OutputOptions {
    #[arg(long)]
    pub(crate) rejects: bool,
    #[arg(long, requires = "dedupe")]
    pub(crate) duplicates: bool,
    #[arg(long, value_name = "NAME", value_parser = Field::of_game)]
    pub(crate) group_by: Vec<Field>,
}

/// A format's own options.
pub(crate) fn own(format: &FormatEntry) -> Command {
    (format.add_options)(Command::new(format.name))
        .no_binary_name(true)
        .disable_help_flag(true)
}

/// Every option of a call.
pub(crate) fn all(format: &FormatEntry) -> Command {
    OutputOptions::augment_args(ReadOptions::augment_args(own(format)))
}
