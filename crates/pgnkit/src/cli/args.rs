//! The options that every format has, and the command built from the table of formats.

use std::{path::PathBuf, thread};

use clap::{Args, Command, value_parser};

use super::{check, generate};
use crate::{FormatEntry, ReadOptions};

const EXAMPLES: &str = "\
pgnkit gif game.pgn
pgnkit pdf round.pgn -o sheets.pdf
pgnkit fen dump.pgn.zst --where \"WhiteElo>=2500\" --ply 20
pgnkit json game.pgn --pretty
pgnkit check club.pgn
pgnkit gif --help";

/// What to read, and how much to say about it.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub(super) struct InputArgs {
    /// PGN files, plain or in .zst, .gz, .bz2 or .zip; - or none is standard input
    #[arg(value_name = "FILE", help_heading = "Arguments")]
    pub(super) files: Vec<PathBuf>,

    #[command(flatten)]
    pub(super) read: ReadOptions,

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
        let all_cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(all_cores, usize::from)
    }
}

/// Where to write.
#[derive(Args)]
#[command(about = None, long_about = None, next_help_heading = "Output")]
pub(super) struct OutputArgs {
    /// A file; - for standard output; or, for a file each, FOLDER/ or a template such as
    /// "{Round}-{White}-{Black}"
    #[arg(short, long, value_name = "PATH")]
    pub(super) output: Option<PathBuf>,

    /// Overwrite files whose names pgnkit made up
    #[arg(long)]
    pub(super) force: bool,
}

/// The whole command line, with a subcommand for each format and one for `check`.
pub fn command(formats: &[FormatEntry]) -> Command {
    let format_command = |format: &FormatEntry| {
        let command = OutputArgs::augment_args((format.add_options)(Command::new(format.name)));
        subcommand(command, format.about, format.examples)
    };
    let check = check::CheckArgs::augment_args(Command::new("check"));
    Command::new("pgnkit")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(examples(EXAMPLES))
        .override_usage("pgnkit <FORMAT> [FILE]... [-o PATH] [OPTIONS]")
        .max_term_width(100)
        .arg_required_else_help(true)
        .args_conflicts_with_subcommands(true)
        .subcommand_value_name("FORMAT")
        .subcommand_help_heading("Formats")
        .arg(generate::arg())
        .subcommands(formats.iter().map(format_command))
        .subcommand(subcommand(check, check::ABOUT, check::EXAMPLES))
}

fn subcommand(command: Command, about: &'static str, lines: &str) -> Command {
    InputArgs::augment_args(command)
        .next_help_heading(None)
        .about(about)
        .long_about(None)
        .after_help(examples(lines))
}

fn examples(lines: &str) -> String {
    lines.lines().fold("Examples:".to_owned(), |text, line| {
        text + "\n  " + line.trim()
    })
}
