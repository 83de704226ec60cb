//! Chooses and changes games, and runs a converter over them on every core.
//!
//! ```text
//! one thread    bytes → text → batches of whole games
//! every core    --rename → tests on tags → replay → the stages
//! in turn       --dedupe=moves and =position
//! the spool     --dedupe, --sort, then groups
//! every core    render
//! the caller    pieces and diagnostics, in order, as far as --limit
//! ```
//!
//! `plan.rs` lists the steps. With one thread, and in a [`Reader`], they are a plain loop.

mod census;
mod change;
mod choose;
mod formats;
mod input;
mod job;
mod journal;
mod ledger;
mod notes;
mod options;
mod output;
mod plan;
mod reader;
mod review;
mod run;
mod spool;
mod stage;
mod summary;
mod tag_watch;
mod tally;

pub use crate::{
    change::{GameChanges, TagSetting},
    choose::{
        Dedupe, GameChoice, GameNumbers, MaterialPattern, PositionPattern, Share, SortKey, Test,
    },
    formats::{FormatEntry, check_options},
    input::{ColumnName, Input, InputKind, ReadError},
    job::{Extras, Job},
    notes::{Note, NoteKind},
    options::ReadOptions,
    output::{ConvertError, Destination, GameFiles, GameName, GroupFiles},
    reader::{Reader, ReaderError},
    review::ReviewOptions,
    run::{Conversion, Report, all_cores, convert},
    summary::{GuessedEncoding, Summary},
    tag_watch::MissingTag,
    tally::TurnedDown,
};
