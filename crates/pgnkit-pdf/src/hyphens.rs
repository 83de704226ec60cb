//! Finds where a word may be divided.

use hypher::Lang;

const SHORTEST_HYPHENATED: usize = 5;

/// Where a hyphen may go in a word, which may have punctuation around it.
pub(crate) fn syllable_ends(text: &str, language: Lang) -> Vec<usize> {
    let start = text.find(char::is_alphanumeric).unwrap_or(0);
    let (letters, rest) = text[start..]
        .split_at((text[start..].find(|c: char| !c.is_alphabetic())).unwrap_or(text.len() - start));
    // An elided article is part of the word after it: dell’apertura.
    if let Some(word) = rest
        .strip_prefix('’')
        .filter(|word| word.len() >= SHORTEST_HYPHENATED && !word.contains('’'))
    {
        let ends = syllable_ends(word, language).into_iter();
        return ends.map(|end| text.len() - word.len() + end).collect();
    }
    let is_address = rest.contains(['/', '@']) || rest.contains(|c: char| c.is_ascii_digit());
    let is_plain = letters.chars().skip(1).all(char::is_lowercase);
    if letters.chars().count() < SHORTEST_HYPHENATED || !is_plain || is_address {
        return Vec::new();
    }
    let ends = hypher::hyphenate(letters, language).scan(start, |end, syllable| {
        *end += syllable.len();
        Some(*end)
    });
    ends.filter(|&end| end < start + letters.len()).collect()
}
