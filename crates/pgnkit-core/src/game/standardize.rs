//! Frees the values in a game's comments from the rest of the game.

use std::{mem, sync::OnceLock};

use super::{
    Game, Step,
    tree::{Id, NoteKind},
};
use crate::{
    Commands,
    comment::{Habits, clocks_lack_seconds},
};

impl Game<'_> {
    /// Writes as standard commands the values whose meaning depends on the `TimeControl` tag or on
    /// other moves' comments, such as `[%clk 1:30]`. Whatever drops tags or moves does this first.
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

    /// Whether the clocks would mean something else without the `TimeControl` tag.
    pub(crate) fn needs_time_control(&self) -> bool {
        let comments = self.main_line().flat_map(Step::comments);
        clocks_lack_seconds(self.tags.time_control(), comments)
    }
}
