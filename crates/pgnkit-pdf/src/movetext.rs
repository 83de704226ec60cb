//! Sets moves, comments, variations and diagrams as running text, in the order they were written.
//!
//! The main line is bold and its comments are paragraphs. A variation is indented behind a bar, and
//! so is a long variation within it; short or very deep ones run on in brackets.

use std::mem;

use pgnkit_core::{Annotation, Game, Line, Passage, Position, Replay, Step, Turn, shakmaty::Color};

use crate::{
    block::{FIRM, LOOSE},
    diagram_plan::DiagramPlan,
    figure::Figure,
    galley::{Galley, LARGE_BOARD, SMALL_BOARD},
    label::Style,
    notation,
    prose::{self, Prose},
};

pub(crate) const MAIN_LINE: Style = Style::bold(10.0);
const PROSE: Style = Style::regular(10.0);
const VARIATION: Style = Style::regular(9.5);
const DEEPEST_INDENT: u8 = 4;
/// A variation within a variation is indented if it has more moves than this.
const LONGEST_IN_BRACKETS: usize = 8;

pub(crate) struct Movetext<'a> {
    pub(crate) galley: Galley<'a>,
    pub(crate) diagrams: DiagramPlan,
    game: &'a Game<'a>,
    prose: Prose<'a>,
    bottom: Color,
    /// How many bracketed variations are open.
    brackets: usize,
    /// Whether something stands between the last move and the next, which then needs its number.
    pub(crate) is_interrupted: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notes {
    All,
    /// Without the move's diagram and variations, which the caller sets in its own way.
    Comments,
}

/// A diagram that is waiting for its place in a comment, and its caption.
type Waiting = Option<(Figure, Option<String>)>;

impl<'a> Movetext<'a> {
    pub(crate) fn new(galley: Galley<'a>, game: &'a Game<'a>) -> Self {
        Movetext {
            diagrams: DiagramPlan::new(&galley.settings.options, game),
            bottom: galley.settings.bottom(game),
            prose: Prose::new(galley.settings, game),
            galley,
            game,
            brackets: 0,
            is_interrupted: true,
        }
    }

    /// Sets what comes before the first move.
    pub(crate) fn introduction(&mut self) {
        let game = self.game;
        let is_shown = self.diagrams.shows_start(game);
        let mut figure =
            is_shown.then(|| (self.figure_of(game.start()).marked(&game.commands()), None));
        let passages = prose::passages(game.comments());
        if !passages.contains(&Passage::Diagram) {
            self.figure(&mut figure);
        }
        self.passages(&passages, &mut figure);
    }

    /// Sets the rest of the main line, and the result.
    pub(crate) fn main_line(&mut self, mut replay: Replay<'_>) {
        let mut result = notation::result(self.game.result());
        while let Some(turn) = replay.advance() {
            self.step(turn.step);
            // A result comes before the last diagram, unless there is more to say.
            if turn.next.is_none() && !has_notes(turn.step) {
                self.result(result.take());
            }
            self.notes(turn, Notes::All);
        }
        self.result(result);
    }

    /// Sets a move with its signs.
    pub(crate) fn step(&mut self, step: Step<'_>) {
        self.comments_before(step);
        let style = if self.galley.indents() == 0 {
            MAIN_LINE
        } else {
            VARIATION
        };
        let is_first = mem::take(&mut self.is_interrupted);
        let Galley { settings, open, .. } = &mut self.galley;
        settings.speller.write(open, step, is_first, style);
    }

    pub(crate) fn comments_before(&mut self, step: Step<'_>) {
        self.passages(&prose::passages(step.comments_before()), &mut None);
    }

