//! Chooses games by their number: a list, or a random share.

use std::{ops::RangeInclusive, str::FromStr};

use pgnkit_core::Chance;

/// Game numbers, parsed from a list such as `1-10,15,40-`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameNumbers(Vec<RangeInclusive<u64>>);

impl GameNumbers {
    pub(super) fn contains(&self, number: u64) -> bool {
        self.0.iter().any(|range| range.contains(&number))
    }

    pub(super) fn last(&self) -> u64 {
        self.0.iter().map(|range| *range.end()).max().unwrap_or(0)
    }
}

impl FromStr for GameNumbers {
    type Err = String;

    fn from_str(list: &str) -> Result<GameNumbers, String> {
        list.split(',')
            .map(read_range)
            .collect::<Result<_, _>>()
            .map(GameNumbers)
    }
}

fn read_range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let number = |text: &str, if_empty: Option<u64>| match (text.trim(), if_empty) {
        ("", Some(number)) => Ok(number),
        (text, _) => match text.parse() {
            Ok(0) => Err("games are numbered from 1"),
            Ok(number) => Ok(number),
            Err(_) => Err("write numbers and ranges, such as 1-10,15,40-"),
        },
    };
    let (first, last) = match text.split_once('-').or_else(|| text.split_once("..")) {
        Some((first, last)) => (number(first, Some(1))?, number(last, Some(u64::MAX))?),
        None => (number(text, None)?, number(text, None)?),
    };
    if first > last {
        return Err(format!("the range runs backwards: write {last}-{first}"));
    }
    Ok(first..=last)
}

/// A part of the games, parsed from `1%`, `0.01` or `80%..100%`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    from: f64,
    to: f64,
}

impl Share {
    pub(super) fn holds(self, lots: Chance) -> bool {
        lots.is_within(self.to) && !lots.is_within(self.from)
    }
}

impl FromStr for Share {
    type Err = String;

    fn from_str(text: &str) -> Result<Share, String> {
        let (from, to) = text.split_once("..").unwrap_or(("", text));
        let share = |text: &str, if_empty| match text.trim().strip_suffix('%') {
            Some(percent) => percent.trim().parse().ok().map(|it: f64| it / 100.0),
            None if text.is_empty() => Some(if_empty),
            // A bare 1 could mean one game, one in a hundred, or all.
            None => text.trim().parse().ok().filter(|&share: &f64| share < 1.0),
        };
        match share(from, 0.0).zip(share(to, 1.0)) {
            Some((from, to)) if 0.0 <= from && from < to && to <= 1.0 && !text.is_empty() => {
                Ok(Share { from, to })
            }
            _ => Err(
                "write a share up to 100%, such as 0.5%, or a part such as 80%..100%; for a \
                      number of games, use --limit"
                    .into(),
            ),
        }
    }
}
