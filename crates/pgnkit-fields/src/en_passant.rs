//! The option that says when a FEN names the en passant square.

use pgnkit_core::shakmaty::EnPassantMode;

/// When a FEN names the en passant square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum EnPassant {
    /// Only where the capture is legal, as Lichess does
    Legal,
    /// After every double step, as the 1994 standard says
    Always,
}

impl From<EnPassant> for EnPassantMode {
    fn from(when: EnPassant) -> EnPassantMode {
        match when {
            EnPassant::Legal => EnPassantMode::Legal,
            EnPassant::Always => EnPassantMode::Always,
        }
    }
}
