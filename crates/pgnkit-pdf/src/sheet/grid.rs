//! The numbered rows of a score sheet.

use std::time::Duration;

use pgnkit_book::Language;
use pgnkit_core::shakmaty::Color;

use super::form::{COLUMN_GAP, COLUMNS, FRAME, Pen};
use crate::{
    canvas::{Canvas, Rect},
    label::{BLACK, Style},
    shaper::Shaper,
};

const HEADER: f32 = 14.0;
const NUMBER_WIDTH: f32 = 22.0;
const PADDING: f32 = 4.5;
/// On a narrower sheet, three columns would make clock times too small to read.
const NARROWEST_WITH_CLOCKS: f32 = 480.0;
const TINT: f32 = 0.93;
/// The move after which most time controls add time.
const TIME_CONTROL_MOVE: u64 = 40;

/// One player's move.
pub(super) struct Cell {
    pub(super) text: String,
    pub(super) clock: Option<Duration>,
}

/// The rows and columns of all the sheets of one game.
pub(super) struct Grid {
    rows: usize,
    columns: usize,
    has_clocks: bool,
}

impl Grid {
    /// Columns have the usual twenty rows, or up to thirty where that saves a sheet.
    pub(super) fn new(cells: &[Cell], width: f32) -> Grid {
        let has_clocks = cells.iter().any(|cell| cell.clock.is_some());
        let columns = if has_clocks && width < NARROWEST_WITH_CLOCKS {
            2
        } else {
            COLUMNS
        };
        let sheets = |rows: &usize| cells.len().div_ceil(2 * columns * rows);
        Grid {
            rows: [20, 25, 30].into_iter().min_by_key(sheets).unwrap_or(20),
            columns,
            has_clocks,
        }
    }

    /// How many numbered rows a sheet has.
    pub(super) fn moves(&self) -> usize {
        self.columns * self.rows
    }

    pub(super) fn draw(
        &self,
        pen: &mut Pen<'_>,
        canvas: &mut Canvas,
        area: Rect,
        first_move: u64,
        cells: &[Cell],
    ) {
        let (words, top, height) = (
            &pen.settings.edition.words,
            area.y as u32,
            area.height as u32,
        );
        let name = format!("grid{}x{}-{top}-{height}", self.columns, self.rows);
        pen.template(canvas, &name, |shaper, canvas| {
            self.form(shaper, canvas, area, words)
        });
        // Numbers would be a quarter of each page's bytes, and most sheets have the same ones.
        pen.template(
            canvas,
            &format!("{name}-from{first_move}"),
            |shaper, canvas| self.numbers(shaper, canvas, area, first_move),
        );
        for (index, cell) in cells.iter().enumerate() {
            let (row, baseline, size) = self.row(area, index / 2);
            cell.draw(pen.shaper, canvas, half(row, index % 2), baseline, size);
        }
    }

    fn numbers(&self, shaper: &mut Shaper, canvas: &mut Canvas, area: Rect, first_move: u64) {
        for (index, number) in (0..self.moves()).zip(first_move..) {
            let (row, baseline, _) = self.row(area, index);
            let mut style = Style::regular(8.5);
            if number == TIME_CONTROL_MOVE {
                canvas.fill(
                    Rect {
                        width: NUMBER_WIDTH,
                        ..row
                    },
                    BLACK,
                );
                canvas.rule(row.x, row.bottom(), row.width, 0.0, 1.8);
                style = Style::bold(8.5).white();
            }
            let label = shaper.shrunk(&number.to_string(), style, NUMBER_WIDTH - 6.0);
            canvas.text_ending(row.x + NUMBER_WIDTH - 4.5, baseline, label);
        }
    }

    /// A row, its baseline and the size of its moves.
    fn row(&self, area: Rect, index: usize) -> (Rect, f32, f32) {
        let row = self
            .body(area, index / self.rows)
            .row(index % self.rows, self.rows);
        let size = (row.height * 0.72)
            .floor()
            .min(if self.has_clocks { 10.0 } else { 11.0 });
        (row, row.y + row.height / 2.0 + size * 0.33, size)
    }

    fn form(&self, shaper: &mut Shaper, canvas: &mut Canvas, area: Rect, words: &Language) {
        for index in 0..self.columns {
            let (column, body) = (
                area.column(index, self.columns, COLUMN_GAP),
                self.body(area, index),
            );
            canvas.fill(
                Rect {
                    height: HEADER,
                    ..column
                },
                TINT,
            );
            canvas.fill(
                Rect {
                    width: NUMBER_WIDTH,
                    ..body
                },
                TINT,
            );
            for row in 1..self.rows {
                canvas.hairline(body.x, body.row(row, self.rows).y, body.width, 0.0);
            }
            for (side, name) in Color::ALL
                .map(|side| words.side(side))
                .into_iter()
                .enumerate()
            {
                let half = half(column, side);
                canvas.hairline(half.x, half.y, 0.0, half.height);
                canvas.text(
                    half.x + PADDING,
                    half.y + 10.0,
                    shaper.label(name, Style::bold(8.0)),
                );
            }
            canvas.rule(body.x, body.y, body.width, 0.0, 0.5);
            canvas.outline(column, FRAME);
        }
    }

    /// The rows of one column.
    fn body(&self, area: Rect, column: usize) -> Rect {
        area.column(column, self.columns, COLUMN_GAP)
            .split(HEADER, 0.0)
            .1
    }
}

impl Cell {
    fn draw(&self, shaper: &mut Shaper, canvas: &mut Canvas, area: Rect, baseline: f32, size: f32) {
        let clock = self.clock.map(|time| {
            shaper.shrunk(&clock(time), Style::regular(7.0).muted(), area.width * 0.34)
        });
        let taken = 2.0 + clock.as_ref().map_or(0.0, |clock| clock.width() + 2.0);
        let text = shaper.shrunk(
            &self.text,
            Style::regular(size),
            area.width - PADDING - taken,
        );
        canvas.text(area.x + PADDING, baseline, text);
        if let Some(clock) = clock {
            canvas.text_ending(area.right() - 2.5, baseline, clock);
        }
    }
}

/// White's or Black's part of a row or column.
fn half(row: Rect, side: usize) -> Rect {
    Rect {
        x: row.x + NUMBER_WIDTH,
        width: row.width - NUMBER_WIDTH,
        ..row
    }
    .column(side, 2, 0.0)
}

fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
