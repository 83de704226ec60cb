//! Reads one word of movetext that is not ordinary SAN.

use super::{
    grammar::{Rule, parse},
    scan::is_dash,
    spelling::Spelling,
};

pub(super) enum Word<'a> {
    Move(Spelling<'a>),
    Nag(u8),
    /// A `$` with a number above 255.
    NagTooHigh,
    VariationStart,
    VariationEnd,
    /// A result. Only those inside variations get this far.
    Marker,
    /// Space, a move number or `e.p.`: nothing that the game needs.
    Filler,
    Unknown,
}

const NOVELTY: u8 = 146;

/// Longer signs come before their prefixes.
const SIGNS: &[(&str, u8)] = &[
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("+/=", 14),
    ("=/+", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("+--", 20),
    ("=/∞", 44),
    ("+=", 14),
    ("=+", 15),
    ("+-", 18),
    ("-+", 19),
    ("=∞", 44),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("⩱", 15),
    ("±", 16),
    ("∓", 17),
    ("⨀", 22),
    ("⊙", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("⇄", 132),
    ("⊕", 138),
    ("∆", 140),
    ("∇", 141),
    ("⌓", 142),
];

/// The word that the text starts with, and its length. The text is not empty.
pub(super) fn read(text: &str) -> (Word<'_>, usize) {
    let mut tokens = parse(Rule::word, text).peekable();
    let (rule, len) = tokens
        .peek()
        .map_or((Rule::word, 0), |(rule, span)| (*rule, span.end));
    let ends_word = |c: char| c.is_whitespace() || c == '{';
    let unknown = || (Word::Unknown, text.find(ends_word).unwrap_or(text.len()));
    match rule {
        Rule::variation_start => (Word::VariationStart, len),
        Rule::variation_end => (Word::VariationEnd, len),
        Rule::nag => (
            text[1..len].parse().map_or(Word::NagTooHigh, Word::Nag),
            len,
        ),
        Rule::blank | Rule::move_number | Rule::en_passant => (Word::Filler, len),
        Rule::white_wins | Rule::black_wins | Rule::draw | Rule::unfinished => (Word::Marker, len),
        Rule::novelty => (Word::Nag(NOVELTY), len),
        Rule::suffix | Rule::sign => SIGNS
            .iter()
            .find_map(|&(sign, nag)| Some((Word::Nag(nag), spelt_len(text, sign)?)))
            .unwrap_or_else(unknown),
        _ => Spelling::from_tokens(text, tokens).map_or_else(unknown, |spelling| {
            (Word::Move(spelling), spelling.text.len())
        }),
    }
}

/// The length of `sign` at the start of the text, where any dash may stand for its minus.
fn spelt_len(text: &str, sign: &str) -> Option<usize> {
    let mut typed = text.chars();
    let is_next = |wanted| {
        typed
            .next()
            .is_some_and(|c| c == wanted || (wanted == '-' && is_dash(c)))
    };
    sign.chars()
        .all(is_next)
        .then(|| text.len() - typed.as_str().len())
}
