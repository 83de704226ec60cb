//! The simplest way in: a whole file in memory, and an iterator over its games.

use std::io::{self, Read};

use crate::{
    Diagnostic, Game, Origin, Severity,
    read::{Batch, Cutter, Entry, Settings, transcoded},
};

const BATCH_BYTES: usize = 64 << 10;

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
    settings: Settings,
}

impl Pgn {
    /// Reads all of a source, in any encoding. Diagnostics call it `input`.
    pub fn read(source: impl Read) -> io::Result<Pgn> {
        Pgn::read_with("input", source, Settings::default())
    }

    /// Reads all of a source, with a name for diagnostics and with settings.
    pub fn read_with(name: &str, source: impl Read, settings: Settings) -> io::Result<Pgn> {
        let cutter = Cutter::guessing(name, transcoded(source, None), settings, BATCH_BYTES);
        let batches = cutter.collect::<Result<_, _>>()?;
        Ok(Pgn { batches, settings })
    }

    /// Each game, and each error in its place. Warnings are left out.
    pub fn games(&self) -> impl Iterator<Item = Result<Game<'_>, Diagnostic>> {
        self.games_and_diagnostics()
            .filter(|found| !matches!(found, Err(fault) if fault.severity == Severity::Warning))
    }

    /// Each game, after its warnings, and each error in its place.
    pub fn games_and_diagnostics(&self) -> impl Iterator<Item = Result<Game<'_>, Diagnostic>> {
        let mut number = 0;
        self.batches.iter().flat_map(move |batch| {
            let (mut found, mut findings) = (Vec::new(), batch.portion.findings());
            for entry in batch.entries() {
                let game = match entry {
                    Entry::Skipped(fault) => {
                        findings.report(fault, None);
                        None
                    }
                    Entry::Game(unread) => {
                        number += 1;
                        let origin = Origin {
                            file: (*batch.portion.file).into(),
                            number,
                            number_in_file: number,
                            ..Origin::default()
                        };
                        unread.read(origin, &self.settings, &mut findings).game
                    }
                };
                found.extend(findings.diagnostics.drain(..).map(Err).chain(game.map(Ok)));
            }
            found
        })
    }
}

impl From<&str> for Pgn {
    fn from(text: &str) -> Pgn {
        let settings = Settings::default();
        let cutter = Cutter::guessing("input", text.as_bytes(), settings, BATCH_BYTES);
        let batches = cutter.map_while(Result::ok).collect();
        Pgn { batches, settings }
    }
}
