//! The choices that depend on the games before: duplicates, and the limit.

use std::collections::HashSet;

use super::{
    duplicates::KeptGames,
    fingerprint::{Fingerprint, Hash},
    options::GameChoice,
};

/// Sees every game that passed the tests, in input order.
pub(crate) struct Gate {
    /// How many more games may pass.
    room: u64,
    hashes: HashSet<Hash>,
    games: KeptGames,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Admission {
    Kept,
    Duplicate,
    /// The limit was reached before this game.
    Full,
}

impl Gate {
    /// `None` if these options let every game pass, so that no worker need wait its turn.
    pub(crate) fn new(choice: &GameChoice) -> Option<Gate> {
        (choice.dedupe.is_some() || choice.limit.is_some()).then(|| Gate {
            room: choice.limit.unwrap_or(u64::MAX),
            hashes: HashSet::new(),
            games: KeptGames::default(),
        })
    }

    pub(crate) fn admit(&mut self, fingerprint: Option<&Fingerprint>) -> Admission {
        let is_new = match fingerprint {
            _ if self.is_full() => return Admission::Full,
            None => true,
            Some(Fingerprint::Exact(hash)) => self.hashes.insert(*hash),
            Some(Fingerprint::Game(game)) => self.games.insert(game),
        };
        self.room -= u64::from(is_new);
        if is_new {
            Admission::Kept
        } else {
            Admission::Duplicate
        }
    }

    /// Whether reading can stop.
    pub(crate) fn is_full(&self) -> bool {
        self.room == 0
    }
}
