//! The command line: everything that touches files or the terminal.
//!
//! It knows formats only through their table, so a program can add its own.

mod args;
mod catalog;
mod check;
mod command;
mod convert;
pub mod embedded;
mod files;
mod fonts;
mod generate;
mod guard;
mod input;
mod mistakes;
mod outcome;
mod output;
mod packing;
mod progress;
mod report;
mod start;
mod stdio;
mod verdict;

use std::{ffi::OsString, io::Write, process::ExitCode};

use anstream::AutoStream;
use clap::builder::StyledStr;

pub use self::command::command;
use self::{
    outcome::{Outcome, Stop},
    report::say,
};
use crate::FormatEntry;

/// Runs this process's command line with these formats, and gives its exit code.
pub fn main(formats: &[FormatEntry]) -> ExitCode {
    main_with(formats, &Vec::from_iter(wild::args_os()))
}

/// The same for other words than this process's, of which the first is the program's name.
pub fn main_with(formats: &[FormatEntry], words: &[OsString]) -> ExitCode {
    match run(formats, words) {
        Ok(Outcome::Clean) | Err(Stop::ClosedPipe) => return ExitCode::SUCCESS,
        Ok(Outcome::BadInput) => return ExitCode::from(1),
        Err(Stop::Failed(message)) => say::error(&message),
        Err(Stop::Io(error)) => say::error(&error.to_string()),
        Err(Stop::Usage(error)) => match mistakes::explain(&error, words, formats) {
            Some(message) => say::error(&message),
            None => drop(error.print()),
        },
        Err(Stop::NeedsInput) => {
            let mut whole = command(formats);
            whole.build();
            whole
                .find_subcommand_mut(&words[1])
                .map(|format| format.print_help());
        }
    }
    ExitCode::from(2)
}

fn run(formats: &[FormatEntry], words: &[OsString]) -> Result<Outcome, Stop> {
    let mut whole = command(formats);
    let matches = match whole.try_get_matches_from_mut(words) {
        Err(help) if !help.use_stderr() => return print_help(&help.render()),
        parsed => parsed?,
    };
    let Some((name, options)) = matches.subcommand() else {
        generate::print(&matches, command(formats))?;
        return Ok(Outcome::Clean);
    };
    let chosen = whole.find_subcommand(name);
    if let Some(message) = chosen.and_then(|format| mistakes::detached_value(format, words)) {
        return Err(Stop::Failed(message));
    }
    match formats.iter().find(|format| format.name == name) {
        Some(format) => convert::run(format, formats, options),
        None if name == "check" => check::run(options),
        None => Err(Stop::Failed(format!(
            "this program was built without the {name} format\nbuild it with --features {name}"
        ))),
    }
}

fn print_help(help: &StyledStr) -> Result<Outcome, Stop> {
    let text = help.ansi().to_string();
    AutoStream::auto(stdio::stdout()?).write_all(text.as_bytes())?;
    Ok(Outcome::Clean)
}
