//! The things that a book's contents, bookmarks and running heads name.

use crate::titles::Titles;

/// What begins at an anchor.
pub(super) enum Section {
    Chapter(String),
    Standings(String),
    Game {
        number: usize,
        titles: Titles,
    },
    Branch {
        depth: u8,
        label: String,
        /// Its first moves, as far as the next fork.
        moves: Vec<String>,
    },
}

impl Section {
    pub(super) fn bookmark(&self) -> String {
        match self {
            Section::Chapter(title) | Section::Standings(title) => title.clone(),
            Section::Game { titles, .. } => titles.bookmark(),
            Section::Branch { label, moves, .. } => format!("{label}) {}", moves.join(" ")),
        }
    }
}
