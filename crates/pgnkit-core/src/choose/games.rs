//! Chooses games by number, tag or player, before any move is read.

use std::{ops::RangeInclusive, str::FromStr};

use super::TagTest;
use crate::{Tags, names};

/// Which games to convert. The default is all of them.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Choosing games")]
pub struct GameChoice {
    /// Games by their number in the input, from 1, such as 1-10,15,40-
    #[arg(long = "game", value_name = "NUMBERS")]
    pub numbers: Option<GameNumbers>,

    /// A test on a tag, such as "WhiteElo>=2500", with = != < <= > >= ~ or !~; repeat it for AND
    #[arg(long = "where", value_name = "TEST")]
    pub tests: Vec<TagTest>,

    /// White or Black contains this, ignoring case and accents; repeat it for AND
    #[arg(long = "player", value_name = "NAME")]
    pub players: Vec<String>,
}

impl GameChoice {
    /// Whether every game is chosen.
    pub fn is_all(&self) -> bool {
        self.numbers.is_none() && self.tests.is_empty() && self.players.is_empty()
    }

    pub(crate) fn takes(&self, number: u64, tags: &Tags<'_>) -> bool {
        let plays = |player: &String| {
            let mut sides = ["White", "Black"]
                .into_iter()
                .filter_map(|side| tags.get(side));
            sides.any(|name| names::contains(name, player))
        };
        self.numbers
            .as_ref()
            .is_none_or(|numbers| numbers.contains(number))
            && self.tests.iter().all(|test| test.passes(tags))
            && self.players.iter().all(plays)
    }

    /// The number past which no game is wanted.
    pub(crate) fn last_number(&self) -> u64 {
        let ends = self.numbers.iter().flat_map(|numbers| &numbers.0);
        ends.map(|range| *range.end()).max().unwrap_or(u64::MAX)
    }
}

/// Game numbers, parsed from a list such as `1-10,15,40-`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameNumbers(Vec<RangeInclusive<u64>>);

impl GameNumbers {
    fn contains(&self, number: u64) -> bool {
        self.0.iter().any(|range| range.contains(&number))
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
