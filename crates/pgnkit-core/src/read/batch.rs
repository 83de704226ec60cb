//! A run of whole games from one input.

use std::{
    collections::VecDeque,
    sync::{Arc, OnceLock},
};

use super::{
    boundaries::LOOKAHEAD,
    entries::{Entries, Found},
    epd, explain,
    fault::Fault,
    portion::Portion,
    settings::Settings,
    unread::UnreadGame,
};
use crate::{Mistake, Severity, grammar::offset_in};

/// Text that holds whole games, and can be read without the text around it.
#[derive(Clone)]
pub struct Batch {
    /// Its text and its place.
    pub portion: Portion,
    pub(super) settings: Settings,
    /// So much of the text was in the batch before, which came out while its source was silent.
    pub(super) early: usize,
    /// Where the file's first U+FFFD is, if it is in this text.
    pub(super) replacement: Option<usize>,
    pub(super) content: Content,
    pub(super) marked: Arc<OnceLock<Marked>>,
    pub(super) earlier: Earlier,
}

#[derive(Clone)]
pub(super) enum Content {
    Whole,
    /// The start of one game or stretch of prose, which is over the limit.
    Oversize,
    /// More of it.
    Overflow,
    /// The start of a file that is not text. No more of it is read.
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
    /// Its games, and what is wrong between them, in order.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        match &self.content {
            Content::Whole => self.whole_entries(),
            Content::Oversize => vec![self.oversize()],
            Content::Overflow => Vec::new(),
            Content::Binary(mistake) => {
                vec![Entry::Skipped(mistake.clone().error_at(&self.portion.text))]
            }
        }
    }

    fn whole_entries(&self) -> Vec<Entry<'_>> {
        let (all, ends_file) = (&*self.portion.text, self.portion.ends_file);
        let found = Entries::find(all, self.settings.letters, ends_file).found;
        let is_whole_file = self.portion.starts_file && ends_file && found.len() == 1;
        let (mut entries, mut marked) = (Vec::with_capacity(found.len()), Some(0));
        let mut replacement = self.replacement;
        let replaced = |at: usize| Entry::Skipped(explain::replacement(&all[at..]));
        for found in found {
            let start = offset_in(all, found.text());
            let end = start + found.text().len();
            entries.extend(replacement.take_if(|at| *at < end).map(replaced));
            entries.push(match found {
                Found::Game(game) if start < self.early => {
                    entries.extend(game.late_text(self.early - start).map(Entry::Skipped));
                    continue;
                }
                _ if start < self.early => continue,
                Found::Game(mut game) => {
                    let is_last = ends_file && all[end..].trim_start().is_empty();
                    if is_last && !game.ends_in_result() {
                        game.if_cut = Some(match self.earlier.are_all_marked(marked) {
                            true => Severity::Error,
                            false => Severity::Warning,
                        });
                    }
                    marked = marked.filter(|_| game.has_marker()).map(|games| games + 1);
                    Entry::Game(game)
                }
                Found::Position(position) => {
                    marked = None;
                    Entry::Game(epd::game(position))
                }
                Found::Prose(text) if is_whole_file => Entry::Skipped(explain::no_game(text)),
                Found::Prose(text) => Entry::Skipped(explain::prose(text)),
            });
        }
        self.marked.get_or_init(|| marked);
        entries.extend(replacement.map(replaced));
        entries
    }

    fn oversize(&self) -> Entry<'_> {
        let (text, limit) = (&*self.portion.text, self.settings.max_game_size);
        let start = &text[..text.floor_char_boundary(LOOKAHEAD)];
        let found = Entries::find(start, self.settings.letters, false).found;
        match found.into_iter().next() {
            Some(Found::Game(mut game)) => {
                game.text = &text[offset_in(text, game.text)..];
                game.passages.clear();
                game.faults = vec![explain::too_long("game", limit).error_at(game.text)];
                Entry::Game(game)
            }
            _ => {
                let mistake = explain::too_long("text, in which no game starts,", limit);
                Entry::Skipped(mistake.error_at(text).losing(text))
            }
        }
    }
}

/// How many games some text has, or `None` if one of them lacks a marker.
type Marked = Option<usize>;

/// The batches of a file so far. If all their games have a marker, a last one without it has been cut
/// short. Each batch counts its own as it is read, on any thread, and is kept only until then.
#[derive(Clone)]
pub(super) struct Earlier {
    counted: Marked,
    unread: VecDeque<Batch>,
}

impl Earlier {
    pub(super) const NONE: Earlier = Earlier {
        counted: Some(0),
        unread: VecDeque::new(),
    };

    /// Adds a batch or, if it is the last, gives it all the others.
    pub(super) fn introduce(&mut self, batch: &mut Batch) {
        while let Some(&marked) = self.unread.front().and_then(|first| first.marked.get()) {
            self.counted = [self.counted, marked].into_iter().sum();
            self.unread.pop_front();
        }
        if batch.portion.ends_file {
            batch.earlier = std::mem::replace(self, Earlier::NONE);
        } else if let Content::Whole = batch.content {
            self.unread.push_back(batch.clone());
        }
    }

    /// Whether these and so many more games are two or more, and all have a marker.
    fn are_all_marked(&self, more: Marked) -> bool {
        // To wait for another thread's count could be to wait for ever.
        let marked = self.unread.iter().map(|batch| {
            if batch.marked.get().is_none() {
                batch.entries();
            }
            *batch.marked.get()?
        });
        let all = [self.counted, more].into_iter().chain(marked);
        all.sum::<Marked>() >= Some(2)
    }
}
