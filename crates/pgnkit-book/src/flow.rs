//! Gathers paragraphs and diagrams into items, and those into variations.

use std::mem;

use crate::{Item, Paragraph};

#[derive(Default)]
pub(crate) struct Flow {
    /// The paragraph that is being written.
    pub(crate) open: Paragraph,
    /// The items of the innermost open variation, or of the main line.
    pub(crate) items: Vec<Item>,
    /// Those of the lines around it.
    outer: Vec<Vec<Item>>,
}

impl Flow {
    pub(crate) fn indents(&self) -> usize {
        self.outer.len()
    }

    pub(crate) fn indent(&mut self) {
        self.end_moves();
        self.outer.push(mem::take(&mut self.items));
    }

    pub(crate) fn outdent(&mut self) {
        self.end_paragraph();
        let outer = self.outer.pop().expect("a variation is open");
        let variation = mem::replace(&mut self.items, outer);
        self.items.push(Item::Variation(variation));
    }

    pub(crate) fn add(&mut self, item: Item) {
        self.end_paragraph();
        self.items.push(item);
    }

    /// Ends any open moves, which stay with the note that follows them.
    pub(crate) fn end_moves(&mut self) {
        self.open.keeps_with_next = true;
        self.end_paragraph();
    }

    pub(crate) fn end_paragraph(&mut self) {
        let paragraph = mem::take(&mut self.open);
        if !paragraph.is_empty() {
            self.items.push(Item::Paragraph(paragraph));
        }
    }

    pub(crate) fn finish(mut self) -> Vec<Item> {
        self.end_paragraph();
        self.items
    }
}
