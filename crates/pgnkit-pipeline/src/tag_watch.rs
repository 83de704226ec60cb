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
    /// By their places among the named.
    found: BTreeSet<usize>,
    names: BTreeSet<String>,
}

impl TagWatch {
    pub(crate) fn see(&mut self, named: &[String], tags: &Tags<'_>) {
        if self.found.len() < named.len() {
            (self.found).extend((0..named.len()).filter(|&at| tags.get(&named[at]).is_some()));
        }
        if self.found.len() < named.len() {
            tags.iter().for_each(|(name, _)| self.remember(name));
        }
    }

    fn remember(&mut self, name: &str) {
        if self.names.len() < MAX_TAG_NAMES && name.len() < 64 && !self.names.contains(name) {
            self.names.insert(name.to_owned());
        }
    }

    pub(crate) fn add(&mut self, later: TagWatch) {
        self.found.extend(later.found);
        later.names.iter().for_each(|name| self.remember(name));
    }

    /// None, if no game was seen.
    pub(crate) fn missing(&self, named: &[String], has_games: bool) -> Vec<MissingTag> {
        let unseen = (0..named.len()).filter(|at| has_games && !self.found.contains(at));
        Vec::from_iter(unseen.map(|at| {
            let (name, mut fields) = (named[at].clone(), FIELDS.iter().map(|field| field.name));
            // `Speed` and `Plies` are slips for fields.
            let field = fields.find(|field| field.eq_ignore_ascii_case(&name));
            let names = self.names.iter().map(String::as_str).chain(field);
            let nearest = nearest(&name, names).map(String::from);
            MissingTag { name, nearest }
        }))
    }
}
