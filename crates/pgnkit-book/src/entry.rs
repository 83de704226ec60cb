//! A game as a book or a repertoire has it.

use std::sync::Arc;

use pgnkit_core::{Game, event::Standings};

use crate::{
    Edition, Heading, Layout, Section, Text, Titles, index::Keywords, movetext::Movetext,
    repertoire,
};

/// All that a book says of one game.
pub struct Entry<'g> {
    /// Its place in the book.
    pub card: Card,
    /// Its name, players and occasion.
    pub heading: Heading,
    /// Its moves and notes.
    pub text: Text<'g>,
}

/// What the rest of a book needs to know of a game.
pub struct Card {
    /// What it is called.
    pub titles: Titles,
    /// A repertoire's branches, in order.
    pub branches: Vec<Section>,
    /// What the index takes from it, if the book has one.
    pub keywords: Option<Keywords>,
    pub(crate) chapter: String,
    /// What a later game need not say again, if it has the same.
    pub(crate) source: String,
    pub(crate) standings: Option<Arc<Standings>>,
}

impl<'g> Entry<'g> {
    /// Writes a game up. The standings are those that the run gives with it.
    pub fn of(
        edition: &'g Edition,
        game: &'g Game<'g>,
        standings: Option<Arc<Standings>>,
    ) -> Entry<'g> {
        let titles = Titles::of(game, &edition.words);
        let (mut text, mut branches) = (Movetext::new(edition, game, game.start()), Vec::new());
        if !edition.options.no_games {
            text.introduction();
            match edition.layout {
                Layout::Repertoire => branches = repertoire::write(&mut text, game),
                _ => text.main_line(game.replay()),
            }
        }
        let chapters = edition.chapters.as_ref();
        let (heading, text) = (Heading::of(edition, game, &titles), text.finish());
        let source = match edition.layout {
            Layout::Repertoire => titles.collection.clone(),
            _ if titles.is_of_players => String::new(),
            _ => heading.occasion.clone(),
        };
        Entry {
            card: Card {
                keywords: edition.options.index.then(|| Keywords::of(game, &text)),
                source,
                titles,
                branches,
                chapter: chapters.map_or_else(String::new, |it| it.title(game, &edition.words)),
                standings,
            },
            heading,
            text,
        }
    }
}
