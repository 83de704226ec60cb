//! Where a run writes, and how it can fail.

use std::io::{self, Write};

use pgnkit_core::{Game, UsageError};
use pgnkit_fields::{Field, GameValues};

use crate::ReadError;

/// Where the output goes.
pub enum Destination<'a> {
    /// Every game into one writer.
    Single(&'a mut dyn Write),
    /// Each game into a file of its own.
    PerGame(&'a mut dyn GameFiles),
    /// Each game into the file of its group. A format that holds one game is refused.
    Grouped(&'a mut dyn GroupFiles),
}

impl Destination<'_> {
    pub(crate) fn files(&mut self) -> Option<&mut dyn GameFiles> {
        match self {
            Destination::Single(_) => None,
            Destination::PerGame(files) => Some(*files),
            Destination::Grouped(files) => Some(*files),
        }
    }

    pub(crate) fn writer(&mut self) -> &mut dyn Write {
        match self {
            Destination::Single(out) => out,
            Destination::PerGame(files) => files,
            Destination::Grouped(files) => files,
        }
    }
}

/// Takes a file for each game: `start`, then its bytes through [`Write`], then `end`.
pub trait GameFiles: Write {
    /// The tags and fields that the files are named after. A tag that no game has is in the summary.
    fn fields(&self) -> Vec<Field> {
        Vec::new()
    }
    /// Starts the file of the next game.
    fn start(&mut self, game: &GameName) -> io::Result<()>;
    /// Says that the file is whole. After an error it is not called.
    fn end(&mut self) -> io::Result<()>;
}

/// Takes a file for each group of games, one after the other. Each is started with its first game.
pub trait GroupFiles: GameFiles {
    /// What is equal for the games of one group. Files come in the order of these keys.
    fn group_of(&mut self, game: &GameName) -> io::Result<Vec<u8>>;
    /// Says, before the first file, that the input was damaged and so any file may lack games.
    fn lack_games(&mut self) {}
}

/// What a game's file can be named after.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameName {
    /// The game's number in the input, from 1.
    pub number: u64,
    /// The ply of the file's position, where one game makes several files.
    pub ply: Option<u32>,
    /// The names and values of its tags.
    pub tags: Vec<(String, String)>,
    /// The names and values of those tags and fields that the destination asked for and it has.
    pub fields: Vec<(String, String)>,
}

impl GameName {
    pub(crate) fn of(game: &Game<'_>, ply: Option<u32>, fields: &[Field]) -> GameName {
        let values = GameValues::of(game);
        let value =
            |field: &Field| Some((field.name().to_owned(), values.text(field)?.into_owned()));
        let tags = game.tags().iter();
        GameName {
            number: game.number(),
            ply,
            tags: tags
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .collect(),
            fields: fields.iter().filter_map(value).collect(),
        }
    }
}

/// Why a run gave no usable output.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ConvertError {
    /// The options make no sense, or a file that they name cannot be used.
    #[error(transparent)]
    Usage(#[from] UsageError),
    /// An input could not be read to its end. A [`Job`](crate::Job) keeps the games before the
    /// damage instead, and has the error in its summary.
    #[error(transparent)]
    Read(ReadError),
    /// The output could not be written.
    #[error(transparent)]
    Write(#[from] io::Error),
    /// A format that holds one game was given a second, and only one destination.
    #[error("one file holds one picture, and there are several")]
    SeveralGames,
}
