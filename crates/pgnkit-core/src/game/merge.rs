//! Joins games that start alike into one tree.

use super::{Game, graft::Kin};
use crate::Mistake;

impl Game<'_> {
    /// Adds another game's moves and notes, but not its clocks and evaluations. Where the moves
    /// part from this game's they become a variation, and where they go on past the end of a line
    /// they lengthen it.
    ///
    /// ```
    /// use pgnkit_core::Game;
    ///
    /// let mut tree: Game = "1. e4 e5 2. Nf3 *".parse()?;
    /// tree.merge(&"1. e4 c5 *".parse()?)?;
    /// assert!(tree.to_string().ends_with("1. e4 e5 (1... c5) 2. Nf3 *\n"));
    /// # Ok::<(), pgnkit_core::Mistake>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the start positions differ in more than their counters. Or if the variations would nest
    /// over 256 deep, and then all else has been added.
    pub fn merge(&mut self, other: &Game<'_>) -> Result<(), Mistake> {
        if !self.starts_like(other) {
            let help = "only games with one start position can share a tree";
            return Err(Mistake::new("the games start differently", help));
        }
        let plies = self.plies();
        let grafted = self.graft(other, Kin::Stranger);
        if self.plies() > plies {
            self.tags.update("PlyCount", self.plies().to_string());
            self.forget_end();
            self.tree.index.iter_mut().for_each(|it| it.tags.clear());
        }
        grafted
    }

    pub(super) fn starts_like(&self, other: &Game<'_>) -> bool {
        self.variant == other.variant && self.start().identity() == other.start().identity()
    }
}
