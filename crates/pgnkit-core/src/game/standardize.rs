//! Frees the values in a game's comments from the rest of the game.

use std::sync::OnceLock;

use super::{Game, tree::NoteKind};
use crate::{
    Commands,
    comment::{Habits, Setting},
};

impl Game<'_> {
    /// Rewrites the commands whose meaning depends on the `TimeControl` tag or on other moves'
    /// comments, such as `[%clk 1:30]`, so that they keep it when tags or moves are dropped.
    pub fn standardize_values(&mut self) {
        let habits = self.main_line().next().map(Setting::habits);
        let Some(habits) = habits.filter(|&habits| habits != Habits::default()) else {
            return;
        };
        for node in &self.tree.nodes {
            let mover = self.tree.start.turn() ^ node.ply.is_multiple_of(2);
            let mut next = node.first_note;
            while let Some(note) = self.tree.notes.get_mut(next as usize) {
                if let NoteKind::Comment(text) = &mut note.kind {
                    *text = Commands::standardized(text, (mover, habits)).into();
                }
                next = note.next;
            }
        }
        self.habits = OnceLock::new();
    }
}
