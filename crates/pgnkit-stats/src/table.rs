//! The rows that have been counted, of one batch of games or of all.

use std::{cmp::Reverse, ops::Range};

use hashbrown::{HashTable, hash_table::Entry};
use pgnkit_core::Piece;

use crate::{by::By, counts::Counts};

/// Ends each value in a row's label and key. A value has a space in its place.
pub(crate) const END: char = '\0';

/// Counts by label. Its text is in one buffer, so that a new row costs no allocation.
#[derive(Debug, Default)]
pub struct Table {
    rows: Vec<Stored>,
    text: String,
    /// Places among the rows.
    index: HashTable<usize>,
}

#[derive(Debug)]
struct Stored {
    hash: u64,
    key: Range<usize>,
    /// The label follows the key in the text.
    label_end: usize,
    counts: Counts,
}

/// What a row is called, and what it is known by.
#[derive(Clone, Copy)]
pub(crate) struct Label<'a> {
    /// The values of `--by` as the row's first game spells them.
    pub(crate) text: &'a str,
    pub(crate) key: &'a str,
    pub(crate) hash: u64,
}

/// A row to write.
pub(crate) struct Row<'t> {
    label: &'t str,
    pub(crate) counts: &'t Counts,
}

impl Table {
    pub(crate) fn add(&mut self, label: Label<'_>, counts: Counts) {
        let Table { rows, text, index } = self;
        let is_same =
            |&at: &usize| rows[at].hash == label.hash && text[rows[at].key.clone()] == *label.key;
        match index.entry(label.hash, is_same, |&at| rows[at].hash) {
            Entry::Occupied(found) => rows[*found.get()].counts += counts,
            Entry::Vacant(place) => {
                place.insert(rows.len());
                let key = text.len()..text.len() + label.key.len();
                text.extend([label.key, label.text]);
                rows.push(Stored {
                    hash: label.hash,
                    key,
                    label_end: text.len(),
                    counts,
                });
            }
        }
    }

    pub(crate) fn add_table(&mut self, later: &Table) {
        (later.rows.iter()).for_each(|row| self.add(later.label(row), row.counts));
    }

    /// The rows with enough games: the most games first, and then by name.
    pub(crate) fn ranked(&self, by: &[By], min_games: u64) -> Vec<Row<'_>> {
        let (mut ranked, mut keys) = (Vec::new(), Vec::new());
        for stored in self.rows.iter().filter(|row| row.counts.games >= min_games) {
            let (label, start) = (self.label(stored).text, keys.len());
            for (by, value) in by.iter().zip(label.split(END)) {
                by.push_sort_key(value, &mut keys);
            }
            let counts = &stored.counts;
            ranked.push((
                Reverse(counts.games),
                start..keys.len(),
                Row { label, counts },
            ));
        }
        ranked.sort_unstable_by_key(|(games, key, row)| (*games, &keys[key.clone()], row.label));
        ranked.into_iter().map(|(.., row)| row).collect()
    }

    fn label(&self, row: &Stored) -> Label<'_> {
        Label {
            text: &self.text[row.key.end..row.label_end],
            key: &self.text[row.key.clone()],
            hash: row.hash,
        }
    }
}

impl Piece for Table {
    fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    fn clear(&mut self) {
        self.rows.clear();
        self.text.clear();
        self.index.clear();
    }
}

impl<'t> Row<'t> {
    /// The value of the name at this place in `--by`. It is empty if it is unknown.
    pub(crate) fn value(&self, at: usize) -> &'t str {
        self.label.split(END).nth(at).unwrap_or_default()
    }
}
