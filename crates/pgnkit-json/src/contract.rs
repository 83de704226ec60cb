//! The types that are serialised. The schema and the TypeScript types are generated from these,
//! doc comments included: after a change, run `cargo xtask codegen`.

use std::{borrow::Cow, time::Duration};

use pgnkit_core::{Replay, shakmaty};
use serde::Serialize;

use crate::{notation::Notation, options::Fields};

/// One game. Fields with nothing in them are left out, except `tags`, `startFen`, `result` and `moves`.
#[derive(Serialize)]
#[cfg_attr(
    test,
    derive(schemars::JsonSchema, ts_rs::TS),
    schemars(deny_unknown_fields),
    ts(optional_fields)
)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Game<'a> {
    /// The game's number in the input, from 1. Only with `--fields all`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "number", optional))]
    pub(crate) number: Option<u64>,
    /// The tags in the file, in its order.
    #[cfg_attr(
        test,
        schemars(with = "std::collections::BTreeMap<String, String>"),
        ts(type = "{ [name: string]: string | undefined }")
    )]
    pub(crate) tags: Tags<'a>,
    /// Left out for standard chess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) variant: Option<Variant>,
    /// The position at ply 0.
    pub(crate) start_fen: &'a str,
    pub(crate) result: GameResult,
    /// The comments before the first move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub(crate) comments: Vec<Cow<'a, str>>,
    /// Arrows on the start position.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub(crate) arrows: Vec<Arrow>,
    /// Marked squares on the start position.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub(crate) highlights: Vec<Highlight>,
    /// The main line, unless `--no-moves` leaves it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(
        test,
        schemars(with = "Vec<Move<'a>>"),
        ts(type = "Array<Move>", optional = false)
    )]
    pub(crate) moves: Option<Moves<'a>>,
}

/// One half-move. It has `ply`, `san`, `uci` and `fen`, unless `--fields` leaves them out.
#[derive(Default, Serialize)]
#[cfg_attr(
    test,
    derive(schemars::JsonSchema, ts_rs::TS),
    schemars(deny_unknown_fields),
    ts(optional_fields)
)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Move<'a> {
    /// Half-moves since the game's start position, this one included.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "number", optional = false))]
    pub(crate) ply: Option<u32>,
    /// Canonical SAN, whatever was typed. A null move is `--`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(
        test,
        schemars(with = "Option<String>"),
        ts(type = "string", optional = false)
    )]
    pub(crate) san: Option<Notation<'a>>,
    /// Castling is `e1g1`, but in Chess960 the king takes its rook. A null move is `0000`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(
        test,
        schemars(with = "Option<String>"),
        ts(type = "string", optional = false)
    )]
    pub(crate) uci: Option<Notation<'a>>,
    /// The position after the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(
        test,
        schemars(with = "Option<String>"),
        ts(type = "string", optional = false)
    )]
    pub(crate) fen: Option<Notation<'a>>,
    /// The side that moves. Only with `--fields`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) color: Option<Side>,
    /// The square left; a drop has none. Only with `--fields`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) from: Option<Square>,
    /// The square reached; in castling, the king's. Only with `--fields`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) to: Option<Square>,
    /// The piece that moves. Only with `--fields`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) piece: Option<Piece>,
    /// The piece taken. Only with `--fields`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) captured: Option<Piece>,
    /// What the pawn becomes. Only with `--fields`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) promotion: Option<Piece>,
    /// Numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub(crate) nags: Vec<u8>,
    /// The comments that open a variation, on its first move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub(crate) comments_before: Vec<&'a str>,
    /// The comments after the move, without the commands that became fields.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub(crate) comments: Vec<Cow<'a, str>>,
    /// Seconds left on the mover's clock, from `[%clk]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<f64>"), ts(as = "Option<f64>"))]
    pub(crate) clock: Option<Seconds>,
    /// Seconds spent on the move, from `[%emt]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<f64>"), ts(as = "Option<f64>"))]
    pub(crate) elapsed: Option<Seconds>,
    /// From `[%eval]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) eval: Option<Eval>,
    /// From `[%cal]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub(crate) arrows: Vec<Arrow>,
    /// From `[%csl]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub(crate) highlights: Vec<Highlight>,
    /// The alternatives to this move, each a line from the position before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(
        test,
        schemars(with = "Vec<Vec<Move<'a>>>"),
        ts(type = "Array<Array<Move>>", optional)
    )]
    pub(crate) variations: Vec<Moves<'a>>,
}

/// An engine's verdict, from White's side. It has either `cp` or `mate`.
#[derive(Serialize)]
#[cfg_attr(
    test,
    derive(schemars::JsonSchema, ts_rs::TS),
    schemars(deny_unknown_fields),
    ts(optional_fields)
)]
pub(crate) struct Eval {
    /// Hundredths of a pawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cp: Option<i32>,
    /// Moves to mate; negative when Black mates.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) mate: Option<i32>,
    /// The depth of the search, in plies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) depth: Option<u32>,
}

/// An arrow on the board.
#[derive(Serialize)]
#[cfg_attr(
    test,
    derive(schemars::JsonSchema, ts_rs::TS),
    schemars(deny_unknown_fields)
)]
pub(crate) struct Arrow {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) color: MarkColor,
}

/// A marked square.
#[derive(Serialize)]
#[cfg_attr(
    test,
    derive(schemars::JsonSchema, ts_rs::TS),
    schemars(deny_unknown_fields)
)]
pub(crate) struct Highlight {
    pub(crate) square: Square,
    pub(crate) color: MarkColor,
}

/// The colour of an arrow or marked square.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum MarkColor {
    Green,
    Red,
    Yellow,
    Blue,
}

/// How the game ended; `*` if it has not, or nobody knows.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) enum GameResult {
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "0-1")]
    BlackWins,
    #[serde(rename = "1/2-1/2")]
    Draw,
    #[serde(rename = "*")]
    Unknown,
}

/// A variant, by the key that Lichess gives it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Variant {
    Chess960,
    Antichess,
    Atomic,
    Crazyhouse,
    Horde,
    KingOfTheHill,
    RacingKings,
    ThreeCheck,
}

/// White or Black.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    W,
    B,
}

/// A kind of piece, by its English letter.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Piece {
    P,
    N,
    B,
    R,
    Q,
    K,
}

/// A square, from `a1` to `h8`.
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS), ts(type = "string"))]
pub(crate) struct Square(
    #[cfg_attr(
        test,
        schemars(with = "String", regex(pattern = "^[a-h][1-8]$")),
        ts(skip)
    )]
    pub(crate) shakmaty::Square,
);

pub(crate) struct Tags<'a>(pub(crate) &'a pgnkit_core::Tags<'a>);

/// A line, whose moves are made as they are written.
pub(crate) struct Moves<'a> {
    pub(crate) replay: Replay<'a>,
    pub(crate) fields: Fields,
}

/// A time, written without a fraction where it has none.
pub(crate) struct Seconds(pub(crate) Duration);
