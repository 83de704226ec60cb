//! Puts a game's positions to an engine, and checks what comes back.

use std::num::NonZeroU32;

use pgnkit_core::{
    Eval, Game, Position, Score,
    shakmaty::{
        CastlingMode, EnPassantMode, Move, Position as _, fen::Fen, uci::UciMove,
        variant::VariantPosition,
    },
};

use crate::{Answer, Engine, EngineError, Request};

/// No draw depends on more plies than this, and an engine's counters are small.
const LONGEST_HISTORY: u32 = 100;
const HIGHEST_MOVE_NUMBER: NonZeroU32 = NonZeroU32::new(9999).unwrap();

/// The positions of a main line, all of which an engine can take.
pub(crate) struct Positions(Vec<Stop>);

struct Stop {
    position: VariantPosition,
    /// `None` at the start, and after a null move.
    led_here: Option<Move>,
}

/// An engine's answer, known to be sound.
pub(crate) struct Finding {
    /// From White's side.
    pub(crate) eval: Eval,
    /// Legal, and never empty.
    pub(crate) line: Vec<Move>,
}

impl Positions {
    /// `None` if one cannot arise in play, as an engine may crash on it.
    pub(crate) fn of(game: &Game<'_>) -> Option<Positions> {
        let stop = |position: &Position, led_here| {
            let position = position.to_shakmaty()?;
            let (variant, mode) = (position.variant(), position.castles().mode());
            let mut setup = position.to_setup(EnPassantMode::Legal);
            setup.halfmoves = setup.halfmoves.min(LONGEST_HISTORY);
            setup.fullmoves = setup.fullmoves.min(HIGHEST_MOVE_NUMBER);
            let position = VariantPosition::from_setup(variant, setup, mode).ok()?;
            Some(Stop { position, led_here })
        };
        let (mut stops, mut replay) = (vec![stop(game.start(), None)?], game.replay());
        while let Some((step, position)) = replay.step() {
            stops.push(stop(position, step.played())?);
        }
        Some(Positions(stops))
    }

    pub(crate) fn at(&self, ply: u32) -> &VariantPosition {
        &self.0[ply as usize].position
    }

    /// Searches the positions at these plies, each among its moves, or among all if it has none.
    pub(crate) fn search(
        &self,
        engine: &dyn Engine,
        wanted: &[(u32, Vec<Move>)],
    ) -> Result<Option<Vec<Finding>>, EngineError> {
        let requests = wanted.iter().map(|(ply, moves)| self.request(*ply, moves));
        let answers = match wanted {
            [] => Vec::new(),
            _ => engine.search(&Vec::from_iter(requests))?,
        };
        if answers.len() != wanted.len() {
            return Err(EngineError("did not answer for every position".to_owned()));
        }
        let checked = (wanted.iter().zip(answers)).map(|((ply, moves), answer)| {
            answer.map(|it| self.check(*ply, moves, &it)).transpose()
        });
        checked.collect()
    }

    fn request(&self, ply: u32, choices: &[Move]) -> Request {
        let (position, stops) = (self.at(ply), &self.0[..=ply as usize]);
        let mode = position.castles().mode();
        let uci = |played: &Move| played.to_uci(mode).to_string();
        let earlier = stops.iter().rev().take(position.halfmoves() as usize);
        let history = Vec::from_iter(earlier.map_while(|stop| stop.led_here));
        let first = self.at(ply - history.len() as u32);
        Request {
            variant: position.variant().uci(),
            is_chess960: mode == CastlingMode::Chess960,
            fen: Fen::from_position(first, EnPassantMode::Legal).to_string(),
            moves: history.iter().rev().map(uci).collect(),
            choices: choices.iter().map(uci).collect(),
        }
    }

    fn check(&self, ply: u32, choices: &[Move], answer: &Answer) -> Result<Finding, EngineError> {
        let (start, mut position) = (self.at(ply), self.at(ply).clone());
        let line = Vec::from_iter(answer.line.iter().map_while(|uci| {
            let played = uci.parse::<UciMove>().ok()?.to_move(&position).ok()?;
            position.play_unchecked(played);
            Some(played)
        }));
        let best = answer.line.first().map_or("", String::as_str);
        let fault = match line.first() {
            None => format!("chose \"{best:.20}\", which is no legal move"),
            Some(first) if !choices.is_empty() && !choices.contains(first) => {
                format!("chose {best}, though searchmoves left it out")
            }
            _ if answer.eval.score == Score::Mate(0) => "saw a mate that is none".to_owned(),
            _ => {
                let mut eval = answer.eval;
                eval.score = start.turn().fold_wb(eval.score, -eval.score);
                return Ok(Finding { eval, line });
            }
        };
        let fen = Fen::from_position(start, EnPassantMode::Legal);
        Err(EngineError(format!("{fault}, in {fen}")))
    }
}
