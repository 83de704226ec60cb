//! An engine whose answers are arbitrary, and the same each time.

use pgnkit_core::{
    Eval, Game, Score,
    shakmaty::{CastlingMode, Position as _},
};
use pgnkit_engine::{Answer, Engine, EngineError, Request};

pub(crate) struct StandIn;

impl Engine for StandIn {
    fn search(&self, requests: &[Request]) -> Result<Vec<Option<Answer>>, EngineError> {
        Ok(requests.iter().map(answer).map(Some).collect())
    }
}

fn answer(request: &Request) -> Answer {
    let text = format!("[FEN \"{}\"] {} *", request.fen, request.moves.join(" "));
    let position = text.parse::<Game<'_>>().unwrap().end().to_shakmaty();
    let legal = position.unwrap().legal_moves();
    let first = || legal[0].to_uci(CastlingMode::Standard).to_string();
    let lot = (legal.len() * 7 + request.choices.len()) as i32 % 5;
    let (score, depth) = (Score::Centipawns(lot * 100 - 200), Some(1));
    Answer {
        eval: Eval { score, depth },
        line: vec![request.choices.first().cloned().unwrap_or_else(first)],
    }
}
