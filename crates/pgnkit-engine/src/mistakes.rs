//! Makes an exercise of each mistake in a game.

use pgnkit_core::{
    Game, Judgement, Review,
    shakmaty::{ByColor, Move, Position as _},
};

use crate::{Engine, EngineError, requests::Positions};

/// An exercise has one answer if the next best move loses so many points of winning chances.
const CLEAR_MARGIN: f64 = 10.0;

/// The mistakes and blunders of one game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Mistakes {
    /// Each from the position before one, with the better line as its main line and the move
    /// that was played as a variation.
    pub games: Vec<Game<'static>>,
    /// How many have no better line, or no single one.
    pub left_out: u64,
    /// Whether the game has any evaluation to judge by.
    pub has_evals: bool,
}

/// The mistakes and blunders of these sides, by the game's evaluations. With an engine, only those
/// stay whose better move is clearly the best.
///
/// # Errors
///
/// If the engine fails.
pub fn mistakes(
    game: &mut Game<'_>,
    sides: ByColor<bool>,
    engine: Option<&dyn Engine>,
) -> Result<Mistakes, EngineError> {
    game.standardize_values();
    let (review, mut replay) = (Review::of(game), game.replay());
    let (mut exercises, mut found) = (Vec::new(), 0);
    while let Some(turn) = replay.advance() {
        let judgement = review.judgement(turn.step.ply());
        if let Some(judgement) = judgement.filter(|&it| it >= Judgement::Mistake)
            && sides[turn.step.side()]
        {
            found += 1;
            let exercise = turn.exercise().map(|it| signed(it, judgement));
            exercises.extend(exercise.map(|exercise| (turn.step.ply() - 1, exercise)));
        }
    }
    if let Some(engine) = engine
        && let Some(positions) = Positions::of(game)
    {
        let others = |(ply, exercise): &(u32, Game<'_>)| {
            let best = exercise.main_line().next().and_then(|step| step.played());
            let moves = positions.at(*ply).legal_moves().into_iter();
            (
                *ply,
                Vec::<Move>::from_iter(moves.filter(|&it| Some(it) != best)),
            )
        };
        let wanted = Vec::from_iter(exercises.iter().map(others));
        let mut next_best = positions.search(engine, &wanted)?.into_iter().flatten();
        exercises.retain(|(ply, exercise)| {
            let chances = review.chances(*ply).zip(next_best.next());
            let gap = chances.map(|(best, next)| best - next.eval.score.winning_chances());
            gap.is_none_or(|gap| exercise.start().turn().fold_wb(gap, -gap) >= CLEAR_MARGIN)
        });
    }
    Ok(Mistakes {
        left_out: found - exercises.len() as u64,
        games: exercises.into_iter().map(|(_, game)| game).collect(),
        has_evals: review.evals() > 0,
    })
}

/// Gives the move that was played its sign, unless it has one.
fn signed(mut exercise: Game<'static>, judgement: Judgement) -> Game<'static> {
    let variations = exercise.main_line().take(1).flat_map(|it| it.variations());
    let unsigned = variations
        .flatten()
        .find(|it| it.signs().verdict().is_none());
    if let Some(played) = unsigned.map(|step| step.id()) {
        exercise.edit(played).add_nag(judgement.nag());
    }
    exercise
}
