//! The two ends of the pipeline: what it reads, where it writes, and how either can fail.

use std::{
    error, fmt,
    io::{self, Read, Write},
};

use crate::{
    ReadOptions, printable,
    read::{Decoder, transcoded},
};

type Source<'a> = Box<dyn Read + Send + 'a>;

/// One source of PGN, in any encoding.
pub struct Input<'a> {
    pub(super) name: String,
    pub(super) source: Source<'a>,
    pub(super) decoder: fn(Source<'a>, &ReadOptions) -> Decoder<Source<'a>>,
}

impl<'a> Input<'a> {
    /// `name` is what diagnostics call it.
    pub fn new(name: impl Into<String>, source: impl Read + Send + 'a) -> Input<'a> {
        Input {
            decoder: |source, options| {
                Decoder::guessing(Box::new(transcoded(source, options.encoding)))
            },
            ..Input::utf8(name, source)
        }
    }

    /// For UTF-8 with no byte order mark; other bytes become U+FFFD. A program with only such
    /// inputs is linked without the other encodings, which are a third of a WebAssembly build.
    pub fn utf8(name: impl Into<String>, source: impl Read + Send + 'a) -> Input<'a> {
        Input {
            name: name.into(),
            source: Box::new(source),
            decoder: |source, _| Decoder::utf8(source),
        }
    }
}

/// Where the output goes.
pub enum Destination<'a> {
    /// Every game into one writer.
    Single(&'a mut dyn Write),
    /// Each game into a file of its own.
    PerGame(&'a mut dyn GameFiles),
}

impl Destination<'_> {
    pub(super) fn is_per_game(&self) -> bool {
        matches!(self, Destination::PerGame(_))
    }

    pub(super) fn writer(&mut self) -> &mut dyn Write {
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

/// An input that could not be opened, or not read to its end.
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
        write!(f, "cannot read {}: {}", printable(&self.file), self.cause)
    }
}

impl error::Error for ReadError {}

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
