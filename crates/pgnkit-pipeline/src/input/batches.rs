//! One input's bytes as batches of whole games.

use std::io::Read;

use pgnkit_core::read::{Cutter, Window, transcoded};

use super::{batch::Batch, error::ReadError, kind::InputKind, records::Records, workbook::Sheet};
use crate::ReadOptions;

/// What an input is opened with.
#[derive(Clone, Copy)]
pub(crate) struct Opening<'r> {
    pub(super) name: &'r str,
    pub(super) kind: InputKind,
    options: &'r ReadOptions,
    pub(super) batch_bytes: usize,
}

impl<'r> Opening<'r> {
    pub(crate) fn new(name: &'r str, options: &'r ReadOptions, batch_bytes: usize) -> Self {
        Opening {
            name,
            kind: options.from.unwrap_or_else(|| InputKind::of_name(name)),
            options,
            batch_bytes,
        }
    }

    /// Settles a byte order mark or a named encoding, and spells a workbook as CSV.
    pub(crate) fn text<R: Read>(self, source: R) -> impl Read + use<R> {
        let is_workbook = self.kind == InputKind::Xlsx;
        let encoding = self.options.encoding.filter(|_| !is_workbook);
        transcoded(Sheet::new(source, is_workbook), encoding)
    }

    /// For text whose lines are UTF-8, or in an older encoding that is guessed.
    pub(crate) fn batches<R: Read>(
        self,
        text: R,
    ) -> impl Iterator<Item = Result<Batch, ReadError>> + use<R> {
        let (name, settings, bytes) = (self.name, self.options.settings(), self.batch_bytes);
        let (pgn, records) = match self.kind.source(&self.options.map) {
            None => (Some(Cutter::guessing(name, text, settings, bytes)), None),
            Some(source) => {
                let (text, limit) = (Window::new(name, text), settings.max_game_size);
                (None, Some(Records::new(text, source, bytes, limit)))
            }
        };
        let pgn =
            (pgn.into_iter().flatten()).map(|it| it.map(|it| Batch::new(it.portion.clone(), it)));
        let (batches, name) = (pgn.chain(records.into_iter().flatten()), name.to_owned());
        batches.map(move |batch| batch.map_err(|cause| ReadError::new(&name, cause)))
    }
}

#[cfg(test)]
mod tests {
    use std::io;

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
        for batch in Opening::new(name, &ReadOptions::default(), batch_bytes).batches(text) {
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
