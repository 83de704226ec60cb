//! The command line: everything that touches files or the terminal.
//!
//! It knows formats only through their table, so a program can add its own.

mod args;
mod check;
mod convert;
mod fonts;
mod generate;
mod input;
mod output;
mod progress;
mod report;
mod verdict;

use std::{io, process::ExitCode};

use clap::ArgMatches;

pub use self::args::command;
use self::report::say;
use crate::{ConvertError, FormatEntry};

/// Runs this process's command line with these formats, and gives its exit code.
pub fn main(formats: &[FormatEntry]) -> ExitCode {
    let matches = command(formats).get_matches_from(wild::args_os());
    match run(formats, &matches) {
        Ok(Outcome::Clean) | Err(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Outcome::BadInput) => ExitCode::from(1),
        Err(Stop::Failed(message)) => {
            say::error(&message);
            ExitCode::from(2)
        }
        Err(Stop::NeedsInput) => {
            let name = matches.subcommand_name().unwrap_or_default();
            let mut whole = command(formats);
            whole.build();
            whole
                .find_subcommand_mut(name)
                .map(|format| format.print_help());
            ExitCode::from(2)
        }
    }
}

fn run(formats: &[FormatEntry], matches: &ArgMatches) -> Result<Outcome, Stop> {
    let Some((name, options)) = matches.subcommand() else {
        generate::print(matches, command(formats))?;
        return Ok(Outcome::Clean);
    };
    match formats.iter().find(|format| format.name == name) {
        Some(format) => convert::run(format, formats, options),
        None => check::run(options),
    }
}

/// How a run that reached its end went.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Clean,
    /// Some game was bad, or there was nothing to convert.
    BadInput,
}

/// Why a run did not reach its end.
enum Stop {
    /// A wrong command line, or a file that could not be read or written.
    Failed(String),
    /// Whoever read the output has had enough.
    ClosedPipe,
    /// No file was named, and nobody means to type games into a terminal.
    NeedsInput,
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
            _ => Stop::Failed(error.to_string()),
        }
    }
}

impl From<clap::Error> for Stop {
    fn from(error: clap::Error) -> Stop {
        Stop::Failed(error.to_string())
    }
}

impl From<ConvertError> for Stop {
    fn from(error: ConvertError) -> Stop {
        match error {
            ConvertError::Write(error) => error.into(),
            ConvertError::Read(error) => Stop::Failed(error.to_string()),
            ConvertError::SeveralGames => Stop::Failed(format!(
                "{error}; nothing was written\nchoose one game with --game N, or write a file for \
                 each with -o FOLDER/ or a template such as -o \"{{n}}-{{White}}-{{Black}}\""
            )),
        }
    }
}
