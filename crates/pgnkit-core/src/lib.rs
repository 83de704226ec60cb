//! Reads PGN into checked games and feeds them to converters.
//!
//! ```
//! use pgnkit_core::Pgn;
//!
//! let pgn = Pgn::read("1. e4 e5 2. Nf3 (2. f4) Nc6 *".as_bytes())?;
//! for game in pgn.games() {
//!     let game = game?;
//!     let moves: Vec<String> = game.main_line().map(|step| step.san().to_string()).collect();
//!     assert_eq!(moves, ["e4", "e5", "Nf3", "Nc6"]);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Pgn`] holds a whole file in memory. A [`Converter`] gets the same games from a stream of any
//! length, on every core. This crate opens no file and prints nothing.

mod arena;
mod chance;
mod choose;
mod comment;
mod converter;
mod date;
mod diagnostic;
mod ending;
mod fen_writer;
mod format;
mod game;
mod identity;
mod letters;
pub mod names;
mod pipeline;
mod position;
mod read;
mod result;
mod tags;
mod termination;
mod time_control;
mod variant;

pub use shakmaty;

pub use crate::{
    chance::Chance,
    choose::{ChosenPlies, GameChoice, GameNumbers, Plies, PlyOptions, TagTest},
    comment::{
        Arrow, Commands, Comment, CommentPart, Emphasis, Eval, Highlight, MarkColor, Passage, Score,
    },
    converter::{Converter, Needs, Piece, Pieces, Refusal, Shape},
    date::{Date, NoDate},
    diagnostic::{Diagnostic, Excerpt, GameLabel, Severity, printable},
    ending::Ending,
    fen_writer::FenWriter,
    format::{FontFile, Format, FormatEntry, Host, UsageError, default_options},
    game::{Annotation, Game, Line, Step},
    identity::Identity,
    letters::Letters,
    names::contains as name_contains,
    pipeline::{
        Conversion, ConvertError, Converted, Destination, GameFiles, GameName, Input, Job,
        MissingTag, ReadError, Summary, convert,
    },
    position::Position,
    read::{Pgn, ReadOptions},
    result::GameResult,
    tags::Tags,
    termination::Termination,
    time_control::{Period, Speed, TimeControl},
    variant::Variant,
};
