//! What one move did to the evaluation.

use crate::{
    Commands, Game, Nag, Position,
    Score::{self, Centipawns, Mate},
    Step,
};

/// What the usual start is worth to White.
const USUAL_START: Score = Centipawns(15);
/// For loss and accuracy, scores stop at so many centipawns, and a mate is as many.
const DECISIVE: i32 = 1000;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Judgement {
    /// It lost 5 points of winning chances.
    Inaccuracy,
    /// It lost 10.
    Mistake,
    /// It lost 15.
    Blunder,
}

impl Judgement {
    /// From the mildest to the worst.
    pub const ALL: [Judgement; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// Its name in small letters.
    pub const fn as_str(self) -> &'static str {
        match self {
            Judgement::Inaccuracy => "inaccuracy",
            Judgement::Mistake => "mistake",
            Judgement::Blunder => "blunder",
        }
    }

    /// `?!`, `?` or `??`.
    pub fn nag(self) -> Nag {
        match self {
            Judgement::Inaccuracy => Nag(6),
            Judgement::Mistake => Nag(2),
            Judgement::Blunder => Nag(4),
        }
    }
}

impl Score {
    /// The winning chances of the side for which it is positive, in points from 0 to 100.
    pub fn winning_chances(self) -> f64 {
        match self {
            Centipawns(number) => 100.0 / (1.0 + (-0.003_682_08 * f64::from(number)).exp()),
            Mate(moves) if moves > 0 => 100.0,
            Mate(_) => 0.0,
        }
    }

    pub(super) fn capped(self) -> i32 {
        match self {
            Centipawns(number) => number.clamp(-DECISIVE, DECISIVE),
            Mate(moves) => DECISIVE * moves.signum(),
        }
    }

    pub(super) fn capped_chances(self) -> f64 {
        Centipawns(self.capped()).winning_chances()
    }
}

/// The evaluations before and after a move, from the side that played it.
///
/// ```
/// use pgnkit_core::{Game, Judgement, Review};
///
/// let game: Game = "1. e4 {[%eval 0.2]} f5 {[%eval 1.5]} *".parse()?;
/// let swing = Review::of(&game).swing(2).unwrap();
/// assert_eq!((swing.loss(), swing.judgement()), (130, Some(Judgement::Mistake)));
/// # Ok::<(), pgnkit_core::Mistake>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing {
    before: Score,
    after: Score,
}

impl Swing {
    /// Of a move in any line, given the move before it and the position after it. It is `None`
    /// if an evaluation is missing, and for a null move.
    pub fn of(
        game: &Game<'_>,
        previous: Option<Step<'_>>,
        step: Step<'_>,
        position: &Position,
    ) -> Option<Swing> {
        let before = previous.map_or_else(|| start_score(game), written_score)?;
        let after = written_score(step).or_else(|| final_score(position))?;
        Swing::between(before, step, after)
    }

    /// From scores that are White's.
    pub(super) fn between(before: Score, step: Step<'_>, after: Score) -> Option<Swing> {
        let [before, after] = [before, after].map(|score| step.side().fold_wb(score, -score));
        step.played().map(|_| Swing { before, after })
    }

    /// The centipawns that the move lost. Scores stop at 1000, and a mate is 1000.
    pub fn loss(self) -> u32 {
        (self.before.capped() - self.after.capped()).max(0) as u32
    }

    /// The points of winning chances that it lost, by the same scores.
    pub fn points_lost(self) -> f64 {
        (self.before.capped_chances() - self.after.capped_chances()).max(0.0)
    }

    /// From 0 to 100.
    pub fn accuracy(self) -> f64 {
        (103.1668 * (-0.04354 * self.points_lost()).exp() - 2.1669).clamp(0.0, 100.0)
    }

    /// How bad the move was, if it was.
    pub fn judgement(self) -> Option<Judgement> {
        // A mate matters less in a game that is decided without it.
        let by_lead = |centipawns: i32| match centipawns {
            1000.. => Judgement::Inaccuracy,
            701.. => Judgement::Mistake,
            _ => Judgement::Blunder,
        };
        match (self.before, self.after) {
            (Centipawns(_), Centipawns(_)) => {
                let lost = self.before.winning_chances() - self.after.winning_chances();
                let least = [5.0, 10.0, 15.0].into_iter().zip(Judgement::ALL);
                (least.rev().find(|&(least, _)| lost >= least)).map(|(_, judgement)| judgement)
            }
            (Centipawns(before), Mate(..0)) => Some(by_lead(before.saturating_neg())),
            (Mate(1..), Centipawns(after)) => Some(by_lead(after)),
            (Mate(1..), Mate(..0)) => Some(Judgement::Blunder),
            _ => None,
        }
    }
}

/// An `[%eval]` before the first move, or else what the usual start is worth.
pub(super) fn start_score(game: &Game<'_>) -> Option<Score> {
    let written = Commands::opening_eval(game.comments()).map(|eval| eval.score);
    (written.filter(|&score| score != Mate(0)))
        .or_else(|| (!game.is_set_up()).then_some(USUAL_START))
}

/// `#0` has no sign, but only the mover can have given it.
pub(super) fn written_score(step: Step<'_>) -> Option<Score> {
    match step.is_annotated().then(|| step.commands().eval)??.score {
        Mate(0) => Some(Mate(step.side().fold_wb(1, -1))),
        score => Some(score),
    }
}

/// What a position is worth in which the game is over.
pub(super) fn final_score(position: &Position) -> Option<Score> {
    use shakmaty::Position as _;
    let outcome = position.to_shakmaty()?.outcome().known()?;
    let won = |winner: shakmaty::Color| Mate(winner.fold_wb(1, -1));
    Some(outcome.winner().map_or(Centipawns(0), won))
}
