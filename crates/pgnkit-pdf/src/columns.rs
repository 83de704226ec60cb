//! Pours blocks into pages of one column or two, and gives up each page as soon as it is certain.
//!
//! No space is stretched, so all columns have the same spacing.

use std::collections::VecDeque;

use crate::{
    block::{self, Block, FIRM},
    canvas::{Canvas, Place, Rect},
};

const GUTTER: f32 = 20.0;
/// A last page with less than this is left in one column.
const SHORTEST_BALANCED: f32 = 320.0;
/// The least room for text under a heading that runs across the page.
const SHORTEST_BAND: f32 = 90.0;
/// Text moves up past a diagram that does not fit only if it then fills this much.
const SHORTEST_PASSING: f32 = 45.0;
const CAPTION_HEIGHT: f32 = 15.0;

pub(crate) struct Columns {
    area: Rect,
    count: usize,
    waiting: VecDeque<Block>,
    waiting_height: f64,
    pages: usize,
    /// Where each anchor came to lie.
    pub(crate) anchors: Vec<Place>,
}

#[derive(Default)]
pub(crate) struct Filled {
    pub(crate) canvas: Canvas,
    /// The last anchor at or before the page's first block.
    pub(crate) top_anchor: Option<usize>,
    /// Whether its first block had to be that.
    pub(crate) opens_chapter: bool,
    /// The lines that refer to an anchor.
    pub(crate) references: Vec<(Rect, u32)>,
}

pub(crate) fn width(area: Rect, count: usize) -> f32 {
    area.column(0, count, GUTTER).width
}

impl Columns {
    pub(crate) fn new(area: Rect, count: usize) -> Columns {
        Columns {
            area,
            count,
            waiting: VecDeque::new(),
            waiting_height: 0.0,
            pages: 0,
            anchors: Vec::new(),
        }
    }

    pub(crate) fn pour(&mut self, blocks: impl IntoIterator<Item = Block>) {
        for block in blocks {
            self.waiting_height += f64::from(block.height);
            self.waiting.push_back(block);
        }
    }

    /// The next page, unless blocks yet to come could change it.
    pub(crate) fn next_page(&mut self, is_all_in: bool) -> Option<Filled> {
        let is_certain = is_all_in || self.waiting_height > f64::from(4.0 * self.area.height);
        let first = self.waiting.front().filter(|_| is_certain)?;
        let mut page = Filled {
            top_anchor: (self.anchors.len() + usize::from(first.is_anchor)).checked_sub(1),
            opens_chapter: first.starts_page,
            ..Filled::default()
        };
        let mut free = Some(self.area);
        while let Some(room) = free.filter(|_| !self.waiting.is_empty()) {
            free = self
                .band(room, &mut page)
                .map(|used| room.split(used, 0.0).1);
        }
        self.pages += 1;
        Some(page)
    }

    /// Places a wide block, or the text up to the next one. Returns the height that this took, or
    /// nothing if the page is full.
    fn band(&mut self, room: Rect, page: &mut Filled) -> Option<f32> {
        let blocks = self.waiting.make_contiguous();
        let gap = if room.y > self.area.y {
            blocks[0].gap
        } else {
            0.0
        };
        let (is_at_top, room) = (room.y == self.area.y, room.split(gap, 0.0).1);
        if blocks[0].is_wide {
            if !is_at_top && (blocks[0].starts_page || room_needed(blocks) > room.height) {
                return None;
            }
            let mut above = 0.0;
            if let Some((heading, height)) = blocks[0].continued.as_deref().filter(|_| is_at_top) {
                page.canvas.place(room.x, room.y, heading.clone());
                above = *height;
            }
            return Some(gap + above + self.stack(1, room.split(above, 0.0).1, page));
        }
        if self.count == 1 {
            let count = fitting(blocks, room.height);
            if blocks.get(count).is_none_or(|next| next.is_wide) {
                return Some(gap + self.stack(count, room, page));
            }
        } else if let Some(counts) = balanced(blocks, room.height) {
            let heights =
                [0, 1].map(|index| self.stack(counts[index], room.column(index, 2, GUTTER), page));
            return Some(gap + heights[0].max(heights[1]));
        }
        for index in 0..self.count {
            let blocks = self.waiting.make_contiguous();
            let mut count = best_end(blocks, room.height, self.area.height);
            if let Some(passed) = let_text_pass(blocks, room.height, self.area.height) {
                count = passed;
            } else if count == 0 && is_at_top {
                // What holds together is taller than a column.
                count = fitting(blocks, room.height).max(
                    blocks
                        .first()
                        .map_or(0, |first| usize::from(!first.is_wide)),
                );
            }
            self.stack(count, room.column(index, self.count, GUTTER), page);
        }
        None
    }

