//! The trees of `--merge`.

use std::collections::{HashMap, hash_map::Entry};

use pgnkit_core::{Game, Mistake};

/// A tree for each start position, in the order in which they first came.
#[derive(Default)]
pub struct Forest {
    trees: Vec<Game<'static>>,
    /// By variant and FEN.
    places: HashMap<(&'static str, String), usize>,
}

impl Forest {
    pub(crate) fn add(&mut self, game: Game<'static>) -> Result<(), Mistake> {
        match self
            .places
            .entry((game.variant().name(), game.start().fen()))
        {
            Entry::Occupied(place) => self.trees[*place.get()].merge(&game)?,
            Entry::Vacant(place) => {
                place.insert(self.trees.len());
                self.trees.push(game);
            }
        }
        Ok(())
    }

    pub(crate) fn into_trees(self) -> impl Iterator<Item = Game<'static>> {
        self.trees.into_iter()
    }
}
