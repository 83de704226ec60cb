//! Writes moves, comments, variations and diagrams as running text, in the order they were written.
//!
//! The main line is bold and its comments are paragraphs. A variation is indented, and
//! so is a long variation within it; short or very deep ones run on in brackets.

use std::mem;

use pgnkit_core::{
    Annotation, Emphasis, Game, Line, Passage, Position, Replay, Step, Turn, shakmaty::Color,
};

use crate::{
    DiagramPlan, Edition, Figure, Joint, Kind, Stop, Text,
    flow::Flow,
    notation,
    postponed::Postponed,
    prose::{self, Prose},
    sentence,
};

const DEEPEST_INDENT: usize = 4;
/// A variation within a variation is indented if it has more moves than this.
const LONGEST_IN_BRACKETS: usize = 8;

pub(crate) struct Movetext<'a> {
    pub(crate) edition: &'a Edition,
    pub(crate) flow: Flow,
    pub(crate) diagrams: DiagramPlan,
    game: &'a Game<'a>,
    prose: Prose<'a>,
    pub(crate) bottom: Color,
    /// How many bracketed variations are open.
    brackets: usize,
    /// Whether something stands between the last move and the next, which then needs its number.
    pub(crate) is_interrupted: bool,
    /// The result, until it is written.
    result: Option<&'static str>,
    /// Whether the annotator ends sentences with stops. Only then is a comment without one unfinished.
    is_punctuated: bool,
    postponed: Postponed,
    stops: Vec<Stop<'a>>,
    /// The stop that the next move is played from.
    pub(crate) at: usize,
    /// Whether the next move begins a variation.
    pub(crate) is_alternative: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notes {
    All,
    /// Without the move's diagram and variations, which the caller writes in its own way.
    Comments,
}

/// A diagram that is waiting for its place in a comment, and its caption.
type Waiting = Option<(Figure, Option<String>)>;

impl<'a> Movetext<'a> {
    pub(crate) fn new(edition: &'a Edition, game: &'a Game<'a>, start: &Position) -> Self {
        let mut text = Movetext {
            edition,
            flow: Flow::default(),
            diagrams: DiagramPlan::new(edition, game),
            game,
            prose: Prose::new(edition, game),
            bottom: edition.bottom(game),
            brackets: 0,
            is_interrupted: true,
            result: notation::result(game.result()),
            is_punctuated: is_punctuated(game.main_line()),
            postponed: Postponed::default(),
            stops: Vec::new(),
            at: 0,
            is_alternative: false,
        };
        text.reach(None, start);
        text
    }

