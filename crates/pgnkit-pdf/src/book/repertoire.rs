//! Sets a game's tree as an opening book has it.
//!
//! Where lines part they are listed, labelled A, B, B1, B1a, and then each gets a section. The main
//! line comes last. A sideline of a move or two stays a note.

use pgnkit_core::{Game, Line, Position, Step};

use super::section::Section;
use crate::{
    block::{self, Block, FIRM},
    canvas::Canvas,
    galley::{LEADING, SMALL_BOARD},
    label::Style,
    movetext::{MAIN_LINE, Movetext, Notes},
    notation,
    paragraph::{Align, Paragraph},
};

const LONGEST_NOTE: usize = 2;
/// Below this many forks a label could not be read, and variations are notes again.
const DEEPEST: u8 = 12;
/// A heading repeats at most this many of the half-moves that lead to it.
const LONGEST_PATH: usize = 60;
const LONGEST_IN_INDEX: usize = 5;
/// The room at the end of a listed branch for its page number.
const PAGE_WIDTH: f32 = 26.0;

struct Walk<'t, 'a> {
    text: &'t mut Movetext<'a>,
    branches: Vec<Section>,
    /// The moves from the start, as the main line would print them.
    path: Vec<String>,
}

/// Returns the branches in the order of their anchors.
pub(super) fn set(text: &mut Movetext<'_>, game: &Game<'_>) -> Vec<Section> {
    let mut walk = Walk {
        text,
        branches: Vec::new(),
        path: Vec::new(),
    };
    walk.trunk(game.main_line(), game.start().clone(), "", 0);
    walk.text.result(notation::result(game.result()));
    walk.branches
}

impl Walk<'_, '_> {
    /// Sets a line up to its first fork, and then the branches.
    fn trunk(&mut self, mut line: Line<'_>, mut position: Position, label: &str, depth: u8) {
        loop {
            let rest = line.clone();
            let Some(step) = line.next() else { return };
            let mut choices = Vec::new();
            if depth < DEEPEST {
                gather_branches(step, &mut choices);
            }
            if !choices.is_empty() {
                choices.push(rest);
                return self.fork(choices, &position, label, depth);
            }
            let before = position.clone();
            position.play(step);
            self.follow(step, &before);
            self.text.step(step, &before);
            self.text.notes(step, [&before, &position], Notes::All);
        }
    }

    fn fork(&mut self, choices: Vec<Line<'_>>, position: &Position, label: &str, depth: u8) {
        let labels: Vec<String> = (0..choices.len())
            .map(|index| format!("{label}{}", ordinal(index, depth)))
            .collect();
        let first_steps = choices.iter().filter_map(|line| line.clone().next());
        for sideline in first_steps
            .flat_map(Step::variations)
            .filter(|line| !is_branch(line))
        {
            self.text.variation(sideline, position, true);
        }
        let first_row = self.list(&choices, &labels, position);
        let trunk = self.path.len();
        for ((row, mut line), label) in (first_row..).zip(choices).zip(labels) {
            let moves = self.first_moves(line.clone(), position.clone());
            let Some(step) = line.next() else { continue };
            self.branches.push(Section::Branch {
                depth,
                label: label.clone(),
                moves,
            });
            // The game's own anchor is number 0.
            self.text.galley.blocks[row].refers_to = Some(self.branches.len() as u32);

            let mut after = position.clone();
            after.play(step);
            self.path.truncate(trunk);
            self.heading(&label, step, position, depth);
            if self.text.diagrams.shows_any() {
                let figure = self.text.figure_of(&after).marked(&step.commands());
                self.text.galley.figure(figure, SMALL_BOARD, None);
            }
            self.follow(step, position);
            self.text.comments_before(step);
            self.text.notes(step, [position, &after], Notes::Comments);
            self.text.is_interrupted = true;
            self.trunk(line, after, &label, depth + 1);
        }
    }

    fn first_moves(&self, line: Line<'_>, mut position: Position) -> Vec<String> {
        let (speller, mut moves) = (&self.text.galley.settings.speller, Vec::new());
        for step in line.take(LONGEST_IN_INDEX) {
            if !moves.is_empty() && step.variations().any(|line| is_branch(&line)) {
                break;
            }
            moves.push(speller.in_line(&position, step, moves.is_empty()));
            position.play(step);
        }
        moves
    }

