//! Where a run writes, and how it can fail.

use std::{
    error, fmt,
    io::{self, Write},
};

use crate::ReadError;

/// Where the output goes.
pub enum Destination<'a> {
    /// Every game into one writer.
    Single(&'a mut dyn Write),
    /// Each game into a file of its own.
    PerGame(&'a mut dyn GameFiles),
}

impl Destination<'_> {
    pub(crate) fn is_per_game(&self) -> bool {
        matches!(self, Destination::PerGame(_))
    }

    pub(crate) fn writer(&mut self) -> &mut dyn Write {
        match self {
            Destination::Single(out) => out,
            Destination::PerGame(files) => files,
        }
    }
}

/// Takes a file for each game: `start`, then its bytes through [`Write`], then `end`.
pub trait GameFiles: Write {
    /// Starts the file of the next game.
    fn start(&mut self, game: &GameName) -> io::Result<()>;
    /// Says that the file is whole. After an error it is not called.
    fn end(&mut self) -> io::Result<()>;
}

/// What a game's file can be named after.
#[derive(Clone, Debug)]
pub struct GameName {
    /// The game's number in the input, from 1.
    pub number: u64,
    /// The ply of the file's position, where one game makes several files.
    pub ply: Option<u32>,
    /// The names and values of its tags.
    pub tags: Vec<(String, String)>,
}

/// Why a run gave no usable output.
#[derive(Debug)]
pub enum ConvertError {
    /// Only from [`convert`](crate::convert). A [`Job`](crate::Job) keeps the games before the
    /// damage, and has the error in its summary.
    Read(ReadError),
    /// The output could not be written.
    Write(io::Error),
    /// A format that holds one game was given a second, and only one destination.
    SeveralGames,
}

impl fmt::Display for ConvertError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ConvertError::Read(error) => error.fmt(f),
            ConvertError::Write(error) => error.fmt(f),
            ConvertError::SeveralGames => {
                f.write_str("one file holds one picture, and there are several")
            }
        }
    }
}

impl error::Error for ConvertError {}

impl From<io::Error> for ConvertError {
    fn from(error: io::Error) -> ConvertError {
        ConvertError::Write(error)
    }
}
