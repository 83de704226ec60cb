//! Writes a game in the PGN standard's export format.
//!
//! Invariant: exporting the output again changes nothing.

mod comments;
mod lines;
mod movetext;
mod tags;

use std::{borrow::Cow, fmt};

use crate::Game;

/// What of a game is written. By default nothing is lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    /// Which tags.
    pub tags: ExportedTags,
    /// Comments, with the commands inside them.
    pub comments: bool,
    /// All that a comment holds beside a move's times and evaluation.
    pub remarks: bool,
    /// Variations.
    pub variations: bool,
    /// Annotations such as `$1` and `!?`.
    pub nags: bool,
    /// Clock times inside comments.
    pub clocks: bool,
    /// Evaluations inside comments.
    pub evals: bool,
}

/// Which tags are written. A game that needs `FEN`, `SetUp` or `Variant` always gets them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExportedTags {
    /// Every one.
    All,
    /// The standard's seven, and these in any case.
    SevenAnd(Vec<String>),
    /// No other.
    None,
}

impl ExportedTags {
    fn include(&self, name: &str) -> bool {
        match self {
            ExportedTags::All => true,
            ExportedTags::SevenAnd(names) => {
                names.iter().any(|kept| kept.eq_ignore_ascii_case(name))
            }
            ExportedTags::None => false,
        }
    }
}

impl Default for Export {
    fn default() -> Export {
        Export {
            tags: ExportedTags::All,
            comments: true,
            remarks: true,
            variations: true,
            nags: true,
            clocks: true,
            evals: true,
        }
    }
}

impl Export {
    /// Appends the game's PGN in UTF-8, up to the line end after its result.
    pub fn write(&self, game: &Game<'_>, out: &mut Vec<u8>) {
        // What `[%clk 1:30]` means must not go with the tag.
        let mut game = Cow::Borrowed(game);
        if !self.tags.include("TimeControl") && game.needs_time_control() {
            game.to_mut().standardize_values();
        }
        let game = &*game;
        tags::write(game, &self.tags, out);
        movetext::write(game, self, out);
        out.push(b'\n');
    }
}

impl fmt::Display for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        Export::default().write(self, &mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}
