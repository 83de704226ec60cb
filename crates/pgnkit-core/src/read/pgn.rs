//! The simplest way in: a whole file in memory, and an iterator over its games.

use std::io::{self, Read};

use super::{Batch, Cutter, Decoder, Entry, ReadOptions, Reading, transcoded};
use crate::{Diagnostic, Game, Severity};

/// PGN text, held in memory for its games to borrow from.
///
/// ```
/// use pgnkit_core::Pgn;
///
/// let pgn = Pgn::read("1. e4 e5 2. Ke3 *".as_bytes())?;
/// let fault = pgn.games().next().unwrap().unwrap_err();
/// assert_eq!((fault.line, fault.column), (1, 13));
/// assert_eq!(fault.message, "2. Ke3 is illegal: the king on e1 cannot reach e3");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Pgn {
    batches: Vec<Batch>,
    options: ReadOptions,
}

impl Pgn {
    /// Reads all of a source, in any encoding. Diagnostics call it `input`.
    pub fn read(source: impl Read) -> io::Result<Pgn> {
        Pgn::read_with("input", source, ReadOptions::default())
    }

    /// Reads all of a source, with a name for diagnostics and with options.
    pub fn read_with(name: &str, source: impl Read, options: ReadOptions) -> io::Result<Pgn> {
        let decoder = Decoder::guessing(transcoded(source, options.encoding));
        let batches = Cutter::new(name, decoder, &options, 64 << 10).collect::<Result<_, _>>()?;
        Ok(Pgn { batches, options })
    }

    /// Each chosen game, and each error in its place. Warnings are left out.
    pub fn games(&self) -> impl Iterator<Item = Result<Game<'_>, Diagnostic>> {
        self.games_and_diagnostics()
            .filter(|found| !matches!(found, Err(fault) if fault.severity == Severity::Warning))
    }

    /// Each chosen game, after its warnings, and each error in its place.
    pub fn games_and_diagnostics(&self) -> impl Iterator<Item = Result<Game<'_>, Diagnostic>> {
        let mut number = 0;
        self.batches.iter().flat_map(move |batch| {
            let (entries, mut reader) = batch.split(&self.options);
            let mut found = Vec::new();
            for entry in entries {
                let reading = match entry {
                    Entry::Prose(text) => {
                        reader.prose(text);
                        Reading::NotChosen
                    }
                    Entry::Game(raw) => {
                        number += 1;
                        reader.game(raw, number)
                    }
                };
                found.extend(reader.diagnostics.drain(..).map(Err));
                if let Reading::Good(game) | Reading::Bad(Some(game)) = reading {
                    found.push(Ok(game));
                }
            }
            found
        })
    }
}
