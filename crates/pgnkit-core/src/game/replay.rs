//! Plays a line's moves, and gives the positions around each.

use shakmaty::uci::UciMove;

use super::{Game, Line, Step};
use crate::Position;

/// Plays the moves of one line.
///
/// ```
/// let game: pgnkit_core::Game = "1. e4 e5 (1... c5) *".parse()?;
/// let mut replay = game.replay();
/// while let Some(turn) = replay.advance() {
///     println!("{} {} {}", turn.before.fen(), turn.uci(), turn.after.fen());
///     for mut variation in turn.variations() {
///         assert_eq!(variation.advance().unwrap().step.numbered(), "1...c5");
///     }
/// }
/// assert_eq!(replay.position(), game.end());
/// # Ok::<(), pgnkit_core::Mistake>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay<'g> {
    rest: Line<'g>,
    before: Position,
    position: Position,
}

/// A move, with the positions before and after it.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'r, 'g> {
    /// The position that it is played from.
    pub before: &'r Position,
    /// The move, and what was written about it.
    pub step: Step<'g>,
    /// The position that it leads to.
    pub after: &'r Position,
    /// The move that follows it in its line.
    pub next: Option<Step<'g>>,
}

impl<'g> Replay<'g> {
    fn new(start: &Position, line: Line<'g>) -> Replay<'g> {
        Replay {
            rest: line,
            before: start.clone(),
            position: start.clone(),
        }
    }

    /// Plays the next move, if there is one.
    #[inline]
    pub fn advance(&mut self) -> Option<Turn<'_, 'g>> {
        let step = self.rest.next()?;
        self.before.clone_from(&self.position);
        self.position.advance(step.played());
        Some(Turn {
            before: &self.before,
            step,
            after: &self.position,
            next: self.rest.clone().next(),
        })
    }

    /// Plays the next move like [`advance`](Self::advance), but faster, since the position before
    /// it is not kept.
    #[inline]
    pub fn step(&mut self) -> Option<(Step<'g>, &Position)> {
        let step = self.rest.next()?;
        self.position.advance(step.played());
        Some((step, &self.position))
    }

    /// The position after the moves played so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that are still to be played.
    pub fn rest(&self) -> Line<'g> {
        self.rest.clone()
    }
}

impl<'r, 'g> Turn<'r, 'g> {
    /// The move in UCI notation: castling is `e1g1`, but in Chess960 the king takes its rook.
    #[inline]
    pub fn uci(self) -> UciMove {
        self.before.uci(self.step)
    }

    /// A replay of each alternative to this move.
    pub fn variations(self) -> impl Iterator<Item = Replay<'g>> + Clone + use<'r, 'g> {
        (self.step.variations()).map(move |line| Replay::new(self.before, line))
    }
}

impl Game<'_> {
    /// Plays the main line from the start.
    pub fn replay(&self) -> Replay<'_> {
        Replay::new(self.start(), self.main_line())
    }

    /// The position after `ply` half-moves of the main line, if the game is that long.
    pub fn position_at(&self, ply: u32) -> Option<Position> {
        if ply >= self.plies() {
            return (ply == self.plies()).then(|| self.end().clone());
        }
        let mut position = self.start().clone();
        for step in self.main_line().take(ply as usize) {
            position.advance(step.played());
        }
        Some(position)
    }
}

impl Position {
    /// A move in UCI notation: castling is `e1g1`, but in Chess960 the king takes its rook.
    #[inline]
    pub fn uci(&self, step: Step<'_>) -> UciMove {
        (step.played()).map_or(UciMove::Null, |m| m.to_uci(self.castling_mode()))
    }

    /// Plays the step that follows this position in its game. A [`Replay`] is faster, and cannot
    /// be given a wrong one.
    ///
    /// # Panics
    ///
    /// If the step is not a legal move here, as one from another game or line would not be.
    pub fn play(&mut self, step: Step<'_>) {
        let follows = self.turn() == step.side() && self.allows(step.played());
        assert!(follows, "{step:?} does not follow {}", self.fen());
        self.advance(step.played());
    }
}
