//! Compares names as people type them: whatever the case, accents, punctuation and order.

mod name;
mod player;
mod subject;
mod word;

use unicode_normalization::char::decompose_canonical;

pub use self::{name::Name, player::Player, subject::Subject, word::Word};

/// The two dots of `ü`, as a character of their own.
const UMLAUT: char = '\u{308}';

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

/// What is the same for two spellings of a name that differ only in case, accents and spacing.
///
/// ```
/// use pgnkit_core::names::key;
///
/// assert_eq!(key("POLGÁR,  Judit"), key("Polgar,Judit"));
/// assert_ne!(key("Engine 1.7"), key("Engine 17"));
/// ```
pub fn key(name: &str) -> String {
    let mut key = fold(name);
    key.retain(|letter| !letter.is_whitespace());
    key
}

/// The text in small letters and without accents.
pub fn fold(text: &str) -> String {
    let mut plain = fold_but_umlauts(text);
    if !plain.is_ascii() {
        plain.retain(|letter| letter != UMLAUT);
    }
    plain
}

/// The runs of letters and digits in a name.
pub fn words(name: &str) -> impl Iterator<Item = &str> + Clone {
    name.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

/// Keeps an [`UMLAUT`] after each vowel that is also written with an `e`.
fn fold_but_umlauts(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars().flat_map(char::to_lowercase) {
        // Taken apart, one Korean syllable would be the start of another.
        if matches!(letter, '가'..='힣') {
            plain.push(letter);
            continue;
        }
        decompose_canonical(letter, |part| match part {
            UMLAUT if plain.ends_with(['a', 'o', 'u']) => plain.push(UMLAUT),
            '\u{300}'..='\u{36f}' => {}
            // Unicode counts these as letters of their own, but people type them plain.
            'ø' => plain.extend(['o', UMLAUT]),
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
