//! Says which chapters and standings begin in front of each game.

use std::collections::HashMap;

use pgnkit_core::printable;

use crate::{
    Card, Edition, Language, Section,
    standings::{self, Row},
    tag_text::join,
};

/// Goes through a book's games in order.
#[derive(Default)]
pub struct Sequence {
    /// The standings that are yet to be printed, by how many games come before them.
    standings: HashMap<usize, Vec<Row>>,
    games: usize,
    chapter: String,
    has_chapters: bool,
    source: String,
    repeats_occasion: bool,
}

/// What stands between two games.
pub enum Division {
    /// A chapter begins, with this title.
    Chapter(String),
    /// An event's table.
    Standings {
        /// Its name, which is empty if the chapter has just said it.
        event: String,
        /// From first to last.
        rows: Vec<Row>,
    },
}

impl Sequence {
    /// For standings, this must be shown every game of the book.
    pub fn new<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Sequence {
        let encounters = cards.into_iter().filter_map(|card| card.encounter.as_ref());
        Sequence {
            standings: standings::of_events(&Vec::from_iter(encounters)),
            ..Sequence::default()
        }
    }

    /// Moves on to the next game, and gives what is due before it.
    pub fn advance(&mut self, card: &Card, edition: &Edition) -> Vec<Division> {
        let words = &edition.words;
        self.repeats_occasion = !card.source.is_empty() && card.source == self.source;
        self.source.clone_from(&card.source);
        let mut due = Vec::new();
        let standings = (card.encounter.as_ref()).zip(self.standings.remove(&self.games));
        if let Some((encounter, rows)) = standings {
            // Standings belong inside a chapter that is their event, and ahead of a round or a day.
            if encounter.event == card.chapter {
                due.extend(self.enter(&card.chapter, words));
            }
            let event = Some(&encounter.event).filter(|event| **event != self.chapter);
            let event = event.cloned().unwrap_or_default();
            due.push(Division::Standings { event, rows });
        }
        due.extend(self.enter(&card.chapter, words));
        self.games += 1;
        due
    }

    /// The number of the game that was last reached, from 1.
    pub fn number(&self) -> usize {
        self.games
    }

    /// Whether that game is from the same study as the one before, which has named it.
    pub fn repeats_occasion(&self) -> bool {
        self.repeats_occasion
    }

    /// Says so if `--chapters` has found nothing to part the games by.
    pub fn warning(&self, edition: &Edition) -> Option<String> {
        let name = edition.options.chapters.as_ref();
        name.filter(|_| self.games > 0 && !self.has_chapters)
            .map(|name| {
                format!(
                    "--chapters made no chapter, as no game gives its {}",
                    printable(name)
                )
            })
    }

    /// Whether a chapter has begun.
    pub fn has_chapters(&self) -> bool {
        self.has_chapters
    }

    fn enter(&mut self, chapter: &str, words: &Language) -> Option<Division> {
        (chapter != self.chapter).then(|| {
            (self.chapter, self.has_chapters) = (chapter.into(), true);
            Division::Chapter(match chapter {
                "" => words.other_games.clone(),
                _ => chapter.into(),
            })
        })
    }
}

impl Division {
    /// As the contents list it.
    pub fn section(&self, words: &Language) -> Section {
        match self {
            Division::Chapter(title) => Section::Chapter(title.clone()),
            Division::Standings { event, .. } => {
                Section::Standings(join(", ", [&*words.standings, event]))
            }
        }
    }
}
