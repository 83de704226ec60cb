//! How an input can fail.

use std::{error, fmt, io};

use pgnkit_core::printable;

/// An input that could not be opened, or not read or analysed to its end.
#[derive(Debug)]
pub struct ReadError {
    /// The input's name.
    pub file: String,
    /// What went wrong.
    pub cause: io::Error,
}

impl ReadError {
    /// An error in the named input.
    pub fn new(file: &str, cause: io::Error) -> ReadError {
        ReadError {
            file: file.to_owned(),
            cause,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_engine =
            (self.cause.get_ref()).is_some_and(|it| it.is::<pgnkit_engine::EngineError>());
        let verb = if is_engine { "analyse" } else { "read" };
        write!(f, "cannot {verb} {}: {}", printable(&self.file), self.cause)
    }
}

impl error::Error for ReadError {}
