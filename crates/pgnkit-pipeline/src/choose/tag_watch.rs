//! Notices a tag that was asked for and that no game has.

use std::{collections::BTreeSet, fmt};

use pgnkit_core::Tags;
use pgnkit_fields::{FIELDS, nearest};

/// Enough names to hold the one meant, however many odd tags a file has.
const MAX_TAG_NAMES: usize = 200;

/// A tag that a test, a column or a template names, but no game has.
#[derive(Clone, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug, Default)]
pub(crate) struct TagWatch {
    unseen: Vec<String>,
    names: BTreeSet<String>,
}

impl TagWatch {
    pub(crate) fn new<'n>(named: impl IntoIterator<Item = &'n str>) -> TagWatch {
        let mut watch = TagWatch::default();
        watch.watch(named);
        watch
    }

    pub(crate) fn watch<'n>(&mut self, named: impl IntoIterator<Item = &'n str>) {
        self.unseen.extend(named.into_iter().map(String::from));
        self.unseen.sort();
        self.unseen.dedup();
    }

    /// Looks again at a game whose tags may have been set.
    #[inline]
    pub(crate) fn see_changed(&mut self, tags: &Tags<'_>) {
        self.unseen.retain(|name| tags.get(name).is_none());
    }

    #[inline]
    pub(crate) fn see(&mut self, tags: &Tags<'_>) {
        self.see_changed(tags);
        if !self.unseen.is_empty() {
            tags.iter().for_each(|(name, _)| self.remember(name));
        }
    }

    fn remember(&mut self, name: &str) {
        if self.names.len() < MAX_TAG_NAMES && name.len() < 64 && !self.names.contains(name) {
            self.names.insert(name.to_owned());
        }
    }

    pub(crate) fn add(&mut self, batch: &TagWatch) {
        self.unseen.retain(|name| batch.unseen.contains(name));
        if !self.unseen.is_empty() {
            batch.names.iter().for_each(|name| self.remember(name));
        }
    }

    pub(crate) fn missing(self) -> Vec<MissingTag> {
        let missing = self.unseen.into_iter().map(|name| {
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
