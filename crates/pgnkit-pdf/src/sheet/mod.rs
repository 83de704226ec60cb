//! The score sheet: a heading, columns of moves, and a foot with diagrams and signatures.

mod field;
mod foot;
mod form;
mod grid;
mod heading;
mod pages;
mod record;

use std::io;

use pgnkit_book::{SharedTitle, Titles};
use pgnkit_core::Game;

pub(crate) use self::form::Templates;
use self::{form::Pen, record::Record};
use crate::{
    canvas::{Canvas, Place},
    file::Bookmark,
    press::Press,
    settings::Settings,
    shaper::Shaper,
};

/// One game's sheets.
pub(crate) struct Sheets {
    titles: Titles,
    pages: Vec<Canvas>,
    /// Whether a tag was too long for its box.
    pub(crate) is_cut: bool,
}

/// The sheets of one file.
#[derive(Default)]
pub(crate) struct Pad {
    title: SharedTitle,
    bookmarks: Vec<Bookmark>,
}

impl Sheets {
    /// With no game, an empty form.
    pub(crate) fn set(
        settings: &Settings,
        shaper: &mut Shaper,
        templates: &mut Templates,
        game: Option<&Game<'_>>,
    ) -> Sheets {
        let mut pen = Pen {
            settings,
            shaper,
            templates,
            is_cut: false,
        };
        let record = game.map(|game| Record::of(settings, game));
        Sheets {
            titles: game
                .map(|game| Titles::of(game, &settings.edition.words))
                .unwrap_or_default(),
            pages: pages::draw(&mut pen, record.unwrap_or_default()),
            is_cut: pen.is_cut,
        }
    }
}

impl Pad {
    pub(crate) fn add(&mut self, press: &mut Press<'_>, sheets: Sheets) -> io::Result<()> {
        self.title.add(&sheets.titles);
        self.bookmarks.push(Bookmark {
            title: sheets.titles.bookmark(),
            depth: 0,
            place: Place {
                page: press.file.pages(),
                y: 0.0,
            },
        });
        print(press, &sheets, press.settings.options.copies.get().into())
    }

    /// Returns the title and the bookmarks.
    pub(crate) fn finish(self, press: &mut Press<'_>) -> io::Result<(String, Vec<Bookmark>)> {
        let (options, frame) = (&press.settings.options, &press.settings.frame);
        let words = &press.settings.edition.words;

        let done = press.file.pages();
        let wanted = if done == 0 {
            options.copies.get().into()
        } else {
            done
        };
        // Empty forms fill up the last page of the paper.
        let blanks = wanted.next_multiple_of(frame.per_leaf) - done;
        if blanks > 0 && (options.blank || done == 0) {
            let blank = Sheets::set(press.settings, press.shaper, &mut Templates::new(), None);
            print(press, &blank, blanks)?;
        }
        Ok((
            self.title.get().unwrap_or(words.score_sheet.clone()),
            self.bookmarks,
        ))
    }
}

fn print(press: &mut Press<'_>, sheets: &Sheets, copies: usize) -> io::Result<()> {
    let layers = sheets.pages.iter().map(|page| press.store(page));
    let layers = layers.collect::<io::Result<Vec<_>>>()?;
    let mut all = layers.iter().cycle().take(layers.len() * copies);
    all.try_for_each(|&layer| press.add_plain_page(vec![layer]))
}
