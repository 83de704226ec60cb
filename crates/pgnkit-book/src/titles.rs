//! What a game and a whole document are called.

use pgnkit_core::Game;

use crate::{
    Language, notation,
    tag_text::{join, players, tag},
};

/// What a game is called in headings, bookmarks and the table of contents.
#[derive(Clone, Default)]
pub struct Titles {
    /// Its chapter or its players.
    pub name: String,
    /// Whether the name is its players.
    pub is_of_players: bool,
    /// Its study or its event.
    pub collection: String,
    /// Empty if it is unknown.
    pub year: String,
    /// Empty if it is unknown.
    pub result: &'static str,
}

impl Titles {
    /// Reads a game's tags.
    pub fn of(game: &Game<'_>, words: &Language) -> Titles {
        let tags = game.tags();
        let (event, players) = (tag(tags, "Event"), players(tags));
        let (collection, name) = match tags.known("ChapterName") {
            Some(chapter) => {
                let study = event
                    .strip_suffix(chapter)
                    .map(|rest| rest.trim_end_matches([':', ' ']));
                (tags.known("StudyName").or(study).unwrap_or(event), chapter)
            }
            None if !players.is_empty() => (event, &*players),
            // Older Lichess studies have only an Event, which reads "Study: Chapter".
            None => event.split_once(": ").unwrap_or(("", event)),
        };
        Titles {
            name: if name.is_empty() {
                match tags.known("PuzzleId") {
                    Some(id) => words.puzzle.with(&[&id]),
                    None => words.game.with(&[&game.number()]),
                }
            } else {
                name.into()
            },
            is_of_players: !name.is_empty() && name == players,
            collection: collection.into(),
            year: (tags.date().map(|date| date.year().to_string())).unwrap_or_default(),
            result: notation::result(game.result()).unwrap_or(""),
        }
    }

    /// The collection with its year, unless its name already has that.
    pub fn occasion(&self) -> String {
        join(
            " ",
            [
                &*self.collection,
                if self.collection.contains(&self.year) {
                    ""
                } else {
                    &self.year
                },
            ],
        )
    }

    /// The name and the occasion in one line.
    pub fn bookmark(&self) -> String {
        join(", ", [&*self.name, &self.occasion()])
    }
}

/// Finds a document's title: its one game, or the collection that all its games belong to.
#[derive(Default)]
pub struct SharedTitle {
    /// What the games so far agree on.
    shared: Titles,
    /// How many there are.
    pub games: usize,
}

impl SharedTitle {
    /// Takes in another game.
    pub fn add(&mut self, game: &Titles) {
        self.games += 1;
        if self.games == 1 {
            self.shared = game.clone();
            return;
        }
        self.shared.name.clear();
        if game.year != self.shared.year {
            self.shared.year.clear();
        }
        if game.collection != self.shared.collection {
            self.shared = Titles::default();
        }
    }

    /// The title, if the games so far agree on one.
    pub fn get(&self) -> Option<String> {
        let is_named = !self.shared.name.is_empty() || !self.shared.collection.is_empty();
        is_named.then(|| self.shared.bookmark())
    }
}
