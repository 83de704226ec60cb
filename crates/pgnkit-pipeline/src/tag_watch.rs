//! Notices a tag that was asked for and that no game has.

use std::{collections::BTreeSet, fmt};

use pgnkit_core::Tags;
use pgnkit_fields::{FIELDS, nearest};

/// Enough names to hold the one meant, however many odd tags a file has.
const MAX_TAG_NAMES: usize = 200;

/// A tag that a test, a column or a template names, but no game has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissingTag {
    /// Its name, as it was typed.
    pub name: String,
    /// The most similar name that some game has, or the field of that name.
    pub nearest: Option<String>,
}

impl fmt::Display for MissingTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no game has a tag named {}", self.name)?;
        (self.nearest.iter()).try_for_each(|tag| write!(f, "; the nearest is {tag}"))
    }
}

/// Watches for the named tags, and collects other names until they have all turned up.
#[derive(Debug, Default)]
pub(crate) struct TagWatch {
    /// For each named tag.
    seen: Vec<bool>,
    names: BTreeSet<String>,
}

impl TagWatch {
    pub(crate) fn see(&mut self, named: &[String], tags: &Tags<'_>) {
        self.seen.resize(named.len(), false);
        for (seen, name) in self.seen.iter_mut().zip(named) {
            *seen = *seen || tags.get(name).is_some();
        }
        if self.seen.contains(&false) {
            tags.iter().for_each(|(name, _)| self.remember(name));
        }
    }

    fn remember(&mut self, name: &str) {
        if self.names.len() < MAX_TAG_NAMES && name.len() < 64 && !self.names.contains(name) {
            self.names.insert(name.to_owned());
        }
    }

    pub(crate) fn add(&mut self, later: TagWatch) {
        self.seen
            .resize(later.seen.len().max(self.seen.len()), false);
        for (seen, seen_later) in self.seen.iter_mut().zip(later.seen) {
            *seen |= seen_later;
        }
        later.names.iter().for_each(|name| self.remember(name));
    }

    /// None, if no game was seen.
    pub(crate) fn missing(&self, named: &[String]) -> Vec<MissingTag> {
        let unseen = named.iter().zip(&self.seen).filter(|(_, seen)| !**seen);
        let missing = unseen.map(|(name, _)| {
            let name = name.clone();
            // `Speed` and `Plies` are slips for fields.
            let field = FIELDS
                .iter()
                .find(|field| field.name.eq_ignore_ascii_case(&name));
            let names = self
                .names
                .iter()
                .map(String::as_str)
                .chain(field.map(|field| field.name));
            let nearest = nearest(&name, names).map(String::from);
            MissingTag { name, nearest }
        });
        missing.collect()
    }
}
