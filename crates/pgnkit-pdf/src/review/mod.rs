//! A page that reviews one game: how each player did, the graph, the worst moments and the moves.

mod charts;
mod desk;
mod moments;
mod moves;
mod players;
mod times;

use std::io;

use pgnkit_board::Graph;
use pgnkit_book::{SharedTitle, Titles};
use pgnkit_core::{Game, Refusal, Review};

use self::{
    charts::Charts,
    desk::{Desk, GAP, HEADING_HEIGHT},
    moments::Moments,
    times::Times,
};
use crate::{
    canvas::{Canvas, Place},
    file::{Bookmark, Layer},
    press::Press,
    settings::Settings,
    shaper::Shaper,
};

const NOTES_LEADING: f32 = 22.0;

/// One game's page.
pub(crate) struct ReviewPage {
    canvas: Canvas,
    titles: Titles,
    /// Whether the last moves found no room.
    pub(crate) is_cut: bool,
}

impl ReviewPage {
    pub(crate) fn set(
        settings: &Settings,
        shaper: &mut Shaper,
        game: &Game<'_>,
    ) -> Result<ReviewPage, Refusal> {
        let graph = Graph::of(game).ok_or(Refusal::Unevaluated)?;
        let (review, titles) = (&Review::of(game), Titles::of(game, &settings.edition.words));
        let canvas = Canvas::default();
        let mut desk = Desk {
            settings,
            shaper,
            canvas,
            game,
            review,
            times: &Times::of(game),
        };
        let mut free = desk.top(&titles);
        players::draw(&mut desk, free.take(players::HEIGHT, GAP));

        // The moves get what they need, then the graph grows, and the rest is for the reader's notes.
        let (charts, moments) = (
            Charts::new(&desk, graph),
            Moments::new(&mut desk, free.width),
        );
        let room = free.height - charts.least_height() - moments.height() - 2.0 * GAP;
        let moves = moves::set(&mut desk, free.width, room - HEADING_HEIGHT);
        let growth = (room - HEADING_HEIGHT - moves.height()).clamp(0.0, charts::MOST_GROWTH);
        let area = free.take(charts.least_height() + growth, GAP);
        charts.draw(&mut desk, area, &moments.plies());
        let area = free.take(moments.height(), GAP);
        moments.draw(&mut desk, area);

        let (terms, is_cut) = (&settings.edition.words.review, moves.is_cut);
        let area = desk.heading(
            &terms.moves,
            free.take(HEADING_HEIGHT + moves.height(), GAP),
        );
        moves.draw(&mut desk.canvas, area);
        if free.height >= HEADING_HEIGHT + 2.0 * NOTES_LEADING {
            let area = desk.heading(&terms.notes, free);
            for line in 1..=(area.height / NOTES_LEADING) as u16 {
                let y = area.y + f32::from(line) * NOTES_LEADING - 3.0;
                desk.canvas.faint_rule(area.x, y, area.width, 0.0);
            }
        }
        Ok(ReviewPage {
            canvas: desk.canvas,
            titles,
            is_cut,
        })
    }
}

/// The reviews of one file.
#[derive(Default)]
pub(crate) struct Reviews {
    title: SharedTitle,
    pages: Vec<(Layer, String)>,
}

impl Reviews {
    pub(crate) fn add(&mut self, press: &mut Press<'_>, page: ReviewPage) -> io::Result<()> {
        self.title.add(&page.titles);
        self.pages
            .push((press.store(&page.canvas)?, page.titles.bookmark()));
        press.check_length(self.pages.len())
    }

    /// Returns the title and the bookmarks.
    pub(crate) fn finish(self, press: &mut Press<'_>) -> io::Result<(String, Vec<Bookmark>)> {
        let (settings, mut bookmarks) = (press.settings, Vec::new());
        for (layer, title) in self.pages {
            let place = Place {
                page: press.file.pages(),
                y: 0.0,
            };
            bookmarks.push(Bookmark {
                title,
                depth: 0,
                place,
            });
            for _ in 0..settings.options.copies.get() {
                press.add_plain_page(vec![layer])?;
            }
        }
        let kind = || settings.edition.words.review.title.clone();
        Ok((self.title.get().unwrap_or_else(kind), bookmarks))
    }
}
