//! Chooses and changes games, and runs a converter over them on every core.
//!
//! ```text
//! one thread    bytes → text → batches of whole games
//! every core    tests on tags → replay → change → tests on moves
//! in turn       duplicates, limit
//! every core    render
//! the caller    pieces and diagnostics, in input order
//! ```
//!
//! With one thread, and in a [`Reader`], the same steps are a plain loop.

mod change;
mod choose;
mod formats;
mod input;
mod options;
mod output;
mod reader;
mod run;
mod summary;

pub use crate::{
    change::{GameChanges, TagSetting},
    choose::{
        Dedupe, GameChoice, GameNumbers, MaterialPattern, MissingTag, PositionPattern, Share, Test,
        TurnedDown,
    },
    formats::{FormatEntry, check_options},
    input::{Input, InputKind, ReadError},
    options::ReadOptions,
    output::{ConvertError, Destination, GameFiles, GameName, GroupFiles},
    reader::{Reader, ReaderError},
    run::{Conversion, Job, Report, convert},
    summary::{GuessedEncoding, Summary},
};
