//! Puts a book together once its text is on pages: the title, the contents, and each page's number,
//! running head and links.

use std::io;

use pgnkit_book::Section;

use super::{contents::Contents, heading};
use crate::{
    block::{self, Block},
    canvas::{Canvas, Place, Rect},
    columns::{Columns, Filled},
    file::{Bookmark, Layer, Page},
    label::Style,
    press::Press,
};

/// A page of text that is already in the file.
pub(super) struct TextPage {
    pub(super) layer: Layer,
    pub(super) top_anchor: Option<usize>,
    pub(super) references: Vec<(Rect, u32)>,
}

pub(super) struct Binding<'a> {
    pub(super) sections: &'a [Section],
    /// Where each section begins, with pages counted from the first page of text.
    pub(super) anchors: Vec<Place>,
    /// The user's title, or what the games have in common.
    pub(super) title: Option<&'a str>,
    pub(super) has_shared_title: bool,
    pub(super) has_title_page: bool,
    pub(super) has_contents: bool,
}

impl Binding<'_> {
    pub(super) fn bind(
        mut self,
        press: &mut Press<'_>,
        text: Vec<TextPage>,
    ) -> io::Result<Vec<Bookmark>> {
        let settings = press.settings;
        // The contents give page numbers that depend on their own length, so they are set twice.
        let has_facing_pages = self.has_title_page && settings.frame.per_leaf == 1;
        let mut front = usize::from(self.has_title_page) + usize::from(has_facing_pages);
        self.contents(press, |_, _| {
            front += 1;
            Ok(())
        })?;
        // The contents and the text each begin on the right, after an empty page if need be.
        let needs_empty_page = has_facing_pages && front % 2 == 1;
        front += usize::from(needs_empty_page);
        self.anchors
            .iter_mut()
            .for_each(|anchor| anchor.page += front);
        let is_mirrored = front + text.len() > 1 && settings.frame.per_leaf == 1;
        let add_page = |press: &mut Press<'_>, layers, links| {
            let shift = if is_mirrored {
                settings.frame.mirror_shift(press.file.pages())
            } else {
                0.0
            };
            press.add_page(Page {
                layers,
                shift,
                links,
            })
        };

        if self.has_title_page {
            let (body, title) = (
                settings.frame.body(),
                self.title.unwrap_or(&settings.edition.words.games),
            );
            let (block, mut canvas) = (
                heading::of_book(settings, press.shaper, title, 1.5),
                Canvas::default(),
            );
            canvas.place(
                body.x,
                body.y + (body.height - block.height).max(0.0) * 0.33,
                block.canvas,
            );
            let layer = press.store(&canvas)?;
            add_page(press, vec![layer], Vec::new())?;
        }
        if has_facing_pages {
            press.add_plain_page(Vec::new())?;
        }
        let mut bookmarks = Vec::new();
        if self.has_contents {
            let place = Place {
                page: press.file.pages(),
                y: 0.0,
            };
            bookmarks.push(Bookmark {
                title: settings.edition.words.contents.clone(),
                depth: 0,
                place,
            });
        }
        self.contents(press, |press, mut page| {
            let links = self.furnish(press, &mut page.canvas, &page.references, is_mirrored);
            let layer = press.store(&page.canvas)?;
            add_page(press, vec![layer], links)
        })?;
        if needs_empty_page {
            press.add_plain_page(Vec::new())?;
        }
        let is_chapter = |&index: &usize| matches!(self.sections[index], Section::Chapter(_));
        let chapters: Vec<usize> = (0..self.sections.len()).filter(is_chapter).collect();
        for page in text {
            let mut canvas = Canvas::default();
            if let Some(top) = page.top_anchor.filter(|_| press.file.pages() > 0) {
                let chapter = chapters[..chapters.partition_point(|&start| start <= top)].last();
                self.running_head(
                    press,
                    &mut canvas,
                    top,
                    chapter.map(|&index| &self.sections[index]),
                );
            }
            let links = self.furnish(press, &mut canvas, &page.references, is_mirrored);
            let furniture = press.store(&canvas)?;
            add_page(press, vec![page.layer, furniture], links)?;
        }

        let mut game_depth = 0;
        for (section, &place) in self.sections.iter().zip(&self.anchors) {
            let depth = match section {
                Section::Chapter(_) | Section::Standings(_) | Section::Index(_) => 0,
                Section::Game { .. } => game_depth,
                Section::Branch { depth, .. } => game_depth + 1 + depth,
            };
            game_depth |= u8::from(matches!(section, Section::Chapter(_)));
            bookmarks.push(Bookmark {
                title: section.bookmark(),
                depth,
                place,
            });
        }
        Ok(bookmarks)
    }

    fn contents(
        &self,
        press: &mut Press<'_>,
        mut take: impl FnMut(&mut Press<'_>, Filled) -> io::Result<()>,
    ) -> io::Result<()> {
        if !self.has_contents {
            return Ok(());
        }
        let (settings, body) = (press.settings, press.settings.frame.body());
        let mut pages = Columns::new(body, settings.frame.columns);
        let is_titled =
            self.title.or(settings.edition.author()).is_some() || settings.edition.logo.is_some();
        if is_titled && !self.has_title_page {
            pages.pour([heading::of_book(
                settings,
                press.shaper,
                self.title.unwrap_or(""),
                1.0,
            )]);
        }
        let heading = heading::of_chapter(
            settings,
            press.shaper,
            &settings.edition.words.contents,
            "",
            heading::CHAPTER,
        );
        pages.pour([Block {
            height: heading.height + 8.0,
            ..heading
        }]);
        let contents = Contents::new(self.sections, &settings.frame, self.has_shared_title);
        for index in 0..self.sections.len() {
            pages.pour(contents.blocks(press.shaper, index));
            while let Some(page) = pages.next_page(index + 1 == self.sections.len()) {
                take(press, page)?;
            }
        }
        Ok(())
    }

    /// Prints the page numbers that lines refer to and the page's own, and returns the links.
    fn furnish(
        &self,
        press: &mut Press<'_>,
        canvas: &mut Canvas,
        references: &[(Rect, u32)],
        is_mirrored: bool,
    ) -> Vec<(Rect, Place)> {
        let (frame, index) = (&press.settings.frame, press.file.pages());
        let mut number = |page: usize| {
            press
                .shaper
                .shrunk(&(page + 1).to_string(), Style::regular(9.5), 19.0)
        };
        let links: Vec<_> = references
            .iter()
            .map(|&(area, anchor)| (area, self.anchors[anchor as usize]))
            .collect();
        for (area, place) in &links {
            canvas.text_ending(
                area.right(),
                area.y + block::baseline(area.height),
                number(place.page),
            );
        }
        let (all, own) = (
            frame.printable(),
            press
                .shaper
                .label(&(index + 1).to_string(), Style::regular(9.0)),
        );
        match index % 2 {
            _ if !is_mirrored => canvas.text_centred(frame.width / 2.0, all.bottom() + 8.0, own),
            0 => canvas.text_ending(all.right(), all.bottom() + 8.0, own),
            _ => canvas.text(all.x, all.bottom() + 8.0, own),
        }
        links
    }

    /// Names the game at the top of the page, and its branch, its chapter or its event.
    fn running_head(
        &self,
        press: &mut Press<'_>,
        canvas: &mut Canvas,
        top: usize,
        chapter: Option<&Section>,
    ) {
        let is_game = |section: &&Section| matches!(section, Section::Game { .. });
        let (before, after) = self.sections.split_at(top + 1);
        let game = match &self.sections[top] {
            Section::Standings(_) | Section::Index(_) => None,
            Section::Chapter(_) => after.first().filter(is_game),
            _ => before.iter().rfind(is_game),
        };
        let (left, right) = match (game, &self.sections[top]) {
            (Some(Section::Game { titles, .. }), branch @ Section::Branch { .. }) => {
                (&*titles.name, branch.bookmark())
            }
            (Some(Section::Game { titles, .. }), _) => (
                &*titles.name,
                chapter.map_or_else(|| titles.occasion(), Section::bookmark),
            ),
            (_, other) => (self.title.unwrap_or(""), other.bookmark()),
        };
        let (all, style) = (press.settings.frame.printable(), Style::italic(8.5).muted());
        let right = press.shaper.clipped(&right, style, all.width * 0.4);
        let left = press
            .shaper
            .clipped(left, style, all.width - right.width() - 20.0);
        canvas.text(all.x, all.y + 2.0, left);
        canvas.text_ending(all.right(), all.y + 2.0, right);
    }
}
