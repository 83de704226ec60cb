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
mod output;
mod packing;
mod progress;
mod report;
mod start;
mod stdio;
mod verdict;

use std::{
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
};

use anstream::AutoStream;

pub use self::command::command;
use self::{report::say, verdict::Outcome};
use crate::{ConvertError, FormatEntry, UsageError};

/// Runs this process's command line with these formats, and gives its exit code.
pub fn main(formats: &[FormatEntry]) -> ExitCode {
    main_with(formats, &Vec::from_iter(wild::args_os()))
}

/// The same for other words than this process's, of which the first is the program's name.
pub fn main_with(formats: &[FormatEntry], words: &[OsString]) -> ExitCode {
    match run(formats, words) {
        Ok(outcome) => return ExitCode::from(outcome as u8),
        // Whoever read the output has had enough.
        Err(ConvertError::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(error @ ConvertError::SeveralGames) => say::error(&format!(
            "{error}; nothing was written\nchoose one game with --game N, or write a file for \
             each with -o FOLDER/ or a template such as -o \"{{n}}-{{White}}-{{Black}}\""
        )),
        Err(error) => say::error(&error.to_string()),
    }
    ExitCode::from(2)
}

fn run(formats: &[FormatEntry], words: &[OsString]) -> Result<Outcome, ConvertError> {
    let mut whole = command(formats);
    let matches = match whole.try_get_matches_from_mut(words) {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => {
            let text = help.render().ansi().to_string();
            AutoStream::auto(stdio::stdout()?).write_all(text.as_bytes())?;
            return Ok(Outcome::Clean);
        }
        Err(error) => {
            match mistakes::explain(&error, words, formats) {
                Some(message) => say::error(&message),
                None => drop(error.print()),
            }
            return Ok(Outcome::Misused);
        }
    };
    let Some((name, options)) = matches.subcommand() else {
        generate::print(&matches, command(formats))?;
        return Ok(Outcome::Clean);
    };
    let chosen = whole.find_subcommand_mut(name).expect("clap matched it");
    if let Some(message) = mistakes::detached_value(chosen, words) {
        return Err(UsageError(message).into());
    }
    let outcome = match formats.iter().find(|format| format.name == name) {
        Some(format) => convert::run(format, formats, options)?,
        None if name == "check" => check::run(options)?,
        None => Err(UsageError(format!(
            "this program was built without the {name} format\nbuild it with --features {name}"
        )))?,
    };
    if outcome == Outcome::Misused {
        chosen.print_help().ok();
    }
    Ok(outcome)
}
