//! Books, bulletins and repertoires: games running on in columns, each under a heading.

mod binding;
mod contents;
mod entry;
mod heading;
mod index;
mod tables;

use std::{io, mem};

use pgnkit_book::{Division, Index, Section, Sequence, SharedTitle};

use self::binding::{Binding, TextPage};
pub(crate) use self::entry::Entry;
use crate::{block, columns::Columns, file::Bookmark, press::Press, settings::Settings};

/// With no more pages of text than this, a title is a heading and not a page.
const LONGEST_SHORT_BOOK: f32 = 4.0;

pub(crate) struct Book {
    /// Games wait here until it is known how the book begins.
    held: Vec<Entry>,
    held_pages: f32,
    is_begun: bool,
    is_short: bool,
    title: SharedTitle,
    sequence: Sequence,
    index: Index,
    branches: usize,
    columns: Columns,
    /// What begins at each anchor.
    sections: Vec<Section>,
    pages: Vec<TextPage>,
}

impl Book {
    pub(crate) fn new(settings: &Settings) -> Book {
        Book {
            held: Vec::new(),
            held_pages: 0.0,
            is_begun: false,
            is_short: false,
            title: SharedTitle::default(),
            sequence: Sequence::default(),
            index: Index::default(),
            branches: 0,
            columns: Columns::new(settings.frame.body(), settings.frame.columns),
            sections: Vec::new(),
            pages: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, press: &mut Press<'_>, entry: Entry) -> io::Result<()> {
        self.title.add(&entry.card.titles);
        self.branches += entry.card.branches.len();
        if self.is_begun {
            return self.pour(press, entry);
        }
        if press.settings.options.book.no_games {
            // Tables have no length yet, and go under the title on the first page.
            self.held.push(entry);
            return if self.held.len() > 1 {
                self.begin(press)
            } else {
                Ok(())
            };
        }
        let frame = &press.settings.frame;
        self.held_pages +=
            block::height(&entry.blocks) / (frame.columns as f32 * frame.body().height);
        self.held.push(entry);
        let is_long = self.held_pages > LONGEST_SHORT_BOOK && self.held.len() > 1;
        if is_long {
            self.begin(press)?;
        }
        press.check_length(self.held_pages as usize)
    }

    /// Returns the title and the bookmarks.
    pub(crate) fn finish(
        mut self,
        press: &mut Press<'_>,
        warnings: &mut Vec<String>,
    ) -> io::Result<(String, Vec<Bookmark>)> {
        let settings = press.settings;
        if !self.is_begun {
            self.begin(press)?;
        }
        self.add_index(press);
        self.store_pages(press, true)?;
        let (shared, has_contents) = (self.title.get(), self.has_contents(settings));
        let has_title_page = self.has_title_page(settings);
        let binding = Binding {
            sections: &self.sections,
            anchors: self.columns.anchors,
            title: settings.edition.title().or(shared.as_deref()),
            has_shared_title: shared.is_some(),
            has_title_page,
            has_contents,
        };
        let bookmarks = binding.bind(press, self.pages)?;
        warnings.extend(self.sequence.warning(&settings.edition));
        if has_title_page || settings.options.gutter.is_some() {
            warnings.extend(settings.frame.binding_warning(press.file.pages()));
        }
        Ok((
            shared.unwrap_or(settings.edition.words.games.clone()),
            bookmarks,
        ))
    }

    fn has_contents(&self, settings: &Settings) -> bool {
        let edition = &settings.edition;
        edition.lists(self.title.games) || edition.lists(self.branches) && self.held_pages > 1.5
    }

    fn has_title_page(&self, settings: &Settings) -> bool {
        settings.edition.is_titled() && !self.is_short
    }

    fn begin(&mut self, press: &mut Press<'_>) -> io::Result<()> {
        let settings = press.settings;
        (self.is_begun, self.is_short) = (true, self.held_pages <= LONGEST_SHORT_BOOK);
        if settings.edition.is_titled() && self.is_short && !self.has_contents(settings) {
            let shared = self.title.get().filter(|_| self.title.games > 1);
            let title = settings.edition.title().or(shared.as_deref()).unwrap_or("");
            self.columns
                .pour([heading::of_book(settings, press.shaper, title, 1.0)]);
        }
        mem::take(&mut self.held)
            .into_iter()
            .try_for_each(|entry| self.pour(press, entry))
    }

    /// Adds a game, under the headings and the standings that are due before it.
    fn pour(&mut self, press: &mut Press<'_>, mut entry: Entry) -> io::Result<()> {
        let settings = press.settings;
        for division in self.sequence.advance(&entry.card, &settings.edition) {
            self.divide(press, &division);
        }
        if settings.options.book.no_games {
            return self.store_pages(press, false);
        }
        let number = self.sequence.number();
        self.index.add(number, entry.card.keywords.as_ref());
        if self.sequence.repeats_occasion() {
            entry.blocks.drain(entry.occasion);
        }
        if self.title.games > 1 {
            heading::add_number(settings, press.shaper, &mut entry.blocks[0], number);
        }
        for anchor in entry
            .blocks
            .iter_mut()
            .filter_map(|block| block.refers_to.as_mut())
        {
            *anchor += self.sections.len() as u32;
        }
        self.sections.push(Section::Game {
            number,
            titles: entry.card.titles,
        });
        self.sections.extend(entry.card.branches);
        self.columns.pour(entry.blocks);
        self.store_pages(press, false)
    }

    fn divide(&mut self, press: &mut Press<'_>, division: &Division) {
        let (settings, words) = (press.settings, &press.settings.edition.words);
        self.sections.push(division.section(words));
        let (title, below, size) = match division {
            Division::Chapter(title) => (title, "", heading::CHAPTER),
            Division::Standings { event, .. } if event.is_empty() => {
                (&words.standings, "", heading::SUBHEADING)
            }
            Division::Standings { event, .. } => (&words.standings, &**event, heading::CHAPTER),
        };
        self.add_heading(press, title, below, size);
        if let Division::Standings { table, .. } = division {
            self.columns
                .pour(tables::blocks(settings, press.shaper, table));
        }
    }

    /// In a book with a title page, a chapter begins on a new page.
    fn add_heading(&mut self, press: &mut Press<'_>, title: &str, below: &str, size: f32) {
        let mut heading = heading::of_chapter(press.settings, press.shaper, title, below, size);
        heading.starts_page = size == heading::CHAPTER && self.has_title_page(press.settings);
        self.columns.pour([heading]);
    }

    fn add_index(&mut self, press: &mut Press<'_>) {
        let (words, width) = (
            &press.settings.edition.words,
            press.settings.frame.column_width(),
        );
        let parts = mem::take(&mut self.index).parts(words);
        if !parts.is_empty() {
            self.sections.push(Section::Index(words.index.clone()));
            self.add_heading(press, &words.index, "", heading::CHAPTER);
        }
        for part in &parts {
            self.columns.pour(index::blocks(press.shaper, part, width));
        }
    }

    fn store_pages(&mut self, press: &mut Press<'_>, is_all_in: bool) -> io::Result<()> {
        while let Some(page) = self.columns.next_page(is_all_in) {
            self.pages.push(TextPage {
                layer: press.store(&page.canvas)?,
                top_anchor: page.top_anchor.filter(|_| !page.opens_chapter),
                references: page.references,
            });
        }
        press.check_length(self.pages.len())
    }
}
