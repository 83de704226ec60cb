//! Sets standings: across the page with their results, or as a list in the columns if those do not fit.

use std::sync::Arc;

use pgnkit_book::standings::{ColumnKind, Table};

use crate::{
    block::{self, Block, FIRM},
    canvas::{Canvas, Rect},
    label::Style,
    paragraph::{Align, Paragraph},
    settings::Settings,
    shaper::Shaper,
};

const CAPTION: Style = Style::italic(8.5);
const HEIGHT: f32 = 14.5;
const PADDING: f32 = 7.0;
/// The width of a result's cell that looks well, and of the longest name that is given whole.
const ROOMY_RESULT: f32 = 24.0;
const WIDEST_NAME: f32 = 150.0;
/// A table shrinks to this share of its size before it loses its results.
const LEAST_SCALE: f32 = 0.66;
const GAP: f32 = 10.0;

/// The columns that are shown, and their measures.
struct Grid<'a> {
    table: &'a Table,
    /// The index and the width of each.
    columns: Vec<(usize, f32)>,
    scale: f32,
    /// The left edge.
    x: f32,
    is_wide: bool,
}

pub(super) fn blocks(settings: &Settings, shaper: &mut Shaper, table: &Table) -> Vec<Block> {
    let body = settings.frame.body();
    let mut grid = Grid::new(shaper, table, true, body.width);
    if grid.scale < LEAST_SCALE || !grid.is_wide {
        grid = Grid::new(shaper, table, false, settings.frame.column_width());
    }
    let heading = grid.heading(shaper);
    let continued = grid
        .is_wide
        .then(|| Arc::new((heading.canvas.clone(), heading.height)));
    let mut blocks = vec![
        scope(shaper, table, body.width),
        Block {
            gap: GAP,
            ..heading
        },
    ];
    for (index, row) in table.rows.iter().enumerate() {
        // A short table stays in one piece, and no row is left alone.
        let left = table.rows.len() - index - 1;
        let holds = match left {
            0 => grid.is_wide && !table.key.is_empty(),
            _ => table.rows.len() <= 16 || index == 0 || left == 1,
        };
        blocks.push(Block {
            hold: if holds { FIRM } else { 0.0 },
            continued: continued.clone(),
            ..grid.row(shaper, row)
        });
    }
    if grid.is_wide {
        let lines =
            Paragraph::of(&table.key, CAPTION.muted()).set(shaper, body.width, Align::Centre);
        for (index, line) in block::lines(lines, 0.0, 11.0).enumerate() {
            let gap = if index == 0 { 4.0 } else { 0.0 };
            blocks.push(Block {
                gap,
                is_wide: true,
                ..line
            });
        }
    }
    blocks
}

fn scope(shaper: &mut Shaper, table: &Table, width: f32) -> Block {
    let mut canvas = Canvas::default();
    let label = shaper.shrunk(&table.scope, Style::regular(10.0), width);
    canvas.text_centred(width / 2.0, block::baseline(HEIGHT), label);
    Block {
        is_wide: true,
        ..Block::new(canvas, HEIGHT, FIRM)
    }
}

