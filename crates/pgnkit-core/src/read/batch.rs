//! A run of whole games from one input.

use std::sync::Arc;

use super::{
    entries::{self, Found},
    explain,
    fault::{Fault, Findings, Place},
    settings::Settings,
    unread::UnreadGame,
};
use crate::{Mistake, grammar::offset_in};

/// Text that holds whole games, and can be read without the text around it.
pub struct Batch {
    pub(super) file: Arc<str>,
    pub(super) text: String,
    pub(super) place: Place,
    pub(super) settings: Settings,
    pub(super) starts_file: bool,
    pub(super) ends_file: bool,
    /// Where the file's first U+FFFD is, if it is in this text.
    pub(super) replacement: Option<usize>,
    pub(super) content: Content,
}

pub(super) enum Content {
    Whole,
    /// The text is only the start of one game or stretch of prose, which was over the limit.
    Oversize,
    /// The text is only the start of a file that is not text.
    Binary(Mistake),
}

/// A game, or something wrong between games.
#[allow(clippy::large_enum_variant, reason = "nearly all are games")]
pub enum Entry<'a> {
    /// A game, good or bad.
    Game(UnreadGame<'a>),
    /// A fault that belongs to no game.
    Skipped(Fault<'a>),
}

impl Batch {
    /// The name of its file.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The bytes of its text.
    pub fn size(&self) -> usize {
        self.text.len()
    }

    /// Whether it is the first of its file.
    pub fn starts_file(&self) -> bool {
        self.starts_file
    }

    /// Whether it is the last of its file.
    pub fn ends_file(&self) -> bool {
        self.ends_file
    }

    /// Where to report the faults of its entries.
    pub fn findings(&self) -> Findings<'_> {
        Findings::new(&self.file, &self.text, self.place)
    }

    /// Its games, and what is wrong between them, in order.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        if let Content::Binary(mistake) = &self.content {
            return vec![Entry::Skipped(mistake.clone().error_at(&self.text))];
        }
        let found = entries::find(
            &self.text,
            self.settings.letters,
            self.ends_file,
            self.settings.skims,
        );
        if let Content::Oversize = self.content {
            return vec![self.oversize(found.into_iter().next())];
        }
        if let [Found::Prose(text)] = found[..]
            && self.starts_file
            && self.ends_file
        {
            return vec![Entry::Skipped(explain::no_game(text))];
        }
        let before_replacement = self.replacement.map(|at| {
            let is_before = |found: &Found<'_>| match found {
                Found::Game(UnreadGame { text, .. }) | Found::Prose(text) => {
                    offset_in(&self.text, text) + text.len() <= at
                }
            };
            (found.partition_point(is_before), at)
        });
        let mut entries = Vec::from_iter(found.into_iter().map(|found| match found {
            Found::Game(game) => Entry::Game(game),
            Found::Prose(text) => Entry::Skipped(explain::prose(text)),
        }));
        if let Some((index, at)) = before_replacement {
            entries.insert(
                index,
                Entry::Skipped(explain::replacement(&self.text[at..])),
            );
        }
        entries
    }

    fn oversize<'a>(&'a self, first: Option<Found<'a>>) -> Entry<'a> {
        let limit = self.settings.max_game_size;
        match first {
            Some(Found::Game(mut game)) => {
                game.faults = vec![explain::too_long("game", limit).error_at(game.text)];
                Entry::Game(game)
            }
            _ => Entry::Skipped(
                explain::too_long("text, in which no game starts,", limit).error_at(&self.text),
            ),
        }
    }
}
