//! What a worker tells the writer.

use std::io;

use pgnkit_core::Diagnostic;

use crate::{
    GameName, ReadError, Summary,
    choose::{TagWatch, Tally},
};

/// Where a worker's output goes. Each method returns `false` once no more is wanted.
pub(crate) trait Sink<P> {
    /// Takes the piece's contents.
    fn piece(&mut self, piece: &mut P) -> bool;
    /// Takes pieces that each belong in the file of one game's group. Only a run with groups has any.
    fn grouped(&mut self, _pieces: Vec<(GameName, P)>) -> bool {
        false
    }
    fn event(&mut self, event: Event) -> bool;
}

pub(crate) enum Event {
    /// Part of one game's own file. The first part has the name.
    File {
        name: Option<GameName>,
        bytes: Vec<u8>,
        is_last: bool,
    },
    /// They come before the batch's last piece, since whoever reads that may leave at once.
    Diagnostics(Vec<Diagnostic>),
    BatchEnd(Box<BatchEnd>),
    ReadFailed(ReadError),
    WriteFailed(io::Error),
}

pub(crate) struct BatchEnd {
    pub(crate) summary: Summary,
    pub(crate) tags: TagWatch,
    pub(crate) tally: Tally,
    /// The bad games, as they were written.
    pub(crate) rejects: String,
    /// The header of the table that they are rows of.
    pub(crate) header: Option<String>,
    pub(crate) is_live: bool,
    /// No later game is wanted.
    pub(crate) is_last: bool,
}
