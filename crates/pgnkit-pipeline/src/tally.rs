//! Counts the games that each test turns down, to explain a run that chooses none.

use std::{borrow::Cow, cmp::Reverse, collections::BTreeMap, fmt};

use pgnkit_core::printable;

/// Later values are not counted, so that memory stays flat. A common one comes early.
const MOST_VALUES: usize = 2000;
const LONGEST_VALUE: usize = 80;
const SHOWN_VALUES: usize = 6;
const SHOWN_NAMES: usize = 12;

/// For each test, by its place among them.
#[derive(Debug, Default)]
pub(crate) struct Tally(Vec<Refusals>);

#[derive(Debug, Default)]
struct Refusals {
    games: u64,
    values: Values,
    /// Kept apart, so that they are found however many others come first.
    containing: Values,
}

#[derive(Debug, Default)]
struct Values(BTreeMap<String, u64>);

/// What one test did in a run that chose no game. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnedDown {
    /// The option, as it could be typed.
    pub option: String,
    /// How many games it turned down, of those that the tests before it had passed.
    pub games: u64,
    /// The values that it met most often, and how often.
    pub commonest: Vec<(String, u64)>,
    /// A rarer value that is much like the one asked for.
    pub similar: Option<String>,
    /// The commonest names that have the typed text, but not as whole words, and how often.
    pub containing: Vec<(String, u64)>,
}

impl Tally {
    pub(crate) fn count<'v>(
        &mut self,
        test: usize,
        values: impl Iterator<Item = Cow<'v, str>>,
        contains: impl Fn(&str) -> bool,
    ) {
        let refusals = self.of(test);
        refusals.games += 1;
        for value in values {
            let kept = if contains(&value) {
                &mut refusals.containing
            } else {
                &mut refusals.values
            };
            kept.add(&value[..value.floor_char_boundary(LONGEST_VALUE)], 1);
        }
    }

    /// Adds the counts of a later batch.
    pub(crate) fn add(&mut self, batch: &Tally) {
        for (test, later) in batch.0.iter().enumerate() {
            let refusals = self.of(test);
            refusals.games += later.games;
            refusals.values.add_all(&later.values);
            refusals.containing.add_all(&later.containing);
        }
    }

    pub(crate) fn explain(
        &self,
        test: usize,
        option: String,
        wanted: String,
    ) -> Option<TurnedDown> {
        let Refusals {
            games,
            values,
            containing,
        } = self.0.get(test).filter(|refusals| refusals.games > 0)?;
        let mut commonest = values.commonest_first();
        let rarer = commonest.split_off(SHOWN_VALUES.min(commonest.len()));
        let similar = rarer
            .into_iter()
            .map(|(value, _)| value)
            .find(|value| is_like(value, &wanted));
        Some(TurnedDown {
            option,
            games: *games,
            commonest,
            similar,
            containing: containing
                .commonest_first()
                .into_iter()
                .take(SHOWN_NAMES)
                .collect(),
        })
    }

    fn of(&mut self, test: usize) -> &mut Refusals {
        if self.0.len() <= test {
            self.0.resize_with(test + 1, Refusals::default);
        }
        &mut self.0[test]
    }
}

impl Values {
    fn add(&mut self, value: &str, times: u64) {
        if let Some(count) = self.0.get_mut(value) {
            *count += times;
        } else if self.0.len() < MOST_VALUES {
            self.0.insert(value.to_owned(), times);
        }
    }

    fn add_all(&mut self, later: &Values) {
        (later.0.iter()).for_each(|(value, &times)| self.add(value, times));
    }

    fn commonest_first(&self) -> Vec<(String, u64)> {
        let mut values = Vec::from_iter(self.0.clone());
        values.sort_by_key(|&(_, times)| Reverse(times));
        values
    }
}

/// Whether each word that was asked for is in the value, or one slip away from a word of it.
fn is_like(value: &str, wanted: &str) -> bool {
    use pgnkit_core::names::{fold, words};
    let (value, wanted) = (fold(value), fold(wanted));
    let is_near = |typed: &str| {
        words(&value)
            .any(|word| word == typed || strsim::osa_distance(word, typed) == 1 && typed.len() > 4)
    };
    wanted.contains(char::is_alphabetic) && words(&wanted).all(is_near)
}

impl fmt::Display for TurnedDown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.games == 1 { "" } else { "s" };
        write!(
            f,
            "{} turned down {} game{plural}",
            printable(&self.option),
            self.games
        )?;
        let mut list = |lead, values: &[(String, u64)]| {
            values
                .iter()
                .enumerate()
                .try_for_each(|(at, (value, times))| {
                    let lead = if at == 0 { lead } else { "," };
                    write!(f, "{lead} \"{}\" ({times})", printable(value))
                })
        };
        if !self.containing.is_empty() {
            let lead =
                "; it takes whole words, or a start with * after it. These names contain the text:";
            return list(lead, &self.containing);
        }
        list("; it met", &self.commonest)?;
        let mut similar = self.similar.iter();
        similar.try_for_each(|value| write!(f, " and, more like it, \"{}\"", printable(value)))
    }
}
