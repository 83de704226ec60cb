//! The smallest things that are moved from one column to the next: lines, diagrams and tables.

use std::sync::Arc;

use crate::canvas::{Canvas, Mark};

/// How hard a block holds on to the next: the share of a column that is worth leaving empty to
/// keep them together.
pub(crate) const LOOSE: f32 = 0.1;
pub(crate) const FIRM: f32 = 1.0;

#[derive(Default)]
pub(crate) struct Block {
    pub(crate) canvas: Canvas,
    pub(crate) height: f32,
    /// The space above it, which is dropped at the top of a column.
    pub(crate) gap: f32,
    pub(crate) hold: f32,
    /// Whether it runs across both columns.
    pub(crate) is_wide: bool,
    /// Whether it must be the first on its page.
    pub(crate) starts_page: bool,
    /// Whether the next block carries on its paragraph or its sentence.
    pub(crate) runs_on: bool,
    /// Whether something that the contents list begins here.
    pub(crate) is_anchor: bool,
    /// The anchor, by its number, whose page is to be printed at the right end of this line.
    pub(crate) refers_to: Option<u32>,
    /// The heading of a wide table, and its height, for a row that begins a page.
    pub(crate) continued: Option<Arc<(Canvas, f32)>>,
    /// What a diagram says if it has to wait for the next column. Without this it stays in place.
    pub(crate) caption: Option<Box<Mark>>,
}

impl Block {
    pub(crate) fn new(canvas: Canvas, height: f32, hold: f32) -> Block {
        Block {
            canvas,
            height,
            hold,
            ..Block::default()
        }
    }
}

/// A paragraph's lines as blocks, so that neither its first nor its last is left alone.
pub(crate) fn lines(lines: Vec<Canvas>, x: f32, leading: f32) -> impl Iterator<Item = Block> {
    let count = lines.len();
    lines
        .into_iter()
        .enumerate()
        .map(move |(index, mut canvas)| {
            for mark in &mut canvas.0 {
                (mark.x, mark.y) = (mark.x + x, baseline(leading));
            }
            let holds = count > 1 && (index == 0 || index + 2 == count);
            Block {
                runs_on: index + 1 < count,
                ..Block::new(canvas, leading, if holds { FIRM } else { 0.0 })
            }
        })
}

/// Makes blocks stay with each other and with what follows them.
pub(crate) fn hold_together(blocks: &mut [Block]) {
    blocks.iter_mut().for_each(|block| block.hold = FIRM);
}

/// How far below the top of a line its letters stand.
pub(crate) fn baseline(leading: f32) -> f32 {
    leading * 0.75
}

/// The height of blocks in a column of their own.
pub(crate) fn height(blocks: &[Block]) -> f32 {
    let all: f32 = blocks.iter().map(|block| block.gap + block.height).sum();
    all - blocks.first().map_or(0.0, |first| first.gap)
}
