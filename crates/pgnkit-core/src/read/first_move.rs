//! Tells a game without tags from a line of prose.

use super::{
    grammar::{Rule, parse},
    spelling::{Kind, Spelling},
};
use crate::{Letters, Variant};

pub(super) struct FirstMove<'a> {
    /// Its move number as written, dots and all.
    pub(super) number: Option<&'a str>,
}

impl FirstMove<'_> {
    pub(super) fn is_numbered_one(&self) -> bool {
        let digits = |number: &str| number.trim_matches(|c: char| !c.is_ascii_digit()) == "1";
        self.number.is_some_and(digits)
    }
}

fn numbered_move(text: &str) -> Option<(Option<&str>, Spelling<'_>)> {
    let mut tokens = parse(Rule::first_move, text).peekable();
    let number = tokens.next_if(|(rule, _)| *rule == Rule::move_number);
    let spelling = Spelling::from_tokens(text, tokens)?;
    Some((number.map(|(_, span)| &text[span]), spelling))
}

/// Whether the text starts with something spelt like a move, legal or not.
pub(super) fn starts_with_move(text: &str) -> bool {
    numbered_move(text).is_some()
}

/// The legal first move of a game that the text starts with.
pub(super) fn first_move(text: &str, letters: Letters) -> Option<FirstMove<'_>> {
    // A first move has a number or a square. This spares most lines of prose a parse.
    if !text.bytes().take(16).any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let (number, spelling) = numbered_move(text)?;
    let start = Variant::Standard.initial_position();
    let is_legal = match spelling.kind {
        // Alone, two dashes are a rule or a signature.
        Kind::Null => number.is_some_and(|number| number.starts_with(char::is_numeric)),
        _ => [letters, Letters::ENGLISH]
            .into_iter()
            .any(|letters| spelling.resolve(&start, letters).is_ok()),
    };
    is_legal.then_some(FirstMove { number })
}
