//! Frees the values in a game's comments from the rest of the game.

use std::{mem, sync::OnceLock};

use super::{
    Game,
    tree::{Id, NoteKind},
};
use crate::{Commands, comment::Habits};

impl Game<'_> {
    /// Rewrites the commands whose meaning depends on the `TimeControl` tag or on other moves'
    /// comments, such as `[%clk 1:30]`, so that they keep it when tags or moves are dropped.
    pub fn standardize_values(&mut self) {
        if mem::replace(&mut self.tree.is_standardized, true) || self.habits() == Habits::default()
        {
            return;
        }
        let habits = self.habits();
        for id in 0..self.tree.nodes.len() as Id {
            let (mover, eval) = (self.step(id).side(), self.step(id).commands().eval);
            self.tree.retain_notes(id, |note| {
                if let NoteKind::Comment(text) = note {
                    *text = Commands::standardized(text, (mover, habits), eval).into();
                }
                true
            });
        }
        self.habits = OnceLock::new();
    }

    /// The same, only if the clocks need the `TimeControl` tag.
    pub(crate) fn standardize_clocks(&mut self) {
        if self.habits().clocks_lack_seconds {
            self.tree.is_standardized = false;
            self.standardize_values();
        }
    }
}
