//! Shares a game's record among as many sheets as it needs.

use super::{
    foot::{self, Captioned, Ending},
    form::{COLUMN_GAP, COLUMNS, Pen},
    grid::Grid,
    record::Record,
};
use crate::{
    canvas::{Canvas, Rect},
    label::Style,
    masthead,
    shaper::Shaper,
};

const SECTION_GAP: f32 = 10.0;

pub(super) fn draw(pen: &mut Pen<'_>, mut record: Record) -> Vec<Canvas> {
    let (frame, words) = (&pen.settings.frame, &pen.settings.edition.words);
    let grid = Grid::new(&record.cells, frame.printable().width);
    let cells_per_sheet = 2 * grid.moves();
    let move_sheets = record.cells.len().div_ceil(cells_per_sheet).max(1);
    let mut only_figure = if record.figures.len() == 1 {
        record.figures.pop()
    } else {
        None
    };
    let total = move_sheets + record.figures.len().div_ceil(COLUMNS * COLUMNS);

    let (head, below) = frame
        .printable()
        .split(record.heading.height(pen.settings), SECTION_GAP);
    let filled_heading = record.heading.fill(pen, head);
    let mut cells = record.cells.chunks(cells_per_sheet);
    let mut pages = Vec::with_capacity(total);
    for index in 0..total {
        let mut canvas = Canvas::default();
        canvas.place(0.0, 0.0, filled_heading.clone());
        if total > 1 {
            let count = pen.shaper.label(
                &words.sheet_of.with(&[&(index + 1), &total]),
                Style::italic(9.0),
            );
            canvas.text_ending(
                head.right(),
                head.y + masthead::height(pen.settings) - 8.0,
                count,
            );
        }
        if index < move_sheets {
            let is_last = index + 1 == move_sheets;
            let figures: Vec<_> = record
                .start
                .take()
                .into_iter()
                .chain(only_figure.take_if(|_| is_last))
                .collect();
            let (area, foot) = below.split(
                below.height - foot::height(below, figures.len()) - SECTION_GAP,
                SECTION_GAP,
            );
            let first_move =
                u64::from(record.first_move.unwrap_or(1)) + (index * grid.moves()) as u64;
            grid.draw(
                pen,
                &mut canvas,
                area,
                first_move,
                cells.next().unwrap_or_default(),
            );
            let ending = if is_last {
                &record.ending
            } else {
                &Ending::Continued(index + 2)
            };
            foot::draw(pen, &mut canvas, foot, figures, ending);
        } else {
            let page = record
                .figures
                .iter()
                .skip((index - move_sheets) * COLUMNS * COLUMNS)
                .take(COLUMNS * COLUMNS);
            gallery(pen.shaper, &mut canvas, below, page.cloned());
        }
        pages.push(canvas);
    }
    pages
}

fn gallery(
    shaper: &mut Shaper,
    canvas: &mut Canvas,
    area: Rect,
    figures: impl Iterator<Item = Captioned>,
) {
    for (index, figure) in figures.enumerate() {
        let cell = area
            .row(index / COLUMNS, COLUMNS)
            .column(index % COLUMNS, COLUMNS, COLUMN_GAP);
        foot::figure(shaper, canvas, cell, figure);
    }
}
