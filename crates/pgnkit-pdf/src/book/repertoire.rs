//! Sets a game's tree as an opening book has it.
//!
//! Where lines part they are listed, labelled A, B, B1, B1a, and then each gets a section. The main
//! line comes last. A sideline of a move or two stays a note.

use pgnkit_core::{Game, Line, Replay, Step, Turn};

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
    walk.trunk(game.replay(), "", 0);
    walk.text.result(notation::result(game.result()));
    walk.branches
}

impl Walk<'_, '_> {
    /// Sets a line up to its first fork, and then the branches.
    fn trunk(&mut self, mut replay: Replay<'_>, label: &str, depth: u8) {
        while let Some(step) = replay.rest().next() {
            if depth < DEEPEST && is_fork(step) {
                return self.fork(replay, label, depth);
            }
            let Some(turn) = replay.advance() else { return };
            self.follow(step);
            self.text.step(step);
            self.text.notes(turn, Notes::All);
        }
    }

    fn fork(&mut self, main: Replay<'_>, label: &str, depth: u8) {
        let mut choices = Vec::new();
        gather_alternatives(&main, &mut choices);
        for sideline in choices.extract_if(.., |replay| !is_branch(replay.rest())) {
            self.text.variation(sideline, true);
        }
        choices.push(main);
        let labels: Vec<String> = (0..choices.len())
            .map(|index| format!("{label}{}", ordinal(index, depth)))
            .collect();
        let (first_row, trunk) = (self.list(&choices, &labels), self.path.len());
        for ((row, mut replay), label) in (first_row..).zip(choices).zip(labels) {
            let moves = self.first_moves(replay.rest());
            self.branches.push(Section::Branch {
                depth,
                label: label.clone(),
                moves,
            });
            // The game's own anchor is number 0.
            self.text.galley.blocks[row].refers_to = Some(self.branches.len() as u32);

            let turn = replay.advance().expect("no line is empty");
            self.path.truncate(trunk);
            self.heading(&label, turn.step, depth);
            if self.text.diagrams.shows_any() {
                let figure = self
                    .text
                    .figure_of(turn.after)
                    .marked(&turn.step.commands());
                self.text.galley.figure(figure, SMALL_BOARD, None);
            }
            self.follow(turn.step);
            self.text.comments_before(turn.step);
            self.text.notes(turn, Notes::Comments);
            self.text.is_interrupted = true;
            self.trunk(replay, &label, depth + 1);
        }
    }

    fn first_moves(&self, line: Line<'_>) -> Vec<String> {
        let steps = line.take(LONGEST_IN_INDEX).enumerate();
        let steps = steps.take_while(|&(index, step)| index == 0 || !is_fork(step));
        let speller = &self.text.galley.settings.speller;
        steps
            .map(|(index, step)| speller.in_line(step, index == 0))
            .collect()
    }

    /// Lists the branches where they part, and returns the index of the first one's block.
    fn list(&mut self, choices: &[Replay<'_>], labels: &[String]) -> usize {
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
            let step = line.rest().next().expect("no line is empty");
            let first_move = galley.settings.speller.numbered(step);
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
    fn heading(&mut self, label: &str, step: Step<'_>, depth: u8) {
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
        speller.write(&mut title, step, true, style);
        blocks.extend(block::lines(
            title.set(galley.shaper, width, Align::Left),
            0.0,
            style.size * 1.3,
        ));

        if !self.path.is_empty() {
            let (mut moves, plain) = (Paragraph::default(), Style::regular(9.5));
            let mut skipped = self.path.len().saturating_sub(LONGEST_PATH);
            // What is shown begins with a move that has its number.
            skipped += usize::from(skipped > 0 && step.side().is_black());
            moves.notation(if skipped > 0 { "…" } else { "" }, plain);
            self.path[skipped..]
                .iter()
                .for_each(|text| moves.notation(text, plain));
            moves.notation(&speller.in_line(step, false), plain);
            blocks.extend(block::lines(
                moves.set(galley.shaper, width, Align::Left),
                0.0,
                12.2,
            ));
        }
        galley.heading(blocks);
    }

    fn follow(&mut self, step: Step<'_>) {
        let speller = &self.text.galley.settings.speller;
        self.path.push(speller.in_line(step, self.path.is_empty()));
    }
}

/// The alternatives to a line's next move, with those that are nested at their own start.
fn gather_alternatives<'g>(line: &Replay<'g>, choices: &mut Vec<Replay<'g>>) {
    let mut line = line.clone();
    for variation in line.advance().into_iter().flat_map(Turn::variations) {
        choices.push(variation.clone());
        gather_alternatives(&variation, choices);
    }
}

fn is_fork(step: Step<'_>) -> bool {
    step.variations().any(is_branch)
}

/// Whether a variation deserves a section.
fn is_branch(line: Line<'_>) -> bool {
    let mut steps = line.enumerate();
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
