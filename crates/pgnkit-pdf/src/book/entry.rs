//! A game as a book has it, typeset but not yet on a page.

use pgnkit_core::Game;

use super::{heading, repertoire, section::Section, standings::Encounter};
use crate::{
    block::Block, galley::Galley, movetext::Movetext, options::Layout, settings::Settings,
    shaper::Shaper, titles::Titles,
};

pub(crate) struct Entry {
    pub(super) titles: Titles,
    pub(super) chapter: String,
    pub(super) encounter: Option<Encounter>,
    pub(super) blocks: Vec<Block>,
    /// A repertoire's branches: one for each anchor after the game's own.
    pub(super) branches: Vec<Section>,
}

impl Entry {
    pub(crate) fn set(settings: &Settings, shaper: &mut Shaper, game: &Game<'_>) -> Entry {
        let titles = Titles::of(game, &settings.words);
        let heading = heading::of_game(settings, shaper, game, &titles);
        let mut galley = Galley::new(settings, shaper, 0.0);
        galley.heading(heading);
        let (mut text, mut branches) = (Movetext::new(galley, game), Vec::new());
        text.introduction();
        if settings.options.layout == Layout::Repertoire {
            branches = repertoire::set(&mut text, game);
        } else {
            text.main_line(game.replay());
        }
        let chapter = settings
            .chapters
            .as_ref()
            .map(|it| it.title(game, &settings.words));
        Entry {
            titles,
            chapter: chapter.unwrap_or_default(),
            encounter: settings.options.crosstable.then(|| Encounter::of(game)),
            blocks: text.galley.finish(),
            branches,
        }
    }
}
