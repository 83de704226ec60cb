//! The top of a score sheet: the event and the players.

use pgnkit_book::{Language, tag_text};
use pgnkit_core::{Game, shakmaty::Color};

use super::{
    field,
    form::{FRAME, Pen},
};
use crate::{
    canvas::{Canvas, Rect},
    figure::side_mark,
    label::Style,
    masthead,
    settings::Settings,
    shaper::Shaper,
};

const ROW: f32 = 29.0;
const PLAYER_ROW: usize = 3;
const PLAYER_ROW_HEIGHT: f32 = 33.0;

const VALUE: Style = Style::regular(11.0);
const PLAYER: Style = Style::bold(12.0);

/// Each box's row, left and right edge in thirtieths of the width, and type.
const FIELDS: [(usize, f32, f32, Style); 13] = [
    (0, 0.0, 20.0, Style::bold(11.0)),
    (0, 20.0, 25.0, VALUE),
    (0, 25.0, 30.0, VALUE),
    (1, 0.0, 20.0, VALUE),
    (1, 20.0, 30.0, VALUE),
    (2, 0.0, 20.0, VALUE),
    (2, 20.0, 30.0, VALUE),
    (3, 0.0, 12.0, PLAYER),
    (3, 12.0, 15.0, VALUE),
    (3, 15.0, 27.0, PLAYER),
    (3, 27.0, 30.0, VALUE),
    (4, 0.0, 15.0, VALUE),
    (4, 15.0, 30.0, VALUE),
];

/// The values of [`FIELDS`].
#[derive(Default)]
pub(super) struct Heading([String; FIELDS.len()]);

fn captions(words: &Language) -> [&str; FIELDS.len()] {
    [
        &words.event,
        &words.round,
        &words.board,
        &words.site,
        &words.date,
        &words.opening,
        &words.time_control,
        words.side(Color::White),
        &words.rating,
        words.side(Color::Black),
        &words.rating,
        &words.team,
        &words.team,
    ]
}

impl Heading {
    pub(super) fn of(game: &Game<'_>, words: &Language) -> Heading {
        let tags = game.tags();
        let tag = |name| tag_text::tag(tags, name).to_owned();
        let player = |side| {
            let title = tag_text::tag_of(tags, side, "Title");
            tag_text::join(" ", [title, &tag_text::player(tags, side)])
        };
        let [round, board] = [tags.round(), tags.board()].map(Option::unwrap_or_default);
        Heading([
            tag("Event"),
            round.into(),
            board.into(),
            tag("Site"),
            tag_text::date(tags, words),
            tag_text::opening(game, words),
            tag_text::time_control(tags, words),
            player(Color::White),
            tag_text::rating(tags, Color::White),
            player(Color::Black),
            tag_text::rating(tags, Color::Black),
            tag("WhiteTeam"),
            tag("BlackTeam"),
        ])
    }

    pub(super) fn height(&self, settings: &Settings) -> f32 {
        masthead::height(settings) + top_of(self.rows())
    }

    /// The title, and the boxes with their values.
    pub(super) fn fill(&self, pen: &mut Pen<'_>, area: Rect) -> Canvas {
        let (mut canvas, settings, rows) = (Canvas::default(), pen.settings, self.rows());
        let (top, boxes) = area.split(masthead::height(settings), 0.0);
        pen.template(&mut canvas, &format!("heading{rows}"), |shaper, canvas| {
            // The sheet's number goes at the right.
            let top = Rect {
                width: top.width - 70.0,
                ..top
            };
            masthead::draw(
                settings,
                shaper,
                canvas,
                top,
                &settings.edition.words.score_sheet,
            );
            form(shaper, canvas, boxes, rows, &settings.edition.words);
        });
        for ((_, place, style), value) in fields(boxes, rows).zip(&self.0) {
            pen.is_cut |= !field::fill(pen.shaper, &mut canvas, place, value, style);
        }
        canvas
    }

    /// The teams have a row only if one is named.
    fn rows(&self) -> usize {
        let [.., white_team, black_team] = &self.0;
        PLAYER_ROW
            + if white_team.is_empty() && black_team.is_empty() {
                1
            } else {
                2
            }
    }
}

fn form(shaper: &mut Shaper, canvas: &mut Canvas, boxes: Rect, rows: usize, words: &Language) {
    for ((row, mut place, style), caption) in fields(boxes, rows).zip(captions(words)) {
        if place.x > boxes.x {
            canvas.hairline(place.x, place.y, 0.0, place.height);
        } else if row > 0 {
            canvas.hairline(boxes.x, place.y, boxes.width, 0.0);
        }
        if style == PLAYER {
            let (x, y) = (
                place.x + field::PADDING + 0.5,
                place.y + field::CAPTION_BASELINE - 5.0,
            );
            let side = Color::from_white(place.x == boxes.x);
            side_mark(
                canvas,
                Rect {
                    x,
                    y,
                    width: 5.0,
                    height: 5.0,
                },
                side,
            );
            place.x += 9.0;
        }
        field::caption(shaper, canvas, place, caption);
    }
    let players = boxes.split(top_of(PLAYER_ROW), 0.0).1;
    canvas.rule(players.x, players.y, players.width, 0.0, FRAME);
    canvas.rule(
        players.x + players.width / 2.0,
        players.y,
        0.0,
        players.height,
        FRAME,
    );
    canvas.outline(boxes, FRAME);
}

fn top_of(row: usize) -> f32 {
    ROW * row as f32
        + if row > PLAYER_ROW {
            PLAYER_ROW_HEIGHT - ROW
        } else {
            0.0
        }
}

fn fields(boxes: Rect, rows: usize) -> impl Iterator<Item = (usize, Rect, Style)> {
    let shown = FIELDS.into_iter().filter(move |&(row, ..)| row < rows);
    shown.map(move |(row, left, right, style)| {
        let unit = boxes.width / 30.0;
        let place = Rect {
            x: boxes.x + left * unit,
            y: boxes.y + top_of(row),
            width: (right - left) * unit,
            height: top_of(row + 1) - top_of(row),
        };
        (row, place, style)
    })
}
