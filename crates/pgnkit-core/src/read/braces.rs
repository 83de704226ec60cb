//! Judges a comment that holds a `{`. It may be text, or show that a `}` was lost.

use super::{
    fault::Fault,
    numbering::Numbering,
    words::{Word, Words},
};
use crate::{
    Mistake, Position,
    notation::{self, Mention},
};

/// Evidence further on than this many words would be about something else.
const REACH: usize = 400;

/// `words` has just given the comment, whose text has a `{` at `brace`. With the fault comes whether
/// the next move has the number that is due, which shows that nothing was swallowed.
pub(super) fn judge<'a>(
    text: &'a str,
    brace: usize,
    words: &Words<'a, '_>,
    numbering: &Numbering,
    position: &Position,
) -> (Fault<'a>, bool) {
    let inner = &text[brace..=brace];
    let next = next_number(words);
    let due = numbering.due(position, 0);
    let is_cleared = next.is_some_and(|(number, plies)| plies == 0 && i64::from(number) == due);
    let jumps = next.is_some_and(|(number, plies)| !numbering.allows(number, position, plies));
    let fault = if has_spare_brace(words.clone()) {
        let help = "the first } ends both; use ( ) for the inner remark";
        Mistake::new("a comment cannot hold another comment", help).error_at(inner)
    } else if !is_cleared && (jumps || holds_due_move(text, numbering, position)) {
        runs_on(words.written())
    } else {
        let help = "if it starts a new comment, put a } where this one ends";
        Mistake::new("this comment holds a {, which was read as text", help).warning_at(inner)
    };
    (fault, is_cleared)
}

pub(super) fn runs_on(comment: &str) -> Fault<'_> {
    let help = "put a } where the comment ends";
    Mistake::new("this comment runs on into the next one", help).error_at(&comment[..1])
}

/// Whether a `}` is left over before the next comment.
fn has_spare_brace(words: Words<'_, '_>) -> bool {
    let mut ahead = words.take(REACH);
    let brace = ahead.find(|word| matches!(word, Word::StrayBrace | Word::Comment(_)));
    matches!(brace, Some(Word::StrayBrace))
}

/// The next number in the same line, and how many moves come before it.
fn next_number(words: &Words<'_, '_>) -> Option<(u32, u32)> {
    let mut plies = 0;
    for word in words.rest_of_line(REACH) {
        match word {
            Word::Number(number) => return Some((number, plies)),
            word => plies += u32::from(word.is_move()),
        }
    }
    None
}

/// Whether moves lead up to a `{`, and have the number of the move that is due or of White's next.
fn holds_due_move(text: &str, numbering: &Numbering, position: &Position) -> bool {
    let due = [0, 1].map(|plies| numbering.due(position, plies));
    let is_only_gap = |text: &str| !text.contains(char::is_alphanumeric);
    text.rsplit('{').skip(1).any(|before_brace| {
        let (mut has_due, mut end) = (false, 0);
        for (span, mention) in notation::find(before_brace) {
            has_due &= is_only_gap(&before_brace[end..span.start]);
            has_due |= matches!(mention, Mention::Number(number) if due.contains(&number.into()));
            end = span.end;
        }
        has_due && is_only_gap(&before_brace[end..])
    })
}
