//! A game as a book has it, typeset but not yet on a page.

use std::{ops::Range, sync::Arc};

use pgnkit_book::Card;
use pgnkit_core::{Game, event::Standings};

use super::heading;
use crate::{block::Block, galley::Galley, settings::Settings, shaper::Shaper};

pub(crate) struct Entry {
    pub(super) card: Card,
    /// They have an anchor for the game, and then one for each of its branches.
    pub(super) blocks: Vec<Block>,
    /// Those that say where it is from.
    pub(super) occasion: Range<usize>,
}

impl Entry {
    pub(crate) fn set(
        settings: &Settings,
        shaper: &mut Shaper,
        game: &Game<'_>,
        standings: Option<Arc<Standings>>,
    ) -> Entry {
        let entry = pgnkit_book::Entry::of(&settings.edition, game, standings);
        let (heading, occasion) = heading::of_game(settings, shaper, &entry.heading);
        let mut galley = Galley::new(settings, shaper, 0.0);
        galley.heading(heading);
        Entry {
            card: entry.card,
            occasion,
            blocks: galley.finish(entry.text.items),
        }
    }
}
