//! A page that reviews one game: how each player did, the graph, the worst moments and the moves.

mod charts;
mod moments;
mod moves;
mod players;
mod times;

use std::io;

use pgnkit_board::Graph;
use pgnkit_book::{SharedTitle, Titles, notation, tag_text};
use pgnkit_core::{Game, Judgement, Refusal, Review, Step, Termination};

use self::{charts::Charts, moments::Moments, times::Times};
use crate::{
    canvas::{Canvas, Place, Rect},
    file::{Bookmark, Layer},
    label::Style,
    masthead,
    press::Press,
    settings::Settings,
    shaper::Shaper,
};

const GAP: f32 = 12.0;
const HEADING: Style = Style::bold(10.5);
const HEADING_HEIGHT: f32 = 16.0;
const DETAILS: Style = Style::italic(9.5);
const DETAILS_LEADING: f32 = 12.5;
const NOTES_LEADING: f32 = 22.0;

/// One game's page.
pub(crate) struct ReviewPage {
    canvas: Canvas,
    titles: Titles,
    /// Whether the last moves found no room.
    pub(crate) is_cut: bool,
}

/// The game under review, and what every part of its page draws with.
struct Desk<'a> {
    settings: &'a Settings,
    shaper: &'a mut Shaper,
    canvas: Canvas,
    game: &'a Game<'a>,
    review: &'a Review,
    times: &'a Times<'a>,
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

impl Desk<'_> {
    /// Draws the masthead, the result and the occasion, and gives the rest of the page.
    fn top(&mut self, titles: &Titles) -> Rect {
        let (settings, game) = (self.settings, self.game);
        let (words, all) = (&settings.edition.words, settings.frame.printable());
        let mut free = Rect {
            y: all.y - 10.0,
            height: all.height + 14.0,
            ..all
        };
        let top = free.take(masthead::height(settings), 5.0);
        let result = self.shaper.label(
            notation::result(game.result()).unwrap_or(""),
            Style::bold(15.0),
        );
        let reason =
            Termination::of(game).map(|reason| words.endings.of(game.result(), Some(reason)));
        let reason = self.shaper.label(reason.map_or("", |it| it.long), DETAILS);
        let (baseline, middle) = (top.bottom() - 8.0, top.right() - result.width() - 8.0);
        let left = Rect {
            width: middle - reason.width() - GAP - top.x,
            ..top
        };
        masthead::draw(
            settings,
            self.shaper,
            &mut self.canvas,
            left,
            &words.review.title,
        );
        self.canvas.text_ending(top.right(), baseline, result);
        self.canvas.text_ending(middle, baseline, reason);
        self.canvas.rule(top.x, top.bottom(), top.width, 0.0, 1.0);

        let name = if titles.is_of_players {
            ""
        } else {
            &titles.name
        };
        let occasion = tag_text::occasion(game.tags(), &titles.collection, words);
        let judged = (1..=game.plies())
            .filter(|&ply| self.review.swing(ply).is_some())
            .count();
        let coverage = match judged < game.plies() as usize {
            true => words.review.evaluated.with(&[&judged, &game.plies()]),
            false => String::new(),
        };
        let control = tag_text::time_control(game.tags(), words);
        let lines = [
            tag_text::join(", ", [name, &occasion]),
            tag_text::join(
                " · ",
                [&*tag_text::opening(game, words), &control, &coverage],
            ),
        ];
        for line in lines.iter().filter(|line| !line.is_empty()) {
            let (area, label) = (
                free.take(DETAILS_LEADING, 0.0),
                self.shaper.clipped(line, DETAILS, free.width),
            );
            self.canvas.text(area.x, area.bottom() - 3.0, label);
        }
        free.take(7.0, 0.0);
        free
    }

    /// Puts a heading at the top of an area, and gives the rest.
    fn heading(&mut self, text: &str, mut area: Rect) -> Rect {
        let label = self.shaper.shrunk(text, HEADING, area.width);
        self.canvas.text(area.x, area.y + HEADING.size, label);
        area.take(HEADING_HEIGHT, 0.0);
        area
    }

    /// A move without its number. A judgement outranks the annotator's own verdict.
    fn spell(&self, step: Step<'_>) -> String {
        let speller = &self.settings.edition.speller;
        match self.review.judgement(step.ply()) {
            Some(judgement) => speller.spell_with(step, sign(judgement)),
            None => speller.spell(step),
        }
    }
}

fn sign(judgement: Judgement) -> &'static str {
    judgement.nag().verdict().unwrap_or_default()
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
