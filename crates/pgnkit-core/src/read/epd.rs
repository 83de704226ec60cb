//! Makes a game of a line that is a FEN or an EPD.

use std::borrow::Cow;

use super::{tag_section::unescaped, unread::UnreadGame};
use crate::{
    fen::WrittenFen,
    grammar::{Rule, Token, parse},
    start::variant_shown_by,
    tags::{Tag, usual_spelling},
};

/// The operations that give moves, in the order in which they are preferred.
const MOVES: [&str; 4] = ["pv", "moves", "bm", "sm"];

/// More operations than any real line has. The rest of a line becomes a comment.
const MAX_OPERATIONS: usize = 64;

struct Operation<'a> {
    opcode: &'a str,
    operands: Vec<&'a str>,
}

impl<'a> Operation<'a> {
    fn of(token: Token<'a>) -> Operation<'a> {
        let mut parts = token.into_inner().map(|part| part.as_str());
        Operation {
            opcode: parts.next().unwrap_or(""),
            operands: parts.collect(),
        }
    }

    fn text(&self) -> Cow<'a, str> {
        match self.operands[..] {
            [only] => unescaped(only),
            _ => self.operands.join(" ").into(),
        }
    }
}

/// The game of the grammar's `position`.
pub(super) fn game(position: Token<'_>) -> UnreadGame<'_> {
    let mut game = UnreadGame {
        text: position.as_str(),
        is_position: true,
        ..UnreadGame::default()
    };
    for token in position.into_inner() {
        match token.as_rule() {
            Rule::position_line => read_line(token.as_str().trim_end(), &mut game),
            _ => game.passages = token.into_inner().map(|part| part.as_str()).collect(),
        }
    }
    game
}

fn read_line<'a>(line: &'a str, game: &mut UnreadGame<'a>) {
    let mut tokens = parse(Rule::epd, line);
    let Some(fen) = tokens.next() else {
        return set_position(line.into(), line, game);
    };
    let (written, mut end) = (fen.as_str(), fen.as_span().end());
    let tokens = tokens
        .take(MAX_OPERATIONS)
        .inspect(|token| end = token.as_span().end());
    let operations = Vec::from_iter(tokens.map(Operation::of));
    let find = |opcode: &str| {
        operations
            .iter()
            .find(|operation| operation.opcode == opcode)
    };

    let counter = |opcode, usual| find(opcode).map_or(Cow::Borrowed(usual), Operation::text);
    let full = match fen
        .into_inner()
        .find(|part| part.as_rule() == Rule::counter)
    {
        Some(_) => written.into(),
        None => format!(
            "{written} {} {}",
            counter("hmvc", "0"),
            counter("fmvn", "1")
        )
        .into(),
    };
    set_position(full, written, game);

    let moves = MOVES.into_iter().find_map(find);
    for (index, &played) in moves.iter().flat_map(|moves| &moves.operands).enumerate() {
        match index > 0 && moves.is_some_and(|moves| moves.opcode == "bm") {
            true => game.passages.extend(["(", played, ")"]),
            false => game.passages.push(played),
        }
    }
    for operation in &operations {
        match operation.opcode {
            "id" => game.tags.set("Event", operation.text()),
            "c0" => game.comments.push(operation.text()),
            "hmvc" | "fmvn" => {}
            opcode if moves.is_some_and(|moves| moves.opcode == opcode) => {}
            opcode => {
                let name = usual_spelling(opcode).unwrap_or(opcode);
                if game.tags.get(name).is_none() {
                    add_tag(name, operation.text(), opcode, game);
                }
            }
        }
    }
    let remainder = line[end..].trim_matches([' ', '\t', ';', ',', '|']);
    game.comments.push(remainder.into());
}

fn set_position<'a>(fen: Cow<'a, str>, written: &'a str, game: &mut UnreadGame<'a>) {
    let shown = WrittenFen::read(&fen)
        .ok()
        .and_then(|fen| variant_shown_by(&fen.setup));
    if let Some(variant) = shown {
        add_tag("Variant", variant.name().into(), written, game);
    }
    add_tag("SetUp", "1".into(), written, game);
    add_tag("FEN", fen, written, game);
}

fn add_tag<'a>(name: &'a str, value: Cow<'a, str>, written: &'a str, game: &mut UnreadGame<'a>) {
    game.tags.0.push(Tag {
        name: name.into(),
        value,
        written,
    });
}
