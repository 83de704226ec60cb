//! Stacks paragraphs and diagrams into one endless column, with the space between them and the
//! bars beside variations.

use std::mem;

use pgnkit_book::{Figure, Item};

use crate::{
    block::{self, Block, FIRM, LOOSE},
    branches,
    canvas::{Canvas, Ink, Mark},
    figure,
    label::Style,
    paragraph::Paragraph,
    settings::Settings,
    shaper::Shaper,
};

pub(crate) const LEADING: f32 = 13.0;
const SIZE: f32 = 10.0;
const VARIATION_SIZE: f32 = 9.5;
const VARIATION_LEADING: f32 = 12.2;
const PARAGRAPH_GAP: f32 = 2.5;
/// More space goes above the main line than below it, which ties its moves to their notes.
const MAIN_LINE_GAP: f32 = 6.5;
const INDENT: f32 = 9.0;
/// Boards do not grow with a column that is wider than this.
const WIDEST_MEASURED: f32 = 252.0;
/// The size of a board, as a share of the column's width.
const LARGE_BOARD: f32 = 0.62;
pub(crate) const SMALL_BOARD: f32 = 0.52;

pub(crate) struct Galley<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) shaper: &'a mut Shaper,
    pub(crate) blocks: Vec<Block>,
    /// The left edge of the main line.
    margin: f32,
    indents: u8,
    /// Whether the innermost indented variation has yet to put anything on the page.
    is_fresh: bool,
    follows_heading: bool,
}

impl<'a> Galley<'a> {
    pub(crate) fn new(settings: &'a Settings, shaper: &'a mut Shaper, margin: f32) -> Galley<'a> {
        Galley {
            settings,
            shaper,
            blocks: Vec::new(),
            margin,
            indents: 0,
            is_fresh: false,
            follows_heading: false,
        }
    }

    pub(crate) fn width(&self) -> f32 {
        self.settings.frame.column_width()
    }

    /// Adds blocks that stay with each other and with the text after them.
    pub(crate) fn heading(&mut self, mut blocks: Vec<Block>) {
        self.hold_last(0.0);
        block::hold_together(&mut blocks);
        self.blocks.extend(blocks);
        self.follows_heading = true;
    }

    /// Sets a game's text under its heading.
    pub(crate) fn finish(mut self, items: Vec<Item>) -> Vec<Block> {
        self.items(items);
        self.hold_last(0.0);
        self.blocks
    }

    /// A diagram stays with the move above it. One with a caption may instead wait for the next column.
    pub(crate) fn figure(&mut self, figure: Figure, share: f32, caption: Option<&str>) {
        const PADDING: f32 = 5.0;
        if let Some(last) = self.blocks.last_mut() {
            last.hold = last.hold.max(LOOSE);
        }
        let (width, mut canvas) = (self.width(), Canvas::default());
        let size = (width.min(WIDEST_MEASURED) * share).round();
        let height = figure::height(&figure, size) + PADDING + 2.0;
        figure::draw(
            figure,
            self.shaper,
            &mut canvas,
            (width - size) / 2.0,
            PADDING,
            size,
        );
        let caption = caption.map(|text| {
            let label = self.shaper.shrunk(text, Style::italic(8.5), size);
            Box::new(Mark {
                x: (width - label.width()) / 2.0,
                y: 0.0,
                ink: Ink::Text(label),
            })
        });
        self.add(
            [Block {
                caption,
                ..Block::new(canvas, height, 0.0)
            }],
            PARAGRAPH_GAP,
        );
    }

    fn items(&mut self, items: Vec<Item>) {
        for item in items {
            match item {
                Item::Paragraph(paragraph) => self.paragraph(&paragraph),
                Item::Figure(figure, caption) => {
                    let share = if self.indents == 0 {
                        LARGE_BOARD
                    } else {
                        SMALL_BOARD
                    };
                    self.figure(figure, share, caption.as_deref());
                    self.hold_last(LOOSE / 2.0);
                }
                Item::Variation(items) => {
                    (self.indents, self.is_fresh) = (self.indents + 1, true);
                    self.items(items);
                    self.indents -= 1;
                }
                Item::Fork(choices) => branches::list(self, &choices),
                Item::Branch(branch) => branches::heading(self, *branch),
            }
        }
    }

    fn paragraph(&mut self, text: &pgnkit_book::Paragraph) {
        if text.keeps_with_previous {
            self.hold_last(FIRM);
        }
        let (size, leading) = match self.indents {
            0 => (SIZE, LEADING),
            _ => (VARIATION_SIZE, VARIATION_LEADING),
        };
        let paragraph = Paragraph::styled(text, size);
        let gap = if paragraph.starts_bold() && !self.follows_heading {
            MAIN_LINE_GAP
        } else {
            PARAGRAPH_GAP
        };
        let left = self.margin + f32::from(self.indents) * INDENT;
        let width = self.width() - left;
        let lines = paragraph.set(self.shaper, width, self.settings.justified);
        self.add(block::lines(lines, left, leading), gap);
        if let Some(last) = self.blocks.last_mut() {
            last.runs_on = text.is_unfinished;
        }
        if text.keeps_with_next {
            self.hold_last(FIRM);
        }
    }

    fn hold_last(&mut self, hold: f32) {
        if let Some(last) = self.blocks.last_mut() {
            last.hold = hold;
        }
    }

    /// Adds a paragraph's blocks, with the space above them and the bars beside them.
    fn add(&mut self, blocks: impl IntoIterator<Item = Block>, gap: f32) {
        for (index, mut block) in blocks.into_iter().enumerate() {
            let (is_fresh, mut lead) = (mem::take(&mut self.is_fresh), 0.0);
            if index == 0 && self.indents <= u8::from(is_fresh) {
                block.gap = gap;
            } else if index == 0 {
                // A gap would break the bars, so here the space is part of the block.
                lead = PARAGRAPH_GAP * 0.7;
                block.canvas.0.iter_mut().for_each(|mark| mark.y += lead);
                block.height += lead;
            }
            for level in 0..self.indents {
                let top = if is_fresh && level + 1 == self.indents {
                    lead + 1.5
                } else {
                    0.0
                };
                let bar = Ink::Rule {
                    dx: 0.0,
                    dy: block.height - top,
                    weight: 0.7,
                    grey: 0.72,
                };
                block
                    .canvas
                    .add(self.margin + f32::from(level) * INDENT + 1.5, top, bar);
            }
            self.blocks.push(block);
            self.follows_heading = false;
        }
    }
}
