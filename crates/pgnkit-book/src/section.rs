//! The things that a book's contents, bookmarks and running heads name.

use crate::Titles;

/// A place in a book that has a name.
pub enum Section {
    /// A chapter, by its title.
    Chapter(String),
    /// An event's table, by its title.
    Standings(String),
    /// The index, by its title.
    Index(String),
    /// A game.
    Game {
        /// Its place in the book, from 1.
        number: usize,
        /// What it is called.
        titles: Titles,
    },
    /// A line of a repertoire.
    Branch {
        /// How many other branches lead to it.
        depth: u8,
        /// Such as `B1`.
        label: String,
        /// Its first moves, as far as the next fork.
        moves: Vec<String>,
    },
}

impl Section {
    /// How many branches lead to it.
    pub fn depth(&self) -> u8 {
        match self {
            Section::Branch { depth, .. } => *depth,
            _ => 0,
        }
    }

    /// Its name in one line.
    pub fn bookmark(&self) -> String {
        match self {
            Section::Chapter(title) | Section::Standings(title) | Section::Index(title) => {
                title.clone()
            }
            Section::Game { titles, .. } => titles.bookmark(),
            Section::Branch { label, moves, .. } => format!("{label}) {}", moves.join(" ")),
        }
    }
}