    pub(crate) fn finish(self) -> Text<'a> {
        Text {
            items: self.flow.finish(),
            stops: self.stops,
            bottom: self.bottom,
        }
    }

    /// Writes what comes before the first move.
    pub(crate) fn introduction(&mut self) {
        let game = self.game;
        if let Some(start) = self.stops.first_mut() {
            start.commands = game.commands();
        }
        let is_shown = self.diagrams.shows_start(game);
        let mut figure =
            is_shown.then(|| (self.figure_of(game.start()).marked(&game.commands()), None));
        let passages = prose::passages(game.comments());
        if !passages.contains(&Passage::Diagram) {
            self.figure(&mut figure);
        }
        self.passages(&passages, &mut figure);
    }

    /// Writes the rest of the main line, and the result.
    pub(crate) fn main_line(&mut self, mut replay: Replay<'a>) {
        while let Some(turn) = replay.advance() {
            self.step(turn);
            self.end_if_last(turn);
            self.notes(turn, Notes::All);
        }
        self.write_result();
    }

    /// A result comes before the last diagram, unless there is more to say.
    pub(crate) fn end_if_last(&mut self, turn: Turn<'_, 'a>) {
        if turn.next.is_none() && !self.diagrams.is_in_branch && !has_notes(turn.step) {
            self.write_result();
        }
    }

    /// Writes a move with its signs.
    pub(crate) fn step(&mut self, turn: Turn<'_, 'a>) {
        self.comments_before(turn.step);
        self.reach(Some(turn.step), turn.after);
        self.postponed.pass_move();
        let emphasis = match self.flow.indents() {
            0 => Emphasis::Bold,
            _ => Emphasis::Plain,
        };
        let is_first = mem::take(&mut self.is_interrupted);
        (self.edition.speller).write(&mut self.flow.open, turn.step, is_first, self.at, emphasis);
    }

    /// Makes a position the one that the next move is played from.
    pub(crate) fn reach(&mut self, step: Option<Step<'a>>, position: &Position) {
        if self.edition.is_replayed {
            let from = mem::replace(&mut self.at, self.stops.len());
            self.stops.push(Stop {
                step,
                commands: step.map(Step::commands).unwrap_or_default(),
                position: position.clone(),
                from,
                is_alternative: mem::take(&mut self.is_alternative),
            });
        }
    }

    pub(crate) fn comments_before(&mut self, step: Step<'_>) {
        self.passages(&prose::passages(step.comments_before()), &mut None);
    }

    /// Writes what follows a move.
    pub(crate) fn notes(&mut self, turn: Turn<'_, 'a>, notes: Notes) {
        let step = turn.step;
        let (commands, indents) = (step.commands(), self.flow.indents());
        let is_shown = notes == Notes::All && self.diagrams.shows(step, &commands, indents == 0);
        let mut figure = is_shown.then(|| {
            let (speller, words) = (&self.edition.speller, &self.edition.words);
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
            self.prose.write(&mut self.flow.open, aside);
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
            self.figure_before(comments[..in_front].iter().flatten().next(), &mut figure);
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
                        let from = self.stops.get(self.at).map_or(0, |stop| stop.from);
                        self.variation(replay, from, indent);
                    }
                }
                _ => {}
            }
        }
    }

    pub(crate) fn figure_of(&self, position: &Position) -> Figure {
        Figure::new(position, self.bottom, &self.edition.words)
    }

    pub(crate) fn write_result(&mut self) {
        let Some(result) = self.result.take() else {
            return;
        };
        self.flow.open.keeps_with_previous |= self.flow.open.is_empty();
        self.flow.open.join(Joint::Tie);
        self.flow.open.push(result, Kind::Notation, Emphasis::Bold);
    }

    /// Writes a line that starts at the stop `from`.
    pub(crate) fn variation(&mut self, mut replay: Replay<'a>, from: usize, indent: bool) {
        let [opening, closing] = [["(", ")"], ["[", "]"]][self.brackets % 2];
        if indent {
            self.flow.indent();
        } else {
            self.flow
                .open
                .push(opening, Kind::Notation, Emphasis::Plain);
            self.flow.open.join(Joint::Glue);
            self.brackets += 1;
        }
        let was_in_sentence = self.postponed.is_in_sentence;
        let resumed = mem::replace(&mut self.at, from);
        (self.is_interrupted, self.is_alternative) = (true, true);
        while let Some(turn) = replay.advance() {
            self.step(turn);
            self.notes(turn, Notes::All);
        }
        self.at = resumed;
        if indent {
            self.postponed.is_in_sentence = was_in_sentence;
            self.add_postponed();
            self.flow.outdent();
        } else {
            self.brackets -= 1;
            self.flow.open.join(Joint::Glue);
            self.flow
                .open
                .push(closing, Kind::Notation, Emphasis::Plain);
        }
        self.is_interrupted = true;
    }

    fn passages(&mut self, passages: &[Passage], figure: &mut Waiting) {
        for (index, passage) in passages.iter().enumerate() {
            let Passage::Paragraph(spans) = passage else {
                self.figure_before(passages.get(index + 1), figure);
                continue;
            };
            let is_unfinished = self.is_punctuated && sentence::is_unfinished(spans);
            let flow = &mut self.flow;
            if flow.indents() == 0 {
                flow.end_moves();
                self.prose.write(&mut flow.open, spans);
                (flow.open.is_comment, flow.open.is_unfinished) = (true, is_unfinished);
                flow.end_paragraph();
            } else {
                if index > 0 && self.brackets == 0 {
                    flow.end_paragraph();
                }
                self.prose.write(&mut flow.open, spans);
            }
            self.is_interrupted = true;
            self.postponed.is_in_sentence = is_unfinished && self.flow.indents() > 0;
            self.add_postponed();
        }
    }

    /// Adds a diagram in front of a passage, or after it if that carries on the move's sentence.
    fn figure_before(&mut self, next: Option<&Passage>, figure: &mut Waiting) {
        match next {
            Some(Passage::Paragraph(spans)) if sentence::is_continued(spans) => {
                self.postponed.add(figure.take())
            }
            _ => self.figure(figure),
        }
    }

    fn figure(&mut self, figure: &mut Waiting) {
        self.postponed.add(figure.take());
        self.add_postponed();
    }

    fn add_postponed(&mut self) {
        for figure in self.postponed.take_due() {
            self.flow.add(figure);
            self.is_interrupted = true;
        }
    }
}

fn is_punctuated(line: Line<'_>) -> bool {
    line.filter(|step| step.is_annotated()).any(|step| {
        step.comments().any(|comment| comment.ends_with('.'))
            || step.variations().any(is_punctuated)
    })
}

fn has_notes(step: Step<'_>) -> bool {
    let passages = prose::passages(step.comments());
    step.variations().next().is_some() || passages.iter().any(|it| *it != Passage::Diagram)
}

fn is_long(line: Line<'_>) -> bool {
    let mut steps = line.enumerate();
    steps.any(|(index, step)| index == LONGEST_IN_BRACKETS || step.variations().next().is_some())
}
