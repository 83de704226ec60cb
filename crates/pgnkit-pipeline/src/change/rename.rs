//! `--rename`: gives players the names of a table.

use std::{
    collections::HashMap,
    io,
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use pgnkit_core::{
    Tags, UsageError, names,
    read::{Decoder, transcoded},
};

/// A first row with one of these words in each cell is a header.
const HEADER_WORDS: &str = "old new from to name names player alias wrong right correct before \
    after original canonical variant spelling find replace replacement alt neu";

#[derive(Default)]
pub(crate) struct Renames {
    rows: Vec<Row>,
    by_key: HashMap<String, usize>,
}

struct Row {
    old: String,
    new: String,
    has_fitted: AtomicBool,
}

impl Renames {
    pub(crate) fn read(
        path: &Path,
        read_file: impl Fn(&Path) -> io::Result<Vec<u8>>,
    ) -> Result<Renames, UsageError> {
        let file = path.display();
        let text = read_file(path).and_then(|bytes| decoded(&bytes));
        let text = text.map_err(|cause| UsageError(format!("cannot read {file}: {cause}")))?;
        let pairs = pairs(&text).map_err(|line| {
            UsageError(format!(
                "line {line} of {file} is not two names\nwrite the old name and the new, and put \
                 one that has a comma in quotes: Berg A,\"Berg, Anna\""
            ))
        })?;
        let mut renames = Renames::default();
        for (index, [old, new]) in pairs.into_iter().enumerate() {
            let at = *(renames.by_key.entry(names::key(&old))).or_insert(renames.rows.len());
            match renames.rows.get(at) {
                None => renames.rows.push(Row {
                    has_fitted: (index == 0 && is_heading(&old) && is_heading(&new)).into(),
                    old,
                    new,
                }),
                Some(earlier) if earlier.new == new => {}
                Some(earlier) => {
                    return Err(UsageError(format!(
                        "{file} gives \"{old}\" two new names, \"{}\" and \"{new}\"\nkeep one row",
                        earlier.new
                    )));
                }
            }
        }
        Ok(renames)
    }

    #[inline]
    pub(crate) fn apply(&self, tags: &mut Tags<'_>) {
        if self.rows.is_empty() {
            return;
        }
        for side in ["White", "Black"] {
            let at = tags
                .get(side)
                .and_then(|name| self.by_key.get(&names::key(name)));
            if let Some(row) = at.map(|&at| &self.rows[at]) {
                row.has_fitted.store(true, Relaxed);
                tags.set(side, row.new.clone());
            }
        }
    }

    /// The old names that no game so far has had.
    pub(crate) fn unused(&self) -> Vec<String> {
        let unused = self.rows.iter().filter(|row| !row.has_fitted.load(Relaxed));
        unused.map(|row| row.old.clone()).collect()
    }
}

fn decoded(bytes: &[u8]) -> io::Result<String> {
    let (mut decoder, mut text) = (Decoder::guessing(transcoded(bytes, None)), String::new());
    loop {
        if let Some(end) = decoder.read_into(&mut text) {
            return end.map(|()| text);
        }
    }
}

/// The rows by the first separator that gives each two names, or else the furthest line reached.
fn pairs(text: &str) -> Result<Vec<[String; 2]>, u64> {
    let parted_by = |separator| {
        let mut table = csv::ReaderBuilder::new();
        table.delimiter(separator).has_headers(false).flexible(true);
        // People type a space after the separator, which would make a quote there part of the name.
        let separator = char::from(separator);
        let text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
        let rows = table.from_reader(text.as_bytes()).into_records().flatten();
        let pair = |row: csv::StringRecord| {
            let cells = row.iter().map(str::trim).filter(|cell| !cell.is_empty());
            match Vec::from_iter(cells)[..] {
                [] => None,
                [old, new] if !new.contains('\n') => Some(Ok([old, new].map(String::from))),
                _ => Some(Err(row.position().map_or(1, csv::Position::line))),
            }
        };
        rows.filter_map(pair).collect::<Result<Vec<_>, u64>>()
    };
    let readings = [b'\t', b';', b','].map(parted_by).into_iter();
    let best = readings.reduce(|best, next| best.or_else(|line| next.map_err(|own| own.max(line))));
    best.unwrap_or(Err(1))
}

fn is_heading(cell: &str) -> bool {
    names::words(&names::fold(cell)).any(|word| HEADER_WORDS.split(' ').any(|known| known == word))
}
