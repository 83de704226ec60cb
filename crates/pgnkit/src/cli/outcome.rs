//! The ways in which a run can end.

use std::io;

use crate::ConvertError;

/// How a run that reached its end went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Clean,
    /// Some game was bad, or there was nothing to convert.
    BadInput,
}

/// Why a run did not reach its end.
pub(super) enum Stop {
    /// A command line that could not be parsed.
    Usage(clap::Error),
    /// Options that make no sense, or a file that could not be read.
    Failed(String),
    /// A file that could not be written.
    Io(io::Error),
    /// Whoever read the output has had enough.
    ClosedPipe,
    /// No file was named, and nobody means to type games into a terminal.
    NeedsInput,
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
            _ => Stop::Io(error),
        }
    }
}

impl From<clap::Error> for Stop {
    fn from(error: clap::Error) -> Stop {
        Stop::Usage(error)
    }
}

impl From<ConvertError> for Stop {
    fn from(error: ConvertError) -> Stop {
        match error {
            ConvertError::Write(error) => error.into(),
            ConvertError::SeveralGames => Stop::Failed(format!(
                "{error}; nothing was written\nchoose one game with --game N, or write a file for \
                 each with -o FOLDER/ or a template such as -o \"{{n}}-{{White}}-{{Black}}\""
            )),
            error => Stop::Failed(error.to_string()),
        }
    }
}