    /// Sets what follows a move.
    pub(crate) fn notes(&mut self, turn: Turn<'_, '_>, notes: Notes) {
        let step = turn.step;
        let (commands, indents) = (step.commands(), self.galley.indents());
        let is_shown = notes == Notes::All && self.diagrams.shows(step, &commands, indents == 0);
        let mut figure = is_shown.then(|| {
            let (speller, words) = (&self.galley.settings.speller, &self.galley.settings.words);
            let caption = words.position_after.with(&[&speller.numbered(step)]);
            (self.figure_of(turn.after).marked(&commands), Some(caption))
        });
        let has_variations = notes == Notes::All && step.variations().next().is_some();
        let may_indent = self.brackets == 0 && indents < DEEPEST_INDENT;
        let indent = indents == 0 || may_indent && step.variations().any(is_long);

        let comments: Vec<_> = step
            .comments()
            .map(|text| prose::passages([text]))
            .collect();
        let mut spoken = comments.iter().filter(|passages| !passages.is_empty());
        if let (Some(only), None) = (spoken.next(), spoken.next())
            && let Some(aside) = prose::aside(only).filter(|_| indents == 0 && !has_variations)
        {
            self.prose.write(&mut self.galley.open, aside, PROSE);
            self.is_interrupted = true;
            return self.figure(&mut figure);
        }
        // A mark after a variation still means this position, so it is not followed there.
        let in_front = step
            .annotations()
            .take_while(|it| !matches!(it, Annotation::Variation(_)));
        let in_front = in_front
            .filter(|it| matches!(it, Annotation::Comment(_)))
            .count();
        if !comments[..in_front]
            .iter()
            .any(|it| it.contains(&Passage::Diagram))
        {
            self.figure(&mut figure);
        }
        let mut comments = comments.iter();
        let mut variations = turn.variations().filter(|_| has_variations);
        for annotation in step.annotations() {
            match annotation {
                Annotation::Comment(_) => {
                    self.passages(comments.next().map_or(&[], |it| it), &mut figure)
                }
                Annotation::Variation(_) => {
                    if let Some(replay) = variations.next() {
                        self.variation(replay, indent);
                    }
                }
                _ => {}
            }
        }
    }

    pub(crate) fn figure_of(&self, position: &Position) -> Figure {
        Figure::new(position, self.bottom, &self.galley.settings.words)
    }

    pub(crate) fn result(&mut self, result: Option<&str>) {
        let Some(result) = result else { return };
        if self.galley.open.is_empty() {
            self.galley.hold_last(FIRM);
        }
        self.galley.open.tie();
        self.galley.open.notation(result, MAIN_LINE);
    }

    pub(crate) fn variation(&mut self, mut replay: Replay<'_>, indent: bool) {
        let [opening, closing] = [["(", ")"], ["[", "]"]][self.brackets % 2];
        if indent {
            self.galley.indent();
        } else {
            self.galley.open.notation(opening, VARIATION);
            self.galley.open.glue();
            self.brackets += 1;
        }
        self.is_interrupted = true;
        while let Some(turn) = replay.advance() {
            self.step(turn.step);
            self.notes(turn, Notes::All);
        }
        if indent {
            self.galley.outdent();
        } else {
            self.brackets -= 1;
            self.galley.open.glue();
            self.galley.open.notation(closing, VARIATION);
        }
        self.is_interrupted = true;
    }

    fn passages(&mut self, passages: &[Passage], figure: &mut Waiting) {
        for (index, passage) in passages.iter().enumerate() {
            let Passage::Paragraph(spans) = passage else {
                self.figure(figure);
                continue;
            };
            let galley = &mut self.galley;
            if galley.indents() == 0 {
                galley.end_moves();
                self.prose.write(&mut galley.open, spans, PROSE);
                galley.end_paragraph();
            } else {
                if index > 0 && self.brackets == 0 {
                    galley.end_paragraph();
                }
                self.prose.write(&mut galley.open, spans, VARIATION);
            }
            self.is_interrupted = true;
        }
    }

    fn figure(&mut self, figure: &mut Waiting) {
        let Some((figure, caption)) = figure.take() else {
            return;
        };
        let share = if self.galley.indents() == 0 {
            LARGE_BOARD
        } else {
            SMALL_BOARD
        };
        self.galley.figure(figure, share, caption.as_deref());
        self.galley.hold_last(LOOSE / 2.0);
        self.is_interrupted = true;
    }
}

fn has_notes(step: Step<'_>) -> bool {
    let passages = prose::passages(step.comments());
    step.variations().next().is_some() || passages.iter().any(|it| *it != Passage::Diagram)
}

fn is_long(line: Line<'_>) -> bool {
    let mut steps = line.enumerate();
    steps.any(|(index, step)| index == LONGEST_IN_BRACKETS || step.variations().next().is_some())
}
