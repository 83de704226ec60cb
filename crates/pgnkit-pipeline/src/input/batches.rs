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
            AnyCutter::Pgn(cutter) => {
                let batch = cutter.next()?.map(|it| Batch::new(it.portion.clone(), it));
                (batch, cutter.guess())
            }
            AnyCutter::Records(records) => (records.next()?, records.decoder.guess),
        };
        Some(batch.map(|mut batch| {
            (batch.is_live, batch.guess) = (self.is_live, guess.filter(|_| !self.has_guessed));
            self.has_guessed |= guess.is_some();
            batch
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Pauses after each line.
    struct Slow<'a>(&'a [u8], bool);

    impl Read for Slow<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.1) {
                return Err(io::ErrorKind::WouldBlock.into());
            }
            let line = self.0.split_inclusive(|&byte| byte == b'\n').next();
            let len = line.unwrap_or_default().read(buffer)?;
            (self.0, self.1) = (&self.0[len..], buffer[..len].ends_with(b"\n"));
            Ok(len)
        }
    }

    /// Each game's text and tags, and each fault between games.
    fn found(name: &str, text: impl Read, batch_bytes: usize) -> Vec<String> {
        let mut found = Vec::new();
        for batch in Batches::guessing(name, text, &ReadOptions::default(), batch_bytes) {
            found.extend(batch.unwrap().games().into_iter().map(|game| match game {
                Ok(game) => format!("{} {:?}", game.text, Vec::from_iter(game.tags().iter())),
                Err(fault) => format!("{fault:?}"),
            }));
        }
        found
    }

    #[test]
    fn broken_tables_and_json_read_the_same_wherever_they_are_cut() {
        let table =
            "A,B,e4\n|A,B,e4\n|Round 2\n|Black,White,Moves\nC,D,\n|\"|\"\"|,|\n|é|\u{fffd}|;";
        let json = "{\"moves\":[]}\n|{\"tags\":{\"A\":\"é\"}}|{\"games\":[|[|]|{|}|,|\n|\"|```|1";
        let (mut rng, mut games) = (fastrand::Rng::with_seed(22), 0);
        for (name, top, parts) in [
            ("a.csv", "White,Black,Moves\n", table),
            ("a.json", "", json),
        ] {
            let parts = Vec::from_iter(parts.split('|'));
            for _ in 0..400 {
                let rest = String::from_iter((0..20).map(|_| parts[rng.usize(..parts.len())]));
                let text = top.to_owned() + &rest;
                let whole = found(name, text.as_bytes(), usize::MAX);
                assert_eq!(found(name, text.as_bytes(), 1), whole, "{text:?}");
                assert_eq!(
                    found(name, Slow(text.as_bytes(), false), 30),
                    whole,
                    "{text:?}"
                );
                games += whole.len();
            }
        }
        assert!(games > 2000, "{games}");
    }
}
