//! Makes a game of a line that is a FEN or an EPD.

use std::borrow::Cow;

use super::{explain, unread::UnreadGame};
use crate::{
    epd::{MAX_OPERATIONS, Operation},
    fen::WrittenFen,
    grammar::{Rule, Token, offset_in, parse},
    start::variant_shown_by,
    tags::{Tag, usual_spelling},
};

/// The operations that give moves, in the order in which they are preferred.
const MOVES: [&str; 4] = ["pv", "moves", "bm", "sm"];

/// The game of the grammar's `position`.
pub(super) fn game(position: Token<'_>) -> UnreadGame<'_> {
    let mut game = UnreadGame {
        text: position.as_str(),
        ..UnreadGame::default()
    };
    for token in position.into_inner() {
        match token.as_rule() {
            Rule::position_line => read_line(token.as_str().trim_end(), &mut game),
            _ => (game.passages, game.position_line) = (vec![token.as_str()], None),
        }
    }
    game
}

fn read_line<'a>(line: &'a str, game: &mut UnreadGame<'a>) {
    let (mut fields, mut counters, mut operations, mut end) = (None, None, Vec::new(), line.len());
    for token in parse(Rule::epd, line).take(MAX_OPERATIONS) {
        let text = token.as_str();
        end = offset_in(line, text) + text.len();
        match token.as_rule() {
            Rule::fields => fields = Some(text),
            Rule::counters => counters = Some(text),
            Rule::label => game.comments.push(text.trim().into()),
            Rule::exercise_moves => game.passages.push(text),
            Rule::operation => operations.push(Operation::of(token)),
            _ => {}
        }
    }
    let find = |opcode: &str| operations.iter().find(|found| found.opcode() == opcode);
    let counter = |opcode, usual| find(opcode).map_or(Cow::Borrowed(usual), Operation::value);
    let fen = match (fields, counters) {
        (None, _) => line.into(),
        (Some(fields), Some(counters)) => [fields, counters].join(" "),
        (Some(fields), None) => [fields, &counter("hmvc", "0"), &counter("fmvn", "1")].join(" "),
    };
    set_position(fen, fields.unwrap_or(line), game);
    game.position_line = Some(line);

    let moves = MOVES.into_iter().find_map(find);
    let moves_opcode = moves.map(Operation::opcode);
    for (index, played) in moves.into_iter().flat_map(Operation::operands).enumerate() {
        match index > 0 && moves_opcode == Some("bm") {
            true => game.passages.extend(["(", played, ")"]),
            false => game.passages.push(played),
        }
    }
    for operation in &operations {
        match operation.opcode() {
            "id" => game.tags.set("Event", operation.value()),
            "c0" => game.comments.push(operation.value()),
            "hmvc" | "fmvn" => {}
            opcode if Some(opcode) == moves_opcode => {}
            opcode => {
                let name = usual_spelling(opcode).unwrap_or(opcode);
                if game.tags.get(name).is_none() {
                    add_tag(name, operation.value(), opcode, game);
                }
            }
        }
    }
    match &line[end..] {
        "" => {}
        rest if rest.contains("\0\0") => game.faults.push(explain::zero_bytes().error_at(rest)),
        rest => (game.comments).push(rest.trim_matches([' ', '\t', '\0', ';', ',', '|']).into()),
    }
}

fn set_position<'a>(fen: String, written: &'a str, game: &mut UnreadGame<'a>) {
    // A FEN is read here, as well as with its game, only if it may have pockets or checks.
    let has_extras = fen.contains(['[', '+']) || fen.matches('/').count() > 7;
    let read = has_extras.then(|| WrittenFen::read(&fen).ok()).flatten();
    if let Some(variant) = read.and_then(|fen| variant_shown_by(&fen.setup)) {
        add_tag("Variant", variant.name().into(), written, game);
    }
    add_tag("SetUp", "1".into(), written, game);
    add_tag("FEN", fen.into(), written, game);
}

fn add_tag<'a>(name: &'a str, value: Cow<'a, str>, written: &'a str, game: &mut UnreadGame<'a>) {
    game.tags.0.push(Tag {
        name: name.into(),
        value,
        written,
    });
}
