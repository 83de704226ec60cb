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
//! [`Pgn`] holds a whole file in memory, and a [`GameBuilder`] makes a game from moves. The crate
//! `pgnkit-pipeline` streams games of any number to a [`Converter`], on every core. This one opens
//! no file, starts no thread and prints nothing.
//!
//! The feature `clap` adds what a converter needs to be named on a command line.

extern crate pest as pest_itself;
// Generated parsers call `::pest`. See `unindexed`.
extern crate self as pest;

mod bye;
mod chance;
mod comment;
mod converter;
mod date;
mod diagnostic;
mod ending;
mod epd;
pub mod event;
mod export;
mod fen;
mod fen_writer;
#[cfg(feature = "clap")]
mod format;
mod game;
mod grammar;
mod host;
mod identity;
mod judge;
mod letters;
mod lone_mover;
mod mate;
mod move_number;
mod nag;
pub mod names;
pub mod notation;
mod origin;
mod pairing;
mod pgn;
mod plies;
mod points;
mod position;
#[doc(hidden)]
pub mod read;
mod result;
mod start;
mod tags;
mod termination;
mod time_control;
mod times;
mod unindexed;
mod variant;

pub use shakmaty;

#[doc(inline)]
pub use crate::read::{Encoding, Settings};
use crate::unindexed::*;
pub use crate::{
    bye::is_bye,
    chance::Chance,
    comment::{
        Arrow, Commands, Comment, CommentPart, Emphasis, Eval, Highlight, MarkColor, Passage, Score,
    },
    converter::{Asks, Converter, Needs, Piece, Pieces, Refusal, Remarks, Shape, WriteGame},
    date::{Date, NoDate},
    diagnostic::{Diagnostic, Excerpt, GameLabel, Mistake, Severity, printable},
    ending::Ending,
    epd::Operation,
    export::{Export, ExportedTags},
    fen_writer::FenWriter,
    game::{
        Annotation, Detour, Editor, Game, GameBuilder, Line, Lines, MoveId, PackedGame, Replay,
        Step, Turn,
    },
    host::{FontFile, Host, UsageError},
    identity::Identity,
    judge::{Judgement, Review, Swing},
    letters::Letters,
    mate::Mate,
    nag::{Nag, Sign, Signs},
    origin::{Anchors, Origin},
    pgn::Pgn,
    plies::{ChosenPlies, Plies},
    points::{Earned, Points, Record},
    position::Position,
    result::GameResult,
    tags::Tags,
    termination::Termination,
    time_control::{Period, Speed, TimeControl},
    variant::Variant,
};
#[cfg(feature = "clap")]
pub use crate::{
    format::{Format, default_options},
    plies::options::PlyOptions,
};
