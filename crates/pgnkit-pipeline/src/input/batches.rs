//! One input's bytes as batches of whole games.

use std::io::{self, Read};

use pgnkit_core::read::{Cutter, Decoder, transcoded};

use super::{batch::Batch, kind::InputKind, records::Records, workbook::Sheet};
use crate::ReadOptions;

pub(crate) struct Batches<R> {
    cutter: AnyCutter<R>,
    pub(super) is_live: bool,
    has_guessed: bool,
}

enum AnyCutter<R> {
    Pgn(Cutter<R>),
    Records(Records<R>),
}

/// Settles a byte order mark or a named encoding, and spells a workbook as CSV.
pub(crate) fn text<R: Read>(name: &str, source: R, options: &ReadOptions) -> impl Read + use<R> {
    let is_workbook = kind(name, options) == InputKind::Xlsx;
    let encoding = options.encoding.filter(|_| !is_workbook);
    transcoded(Sheet::new(source, is_workbook), encoding)
}

fn kind(name: &str, options: &ReadOptions) -> InputKind {
    options.from.unwrap_or_else(|| InputKind::of_name(name))
}

impl<R: Read> Batches<R> {
    /// For [`text`] whose lines are UTF-8, or in an older encoding that is guessed.
    pub(crate) fn guessing(name: &str, text: R, options: &ReadOptions, batch_bytes: usize) -> Self {
        let settings = options.settings();
        let cutter = match kind(name, options).source(&options.map) {
            None => AnyCutter::Pgn(Cutter::guessing(name, text, settings, batch_bytes)),
            Some(source) => {
                let (text, limit) = (Decoder::guessing(text), settings.max_game_size);
                AnyCutter::Records(Records::new(name, text, source, batch_bytes, limit))
            }
        };
        Batches {
            cutter,
            is_live: false,
            has_guessed: false,
        }
    }
}

impl<R: Read> Iterator for Batches<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<io::Result<Batch>> {
        let (batch, guess) = match &mut self.cutter {
            AnyCutter::Pgn(cutter) => (cutter.next()?.map(Batch::new), cutter.guess()),
            AnyCutter::Records(records) => (records.next()?.map(Batch::new), records.decoder.guess),
        };
        Some(batch.map(|mut batch| {
            (batch.is_live, batch.guess) = (self.is_live, guess.filter(|_| !self.has_guessed));
            self.has_guessed |= guess.is_some();
            batch
        }))
    }
}
