//! Typesets the lists of the index.

use pgnkit_book::IndexPart;

use crate::{
    block::{self, Block},
    label::Style,
    paragraph::{Align, Paragraph},
    shaper::Shaper,
};

const LEADING: f32 = 12.0;
/// How far a term's later lines are indented.
const HANG: f32 = 12.0;

pub(super) fn blocks(shaper: &mut Shaper, part: &IndexPart, width: f32) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (text, style) in [
        (&part.title, Style::bold(11.0)),
        (&part.note, Style::italic(8.5)),
    ] {
        let lines = Paragraph::of(text, style).set(shaper, width, Align::Left);
        blocks.extend(block::lines(lines, 0.0, style.size * 1.4));
    }
    block::hold_together(&mut blocks);
    blocks[0].gap = 14.0;
    for line in &part.lines {
        let first = blocks.len();
        let lines = Paragraph::styled(line, 9.5).set(shaper, width - HANG, Align::Left);
        blocks.extend(block::lines(lines, HANG, LEADING));
        if let Some(block) = blocks.get_mut(first) {
            block.canvas.0.iter_mut().for_each(|mark| mark.x -= HANG);
            block.gap = 1.0;
        }
    }
    blocks
}
