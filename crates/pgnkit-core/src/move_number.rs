//! A move number as it was written, among moves or in prose.

use shakmaty::Color;

use crate::grammar::{Rule, Token};

/// A move number, with the side that its dots name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveNumber {
    pub(crate) number: u32,
    pub(crate) side: Option<Color>,
}

impl MoveNumber {
    pub(crate) fn of(token: Token<'_>) -> MoveNumber {
        let mut parts = token.into_inner();
        let number = parts.next().and_then(|digits| digits.as_str().parse().ok());
        let side = parts
            .next()
            .and_then(|dots| match (dots.as_rule(), dots.as_str()) {
                (Rule::ellipsis, _) => Some(Color::Black),
                (_, dots) => (dots.trim_start().len() == 1).then_some(Color::White),
            });
        MoveNumber {
            number: number.unwrap_or(u32::MAX),
            side,
        }
    }
}
