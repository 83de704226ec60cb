//! Counts what became of the games.

use std::collections::BTreeSet;

use super::ReadError;
use crate::{GameChoice, Tags};

/// Enough names to hold the one meant, however many odd tags a file has.
const MAX_TAG_NAMES: usize = 200;

/// What became of the games of a run.
#[derive(Debug, Default)]
pub struct Summary {
    /// Games found, chosen or not, up to the last one wanted.
    pub games: u64,
    /// Games that passed `--game`, `--where` and `--player`.
    pub chosen: u64,
    /// Games that were written, salvaged ones included.
    pub converted: u64,
    /// Chosen games with an error.
    pub bad: u64,
    /// Games that lack some or all of the chosen positions.
    pub too_short: u64,
    /// Half-moves in the main lines of the converted games.
    pub plies: u64,
    /// Diagnostics that are warnings.
    pub warnings: u64,
    /// Diagnostics that are errors.
    pub errors: u64,
    /// Tags that `--where` tests but no game has.
    pub missing_tags: Vec<MissingTag>,
    /// What stopped the reading early. The games before it were converted.
    pub read_error: Option<ReadError>,
}

impl Summary {
    pub(super) fn add(&mut self, batch: &Summary) {
        self.games += batch.games;
        self.chosen += batch.chosen;
        self.converted += batch.converted;
        self.bad += batch.bad;
        self.too_short += batch.too_short;
        self.plies += batch.plies;
    }
}

/// A tested tag that no game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissingTag {
    /// Its name, as it was typed.
    pub name: String,
    /// The most similar name that some game has.
    pub nearest: Option<String>,
}

/// Watches for the tested tags, and collects other names until they have all turned up.
pub(super) struct TagWatch {
    unseen: Vec<String>,
    names: BTreeSet<String>,
}

impl TagWatch {
    pub(super) fn new(choice: &GameChoice) -> TagWatch {
        TagWatch {
            unseen: choice
                .tests
                .iter()
                .map(|test| test.tag().to_owned())
                .collect(),
            names: BTreeSet::new(),
        }
    }

    #[inline]
    pub(super) fn see(&mut self, tags: &Tags<'_>) {
        self.unseen.retain(|name| tags.get(name).is_none());
        if !self.unseen.is_empty() {
            tags.iter().for_each(|(name, _)| self.remember(name));
        }
    }

    fn remember(&mut self, name: &str) {
        if self.names.len() < MAX_TAG_NAMES && name.len() < 64 && !self.names.contains(name) {
            self.names.insert(name.to_owned());
        }
    }

    pub(super) fn add(&mut self, batch: &TagWatch) {
        self.unseen.retain(|name| batch.unseen.contains(name));
        if !self.unseen.is_empty() {
            batch.names.iter().for_each(|name| self.remember(name));
        }
    }

    pub(super) fn missing(mut self) -> Vec<MissingTag> {
        self.unseen.dedup();
        let missing = self.unseen.into_iter().map(|name| {
            let typed = name.to_lowercase();
            let distance = |seen: &&String| {
                let seen = seen.to_lowercase();
                (!seen.contains(&typed), strsim::levenshtein(&typed, &seen))
            };
            let nearest = self.names.iter().min_by_key(distance).cloned();
            MissingTag { name, nearest }
        });
        missing.collect()
    }
}
