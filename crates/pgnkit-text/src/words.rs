//! Where a line of chess prose may end, and where it may not, in any script.

use std::{borrow::Cow, iter, mem};

use unicode_segmentation::UnicodeSegmentation;

use crate::roomless::{is_invisible, legible, takes_room};

/// A longer stretch with no place to end a line is given one, so that no word is costly to shape.
const MOST_LETTERS: usize = 64;

/// In bytes. A shorter sentence stays with the next.
const SHORTEST_SENTENCE: usize = 16;

/// Text that stays on one line, unless it is wider than the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    /// The characters, with no space around them.
    pub text: Cow<'a, str>,
    /// What stands between this word and the next.
    pub joint: Joint,
}

/// What stands between two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// A space, at which a line may end. The last word has this too.
    Space,
    /// A space at which a line should not end, as between a move and its number.
    Tie,
    /// No space, but a line may end: after a hyphen, or between two Chinese characters.
    Seam,
}

/// Splits running text wherever a line may end, in time proportional to its length. No word is
/// empty or has more than 64 letters, and each is [`legible`].
///
/// ```
/// use pgnkit_text::{Joint, words};
///
/// let joints: Vec<Joint> = words("12. O-O 白方").map(|word| word.joint).collect();
/// assert_eq!(joints, [Joint::Tie, Joint::Space, Joint::Seam, Joint::Space]);
/// ```
pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut spaced = text
        .split(is_gap)
        .filter(|word| !word.chars().all(is_invisible))
        .peekable();
    let joined = iter::from_fn(move || {
        let word = spaced.next()?;
        // A short number with a dot is an ordinal in many languages: 31. März.
        let is_ordinal = word.len() <= 3 && word.starts_with(|c: char| c.is_ascii_digit());
        let is_tied = is_move_number(word)
            && spaced
                .peek()
                .is_some_and(|it| is_ordinal || is_like_a_move(it));
        Some((word, if is_tied { Joint::Tie } else { Joint::Space }))
    });
    joined.flat_map(|(word, last_joint)| {
        let mut parts = split_at_seams(word).flat_map(chopped).peekable();
        iter::from_fn(move || {
            let text = legible(parts.next()?);
            let joint = parts.peek().map_or(last_joint, |_| Joint::Seam);
            Some(Word { text, joint })
        })
    })
}

/// Splits a paragraph after its sentences, but not after a move number, nor after a few letters
/// that may be an abbreviation. The parts keep their spaces, and together are the whole text.
pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    text.split_sentence_bound_indices()
        .filter_map(move |(at, part)| {
            let end = at + part.len();
            let last_word = part.split_whitespace().next_back().unwrap_or_default();
            let is_initial =
                last_word.chars().count() <= 3 && last_word.starts_with(char::is_uppercase);
            let goes_on =
                end - start < SHORTEST_SENTENCE || is_initial || is_move_number(last_word);
            (end == text.len() || !goes_on).then(|| &text[mem::replace(&mut start, end)..end])
        })
}

/// Whether a character parts two words, and so may end a line.
pub fn is_gap(character: char) -> bool {
    character.is_control() || character.is_whitespace() && !is_no_break_space(character)
}

fn is_no_break_space(character: char) -> bool {
    matches!(character, '\u{A0}' | '\u{2007}' | '\u{202F}')
}

/// Splits where Unicode lets a line end, less the places that would part `O-O` or `e2-e4`.
fn split_at_seams(word: &str) -> impl Iterator<Item = &str> {
    let places = unicode_linebreak::linebreaks(word).map(|(at, _)| at);
    let mut start = 0;
    places
        .filter(move |&at| at == word.len() || is_seam(word.split_at(at)))
        .map(move |end| &word[mem::replace(&mut start, end)..end])
}

fn is_seam((before, after): (&str, &str)) -> bool {
    // Korean has spaces, and its readers prefer lines to end at them.
    let needs_no_spaces = |c: char| c >= '\u{2E80}' && !('\u{AC00}'..='\u{D7FF}').contains(&c);
    let is_syllable = |chars: &mut dyn Iterator<Item = char>| {
        chars.take(3).filter(|c| c.is_alphabetic()).count() == 3
    };
    let Some(last) = before.chars().next_back() else {
        return false;
    };
    let follows_a_sign = !last.is_alphabetic() && last != '\u{AD}';
    after.starts_with(takes_room)
        && (needs_no_spaces(last)
            || after.starts_with(needs_no_spaces)
            || matches!(last, '\u{200B}' | '\u{F0B}')
            || follows_a_sign
                && is_syllable(&mut before.chars().rev().skip(1))
                && is_syllable(&mut after.chars()))
}

fn chopped(mut word: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let end = if word.len() <= MOST_LETTERS {
            word.len()
        } else {
            let mut letters = word.char_indices().filter(|&(_, c)| takes_room(c));
            letters.nth(MOST_LETTERS).map_or(word.len(), |(at, _)| at)
        };
        let part;
        (part, word) = word.split_at(end);
        Some(part).filter(|part| !part.is_empty())
    })
}

fn is_move_number(word: &str) -> bool {
    let is_dot = |c| matches!(c, '.' | '…');
    word.ends_with(is_dot)
        && word
            .trim_start_matches(['(', '['])
            .chars()
            .all(|c| c.is_ascii_digit() || is_dot(c))
}

fn is_like_a_move(word: &str) -> bool {
    word.starts_with(['.', '…'])
        || word.starts_with("O-O")
        || word.contains(|c: char| c.is_ascii_digit())
}
