//! Books, bulletins and repertoires: games running on in two columns, each under a heading.

mod binding;
mod contents;
mod entry;
mod heading;
mod repertoire;
mod section;
mod standings;
mod tables;

use std::{collections::HashMap, io, mem};

pub(crate) use self::entry::Entry;
use self::{
    binding::{Binding, TextPage},
    section::Section,
    standings::Row,
};
use crate::{
    block, columns::Columns, file::Bookmark, press::Press, settings::Settings, tag_text,
    titles::SharedTitle,
};

const FEWEST_IN_CONTENTS: usize = 5;
/// With no more pages of text than this, a title is a heading and not a page.
const LONGEST_SHORT_BOOK: f32 = 4.0;

pub(crate) struct Book {
    /// Games wait here until it is known how the book begins. Standings need them all.
    held: Vec<Entry>,
    held_pages: f32,
    is_begun: bool,
    is_short: bool,
    title: SharedTitle,
    /// The standings that are yet to be printed, by how many games come before them.
    standings: HashMap<usize, Vec<Row>>,
    games: usize,
    branches: usize,
    chapter: String,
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
            standings: HashMap::new(),
            games: 0,
            branches: 0,
            chapter: String::new(),
            columns: Columns::new(settings.frame.body()),
            sections: Vec::new(),
            pages: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, press: &mut Press<'_>, entry: Entry) -> io::Result<()> {
        self.title.add(&entry.titles);
        self.branches += entry.branches.len();
        if self.is_begun {
            return self.pour(press, entry);
        }
        self.held_pages +=
            block::height(&entry.blocks) / (2.0 * press.settings.frame.body().height);
        self.held.push(entry);
        let is_long = self.held_pages > LONGEST_SHORT_BOOK && self.held.len() > 1;
        if is_long && !press.settings.options.crosstable {
            self.begin(press)?;
        }
        press.check_length(self.held_pages as usize)
    }

    /// Returns the title and the bookmarks.
    pub(crate) fn finish(mut self, press: &mut Press<'_>) -> io::Result<(String, Vec<Bookmark>)> {
        let settings = press.settings;
        if !self.is_begun {
            self.begin(press)?;
        }
        self.store_pages(press, true)?;
        let (shared, has_contents) = (self.title.get(), self.has_contents(settings));
        let binding = Binding {
            sections: &self.sections,
            anchors: self.columns.anchors,
            title: settings.title().or(shared.as_deref()),
            has_shared_title: shared.is_some(),
            has_title_page: is_titled(settings) && !self.is_short,
            has_contents,
        };
        let bookmarks = binding.bind(press, self.pages)?;
        Ok((shared.unwrap_or(settings.words.games.clone()), bookmarks))
    }

    fn has_contents(&self, settings: &Settings) -> bool {
        let has_branches = self.branches >= FEWEST_IN_CONTENTS && self.held_pages > 1.5;
        !settings.options.no_contents && (self.title.games >= FEWEST_IN_CONTENTS || has_branches)
    }

    fn begin(&mut self, press: &mut Press<'_>) -> io::Result<()> {
        let settings = press.settings;
        (self.is_begun, self.is_short) = (true, self.held_pages <= LONGEST_SHORT_BOOK);
        if is_titled(settings) && self.is_short && !self.has_contents(settings) {
            let shared = self.title.get().filter(|_| self.title.games > 1);
            let title = settings.title().or(shared.as_deref()).unwrap_or("");
            self.columns
                .pour([heading::of_book(settings, press.shaper, title, 1.0)]);
        }
        let encounters = self
            .held
            .iter()
            .filter_map(|entry| entry.encounter.as_ref());
        self.standings = standings::of_events(&encounters.collect::<Vec<_>>());
        mem::take(&mut self.held)
            .into_iter()
            .try_for_each(|entry| self.pour(press, entry))
    }

    /// Adds a game, under the headings and the standings that are due before it.
    fn pour(&mut self, press: &mut Press<'_>, mut entry: Entry) -> io::Result<()> {
        let settings = press.settings;
        let event = entry.encounter.take().map(|encounter| encounter.event);
        let standings = event.zip(self.standings.remove(&self.games));
        // Standings belong inside a chapter that is their event, and ahead of a round or a day.
        if standings
            .as_ref()
            .is_some_and(|(event, _)| *event == entry.chapter)
        {
            self.begin_chapter(press, &entry.chapter);
        }
        if let Some((event, rows)) = standings {
            let event = if event == self.chapter { "" } else { &event };
            let words = &settings.words;
            let size = if event.is_empty() {
                heading::SUBHEADING
            } else {
                heading::CHAPTER
            };
            self.sections.push(Section::Standings(tag_text::join(
                ", ",
                [&*words.standings, event],
            )));
            self.columns.pour([heading::of_chapter(
                settings,
                press.shaper,
                &words.standings,
                event,
                size,
            )]);
            self.columns
                .pour(tables::blocks(settings, press.shaper, &rows));
        }
        self.begin_chapter(press, &entry.chapter);

        self.games += 1;
        if self.title.games > 1 {
            heading::add_number(settings, press.shaper, &mut entry.blocks[0], self.games);
        }
        for anchor in entry
            .blocks
            .iter_mut()
            .filter_map(|block| block.refers_to.as_mut())
        {
            *anchor += self.sections.len() as u32;
        }
        self.sections.push(Section::Game {
            number: self.games,
            titles: entry.titles,
        });
        self.sections.extend(entry.branches);
        self.columns.pour(entry.blocks);
        self.store_pages(press, false)
    }

    fn begin_chapter(&mut self, press: &mut Press<'_>, chapter: &str) {
        if chapter != self.chapter {
            let title = if chapter.is_empty() {
                &press.settings.words.other_games
            } else {
                chapter
            };
            self.chapter = chapter.into();
            self.sections.push(Section::Chapter(title.into()));
            self.columns.pour([heading::of_chapter(
                press.settings,
                press.shaper,
                title,
                "",
                heading::CHAPTER,
            )]);
        }
    }

    fn store_pages(&mut self, press: &mut Press<'_>, is_all_in: bool) -> io::Result<()> {
        while let Some(page) = self.columns.next_page(is_all_in) {
            self.pages.push(TextPage {
                layer: press.store(&page.canvas)?,
                top_anchor: page.top_anchor,
                references: page.references,
            });
        }
        press.check_length(self.pages.len())
    }
}

fn is_titled(settings: &Settings) -> bool {
    settings.title().or(settings.author()).is_some() || settings.logo.is_some()
}
