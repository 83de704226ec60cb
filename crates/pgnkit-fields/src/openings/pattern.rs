//! Finds openings by the words and codes that players use.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use pgnkit_core::names::{self, Word};

use super::Opening;
use crate::nearest;

/// Words that do not say which family of openings is meant.
const GENERIC: &str = "Defense Opening Game Gambit Attack Variation System";

/// Families under which the table also files others: most Londons are a `Queen's Pawn Game`.
const CATCH_ALL: [&str; 2] = ["Queen's Pawn Game", "Indian Defense"];

/// The openings that some words or codes stand for. It parses from the value of `--opening`.
///
/// ```
/// use pgnkit_fields::{Opening, OpeningPattern};
///
/// let game = "1. e4 c5 2. Nc3 Nc6 3. g3 *".parse()?;
/// let opening = Opening::of(&game).unwrap();
/// assert!("closed sicilian".parse::<OpeningPattern>()?.matches(opening));
/// assert!(!"B90-B99".parse::<OpeningPattern>()?.matches(opening));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningPattern {
    typed: String,
    /// In order, and never empty.
    openings: Vec<Opening>,
}

impl OpeningPattern {
    /// Whether this is one of the openings.
    pub fn matches(&self, opening: Opening) -> bool {
        self.openings.binary_search(&opening).is_ok()
    }
}

impl FromStr for OpeningPattern {
    type Err = String;

    fn from_str(typed: &str) -> Result<OpeningPattern, String> {
        let (codes, text) = part_codes(typed)?;
        let words = words_of(&text);
        if codes.is_empty() && words.is_empty() {
            return Err("name an opening, such as \"closed sicilian\", B90 or B90-B99".into());
        }
        let has_code = |eco| codes.is_empty() || codes.iter().any(|codes| codes.contains(&eco));
        let named = Opening::all().filter(|opening| has_code(opening.eco.to_owned()));
        let named = Vec::from_iter(named.filter(|opening| has_all(opening.name, &words)));
        let mut openings = most_fitting(named, &words);
        if openings.is_empty() {
            return Err(no_such_opening(&text));
        }
        openings.sort_unstable();
        Ok(OpeningPattern {
            typed: typed.to_owned(),
            openings,
        })
    }
}

impl fmt::Display for OpeningPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

/// The codes and ranges of codes in the text, and the rest of it.
fn part_codes(typed: &str) -> Result<(Vec<RangeInclusive<String>>, String), String> {
    let is_code = |word: &str| matches!(word.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']);
    let dashed = typed
        .replace("..", "-")
        .replace('–', "-")
        .replace(" - ", "-");
    let (mut codes, mut text) = (Vec::new(), String::new());
    for word in dashed.split([' ', ',', ':', '(', ')']) {
        let upper = word.to_uppercase();
        let (first, last) = upper.split_once('-').unwrap_or((&upper, &upper));
        // Books write `B90-99`.
        let last = match first.get(..1) {
            Some(volume) if last.len() == 2 => format!("{volume}{last}"),
            _ => last.to_owned(),
        };
        if !is_code(first) || !is_code(&last) {
            text.extend([word, " "]);
        } else if *first > *last {
            return Err(format!("the range runs backwards: write {last}-{first}"));
        } else {
            codes.push(first.to_owned()..=last);
        }
    }
    Ok((codes, text))
}

/// The table has `Defense` and `Center`, and is not of one mind on `Petrov's` and `Alekhine`.
fn words_of(text: &str) -> Vec<Word> {
    let text = text.to_lowercase().replace('’', "'").replace("'s", "");
    Word::all_of(&text.replace("efence", "efense").replace("entre", "enter"))
}

/// `kings` is `King's`.
fn has_all(name: &str, words: &[Word]) -> bool {
    let mut own = words_of(name);
    own.extend(
        name.contains('\'')
            .then(|| Word::all_of(&name.replace('\'', "")))
            .into_iter()
            .flatten(),
    );
    words.iter().all(|word| own.contains(word))
}

/// Of the openings that have all the words, those of the family that a word names, if any does.
fn most_fitting(openings: Vec<Opening>, words: &[Word]) -> Vec<Opening> {
    let generic = Word::all_of(GENERIC);
    let telling = || words.iter().filter(|word| !generic.contains(word));
    let those = |test: &dyn Fn(&str) -> bool| {
        Vec::from_iter(
            openings
                .iter()
                .copied()
                .filter(|opening| test(opening.name)),
        )
    };
    let names_family =
        |name: &str| telling().any(|word| has_all(family(name), std::slice::from_ref(word)));
    let is_called_so = |name: &str| name.split([':', ',']).any(|part| words_of(part) == words);

    let of_family = those(&names_family);
    let called_so = those(&is_called_so);
    // The English Attack is no English Opening, though some of those are attacks.
    let is_own_name = telling().count() < words.len()
        && !called_so.is_empty()
        && !called_so.iter().any(|opening| of_family.contains(opening));
    if is_own_name {
        return called_so;
    }
    if of_family.is_empty() {
        return openings;
    }
    let is_filed_elsewhere = |name: &str| {
        let first_variation = name.split([':', ',']).nth(1).unwrap_or_default();
        CATCH_ALL.contains(&family(name))
            && (of_family.iter()).any(|named| first_variation.ends_with(family(named.name)))
    };
    those(&|name| names_family(name) || is_filed_elsewhere(name))
}

fn family(name: &str) -> &str {
    name.split([':', ',']).next().unwrap_or(name)
}

fn no_such_opening(text: &str) -> String {
    let is_known = |word: &str| Opening::all().any(|it| has_all(it.name, &words_of(word)));
    match text.split([' ', '-']).find(|word| !is_known(word)) {
        Some(word) => {
            let known = Opening::all().flat_map(|opening| names::words(opening.name));
            let meant = nearest(word, known).unwrap_or_default();
            format!("no opening's name has the word \"{word}\"; the nearest is {meant}")
        }
        None => "no opening has all of that in its name and code; leave out a word".into(),
    }
}
