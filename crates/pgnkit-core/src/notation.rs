//! Finds the moves, signs and results that prose mentions.

use std::ops::Range;

use shakmaty::Role;

use crate::{
    GameResult, Letters, Nag,
    grammar::{Rule, Token, parse},
    move_number::MoveNumber,
    result::Marker,
};

/// Something in prose that is chess notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mention {
    /// A move number with its dots. A move follows it.
    Number(u32),
    /// A move with its check mark, legal or not. A square on its own looks like one too.
    Move {
        /// Where its English piece letters or figurines are in the text, and what each stands for.
        pieces: Vec<(Range<usize>, Role)>,
    },
    /// `$6`, or a sign such as `+-`.
    Nag(Nag),
    /// A result with both its scores.
    Result(GameResult),
}

/// The notation in a text, with the bytes that each piece of it takes.
///
/// ```
/// use pgnkit_core::{Nag, notation::{self, Mention}};
///
/// let text = "Why not? Because 12...Nxe4! wins, -+.";
/// let found = Vec::from_iter(notation::find(text).map(|(span, _)| &text[span]));
/// assert_eq!(found, ["12...", "Nxe4", "!", "-+"]);
/// assert_eq!(notation::find(text).last().unwrap().1, Mention::Nag(Nag(19)));
/// ```
pub fn find(text: &str) -> impl Iterator<Item = (Range<usize>, Mention)> {
    let mut found: Vec<(Range<usize>, Mention)> = Vec::new();
    for token in parse(Rule::mentions, text) {
        let span = token.as_span().start()..token.as_span().end();
        let mention = match token.as_rule() {
            Rule::move_number => Some(Mention::Number(MoveNumber::of(token).number)),
            Rule::r#move => played(token),
            Rule::nag => token
                .into_inner()
                .as_str()
                .parse()
                .ok()
                .map(|number| Mention::Nag(Nag(number))),
            Rule::symbols => {
                add_signs(text, span, &mut found);
                continue;
            }
            rule => Marker::of(rule).map(|marker| Mention::Result(marker.result())),
        };
        // The grammar takes a colon for a mark of capture, which in prose it seldom is.
        let end = span.start + text[span.clone()].trim_end_matches(':').len();
        found.extend(mention.map(|mention| (span.start..end, mention)));
    }
    found.into_iter()
}

/// The notation in a text, less any in a web address.
pub fn find_in_prose(text: &str) -> impl Iterator<Item = (Range<usize>, Mention)> {
    let word_end = |at: usize| {
        text[at..]
            .find(' ')
            .map_or(text.len(), |length| at + length)
    };
    let mut address = 0..0;
    find(text).filter(move |(range, _)| {
        while address.end <= range.start {
            let start = text[address.end..].find("://").map(|at| address.end + at);
            address = start.map_or(usize::MAX..usize::MAX, |start| start..word_end(start));
        }
        range.start < address.start
    })
}

fn played(token: Token<'_>) -> Option<Mention> {
    let letters = token
        .into_inner()
        .filter(|part| matches!(part.as_rule(), Rule::piece | Rule::promoted));
    let piece = |letter: Token<'_>| {
        let span = letter.as_span();
        Some((
            span.start()..span.end(),
            Letters::ENGLISH.role(letter.as_str())?,
        ))
    };
    let pieces = letters.filter_map(piece).collect();
    Some(Mention::Move { pieces })
}

/// `!`, `?` and `=` are only punctuation, unless they follow a move.
fn add_signs(
    text: &str,
    Range { mut start, end }: Range<usize>,
    found: &mut Vec<(Range<usize>, Mention)>,
) {
    while let Some((nag, len)) = Nag::leading(&text[start..end]) {
        let gap = found.last().map(|(last, _)| &text[last.end..start]);
        let is_notation = match &text[start..start + len] {
            _ if nag.verdict().is_some() => gap == Some(""),
            "=" | "→" | "↑" => matches!(gap, Some("" | " ")),
            _ => true,
        };
        if !is_notation {
            return;
        }
        found.push((start..start + len, Mention::Nag(nag)));
        start += len;
    }
}
