//! The top of a score sheet: the event and the players.

use pgnkit_core::{Game, shakmaty::Color};

use super::{FRAME, field};
use crate::{
    canvas::{Canvas, Rect},
    facts,
    figure::side_mark,
    setter::{Setter, Style},
};

pub(super) const TITLE_BASELINE: f32 = 10.0;
const TITLE_HEIGHT: f32 = 18.0;
const ROW: f32 = 29.0;
const PLAYER_ROW: f32 = 33.0;
pub(super) const HEIGHT: f32 = TITLE_HEIGHT + 3.0 * ROW + PLAYER_ROW;

const VALUE: Style = Style::regular(11.0);
const PLAYER: Style = Style::bold(12.0);

/// Each box's caption, row, left and right edge in thirtieths of the width, and type.
const FIELDS: [(&str, usize, f32, f32, Style); 11] = [
    ("Event", 0, 0.0, 20.0, Style::bold(11.0)),
    ("Round", 0, 20.0, 25.0, VALUE),
    ("Board", 0, 25.0, 30.0, VALUE),
    ("Site", 1, 0.0, 20.0, VALUE),
    ("Date", 1, 20.0, 30.0, VALUE),
    ("Opening", 2, 0.0, 20.0, VALUE),
    ("Time control", 2, 20.0, 30.0, VALUE),
    ("White", 3, 0.0, 12.0, PLAYER),
    ("Rating", 3, 12.0, 15.0, VALUE),
    ("Black", 3, 15.0, 27.0, PLAYER),
    ("Rating", 3, 27.0, 30.0, VALUE),
];

/// The values of [`FIELDS`].
#[derive(Default)]
pub(super) struct Heading([String; FIELDS.len()]);

impl Heading {
    pub(super) fn of(game: &Game<'_>) -> Heading {
        let tags = game.tags();
        let tag = |name| facts::tag(tags, name).to_owned();
        let player = |side| {
            facts::join(
                " ",
                [
                    facts::tag_of(tags, side, "Title"),
                    &facts::player(tags, side),
                ],
            )
        };
        Heading([
            tag("Event"),
            tag("Round"),
            tag("Board"),
            tag("Site"),
            facts::date(tags),
            facts::opening(game),
            facts::time_control(tags),
            player(Color::White),
            facts::rating(tags, Color::White).into(),
            player(Color::Black),
            facts::rating(tags, Color::Black).into(),
        ])
    }

    pub(super) fn fill(&self, setter: &mut Setter, area: Rect) -> Canvas {
        let mut canvas = Canvas::default();
        for ((_, place, style), value) in fields(area).zip(&self.0) {
            field::fill(setter, &mut canvas, place, value, style);
        }
        canvas
    }
}

/// Draws the title and the empty boxes.
pub(super) fn form(setter: &mut Setter, canvas: &mut Canvas, area: Rect) {
    canvas.text(
        area.x,
        area.y + TITLE_BASELINE,
        setter.label("Score sheet", Style::bold(15.0)),
    );
    let boxes = area.split(TITLE_HEIGHT, 0.0).1;
    for (caption, mut place, _) in fields(area) {
        if place.x > boxes.x {
            canvas.hairline(place.x, place.y, 0.0, place.height);
        } else if place.y > boxes.y {
            canvas.hairline(boxes.x, place.y, boxes.width, 0.0);
        }
        if let Ok(side) = caption.to_lowercase().parse() {
            let (x, y) = (
                place.x + field::PADDING + 0.5,
                place.y + field::CAPTION_BASELINE - 5.0,
            );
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
        field::caption(setter, canvas, place, caption);
    }
    let players = boxes.split(3.0 * ROW, 0.0).1;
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

fn fields(area: Rect) -> impl Iterator<Item = (&'static str, Rect, Style)> {
    FIELDS
        .into_iter()
        .map(move |(caption, row, left, right, style)| {
            let (unit, height) = (area.width / 30.0, if row == 3 { PLAYER_ROW } else { ROW });
            let y = area.y + TITLE_HEIGHT + ROW * row as f32;
            (
                caption,
                Rect {
                    x: area.x + left * unit,
                    y,
                    width: (right - left) * unit,
                    height,
                },
                style,
            )
        })
}
