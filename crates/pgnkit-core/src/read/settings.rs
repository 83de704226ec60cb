//! How text is read.

use crate::Letters;

/// How text is read.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The piece letters to read beside the English ones.
    pub letters: Letters,
    /// Whether a bad game is kept without the lines, or ends of lines, that cannot be read.
    pub salvage: bool,
    /// A game of more bytes than this is an error. A tree counts in 32 bits, so it is at most 2 GiB.
    pub max_game_size: usize,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            letters: Letters::ENGLISH,
            salvage: false,
            max_game_size: 16 << 20,
        }
    }
}
