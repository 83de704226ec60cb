//! One input as batches of whole games.

use std::io::{self, Read};

use pgnkit_core::read::{self, Cutter, Encoding};

use crate::ReadOptions;

pub(crate) struct Batch {
    pub(crate) games: read::Batch,
    /// Whoever reads the output may be waiting for these games.
    pub(crate) is_live: bool,
    /// The older encoding that the file was taken to be in, with the first batch that needed it.
    pub(crate) guess: Option<&'static Encoding>,
}

pub(crate) struct Batches<R> {
    cutter: Cutter<R>,
    is_live: bool,
    has_guessed: bool,
}

impl<R: Read> Batches<R> {
    pub(crate) fn guessing(
        name: &str,
        source: R,
        options: &ReadOptions,
        batch_bytes: usize,
    ) -> Self {
        Batches::new(Cutter::guessing(
            name,
            source,
            options.settings(),
            batch_bytes,
        ))
    }

    pub(crate) fn utf8(name: &str, source: R, options: &ReadOptions, batch_bytes: usize) -> Self {
        Batches::new(Cutter::utf8(name, source, options.settings(), batch_bytes))
    }

    pub(super) fn live(self) -> Self {
        Batches {
            is_live: true,
            ..self
        }
    }

    fn new(cutter: Cutter<R>) -> Self {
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
        Some(self.cutter.next()?.map(|games| {
            let guess = self.cutter.guess().filter(|_| !self.has_guessed);
            self.has_guessed |= guess.is_some();
            Batch {
                games,
                is_live: self.is_live,
                guess,
            }
        }))
    }
}
