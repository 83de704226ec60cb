//! The bottom of a score sheet: diagrams, the result and the signatures.

use pgnkit_book::Figure;

use super::{
    field,
    form::{COLUMN_GAP, COLUMNS, FRAME, Pen},
};
use crate::{
    canvas::{Canvas, Rect},
    figure::{self, BORDER},
    label::Style,
    shaper::Shaper,
};

const CAPTION_HEIGHT: f32 = 12.0;

pub(super) type Captioned = (String, Figure);

/// What the box for the result says.
#[derive(Default)]
pub(super) enum Ending {
    /// The three results, for the players to circle one.
    #[default]
    Open,
    /// The result and how it came about.
    Result(&'static str, String),
    /// The number of the next sheet.
    Continued(usize),
}

pub(super) fn height(page: Rect, figures: usize) -> f32 {
    let board = page.column(0, COLUMNS, COLUMN_GAP).width / (1.0 + 2.0 * BORDER);
    if figures == 0 {
        44.0
    } else {
        (CAPTION_HEIGHT + board * (1.0 + BORDER)).ceil()
    }
}

/// Each figure takes a column, and the boxes are stacked in the rest. Alone, they form a row.
pub(super) fn draw(
    pen: &mut Pen<'_>,
    canvas: &mut Canvas,
    area: Rect,
    figures: Vec<Captioned>,
    ending: &Ending,
) {
    let (count, words) = (figures.len(), &pen.settings.edition.words);
    let boxes = [
        &words.result,
        &words.white_signature,
        &words.black_signature,
        &words.arbiter_signature,
    ];
    for (index, captioned) in figures.into_iter().enumerate() {
        figure(
            pen.shaper,
            canvas,
            area.column(index, COLUMNS, COLUMN_GAP),
            captioned,
        );
    }
    let x = area.column(count, COLUMNS, COLUMN_GAP).x;
    let all = Rect {
        x,
        width: area.right() - x,
        ..area
    };
    let place = |index| {
        if count == 0 {
            all.column(index, boxes.len(), 0.0)
        } else {
            all.row(index, boxes.len())
        }
    };
    pen.template(canvas, &format!("foot{count}"), |shaper, canvas| {
        for (index, caption) in boxes.into_iter().enumerate() {
            let Rect {
                x,
                y,
                width,
                height,
            } = place(index);
            match (index, count) {
                (0, _) => {}
                (_, 0) => canvas.hairline(x, y, 0.0, height),
                _ => canvas.hairline(x, y, width, 0.0),
            }
            field::caption(shaper, canvas, place(index), caption);
        }
        canvas.outline(place(0), FRAME);
        canvas.outline(all, FRAME);
    });
    ending.draw(pen, canvas, place(0));
}

pub(super) fn figure(
    shaper: &mut Shaper,
    canvas: &mut Canvas,
    area: Rect,
    (caption, figure): Captioned,
) {
    let board = area.split(CAPTION_HEIGHT, 0.0).1;
    let size = figure::size_within(&figure, board);
    let left = board.x + size * BORDER;
    canvas.text(
        left,
        area.y + 7.0,
        shaper.shrunk(&caption, Style::italic(8.5), size),
    );
    figure::draw(figure, shaper, canvas, left, board.y, size);
}

impl Ending {
    fn draw(&self, pen: &mut Pen<'_>, canvas: &mut Canvas, area: Rect) {
        let shaper = &mut *pen.shaper;
        let (inside, baseline) = (
            area.inset(field::PADDING, 0.0),
            area.y + area.height / 2.0 + 9.5,
        );
        match self {
            Ending::Open => {
                let choices = Rect {
                    width: inside.width.min(170.0),
                    ..inside
                };
                for (index, result) in ["1–0", "½–½", "0–1"].into_iter().enumerate() {
                    let third = choices.column(index, 3, 0.0);
                    let label = shaper.label(result, Style::regular(11.0).muted());
                    canvas.text_centred(third.x + third.width / 2.0, baseline, label);
                }
            }
            Ending::Result(result, how) => {
                let result = shaper.label(result, Style::bold(18.0));
                let taken = result.width() + 8.0;
                canvas.text(inside.x, baseline + 2.0, result);
                let rest = Rect {
                    x: area.x + taken,
                    width: area.width - taken,
                    height: baseline + 8.0 - area.y,
                    ..area
                };
                pen.is_cut |= !field::fill(shaper, canvas, rest, how, Style::italic(10.0));
            }
            Ending::Continued(sheet) => {
                let text = pen.settings.edition.words.continued.with(&[sheet]);
                canvas.text(
                    inside.x,
                    baseline,
                    shaper.shrunk(&text, Style::italic(10.0), inside.width),
                );
            }
        }
    }
}
