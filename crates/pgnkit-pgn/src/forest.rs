//! The trees of `--merge`.

use std::collections::{HashMap, hash_map::Entry};

use pgnkit_core::{Game, Identity};

/// A tree for each start position, in the order in which they first came.
#[derive(Default)]
pub struct Forest {
    trees: Vec<Game<'static>>,
    /// By variant and position.
    places: HashMap<(&'static str, Identity), usize>,
    /// The games that stand beside their tree, as it would have nested too deep with them.
    pub(crate) too_deep: u64,
}

impl Forest {
    pub(crate) fn add(&mut self, game: Game<'static>) {
        let start = (game.variant().name(), game.start().identity());
        match self.places.entry(start) {
            Entry::Vacant(place) => _ = place.insert(self.trees.len()),
            Entry::Occupied(place) if self.trees[*place.get()].merge(&game).is_ok() => return,
            Entry::Occupied(_) => self.too_deep += 1,
        }
        self.trees.push(game);
    }

    pub(crate) fn into_trees(self) -> impl Iterator<Item = Game<'static>> {
        self.trees.into_iter()
    }
}
