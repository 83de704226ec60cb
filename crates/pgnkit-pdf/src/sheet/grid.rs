//! The numbered rows of a score sheet.

use std::time::Duration;

use super::{COLUMN_GAP, COLUMNS, FRAME};
use crate::{
    canvas::{BLACK, Canvas, Rect},
    setter::{Setter, Style},
};

const HEADER: f32 = 14.0;
const NUMBER_WIDTH: f32 = 22.0;
const PADDING: f32 = 4.5;
const TINT: f32 = 0.93;
/// The move after which most time controls add time.
const TIME_CONTROL_MOVE: u64 = 40;

/// One player's move.
pub(super) struct Cell {
    pub(super) text: String,
    pub(super) clock: Option<Duration>,
}

pub(super) struct Grid {
    pub(super) area: Rect,
    pub(super) rows: usize,
    pub(super) first_move: u64,
}

/// The rows in a column: the usual twenty, or up to thirty where that saves a sheet.
pub(super) fn rows_for(cells: usize) -> usize {
    let sheets = |rows: &usize| cells.div_ceil(2 * COLUMNS * rows);
    [20, 25, 30].into_iter().min_by_key(sheets).unwrap_or(20)
}

impl Grid {
    pub(super) fn draw(&self, setter: &mut Setter, canvas: &mut Canvas, cells: &[Cell]) {
        let name = format!("grid{}-{}", self.rows, self.area.height as u32);
        setter.template(canvas, &name, |setter, canvas| self.form(setter, canvas));
        let row = self.body(0).row(0, self.rows);
        let has_clocks = cells.iter().any(|cell| cell.clock.is_some());
        let largest = if has_clocks {
            half(row, 0).width * 0.14
        } else {
            11.0
        };
        let size = (row.height * 0.72).min(largest).floor();
        let mut moves = cells.chunks(2);
        for index in 0..COLUMNS * self.rows {
            let row = self
                .body(index / self.rows)
                .row(index % self.rows, self.rows);

            let baseline = row.y + row.height / 2.0 + size * 0.33;
            let number = self.first_move + index as u64;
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
            let label = setter.shrunk(&number.to_string(), style, NUMBER_WIDTH - 6.0);
            canvas.text_ending(row.x + NUMBER_WIDTH - 4.5, baseline, label);
            for (side, cell) in moves.next().unwrap_or_default().iter().enumerate() {
                cell.draw(setter, canvas, half(row, side), baseline, size);
            }
        }
    }

    fn form(&self, setter: &mut Setter, canvas: &mut Canvas) {
        for index in 0..COLUMNS {
            let (column, body) = (
                self.area.column(index, COLUMNS, COLUMN_GAP),
                self.body(index),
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
            for (side, name) in ["White", "Black"].into_iter().enumerate() {
                let half = half(column, side);
                canvas.hairline(half.x, half.y, 0.0, half.height);
                canvas.text(
                    half.x + PADDING,
                    half.y + 10.0,
                    setter.label(name, Style::bold(8.0)),
                );
            }
            canvas.rule(body.x, body.y, body.width, 0.0, 0.5);
            canvas.outline(column, FRAME);
        }
    }

    /// The rows of one column.
    fn body(&self, column: usize) -> Rect {
        self.area
            .column(column, COLUMNS, COLUMN_GAP)
            .split(HEADER, 0.0)
            .1
    }
}

impl Cell {
    fn draw(&self, setter: &mut Setter, canvas: &mut Canvas, area: Rect, baseline: f32, size: f32) {
        let clock = self.clock.map(|time| {
            setter.shrunk(&clock(time), Style::regular(6.5).muted(), area.width * 0.32)
        });
        let taken = 2.0 + clock.as_ref().map_or(0.0, |clock| clock.width() + 2.0);
        let text = setter.shrunk(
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
