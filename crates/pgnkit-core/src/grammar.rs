//! Runs the pest grammar.

use std::borrow::Cow;

use pest::Parser;

#[allow(unreachable_pub, reason = "pest makes `Rule` public")]
mod generated {
    #[derive(pest_derive::Parser)]
    #[grammar = "pgn.pest"]
    pub(super) struct Grammar;
}

pub(crate) use generated::Rule;

impl pest::Rules for Rule {
    const TRAILER: Option<Rule> = Some(Rule::file);
}

/// A rule that matched, with its text and the rules inside it.
pub(crate) type Token<'a> = pest::iterators::Pair<'a, Rule>;
pub(crate) type Tokens<'a> = pest::iterators::Pairs<'a, Rule>;

/// The tokens directly inside an entry point, which matches from the start of the text.
pub(crate) fn parse(entry: Rule, text: &str) -> Tokens<'_> {
    let whole = generated::Grammar::parse(entry, text).ok();
    let whole = whole.and_then(|mut tokens| tokens.next());
    whole.expect("an entry point matches any text").into_inner()
}

/// The text with `-` for each dash, and a plain space for each other gap.
pub(crate) fn as_typed(text: &str) -> Cow<'_, str> {
    if (text.bytes()).fold(true, |all, byte| all & matches!(byte, b' '..=b'~')) {
        return Cow::Borrowed(text);
    }
    let (mut typed, mut copied) = (String::new(), 0);
    for token in parse(Rule::typography, text) {
        let is_dash = token.as_rule() == Rule::typeset_dash;
        typed += &text[copied..token.as_span().start()];
        typed.push(if is_dash { '-' } else { ' ' });
        copied = token.as_span().end();
    }
    Cow::Owned(typed + &text[copied..])
}

/// The text with `\"` and `\\` undone.
pub(crate) fn unescaped(written: &str) -> Cow<'_, str> {
    if !written.contains('\\') {
        return written.into();
    }
    let mut value = String::with_capacity(written.len());
    let mut chars = written.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && matches!(next, '"' | '\\'));
        value.push(escaped.unwrap_or(c));
    }
    value.into()
}

/// Where `part`, which was cut from `text`, starts in it.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Whether `part` was cut from `text`.
pub(crate) fn lies_in(text: &str, part: &str) -> bool {
    let (whole, part) = (
        text.as_bytes().as_ptr_range(),
        part.as_bytes().as_ptr_range(),
    );
    whole.start <= part.start && part.end <= whole.end
}

#[cfg(test)]
mod tests {
    use super::*;

    fn len(rule: Rule, text: &str) -> Option<usize> {
        Some(generated::Grammar::parse(rule, text).ok()?.as_str().len())
    }

    /// Random texts of so many pieces, between this start and end.
    fn texts(start: &str, count: usize, end: &str) -> impl Iterator<Item = String> {
        let pieces = "\n|\n|\n| | |1|2|4|5|0|.|2.|12|e|e4|e4 {|e5|f3|N|P|O|K|r|x|+|-|*|(|$|{a}|{|}|;|%|[|[%|]|[A \"b\"]|\
                      ```|\u{feff}|/8/8/8/8/8|1. e4|1-0";
        let (pieces, mut rng) = (
            Vec::from_iter(pieces.split('|')),
            fastrand::Rng::with_seed(3),
        );
        (0..40_000).map(move |_| {
            let middle = String::from_iter((0..count).map(|_| pieces[rng.usize(..pieces.len())]));
            [start, &middle, end].concat()
        })
    }

    #[test]
    fn the_words_never_end_at_a_next_line() {
        let matches = |rule, text: &str| generated::Grammar::parse(rule, text).is_ok();
        let lines = texts("\n", 8, "").filter(|text| matches(Rule::next_line, text));
        let lines = lines.inspect(|text| assert!(!matches(Rule::end_of_words, text), "{text:?}"));
        assert!(lines.count() > 5_000);
    }

    #[test]
    fn a_usual_restart_ends_where_any_would() {
        for start in ["\n1. e4 ", "\n\n1.Nf3 ", "\n\n\n1. a3 "] {
            for text in texts(start, 4, "").take(3_000) {
                let usual = len(Rule::restart, &text);
                assert_eq!(usual, start.find('1'), "{text:?}");
                assert_eq!(usual, len(Rule::any_restart, &text), "{text:?}");
            }
        }
        let squares = shakmaty::Square::ALL;
        let moves = ["", "N", "B"].map(|piece| squares.map(|square| format!("{piece}{square}")));
        for start in ["\n1.", "\n1. ", "\n\n1.", "\n\n\n1. "] {
            for first in moves.as_flattened() {
                for text in texts(&format!("{start}{first}"), 2, "").take(40) {
                    let plain = len(Rule::any_restart, &text);
                    assert_eq!(len(Rule::restart, &text), plain, "{text:?}");
                }
            }
        }
    }

    #[test]
    fn a_usual_start_ends_where_its_words_would() {
        let mut compared = 0;
        for start in ["1. e4 ", "1. Nf3 ", "1. a3 "] {
            for text in texts(&format!("{start}{{"), 6, "\n\n[Site \"?\"]").take(5_000) {
                let Some(rest) = len(Rule::last_lines, &text[start.len()..]) else {
                    continue;
                };
                assert_eq!(len(Rule::words, &text), Some(start.len()), "{text:?}");
                assert_eq!(len(Rule::passage, &text), Some(start.len() + rest));
                compared += 1;
            }
        }
        assert!(compared > 5_000, "{compared}");
    }

    #[test]
    fn last_lines_end_where_their_comments_and_words_would() {
        let mut compared = 0;
        for text in texts("{", 10, "\n\n[Site \"?\"]\n\n1. e4 {a}") {
            let Some(quick) = len(Rule::last_lines, &text) else {
                continue;
            };
            let closed = len(Rule::annotated_words, &text).unwrap_or(0);
            let careful = closed + len(Rule::open_comment, &text[closed..]).unwrap_or(0);
            assert_eq!(text[..quick].trim_end(), text[..careful].trim_end());
            compared += 1;
        }
        assert!(compared > 10_000, "{compared}");
    }
}
