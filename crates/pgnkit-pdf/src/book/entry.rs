//! A game as a book has it, typeset but not yet on a page.

use pgnkit_book::Card;
use pgnkit_core::Game;

use super::heading;
use crate::{block::Block, galley::Galley, settings::Settings, shaper::Shaper};

pub(crate) struct Entry {
    pub(super) card: Card,
    /// They have an anchor for the game, and then one for each of its branches.
    pub(super) blocks: Vec<Block>,
}

impl Entry {
    pub(crate) fn set(settings: &Settings, shaper: &mut Shaper, game: &Game<'_>) -> Entry {
        let entry = pgnkit_book::Entry::of(&settings.edition, game);
        let heading = heading::of_game(settings, shaper, &entry.heading);
        let mut galley = Galley::new(settings, shaper, 0.0);
        galley.heading(heading);
        Entry {
            card: entry.card,
            blocks: galley.finish(entry.text.items),
        }
    }
}
