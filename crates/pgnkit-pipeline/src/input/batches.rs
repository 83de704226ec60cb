//! One input as batches of whole games.

use std::io::{self, Read};

use pgnkit_core::read::{Cutter, Decoder, Settings};

use super::{
    batch::{Batch, Content},
    kind::InputKind,
    records::{Records, Splitter},
};
use crate::ReadOptions;

pub(crate) struct Batches<R> {
    source: Source<R>,
    is_live: bool,
    has_guessed: bool,
}

enum Source<R> {
    Pgn(Cutter<R>),
    Records(Records<R>),
}

type NewCutter<R> = fn(&str, R, Settings, usize) -> Cutter<R>;
type NewDecoder<R> = fn(R) -> Decoder<R>;

impl<R: Read> Batches<R> {
    pub(crate) fn guessing(
        name: &str,
        source: R,
        options: &ReadOptions,
        batch_bytes: usize,
    ) -> Self {
        Batches::new(
            name,
            source,
            options,
            batch_bytes,
            (Cutter::guessing, Decoder::guessing),
        )
    }

    pub(crate) fn utf8(name: &str, source: R, options: &ReadOptions, batch_bytes: usize) -> Self {
        Batches::new(
            name,
            source,
            options,
            batch_bytes,
            (Cutter::utf8, Decoder::utf8),
        )
    }

    pub(super) fn live(self) -> Self {
        Batches {
            is_live: true,
            ..self
        }
    }

    fn new(
        name: &str,
        source: R,
        options: &ReadOptions,
        batch_bytes: usize,
        (cutter, decoder): (NewCutter<R>, NewDecoder<R>),
    ) -> Self {
        let settings = options.settings();
        let splitter = match options.from.unwrap_or_else(|| InputKind::of_name(name)) {
            InputKind::Pgn => None,
            InputKind::Json => Some(Splitter::Json(Default::default())),
            InputKind::Csv => Some(Splitter::Table(Default::default())),
        };
        Batches {
            source: match splitter {
                None => Source::Pgn(cutter(name, source, settings, batch_bytes)),
                Some(splitter) => Source::Records(Records::new(
                    name,
                    decoder(source),
                    splitter,
                    batch_bytes,
                    settings.max_game_size,
                )),
            },
            is_live: false,
            has_guessed: false,
        }
    }
}

impl<R: Read> Iterator for Batches<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<io::Result<Batch>> {
        let (content, guess) = match &mut self.source {
            Source::Pgn(cutter) => (cutter.next()?.map(Content::Pgn), cutter.guess()),
            Source::Records(records) => {
                (records.next()?.map(Content::Records), records.decoder.guess)
            }
        };
        let guess = guess.filter(|_| !self.has_guessed);
        self.has_guessed |= guess.is_some();
        Some(content.map(|content| Batch {
            content,
            is_live: self.is_live,
            guess,
        }))
    }
}
