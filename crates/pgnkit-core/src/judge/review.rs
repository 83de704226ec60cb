//! The evaluations of a whole game, and what they say of each player.

use shakmaty::Color;

use super::swing::{Judgement, Swing, final_score, start_score, written_score};
use crate::{Ending, Game, GameResult, Score};

/// The evaluations of a game's main line. A ply names a position, or the move that led to it.
///
/// ```
/// use pgnkit_core::{Game, Judgement, Review, shakmaty::Color};
///
/// let game: Game = "1. f3 {[%eval -0.6]} e5 {[%eval -0.6]} 2. g4 {[%eval #-1]} Qh4# 0-1".parse()?;
/// let review = Review::of(&game);
/// assert_eq!(review.judgement(3), Some(Judgement::Blunder));
/// assert_eq!(review.mean_loss(Color::Black), Some(0.0));
/// # Ok::<(), pgnkit_core::Mistake>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    /// From ply 0.
    scores: Vec<Option<Score>>,
    /// From ply 1.
    moves: Vec<(Color, Option<Swing>)>,
    evals: u32,
    ends_in_win: bool,
}

impl Review {
    /// Reads the game's evaluations. It needs no engine.
    pub fn of(game: &Game<'_>) -> Review {
        let mut scores = vec![start_score(game)];
        scores.extend(game.main_line().map(written_score));
        let evals = scores[1..].iter().flatten().count() as u32;
        if scores.iter().rev().nth(1).is_some_and(Option::is_some) {
            let last = &mut scores[game.plies() as usize];
            let is_drawn = || game.result() == GameResult::Draw && Ending::of(game).is_some();
            *last = (last.or_else(|| final_score(game.end())))
                .or_else(|| is_drawn().then_some(Score::Centipawns(0)));
        }
        let moves = game.main_line().zip(scores.windows(2)).map(|(step, pair)| {
            let swing = || Swing::between(pair[0]?, step, pair[1]?);
            (step.side(), swing())
        });
        Review {
            moves: moves.collect(),
            scores,
            evals,
            ends_in_win: game.end().winner().is_some(),
        }
    }

    /// How many moves have an evaluation.
    pub fn evals(&self) -> u32 {
        self.evals
    }

    /// The evaluation of a position, from White's side. A mate on the board has none.
    pub fn score(&self, ply: u32) -> Option<Score> {
        let is_won = self.ends_in_win && ply as usize == self.moves.len();
        self.scores.get(ply as usize)?.filter(|_| !is_won)
    }

    /// White's winning chances in a position, from 0 to 100. A mate on the board has them too.
    pub fn chances(&self, ply: u32) -> Option<f64> {
        self.scores.get(ply as usize)?.map(Score::winning_chances)
    }

    /// What a move did to the evaluation.
    pub fn swing(&self, ply: u32) -> Option<Swing> {
        self.moves.get(ply.checked_sub(1)? as usize)?.1
    }

    /// How bad a move was, if it was.
    pub fn judgement(&self, ply: u32) -> Option<Judgement> {
        self.swing(ply)?.judgement()
    }

    /// How many of a player's moves were just so bad.
    pub fn count(&self, side: Color, judgement: Judgement) -> usize {
        let is_such = |(_, swing): &(usize, Swing)| swing.judgement() == Some(judgement);
        self.swings_of(side).filter(is_such).count()
    }

    /// The centipawns that a player lost on an average move, if every move has an evaluation.
    pub fn mean_loss(&self, side: Color) -> Option<f64> {
        let losses = self.swings_of(side);
        let mean = mean(losses.map(|(_, swing)| (swing.loss().into(), 1.0)));
        mean.filter(|_| self.is_complete())
    }

    /// A player's accuracy in percent, if every move has an evaluation.
    ///
    /// It is halfway between the harmonic mean of the moves' accuracies, and a mean in which a
    /// move counts for more where the game swings.
    pub fn accuracy(&self, side: Color) -> Option<f64> {
        if !self.is_complete() {
            return None;
        }
        let moves = Vec::from_iter((self.swings_of(side)).map(|(ply, it)| (it.accuracy(), ply)));
        let chances = Vec::from_iter(self.scores.iter().map(|it| it.map(Score::capped_chances)));
        let weighted = mean(
            moves
                .iter()
                .map(|&(it, ply)| (it, self.weight(ply, &chances))),
        )?;
        let inverse = mean(moves.iter().map(|(it, _)| (it.max(1.0).recip(), 1.0)))?;
        Some(weighted.midpoint(inverse.recip()))
    }

    /// A set-up start need not have a score: the first move is then not judged.
    fn is_complete(&self) -> bool {
        self.scores[1..].iter().all(Option::is_some)
    }

    fn swings_of(&self, side: Color) -> impl Iterator<Item = (usize, Swing)> {
        let own = (1..).zip(&self.moves).filter(move |(_, it)| it.0 == side);
        own.filter_map(|(ply, &(_, swing))| Some((ply, swing?)))
    }

    /// The standard deviation of the winning chances in a window that ends after the move.
    fn weight(&self, ply: usize, chances: &[Option<f64>]) -> f64 {
        let len = (self.moves.len() / 10).clamp(2, 8);
        let window = chances[(ply + 1).saturating_sub(len)..].iter().take(len);
        let chances = window.flatten().copied();
        let middle = mean(chances.clone().map(|points| (points, 1.0))).unwrap_or_default();
        let variance = mean(chances.map(|points| ((points - middle).powi(2), 1.0)));
        variance.unwrap_or_default().sqrt().clamp(0.5, 12.0)
    }
}

/// Of values with their weights.
fn mean(values: impl Iterator<Item = (f64, f64)>) -> Option<f64> {
    let add = |(sum, weights), (value, weight)| (sum + value * weight, weights + weight);
    let (sum, weights): (f64, f64) = values.fold((0.0, 0.0), add);
    (weights > 0.0).then(|| sum / weights)
}
