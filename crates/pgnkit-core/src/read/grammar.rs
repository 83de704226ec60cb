//! Runs the pest grammar, and answers the small questions that the splitter has about text.

use std::{iter, ops::Range};

use pest::{Parser, Token};

use crate::GameResult;

#[allow(unreachable_pub, reason = "pest makes `Rule` public")]
mod generated {
    #[derive(pest_derive::Parser)]
    #[grammar = "read/pgn.pest"]
    pub(super) struct Grammar;
}

pub(super) use generated::Rule;

/// The tokens of an entry point, each as it ends. The last is the entry point's own.
#[inline]
pub(super) fn parse(entry: Rule, text: &str) -> impl Iterator<Item = (Rule, Range<usize>)> {
    let pairs = generated::Grammar::parse(entry, text);
    let mut tokens = pairs.expect("every entry point matches any text").tokens();
    iter::from_fn(move || {
        let mut start = 0;
        loop {
            match tokens.next()? {
                Token::Start { pos, .. } => start = pos.pos(),
                Token::End { rule, pos } => return Some((rule, start..pos.pos())),
            }
        }
    })
}

/// Whether the text starts with a whole tag.
pub(super) fn starts_with_tag(text: &str) -> bool {
    text.starts_with('[')
        && !text.starts_with("[%")
        && parse(Rule::lone_tag, text).any(|(rule, _)| rule == Rule::tag_name)
}

/// Whether the text starts as a tag does, whatever becomes of it. Where the file ends with the
/// text, as little as `[Eve` counts.
pub(super) fn starts_like_tag(text: &str, ends_file: bool) -> bool {
    let is_tag = |(rule, _)| rule == Rule::tag_opening || (rule == Rule::tag_stump && ends_file);
    // Nearly every game starts with `Event`, and is spared a parse.
    text.starts_with("[Event \"")
        || (text.starts_with('[') && parse(Rule::tag_ahead, text).any(is_tag))
}

/// What may stand after the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marker {
    Result(GameResult),
    /// `0-0`, which anywhere else is castling.
    DoubleForfeit,
}

/// The marker that the text starts with, and its length.
pub(super) fn leading_marker(text: &str) -> Option<(Marker, usize)> {
    let (rule, span) = parse(Rule::result, text).next()?;
    let marker = match rule {
        Rule::white_wins => Marker::Result(GameResult::WhiteWins),
        Rule::black_wins => Marker::Result(GameResult::BlackWins),
        Rule::draw => Marker::Result(GameResult::Draw),
        Rule::unfinished => Marker::Result(GameResult::Unknown),
        Rule::double_forfeit => Marker::DoubleForfeit,
        _ => return None,
    };
    Some((marker, span.end))
}

/// The marker that is the whole of the text, such as a `Result` tag's value.
pub(super) fn whole_marker(text: &str) -> Option<Marker> {
    let text = text.trim();
    leading_marker(text).and_then(|(marker, len)| (len == text.len()).then_some(marker))
}

/// A result in any spelling.
pub(crate) fn read_result(text: &str) -> Option<GameResult> {
    match whole_marker(text)? {
        Marker::Result(result) => Some(result),
        Marker::DoubleForfeit => None,
    }
}