    /// Lists the branches where they part, and returns the index of the first one's block.
    fn list(&mut self, choices: &[Line<'_>], labels: &[String], position: &Position) -> usize {
        let galley = &mut self.text.galley;
        galley.end_moves();
        let (first_row, width) = (galley.blocks.len(), galley.width());
        let labels: Vec<_> = labels
            .iter()
            .map(|label| {
                galley
                    .shaper
                    .shrunk(&format!("{label})"), MAIN_LINE, width * 0.4)
            })
            .collect();
        let indent = 9.0 + labels.iter().map(|label| label.width()).fold(0.0, f32::max) + 6.0;
        for (index, (line, label)) in choices.iter().zip(labels).enumerate() {
            let (mut canvas, baseline) = (Canvas::default(), block::baseline(LEADING));
            let step = line.clone().next().expect("no line is empty");
            let first_move = galley.settings.speller.numbered(position, step);
            let first_move =
                galley
                    .shaper
                    .shrunk(&first_move, MAIN_LINE, width - indent - PAGE_WIDTH);
            let leader = indent + first_move.width() + 5.0;
            canvas.text(9.0, baseline, label);
            canvas.text(indent, baseline, first_move);
            canvas.faint_rule(
                leader,
                baseline,
                (width - PAGE_WIDTH + 6.0 - leader).max(0.0),
                0.0,
            );
            let gap = if index == 0 { 5.0 } else { 0.0 };
            galley.blocks.push(Block {
                gap,
                ..Block::new(canvas, LEADING, if index < 4 { FIRM } else { 0.0 })
            });
        }
        first_row
    }

    /// The label and the move that begins the branch, and under them the whole line so far.
    fn heading(&mut self, label: &str, step: Step<'_>, before: &Position, depth: u8) {
        let galley = &mut self.text.galley;
        let (width, speller) = (galley.width(), &galley.settings.speller);
        let style = Style::bold([11.5, 10.8, 10.2][usize::from(depth.min(2))]);
        let mut rule = Canvas::default();
        if depth == 0 {
            rule.rule(0.0, 0.5, width, 0.0, 0.6);
        } else {
            rule.hairline(0.0, 0.5, width, 0.0);
        }
        let mut blocks = vec![Block {
            gap: 13.0,
            is_anchor: true,
            ..Block::new(rule, 4.0, FIRM)
        }];
        let mut title = Paragraph::default();
        title.notation(&format!("{label})"), style);
        speller.write(&mut title, step, before, true, style);
        blocks.extend(block::lines(
            title.set(galley.shaper, width, Align::Left),
            0.0,
            style.size * 1.3,
        ));

        if !self.path.is_empty() {
            let (mut moves, plain) = (Paragraph::default(), Style::regular(9.5));
            let mut skipped = self.path.len().saturating_sub(LONGEST_PATH);
            // What is shown begins with a move that has its number.
            skipped += usize::from(skipped > 0 && before.turn().is_black());
            moves.notation(if skipped > 0 { "…" } else { "" }, plain);
            self.path[skipped..]
                .iter()
                .for_each(|text| moves.notation(text, plain));
            moves.notation(&speller.in_line(before, step, false), plain);
            blocks.extend(block::lines(
                moves.set(galley.shaper, width, Align::Left),
                0.0,
                12.2,
            ));
        }
        galley.heading(blocks);
    }

    fn follow(&mut self, step: Step<'_>, before: &Position) {
        let speller = &self.text.galley.settings.speller;
        self.path
            .push(speller.in_line(before, step, self.path.is_empty()));
    }
}

/// The alternatives to a move that deserve a section, with those that are nested at their own start.
fn gather_branches<'g>(step: Step<'g>, choices: &mut Vec<Line<'g>>) {
    for line in step.variations().filter(is_branch) {
        choices.push(line.clone());
        line.take(1)
            .for_each(|first| gather_branches(first, choices));
    }
}

fn is_branch(line: &Line<'_>) -> bool {
    let mut steps = line.clone().enumerate();
    steps.any(|(index, step)| index == LONGEST_NOTE || step.variations().next().is_some())
}

/// Capitals, then digits and small letters by turns, so that no two labels are alike.
fn ordinal(index: usize, depth: u8) -> String {
    let first = match depth {
        0 => b'A',
        _ if depth % 2 == 1 => return (index + 1).to_string(),
        _ => b'a',
    };
    let before = (index / 26)
        .checked_sub(1)
        .map(|index| ordinal(index, depth));
    format!(
        "{}{}",
        before.unwrap_or_default(),
        char::from(first + (index % 26) as u8)
    )
}
