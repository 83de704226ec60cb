//! The operations of a line of EPD.

use std::{borrow::Cow, fmt};

use crate::{
    Game,
    grammar::{Rule, Token, Tokens, parse, unescaped},
};

/// More operations than any real line has. The rest of a line is read as a comment.
pub(crate) const MAX_OPERATIONS: usize = 64;

/// One operation of a line of EPD. It prints as EPD does: `bm Ra8#;`.
#[derive(Clone, Debug)]
pub struct Operation<'a> {
    opcode: &'a str,
    operands: Tokens<'a>,
}

impl<'a> Operation<'a> {
    pub(crate) fn of(token: Token<'a>) -> Operation<'a> {
        let mut operands = token.into_inner();
        let opcode = match operands.next().map_or("", |opcode| opcode.as_str()) {
            // Collections of mates give the length in place of the move.
            "bm" if operands.as_str().starts_with('#') => "dm",
            opcode => opcode,
        };
        Operation { opcode, operands }
    }

    /// Its name, such as `bm` or `c0`.
    pub fn opcode(&self) -> &'a str {
        self.opcode
    }

    /// Each operand, without quotes.
    pub(crate) fn operands(&self) -> impl Iterator<Item = &'a str> {
        self.operands.clone().map(|operand| self.text_of(&operand))
    }

    /// All the operands as one text.
    pub(crate) fn value(&self) -> Cow<'a, str> {
        match self.operands().next() {
            Some(only) if self.operands.len() == 1 => unescaped(only),
            _ => Vec::from_iter(self.operands()).join(" ").into(),
        }
    }

    fn text_of(&self, operand: &Token<'a>) -> &'a str {
        match self.opcode {
            "dm" => operand.as_str().trim_start_matches('#'),
            _ => operand.as_str(),
        }
    }
}

impl fmt::Display for Operation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.opcode)?;
        for operand in self.operands.clone() {
            match (operand.as_rule(), self.text_of(&operand)) {
                (Rule::epd_string, text) => write!(f, " \"{text}\"")?,
                (_, word) => write!(f, " {}", word.replace(' ', ""))?,
            }
        }
        f.write_str(";")
    }
}

impl Game<'_> {
    /// The line of FEN or EPD that is the whole game. Its moves only speak of that position.
    pub fn position_line(&self) -> Option<&str> {
        self.position_line.as_deref()
    }

    /// The operations of [that line](Self::position_line), in their order.
    pub fn operations(&self) -> impl Iterator<Item = Operation<'_>> {
        let tokens = self.position_line().map(|line| parse(Rule::epd, line));
        let tokens = tokens.into_iter().flatten().take(MAX_OPERATIONS);
        (tokens.filter(|token| token.as_rule() == Rule::operation)).map(Operation::of)
    }
}