    /// Moves the next blocks to the page, and returns their height.
    fn stack(&mut self, count: usize, column: Rect, page: &mut Filled) -> f32 {
        let mut y = column.y;
        for (index, block) in self.waiting.drain(..count).enumerate() {
            y += if index > 0 { block.gap } else { 0.0 };
            self.anchors.extend(block.is_anchor.then_some(Place {
                page: self.pages,
                y,
            }));
            let area = Rect {
                y,
                height: block.height,
                ..column
            };
            page.references
                .extend(block.refers_to.map(|anchor| (area, anchor)));
            page.canvas.place(column.x, y, block.canvas);
            self.waiting_height -= f64::from(block.height);
            y += block.height;
        }
        y - column.y
    }
}

/// The height of a wide block and of what must stay with it.
fn room_needed(blocks: &[Block]) -> f32 {
    let held = blocks.iter().take_while(|block| block.hold >= FIRM).count();
    let chain = &blocks[..blocks.len().min(held + 1)];
    let (wide, text) = chain.split_at(chain.iter().take_while(|block| block.is_wide).count());
    let text = text.first().map_or(0.0, |first| {
        first.gap + block::height(text).max(SHORTEST_BAND)
    });
    block::height(wide) + text
}

/// How many blocks there is room for in a column.
fn fitting(blocks: &[Block], room: f32) -> usize {
    let mut y = -blocks.first().map_or(0.0, |first| first.gap);
    let fits = |block: &&Block| {
        y += block.gap + block.height;
        y <= room && !block.is_wide
    };
    blocks.iter().take_while(fits).count()
}

/// How many blocks go in a column: as many as can, unless that parts two which hold harder.
fn best_end(blocks: &[Block], room: f32, full_height: f32) -> usize {
    let mut y = -blocks.first().map_or(0.0, |first| first.gap);
    let mut best = (0, 0.0);
    for (count, block) in (1..).zip(&blocks[..fitting(blocks, room)]) {
        y += block.gap + block.height;
        let worth = y - block.hold * full_height;
        if worth > best.1 {
            best = (count, worth);
        }
    }
    best.0
}

/// If a diagram is the first block not to fit, moves the text after it up to fill the column, and
/// returns how many blocks then go in. The diagram gets a caption, and stands in the next column
/// as soon as the text that passed it comes to a stop.
fn let_text_pass(blocks: &mut [Block], room: f32, full_height: f32) -> Option<usize> {
    let (before, rest) = blocks.split_at_mut(fitting(blocks, room));
    let (diagram, after) = rest.split_first_mut().filter(|_| !before.is_empty())?;
    diagram.caption.as_ref()?;
    let free = room - block::height(before) - after.first()?.gap;
    let may_pass = |block: &&Block| !block.is_anchor && block.caption.is_none();
    let text = after[..fitting(after, free)]
        .iter()
        .take_while(may_pass)
        .count();
    let passing = best_end(&after[..text], free, full_height);
    if block::height(&after[..passing]) < SHORTEST_PASSING {
        return None;
    }
    let running_on = after[passing - 1..]
        .iter()
        .take_while(|block| block.runs_on)
        .count();
    let passed = passing + running_on;
    if !after
        .get(..passed)?
        .iter()
        .all(|block| may_pass(&block) && !block.is_wide)
    {
        return None;
    }
    let mut caption = *diagram.caption.take()?;
    caption.y = diagram.height + 7.0;
    diagram.canvas.0.push(caption);
    (diagram.height, diagram.hold) = (diagram.height + CAPTION_HEIGHT, 0.0);
    rest[..=passed].rotate_left(1);
    Some(before.len() + passing)
}

/// If the text up to the next wide block fits in two columns, how many blocks each should get.
fn balanced(blocks: &[Block], room: f32) -> Option<[usize; 2]> {
    let count = fitting(blocks, 2.0 * room + GUTTER);
    if blocks.get(count).is_some_and(|next| !next.is_wide) {
        return None;
    }
    let (total, mut left) = (block::height(&blocks[..count]), -blocks[0].gap);
    if count == blocks.len() && total < SHORTEST_BALANCED.min(room) {
        return Some([count, 0]);
    }
    let splits = (1..).zip(&blocks[..count]).filter_map(|(end, block)| {
        left += block.gap + block.height;
        let (right, hold) = match blocks[..count].get(end) {
            Some(next) => (total - left - next.gap, block.hold),
            None => (0.0, 0.0),
        };
        // Of two splits that are equally good, the left column takes the longer part.
        let cost = left.max(right + 1.0) + hold * room;
        (hold < FIRM && left.max(right) <= room).then_some((end, cost))
    });
    let (end, _) = splits.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some([end, count - end])
}
