//! Typesets a task and its solution.

use pgnkit_book::Solution;

use super::page::{self, Task};
use crate::{
    block::{self, Block},
    canvas::Canvas,
    galley::{Galley, LEADING},
    label::Style,
    paragraph::{Align, Paragraph},
    settings::Settings,
    shaper::Shaper,
};

/// The margin of a solution, in which its number hangs.
pub(super) const NUMBER_WIDTH: f32 = 24.0;

pub(crate) struct Puzzle {
    pub(super) task: Task,
    pub(super) solution: Vec<Block>,
    /// Whether the comment was too long to stand above the diagram in full.
    pub(crate) is_cut: bool,
}

impl Puzzle {
    pub(crate) fn set(
        settings: &Settings,
        shaper: &mut Shaper,
        puzzle: pgnkit_book::Puzzle<'_>,
    ) -> Puzzle {
        let (comment, is_cut) = page::comment(settings, shaper, &puzzle.comment);
        let galley = Galley::new(settings, shaper, NUMBER_WIDTH);
        Puzzle {
            task: Task {
                figure: puzzle.figure,
                goal: puzzle.goal,
                comment,
            },
            solution: (puzzle.solution).map_or_else(Vec::new, |it| solution(galley, it)),
            is_cut,
        }
    }
}

/// Where the position is from, and then the moves.
fn solution(mut galley: Galley<'_>, Solution { source, text }: Solution<'_>) -> Vec<Block> {
    let width = galley.width() - NUMBER_WIDTH;
    let mut lines =
        Paragraph::of(&source, Style::italic(9.0)).set(galley.shaper, width, Align::Left);
    lines.resize_with(lines.len().max(1), Canvas::default);
    galley.heading(block::lines(lines, NUMBER_WIDTH, LEADING).collect());
    galley.blocks[0].gap = 9.0;
    galley.finish(text.items)
}