impl<'a> Grid<'a> {
    fn new(shaper: &mut Shaper, table: &'a Table, has_results: bool, room: f32) -> Grid<'a> {
        let kind = |index: usize| table.columns[index].kind;
        let mut measured = |index: usize| {
            let heading = shaper.label(&table.columns[index].heading, CAPTION).width();
            let cells = (table.rows.iter())
                .map(|row| shaper.label(&row[index], style(kind(index))).width());
            (
                index,
                cells.fold(heading, f32::max).min(WIDEST_NAME) + PADDING,
            )
        };
        let is_result = |index: usize| kind(index) == ColumnKind::Result;
        // A later number is the one by which results name a player.
        let serves_results =
            |index: usize| is_result(index) || index > 0 && kind(index) == ColumnKind::Number;
        let shown = (0..table.columns.len()).filter(|&index| has_results || !serves_results(index));
        let mut columns = Vec::from_iter(shown.map(&mut measured));

        let widest = columns.iter().filter(|(index, _)| is_result(*index));
        let widest = widest.map(|&(_, width)| width).fold(0.0, f32::max);
        let total = |columns: &[(usize, f32)]| columns.iter().map(|(_, width)| width).sum::<f32>();
        let results = columns
            .iter()
            .filter(|(index, _)| is_result(*index))
            .count();
        let spare = (room - total(&columns)).max(0.0);
        for (index, width) in &mut columns {
            match kind(*index) {
                ColumnKind::Result => {
                    *width = widest
                        .max(ROOMY_RESULT)
                        .min(*width + spare / results as f32)
                }
                ColumnKind::Name if results == 0 => *width += spare,
                _ => {}
            }
        }
        let scale = (room / total(&columns)).min(1.0);
        Grid {
            table,
            x: (room - total(&columns) * scale) / 2.0,
            columns,
            scale,
            is_wide: results > 0,
        }
    }

    fn heading(&self, shaper: &mut Shaper) -> Block {
        let mut canvas = Canvas::default();
        for (index, area) in self.cells() {
            let column = &self.table.columns[index];
            canvas.fill(
                Rect {
                    width: area.width + 0.2,
                    ..area
                },
                0.93,
            );
            self.write(
                shaper,
                &mut canvas,
                &column.heading,
                CAPTION,
                column.kind,
                area,
            );
        }
        self.ruled(canvas, FIRM)
    }

    fn row(&self, shaper: &mut Shaper, row: &[String]) -> Block {
        let mut canvas = Canvas::default();
        for (index, area) in self.cells() {
            let kind = self.table.columns[index].kind;
            if kind == ColumnKind::Result && row[index] == Table::OWN {
                canvas.fill(area, 0.78);
            } else {
                self.write(shaper, &mut canvas, &row[index], style(kind), kind, area);
            }
        }
        self.ruled(canvas, 0.0)
    }

    fn cells(&self) -> impl Iterator<Item = (usize, Rect)> {
        let (mut x, height) = (self.x, self.height());
        self.columns.iter().map(move |&(index, width)| {
            let width = width * self.scale;
            x += width;
            (
                index,
                Rect {
                    x: x - width,
                    y: 0.0,
                    width,
                    height,
                },
            )
        })
    }

    fn height(&self) -> f32 {
        HEIGHT * self.scale
    }

    fn write(
        &self,
        shaper: &mut Shaper,
        canvas: &mut Canvas,
        text: &str,
        style: Style,
        kind: ColumnKind,
        area: Rect,
    ) {
        let inner = area.inset(PADDING * self.scale * 0.45, 0.0);
        let label = shaper.clipped(text, style.sized(style.size * self.scale), inner.width);
        let baseline = area.height * 0.72;
        match kind {
            ColumnKind::Name => canvas.text(inner.x, baseline, label),
            ColumnKind::Number | ColumnKind::Detail => {
                canvas.text_ending(inner.right(), baseline, label)
            }
            _ => canvas.text_centred(inner.x + inner.width / 2.0, baseline, label),
        }
    }

    /// Adds a line under the row, and lines between its results.
    fn ruled(&self, mut canvas: Canvas, hold: f32) -> Block {
        let (mut right, mut follows_result) = (self.x, false);
        for (index, area) in self.cells() {
            let is_result = self.table.columns[index].kind == ColumnKind::Result;
            if is_result || follows_result {
                canvas.faint_rule(area.x, 0.0, 0.0, area.height);
            }
            (right, follows_result) = (area.right(), is_result);
        }
        canvas.faint_rule(self.x, self.height(), right - self.x, 0.0);
        Block {
            is_wide: self.is_wide,
            ..Block::new(canvas, self.height(), hold)
        }
    }
}

fn style(kind: ColumnKind) -> Style {
    match kind {
        ColumnKind::Name | ColumnKind::Result => Style::regular(9.5),
        ColumnKind::Points => Style::bold(9.5),
        ColumnKind::Number | ColumnKind::Detail | ColumnKind::TieBreak => {
            Style::regular(8.5).muted()
        }
    }
}
