//! Lists a game's positions for the viewer, which so needs no rule of chess.

use pgnkit_book::{Stop, Text};
use pgnkit_core::{MarkColor, Score};
use serde::Serialize;

/// `Replay` in the viewer's `stops.ts`.
#[derive(Serialize)]
struct Replay {
    #[serde(skip_serializing_if = "is_false")]
    flipped: bool,
    stops: Vec<Position>,
}

#[derive(Serialize)]
struct Position {
    fen: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    uci: Option<String>,
    /// Left out where it is the stop before this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<usize>,
    #[serde(skip_serializing_if = "is_false")]
    alternative: bool,
    #[serde(skip_serializing_if = "is_false")]
    check: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    eval: Option<Eval>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    arrows: Vec<Mark>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Eval {
    Cp(i32),
    Mate(i32),
}

/// An arrow, or a marked square if it ends where it starts.
#[derive(Serialize)]
struct Mark {
    from: String,
    to: String,
    color: &'static str,
}

pub(crate) fn json(text: &Text<'_>) -> String {
    let stops = text.stops.iter().enumerate();
    let replay = Replay {
        flipped: text.bottom.is_black(),
        stops: stops.map(|(index, stop)| position(index, stop)).collect(),
    };
    serde_json::to_string(&replay).expect("positions can be written as JSON")
}

fn position(index: usize, stop: &Stop<'_>) -> Position {
    let commands = &stop.commands;
    let arrows = (commands.arrows.iter()).map(|it| (it.from, it.to, it.color));
    let rings = (commands.highlights.iter()).map(|it| (it.square, it.square, it.color));
    let marks = arrows.chain(rings).map(|(from, to, color)| Mark {
        from: from.to_string(),
        to: to.to_string(),
        color: match color {
            MarkColor::Green => "green",
            MarkColor::Red => "red",
            MarkColor::Yellow => "yellow",
            MarkColor::Blue => "blue",
        },
    });
    Position {
        fen: stop.position.fen(),
        uci: stop.step.map(|step| stop.position.uci(step).to_string()),
        from: Some(stop.from).filter(|from| from + 1 < index),
        alternative: stop.is_alternative,
        check: stop.position.checked_king().is_some(),
        clock: commands.clock.map(|left| left.as_secs()),
        eval: commands.eval.map(|eval| match eval.score {
            Score::Centipawns(centipawns) => Eval::Cp(centipawns),
            Score::Mate(moves) => Eval::Mate(moves),
        }),
        arrows: marks.collect(),
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}
