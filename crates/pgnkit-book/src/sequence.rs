//! Says which chapters and standings begin in front of each game.

use std::collections::HashSet;

use pgnkit_core::printable;

use crate::{Card, Edition, Language, Section, standings::Table, tag_text::join};

/// Goes through a book's games in order.
#[derive(Default)]
pub struct Sequence {
    /// The first game of each event whose standings have been given.
    events: HashSet<u64>,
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
        /// The players, from first to last.
        table: Table,
    },
}

impl Sequence {
    /// Moves on to the next game, and gives what is due before it.
    pub fn advance(&mut self, card: &Card, edition: &Edition) -> Vec<Division> {
        let words = &edition.words;
        self.repeats_occasion = !card.source.is_empty() && card.source == self.source;
        self.source.clone_from(&card.source);
        let mut due = Vec::new();
        let standings = card.standings.as_deref();
        if let Some(standings) = standings.filter(|it| self.events.insert(it.first_game)) {
            // Standings belong inside a chapter that is their event, and ahead of a round or a day.
            if standings.event == card.chapter {
                due.extend(self.enter(&card.chapter, words));
            }
            let event = Some(&standings.event).filter(|event| **event != self.chapter);
            let event = event.cloned().unwrap_or_default();
            let table = Table::of(standings, words);
            due.push(Division::Standings { event, table });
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
