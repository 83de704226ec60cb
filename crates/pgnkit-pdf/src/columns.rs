//! Pours lines and diagrams into pages of two columns.

use crate::{
    canvas::{Canvas, Page, Place, Rect},
    paper::Frame,
};

const GUTTER: f32 = 20.0;
/// A column is stretched to the foot of the page only if its gaps grow by less than this share.
const MOST_STRETCH: f32 = 1.0;
/// A last page with less than this is left in one column.
const SHORTEST_BALANCED: f32 = 320.0;

/// A line or a diagram: the smallest thing that is moved to another column.
#[derive(Default)]
pub(crate) struct Block {
    pub(crate) canvas: Canvas,
    pub(crate) height: f32,
    /// The space above it, which is dropped at the top of a column.
    pub(crate) gap: f32,
    pub(crate) keeps_next: bool,
    /// Whether a game begins here.
    pub(crate) is_anchor: bool,
}

/// A paragraph's lines as blocks, so that neither its first nor its last is left alone.
pub(crate) fn paragraph(lines: Vec<Canvas>, x: f32, leading: f32) -> impl Iterator<Item = Block> {
    let count = lines.len();
    lines
        .into_iter()
        .enumerate()
        .map(move |(index, mut canvas)| {
            for mark in &mut canvas.0 {
                (mark.x, mark.y) = (mark.x + x, baseline(leading));
            }
            let keeps_next = count > 1 && (index == 0 || index + 2 == count);
            Block {
                canvas,
                height: leading,
                keeps_next,
                ..Block::default()
            }
        })
}

/// How far below the top of a line its letters stand.
pub(crate) fn baseline(leading: f32) -> f32 {
    leading * 0.75
}

pub(crate) fn width(frame: &Frame) -> f32 {
    frame.body().column(0, 2, GUTTER).width
}

pub(crate) fn least_pages(blocks: &[Block], frame: &Frame) -> f64 {
    blocks
        .iter()
        .map(|block| f64::from(block.height))
        .sum::<f64>()
        / f64::from(2.0 * frame.body().height)
}

/// The pages, and where each anchor came to lie.
pub(crate) fn pour(mut blocks: Vec<Block>, frame: &Frame) -> (Vec<Page>, Vec<Place>) {
    let (mut pages, mut anchors) = (Vec::new(), Vec::new());

    let mut rest = &mut blocks[..];
    while !rest.is_empty() {
        let mut page = Page::default();
        let balanced = balanced_height(rest, frame.body().height);
        let area = Rect {
            height: balanced.unwrap_or(frame.body().height),
            ..frame.body()
        };
        for index in 0..2 {
            let column;
            (column, rest) = rest.split_at_mut(fitting(rest, area.height));
            let tops = stack(
                column,
                area.column(index, 2, GUTTER),
                balanced.is_none() && !rest.is_empty(),
                &mut page.canvas,
            );
            anchors.extend(tops.into_iter().map(|y| Place {
                page: pages.len() as u32,
                y,
            }));
        }
        page.canvas.0.shrink_to_fit();
        pages.push(page);
    }
    (pages, anchors)
}

/// Moves a column's blocks to the page, and returns the heights of its anchors.
fn stack(blocks: &mut [Block], column: Rect, stretch: bool, page: &mut Canvas) -> Vec<f32> {
    if let Some(first) = blocks.first_mut() {
        first.gap = 0.0;
    }
    let gaps: f32 = blocks.iter().map(|block| block.gap).sum();
    let growth = (column.height - height(blocks)) / gaps;
    let growth = if stretch && (0.0..=MOST_STRETCH).contains(&growth) {
        growth
    } else {
        0.0
    };
    let (mut y, mut anchors) = (column.y, Vec::new());
    for block in blocks {
        y += block.gap * (1.0 + growth);
        anchors.extend(block.is_anchor.then_some(y));
        page.place(column.x, y, std::mem::take(&mut block.canvas));
        y += block.height;
    }
    anchors
}

fn height(blocks: &[Block]) -> f32 {
    let all: f32 = blocks.iter().map(|block| block.gap + block.height).sum();
    all - blocks.first().map_or(0.0, |first| first.gap)
}

/// How many blocks go in a column. Those that keep together are parted only if they overfill one.
fn fitting(blocks: &[Block], room: f32) -> usize {
    let mut y = -blocks.first().map_or(0.0, |first| first.gap);
    let fits = |block: &&Block| {
        y += block.gap + block.height;
        y <= room
    };
    let most = blocks.iter().take_while(fits).count();
    if most == blocks.len() {
        return most;
    }
    blocks[..most]
        .iter()
        .rposition(|block| !block.keeps_next)
        .map_or(most.max(1), |last| last + 1)
}

/// If this is the last page, the height that shares its blocks most evenly between the columns.
fn balanced_height(blocks: &[Block], room: f32) -> Option<f32> {
    let holds_all = |room: f32| {
        let (left, right) = blocks.split_at(fitting(blocks, room));
        let breaks_well = right.is_empty() || left.last().is_some_and(|last| !last.keeps_next);
        breaks_well
            && fitting(right, room) == right.len()
            && height(left).max(height(right)) <= room
    };
    let left = fitting(blocks, room);
    if left + fitting(&blocks[left..], room) < blocks.len() {
        return None;
    }
    let total = height(blocks);
    let least = if total < SHORTEST_BALANCED {
        total + 1.0
    } else {
        total / 2.0
    };
    (least as u32..room as u32)
        .map(|room| room as f32)
        .find(|&room| holds_all(room))
}
