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

/// The texts of the tokens inside one, where those hold none themselves and leave no gaps.
#[inline]
pub(crate) fn texts_inside(whole: Token<'_>) -> impl Iterator<Item = &str> {
    let (text, mut start) = (whole.get_input(), whole.as_span().start());
    let mut tokens = whole.tokens();
    tokens.next();
    let ends = (0..tokens.len() / 2).map(move |_| match tokens.nth(1) {
        Some(pest::Token::End { pos, .. }) => pos.pos(),
        _ => unreachable!("such tokens start and end in turn"),
    });
    ends.map(move |end| &text[std::mem::replace(&mut start, end)..end])
}

/// The text with `-` for each dash, and a plain space for each other gap.
pub(crate) fn as_typed(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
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

    #[test]
    fn no_plain_step_passes_the_end_of_the_words() {
        let pieces = "\n|\n|\n| | |1|2|4|5|0|.|e|e4|e5|f3|N|P|O|K|x|-|*|(|$|{a}|{|;|%|[|[%|]|[A \"b\"]|```|\u{feff}";
        let pieces = Vec::from_iter(pieces.split('|'));
        let (mut rng, mut steps) = (fastrand::Rng::with_seed(3), 0);
        for _ in 0..40_000 {
            let mut text = String::from(["\n", ""][rng.usize(..4) / 3]);
            text.extend((0..8).map(|_| pieces[rng.usize(..pieces.len())]));
            let starts = |rule| generated::Grammar::parse(rule, &text).is_ok();
            if starts(Rule::plain_step) {
                assert!(!starts(Rule::end_of_words), "{text:?}");
                steps += usize::from(text.starts_with('\n'));
            }
        }
        assert!(steps > 10_000, "{steps}");
    }
}
