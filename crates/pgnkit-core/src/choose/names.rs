//! Finds a player by part of the name.

use unicode_normalization::char::decompose_canonical;

/// Whether `name` contains `part`, ignoring case and accents.
///
/// ```
/// assert!(pgnkit_core::name_contains("Ståhlberg, Gideon", "stahl"));
/// ```
pub fn name_contains(name: &str, part: &str) -> bool {
    if name.is_ascii() && part.is_ascii() {
        return contains_ignoring_case(name, part);
    }
    without_accents(name).contains(&without_accents(part))
}

pub(super) fn contains_ignoring_case(text: &str, part: &str) -> bool {
    if text.is_ascii() && part.is_ascii() && !part.is_empty() {
        let mut windows = text.as_bytes().windows(part.len());
        return windows.any(|window| window.eq_ignore_ascii_case(part.as_bytes()));
    }
    text.to_lowercase().contains(&part.to_lowercase())
}

fn without_accents(text: &str) -> String {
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
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'þ' => plain.push_str("th"),
            _ => plain.push(part),
        });
    }
    plain
}
