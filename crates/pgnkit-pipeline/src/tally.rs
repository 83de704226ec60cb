//! Counts the games that each test turns down, to explain a run that chooses none.

use std::{borrow::Cow, cmp::Reverse, fmt};

use indexmap::IndexMap;
use pgnkit_core::{
    names::{fold, words},
    printable,
};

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

/// How often each was met, in the order in which they first were.
type Values = IndexMap<String, u64>;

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
            let kept = match contains(&value) {
                true => &mut refusals.containing,
                false => &mut refusals.values,
            };
            add(kept, &value[..value.floor_char_boundary(LONGEST_VALUE)], 1);
        }
    }

    /// Adds the counts of a later batch.
    pub(crate) fn add(&mut self, batch: &Tally) {
        for (test, later) in batch.0.iter().enumerate() {
            let refusals = self.of(test);
            refusals.games += later.games;
            (later.values.iter()).for_each(|(it, &times)| add(&mut refusals.values, it, times));
            (later.containing.iter()).for_each(|(it, &n)| add(&mut refusals.containing, it, n));
        }
    }

    pub(crate) fn explain(&self, test: usize, option: String, wanted: &str) -> Option<TurnedDown> {
        let refusals = self.0.get(test).filter(|refusals| refusals.games > 0)?;
        let mut values = commonest_first(&refusals.values);
        let containing = commonest_first(&refusals.containing).take(SHOWN_NAMES);
        Some(TurnedDown {
            option,
            games: refusals.games,
            commonest: values.by_ref().take(SHOWN_VALUES).collect(),
            similar: values.map(|it| it.0).find(|value| is_like(value, wanted)),
            containing: containing.collect(),
        })
    }

    fn of(&mut self, test: usize) -> &mut Refusals {
        if self.0.len() <= test {
            self.0.resize_with(test + 1, Refusals::default);
        }
        &mut self.0[test]
    }
}

fn add(values: &mut Values, value: &str, times: u64) {
    if let Some(count) = values.get_mut(value) {
        *count += times;
    } else if values.len() < MOST_VALUES {
        values.insert(value.to_owned(), times);
    }
}

fn commonest_first(values: &Values) -> impl Iterator<Item = (String, u64)> {
    let mut values = Vec::from_iter(values.iter().map(|(it, &times)| (Reverse(times), it)));
    values.sort();
    (values.into_iter()).map(|(Reverse(times), value)| (value.clone(), times))
}

/// Whether each word that was asked for is in the value, or one slip away from a word of it.
fn is_like(value: &str, wanted: &str) -> bool {
    let (value, wanted) = (fold(value), fold(wanted));
    let is_near = |typed: &str| {
        words(&value)
            .any(|word| word == typed || strsim::osa_distance(word, typed) == 1 && typed.len() > 4)
    };
    wanted.contains(char::is_alphabetic) && words(&wanted).all(is_near)
}

impl fmt::Display for TurnedDown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (option, games) = (printable(&self.option), self.games);
        let plural = if games == 1 { "" } else { "s" };
        write!(f, "{option} turned down {games} game{plural}")?;
        let mut list = |mut lead, values: &[(String, u64)]| {
            values.iter().try_for_each(|(value, times)| {
                let lead = std::mem::replace(&mut lead, ",");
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
