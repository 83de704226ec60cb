//! The command line, built from the table of formats.

use std::ffi::OsString;

use clap::{Arg, Args, Command, value_parser};

use super::{
    args::{InputArgs, OutputArgs},
    catalog, check, generate,
};
use crate::FormatEntry;

const EXAMPLES: &str = "\
pgnkit gif game.pgn
pgnkit pdf round.pgn -o sheets.pdf
pgnkit fen dump.pgn.zst --where \"WhiteElo>=2500\" --ply 20
pgnkit json game.pgn --pretty
pgnkit check club.pgn
pgnkit gif --help";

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
        .subcommands(catalog::left_out(formats).map(left_out))
        .subcommand(subcommand(check, check::ABOUT, check::EXAMPLES))
}

/// It takes any arguments, so that the answer to all of them is how to get the format.
fn left_out(name: &'static str) -> Command {
    let anything = Arg::new("args")
        .num_args(..)
        .allow_hyphen_values(true)
        .hide(true);
    Command::new(name)
        .about(format!(
            "Not in this build; see `cargo xtask convert {name} --help`"
        ))
        .disable_help_flag(true)
        .arg(anything.value_parser(value_parser!(OsString)))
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
