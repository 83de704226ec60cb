//! What a run knows of a game, and the game's own text does not.

use std::borrow::Cow;

/// Where a game came from, and what its plies are chosen by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin<'a> {
    /// The name of its file.
    pub file: Cow<'a, str>,
    /// Its number in the whole input, from 1. Bad games are counted too.
    pub number: u64,
    /// Its number within its file, from 1.
    pub number_in_file: u64,
    /// What `--ply match` and `--ply random:N` go by.
    pub anchors: Anchors,
}

impl Default for Origin<'_> {
    fn default() -> Self {
        Origin {
            file: Cow::Borrowed(""),
            number: 1,
            number_in_file: 1,
            anchors: Anchors::default(),
        }
    }
}

/// What a run settles for each game, so that `match` and `random:N` mean certain plies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Anchors {
    /// Where a search for a position, a material or a repertoire succeeded.
    pub matched_ply: Option<u32>,
    /// The run's `--seed`.
    pub seed: u64,
}
