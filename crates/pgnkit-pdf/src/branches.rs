//! Typesets a repertoire's forks, and the headings of its branches.

use pgnkit_book::{Branch, Choice};

use crate::{
    block::{self, Block, FIRM},
    canvas::Canvas,
    galley::{Galley, LEADING, SMALL_BOARD},
    label::Style,
    paragraph::{Align, Paragraph},
};

const CHOICE: Style = Style::bold(10.0);
/// The room at the end of a listed branch for its page number.
const PAGE_WIDTH: f32 = 26.0;

/// Lists the branches where they part.
pub(crate) fn list(galley: &mut Galley<'_>, choices: &[Choice]) {
    let width = galley.width();
    let labels: Vec<_> = choices
        .iter()
        .map(|choice| galley.shaper.shrunk(&choice.label, CHOICE, width * 0.4))
        .collect();
    let indent = 9.0 + labels.iter().map(|label| label.width()).fold(0.0, f32::max) + 6.0;
    for (index, (choice, label)) in choices.iter().zip(labels).enumerate() {
        let (mut canvas, baseline) = (Canvas::default(), block::baseline(LEADING));
        let room = width - indent - PAGE_WIDTH;
        let first_move = galley.shaper.shrunk(&choice.first_move, CHOICE, room);
        let leader = indent + first_move.width() + 5.0;
        canvas.text(9.0, baseline, label);
        canvas.text(indent, baseline, first_move);
        let length = (width - PAGE_WIDTH + 6.0 - leader).max(0.0);
        canvas.faint_rule(leader, baseline, length, 0.0);
        galley.blocks.push(Block {
            gap: if index == 0 { 5.0 } else { 0.0 },
            // The game's own anchor is number 0.
            refers_to: Some(choice.branch as u32),
            ..Block::new(canvas, LEADING, if index < 4 { FIRM } else { 0.0 })
        });
    }
}

/// A rule, the branch's title, the line so far and its diagram.
pub(crate) fn heading(galley: &mut Galley<'_>, branch: Branch) {
    let (width, mut rule) = (galley.width(), Canvas::default());
    if branch.depth == 0 {
        rule.rule(0.0, 0.5, width, 0.0, 0.6);
    } else {
        rule.hairline(0.0, 0.5, width, 0.0);
    }
    let mut blocks = vec![Block {
        gap: 13.0,
        is_anchor: true,
        ..Block::new(rule, 4.0, FIRM)
    }];
    let size = [11.5, 10.8, 10.2][usize::from(branch.depth.min(2))];
    let title = Paragraph::styled(&branch.title, size);
    let mut path = Paragraph::default();
    for run in branch.path.runs() {
        path.notation(run.text, Style::regular(9.5));
    }
    for (text, leading) in [(title, size * 1.3), (path, 12.2)] {
        let lines = text.set(galley.shaper, width, Align::Left);
        blocks.extend(block::lines(lines, 0.0, leading));
    }
    galley.heading(blocks);
    if let Some(figure) = branch.figure {
        galley.figure(figure, SMALL_BOARD, None);
    }
}
