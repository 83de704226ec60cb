//! Compares names as people type them: whatever the case, accents, punctuation and order.

use std::{convert::Infallible, fmt, str::FromStr};

use unicode_normalization::char::decompose_canonical;

/// A player to look for.
///
/// Each typed word must be in the name. Beside a word that matches in full, a first name also
/// matches its initial.
///
/// ```
/// use pgnkit_core::names::Player;
///
/// let player = Player::new("Magnus Carlsen");
/// assert!(player.matches("Carlsen,M") && !player.matches("Carlsen, Henrik"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    typed: String,
    words: Vec<String>,
    /// Which letters each word has, to turn most names down at a glance.
    letters: Vec<u32>,
}

impl Player {
    /// The player whose name, or a part of it, was typed so.
    pub fn new(typed: &str) -> Player {
        let words = Vec::from_iter(words(&fold(typed)).map(String::from));
        Player {
            typed: typed.to_owned(),
            letters: words.iter().map(|word| letters_of(word)).collect(),
            words,
        }
    }

    /// Whether the value of a `White` or `Black` tag names this player.
    pub fn matches(&self, name: &str) -> bool {
        if self.words.is_empty() {
            return name.contains(self.typed.trim());
        }
        let own = letters_of(name);
        if name.is_ascii() && self.letters.iter().all(|typed| typed & own != *typed) {
            return false;
        }
        let name = fold(name);
        let mut missing = self.words.iter().filter(|word| !self.is_in(&name, word));
        let Some(first_name) = missing.next() else {
            return true;
        };
        let is_whole = |typed: &String| !is_initial(typed) && words(&name).any(|own| own == typed);
        self.words.iter().any(is_whole)
            && initials(&name).any(|initial| first_name.starts_with(initial))
            // Databases often leave out all but the first initial.
            && missing.all(|word| {
                is_initial(word) || initials(&name).any(|initial| word.starts_with(initial))
            })
    }

    fn is_in(&self, name: &str, typed: &str) -> bool {
        if is_initial(typed) && self.words.len() > 1 {
            return words(name).any(|word| word.starts_with(typed));
        }
        name.contains(typed) || name.split(',').any(|part| has_run(part, typed))
    }
}

impl FromStr for Player {
    type Err = Infallible;

    fn from_str(typed: &str) -> Result<Player, Infallible> {
        Ok(Player::new(typed))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

/// Whether `text` contains `part`, ignoring case, accents and any apostrophe that was not typed.
///
/// ```
/// assert!(pgnkit_core::names::contains("Ståhlberg, Gideon", "stahl"));
/// assert!(pgnkit_core::names::contains("King's Indian Defense", "kings indian"));
/// assert!(!pgnkit_core::names::contains("Queens Park", "queen's"));
/// ```
pub fn contains(text: &str, part: &str) -> bool {
    if text.is_ascii() && part.is_ascii() && !part.is_empty() && !text.contains('\'') {
        let mut windows = text.as_bytes().windows(part.len());
        return windows.any(|window| window.eq_ignore_ascii_case(part.as_bytes()));
    }
    let (text, part) = (fold(text), fold(part));
    text.contains(&part) || text.replace('\'', "").contains(&part)
}

/// The text in small letters and without accents.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars().flat_map(char::to_lowercase) {
        decompose_canonical(letter, |part| match part {
            '\u{300}'..='\u{36f}' => {}
            // Unicode counts these as letters of their own, but people type them plain.
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            'ħ' => plain.push('h'),
            'ς' => plain.push('σ'),
            '’' => plain.push('\''),
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'þ' => plain.push_str("th"),
            _ => plain.push(part),
        });
    }
    plain
}

/// The runs of letters and digits in a name.
pub fn words(name: &str) -> impl Iterator<Item = &str> + Clone {
    name.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

/// A bit for each letter, the same in either case.
fn letters_of(text: &str) -> u32 {
    text.bytes()
        .fold(0, |letters, byte| letters | 1 << (byte % 32))
}

/// One letter of an alphabet, and so not a Chinese name.
fn is_initial(word: &str) -> bool {
    let mut letters = word.chars();
    letters.next().is_some_and(char::is_lowercase) && letters.next().is_none()
}

/// What stands for the first names. There is nothing if one is written out after a comma.
fn initials(name: &str) -> impl Iterator<Item = &str> {
    let given = name.split_once(',').map(|(_, given)| given);
    // The Week in Chess tells namesakes apart by a second letter: `Polgar,Ju`.
    let two_letters = given.filter(|given| given.len() == 2 && !given.starts_with(' '));
    let leading = words(given.unwrap_or(name))
        .take_while(move |word| given.is_none() || is_initial(word))
        .filter(|word| is_initial(word));
    leading.chain(two_letters)
}

/// Whether some neighbouring words spell `typed`, as those of `O'Kelly` spell `okelly`.
fn has_run(name: &str, typed: &str) -> bool {
    let mut rest = words(name);
    loop {
        let mut left = typed;
        for word in rest.clone() {
            match left.strip_prefix(word) {
                Some("") => return true,
                Some(after) => left = after,
                None => break,
            }
        }
        if rest.next().is_none() {
            return false;
        }
    }
}
