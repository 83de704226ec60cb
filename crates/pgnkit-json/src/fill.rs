//! Fills the contract's types from a game. Moves are made as they are written, never all at once.

use pgnkit_core::{
    self as core, FenWriter, Score, Step,
    shakmaty::{EnPassantMode, Role},
};
use serde::{Serialize, Serializer, ser::SerializeSeq};

use crate::{
    Field,
    contract::{
        Arrow, Eval, Game, GameResult, Highlight, MarkColor, Move, Moves, Piece, Seconds, Side,
        Square, Tags, Variant,
    },
    notation::{MoveText, Notation},
    options::Fields,
};

impl<'a> Game<'a> {
    pub(crate) fn new(
        game: &'a core::Game<'a>,
        fields: Fields,
        has_moves: bool,
        fens: &'a mut FenWriter,
    ) -> Game<'a> {
        let commands = game.commands();
        Game {
            number: fields.pick(Field::All, || Some(game.number())),
            tags: Tags(game.tags()),
            variant: variant(game.variant()),
            start_fen: ascii(fens.write(game.start(), EnPassantMode::Legal)),
            result: match game.result() {
                core::GameResult::WhiteWins => GameResult::WhiteWins,
                core::GameResult::BlackWins => GameResult::BlackWins,
                core::GameResult::Draw => GameResult::Draw,
                core::GameResult::Unknown => GameResult::Unknown,
            },
            comments: commands.text,
            arrows: commands.arrows.iter().map(arrow).collect(),
            highlights: commands.highlights.iter().map(highlight).collect(),
            moves: has_moves.then(|| Moves {
                replay: game.replay(),
                fields,
            }),
        }
    }
}

impl Serialize for Tags<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter())
    }
}

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = self.fields;
        let mut moves = serializer.serialize_seq(None)?;
        let (mut replay, mut fens) = (self.replay.clone(), FenWriter::default());
        let (mut text, is_compact) = (MoveText::default(), fields.is_compact);
        while let Some(turn) = replay.advance() {
            let notation = |ascii| Some(Notation { ascii, is_compact });
            text.set(turn.step.san(), turn.uci());
            let mut json = Move::played(turn.step, fields);
            json.san = fields.pick(Field::San, || notation(&text.san));
            json.uci = fields.pick(Field::Uci, || notation(&text.uci));
            if turn.step.is_annotated() {
                json.annotate(turn.step, fields);
                if fields.has(Field::Variations) {
                    json.variations
                        .extend(turn.variations().map(|replay| Moves { replay, fields }));
                }
            }
            if fields.has(Field::Fen) {
                json.fen = notation(fens.write(turn.after, EnPassantMode::Legal));
            }
            moves.serialize_element(&json)?;
        }
        moves.end()
    }
}

impl<'a> Move<'a> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn played(step: Step<'_>, fields: Fields) -> Move<'a> {
        let (played, mover) = (step.played(), step.side());
        Move {
            ply: fields.pick(Field::Ply, || Some(step.ply())),
            color: fields.pick(Field::Color, || Some(mover.fold_wb(Side::W, Side::B))),
            from: fields.pick(Field::From, || played?.from().map(Square)),
            to: fields.pick(Field::To, || step.destination().map(Square)),
            piece: fields.pick(Field::Piece, || Some(piece(played?.role()))),
            captured: fields.pick(Field::Captured, || played?.capture().map(piece)),
            promotion: fields.pick(Field::Promotion, || played?.promotion().map(piece)),
            ..Move::default()
        }
    }

    #[inline]
    fn annotate(&mut self, step: Step<'a>, fields: Fields) {
        let commands = step.commands();
        if fields.has(Field::Nags) {
            self.nags.extend(step.nags().map(|nag| nag.0));
        }
        if fields.has(Field::CommentsBefore) {
            self.comments_before.extend(step.comments_before());
        }
        if fields.has(Field::Arrows) {
            self.arrows.extend(commands.arrows.iter().map(arrow));
        }
        if fields.has(Field::Highlights) {
            self.highlights
                .extend(commands.highlights.iter().map(highlight));
        }
        self.clock = fields.pick(Field::Clock, || commands.clock.map(Seconds));
        self.elapsed = fields.pick(Field::Elapsed, || commands.elapsed.map(Seconds));
        self.eval = fields.pick(Field::Eval, || commands.eval.map(eval));
        self.comments = fields.pick(Field::Comments, || commands.text);
    }
}

impl Serialize for Seconds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.subsec_millis() {
            0 => serializer.serialize_u64(self.0.as_secs()),
            _ => serializer.serialize_f64(self.0.as_millis() as f64 / 1000.0),
        }
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = [self.0.file().char() as u8, self.0.rank().char() as u8];
        serializer.serialize_str(ascii(&name))
    }
}

#[inline]
fn ascii(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("FENs and squares are ASCII")
}

fn eval(eval: core::Eval) -> Eval {
    let (cp, mate) = match eval.score {
        Score::Centipawns(cp) => (Some(cp), None),
        Score::Mate(moves) => (None, Some(moves)),
    };
    let depth = eval.depth;
    Eval { cp, mate, depth }
}

fn arrow(arrow: &core::Arrow) -> Arrow {
    Arrow {
        from: Square(arrow.from),
        to: Square(arrow.to),
        color: mark_color(arrow.color),
    }
}

fn highlight(highlight: &core::Highlight) -> Highlight {
    Highlight {
        square: Square(highlight.square),
        color: mark_color(highlight.color),
    }
}

fn mark_color(color: core::MarkColor) -> MarkColor {
    match color {
        core::MarkColor::Green => MarkColor::Green,
        core::MarkColor::Red => MarkColor::Red,
        core::MarkColor::Yellow => MarkColor::Yellow,
        core::MarkColor::Blue => MarkColor::Blue,
    }
}

fn piece(role: Role) -> Piece {
    match role {
        Role::Pawn => Piece::P,
        Role::Knight => Piece::N,
        Role::Bishop => Piece::B,
        Role::Rook => Piece::R,
        Role::Queen => Piece::Q,
        Role::King => Piece::K,
    }
}

fn variant(variant: core::Variant) -> Option<Variant> {
    Some(match variant {
        core::Variant::Standard => return None,
        core::Variant::Chess960 => Variant::Chess960,
        core::Variant::Antichess => Variant::Antichess,
        core::Variant::Atomic => Variant::Atomic,
        core::Variant::Crazyhouse => Variant::Crazyhouse,
        core::Variant::Horde => Variant::Horde,
        core::Variant::KingOfTheHill => Variant::KingOfTheHill,
        core::Variant::RacingKings => Variant::RacingKings,
        core::Variant::ThreeCheck => Variant::ThreeCheck,
    })
}
