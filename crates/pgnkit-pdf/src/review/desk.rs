//! What every part of a review draws with, and the top of its page.

use pgnkit_book::{Titles, notation, tag_text};
use pgnkit_core::{Game, Judgement, Review, Step, Termination};

use super::times::Times;
use crate::{
    canvas::{Canvas, Rect},
    label::Style,
    masthead,
    settings::Settings,
    shaper::Shaper,
};

pub(super) const GAP: f32 = 12.0;
const HEADING: Style = Style::bold(10.5);
pub(super) const HEADING_HEIGHT: f32 = 16.0;
const DETAILS: Style = Style::italic(9.5);
const DETAILS_LEADING: f32 = 12.5;

/// The game under review, and what every part of its page draws with.
pub(super) struct Desk<'a> {
    pub(super) settings: &'a Settings,
    pub(super) shaper: &'a mut Shaper,
    pub(super) canvas: Canvas,
    pub(super) game: &'a Game<'a>,
    pub(super) review: &'a Review,
    pub(super) times: &'a Times<'a>,
}

impl Desk<'_> {
    /// Draws the masthead, the result and the occasion, and gives the rest of the page.
    pub(super) fn top(&mut self, titles: &Titles) -> Rect {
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
    pub(super) fn heading(&mut self, text: &str, mut area: Rect) -> Rect {
        let label = self.shaper.shrunk(text, HEADING, area.width);
        self.canvas.text(area.x, area.y + HEADING.size, label);
        area.take(HEADING_HEIGHT, 0.0);
        area
    }

    /// A move without its number. A judgement outranks the annotator's own verdict.
    pub(super) fn spell(&self, step: Step<'_>) -> String {
        let speller = &self.settings.edition.speller;
        match self.review.judgement(step.ply()) {
            Some(judgement) => speller.spell_with(step, sign(judgement)),
            None => speller.spell(step),
        }
    }
}

pub(super) fn sign(judgement: Judgement) -> &'static str {
    judgement.nag().verdict().unwrap_or_default()
}
