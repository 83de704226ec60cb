//! Sets moves, comments, variations and diagrams as the running text of a book or a solution.
//!
//! The main line is bold and its comments are paragraphs. A variation is indented behind a bar, and
//! so is a long variation within it; short or very deep ones run on in brackets.

use std::mem;

use pgnkit_core::{Commands, Game, Line, Position, Step, shakmaty::Color};

use crate::{
    Pdf,
    canvas::{Canvas, Ink},
    columns::{self, Block},
    comment,
    figure::Figure,
    notation::{self, Nag},
    paragraph::{Align, Paragraph},
    setter::{Setter, Style},
};

pub(crate) const LEADING: f32 = 13.0;
const MAIN_LINE: Style = Style::bold(10.0);
const PROSE: Style = Style::regular(10.0);
const VARIATION_LEADING: f32 = 12.2;
const VARIATION: Style = Style::regular(9.5);
const VARIATION_PROSE: Style = Style::italic(9.5);
const PARAGRAPH_GAP: f32 = 3.0;
/// More space goes above the main line than below it, which ties its moves to their notes.
const MAIN_LINE_GAP: f32 = 6.0;
const INDENT: f32 = 9.0;
const DEEPEST_INDENT: u8 = 4;
/// A variation within a variation is indented if it has more moves than this.
const LONGEST_IN_BRACKETS: usize = 8;

pub(crate) struct Movetext<'a> {
    pdf: &'a Pdf,
    setter: &'a mut Setter,
    game: &'a Game<'a>,
    bottom: Color,
    blocks: Vec<Block>,
    heading_length: usize,

    /// The left edge of the main line.
    margin: f32,
    open: Paragraph,
    /// How many indented variations, and within those how many bracketed ones, are open.
    indents: u8,
    brackets: usize,
    /// Whether the innermost indented variation has yet to put anything on the page.
    is_fresh: bool,
}

impl<'a> Movetext<'a> {
    /// Starts the text below a heading.
    pub(crate) fn new(
        pdf: &'a Pdf,
        setter: &'a mut Setter,
        game: &'a Game<'a>,
        heading: Vec<Block>,
        margin: f32,
    ) -> Self {
        let (bottom, open) = (pdf.bottom(game), Paragraph::default());
        Movetext {
            pdf,
            setter,
            game,
            bottom,
            heading_length: heading.len(),
            blocks: heading,
            margin,
            open,
            indents: 0,
            brackets: 0,
            is_fresh: false,
        }
    }

    /// Sets the game from the position after `ply` half-moves.
    pub(crate) fn set(mut self, ply: u32, position: Position) -> Vec<Block> {
        if ply == 0 {
            if self.pdf.diagrams().shows_start(self.game) {
                self.figure(&position, &self.game.commands(), true);
            }
            self.prose(&comment::paragraphs(self.game.comments()));
        }
        let mut moves = self.game.main_line();
        moves.by_ref().take(ply as usize).for_each(drop);
        self.line(moves, position);
        if let Some(result) = notation::result(self.game.result()) {
            if self.open.is_empty() {
                self.keep_with_next();
            }
            self.open.tie();
            self.open.word(result, MAIN_LINE);
        }
        self.end_paragraph();
        if let Some(last) = self.blocks.last_mut() {
            last.keeps_next = false;
        }
        self.blocks
    }

    fn line(&mut self, moves: Line<'_>, mut position: Position) {
        let last_ply = (self.indents == 0).then(|| self.game.plies());
        let mut is_interrupted = true;
        for step in moves {
            self.prose(&comment::paragraphs(step.comments_before()));
            self.step(step, &position, is_interrupted);
            let before = step.variations().next().map(|_| position.clone());
            position.play(step);

            let commands = step.commands();
            let has_figure = self
                .pdf
                .diagrams()
                .shows(step, &commands, &position, last_ply);
            let mut paragraphs = comment::paragraphs(step.comments());
            is_interrupted = has_figure || !paragraphs.is_empty() || before.is_some();
            if self.indents == 0 && before.is_none() && comment::is_aside(&paragraphs) {
                self.open.prose(&paragraphs.remove(0), PROSE);
            }
            if has_figure {
                self.figure(&position, &commands, !paragraphs.is_empty());
            }
            self.prose(&paragraphs);
            if let Some(before) = before {
                self.variations(step, &before);
            }
        }
    }

    fn step(&mut self, step: Step<'_>, before: &Position, is_interrupted: bool) {
        let style = if self.indents == 0 {
            MAIN_LINE
        } else {
            VARIATION
        };
        for nag in step.nags() {
            if let Nag::Before(sign) = Nag::of(nag) {
                self.open.word(sign, style.signs());
                self.open.tie();
            }
        }
        let speller = &self.pdf.speller;
        let is_numbered = is_interrupted || before.turn().is_white();
        self.open.word(
            if is_numbered {
                speller.numbered(before, step)
            } else {
                speller.spell(step)
            },
            style,
        );
        // The speller has put the first verdict on the move itself.
        let mut is_first_verdict = true;
        for nag in step.nags() {
            let (sign, style) = match Nag::of(nag) {
                Nag::Verdict(_) if mem::take(&mut is_first_verdict) => continue,
                Nag::Verdict(sign) => (sign.to_owned(), style),
                Nag::After(sign) => (sign.to_owned(), style.signs()),
                Nag::Other => (format!("${nag}"), VARIATION),
                Nag::Before(_) | Nag::Diagram | Nag::Nothing => continue,
            };
            self.open.tie();
            self.open.word(sign, style);
        }
    }

    fn variations(&mut self, step: Step<'_>, before: &Position) {
        let is_long = |line: Line<'_>| {
            line.enumerate().any(|(index, step)| {
                index == LONGEST_IN_BRACKETS || step.variations().next().is_some()
            })
        };
        let may_indent = self.brackets == 0 && self.indents < DEEPEST_INDENT;
        let indent = self.indents == 0 || may_indent && step.variations().any(is_long);
        for variation in step.variations() {
            if indent {
                self.end_moves();
                (self.indents, self.is_fresh) = (self.indents + 1, true);
                self.line(variation, before.clone());
                self.end_paragraph();
                self.indents -= 1;
            } else {
                let [opening, closing] = [["(", ")"], ["[", "]"]][self.brackets % 2];
                self.open.word(opening, VARIATION);
                self.open.glue();
                self.brackets += 1;
                self.line(variation, before.clone());
                self.brackets -= 1;
                self.open.glue();
                self.open.word(closing, VARIATION);
            }
        }
    }

    fn prose(&mut self, paragraphs: &[String]) {
        for (index, text) in paragraphs.iter().enumerate() {
            if self.indents == 0 {
                self.end_moves();
                self.open.prose(text, PROSE);
                self.end_paragraph();
            } else {
                if index > 0 && self.brackets == 0 {
                    self.end_paragraph();
                }
                self.open.prose(text, VARIATION_PROSE);
            }
        }
    }

    /// A diagram stays with the move above it, and with any text below that explains it.
    fn figure(&mut self, position: &Position, commands: &Commands<'_>, keeps_next: bool) {
        const PADDING: f32 = 6.0;
        self.end_paragraph();
        self.keep_with_next();
        let figure = Figure::new(position, self.bottom).marked(commands);
        let width = columns::width(&self.pdf.frame);
        let size = (width * if self.indents == 0 { 0.62 } else { 0.52 }).round();
        let (mut canvas, height) = (Canvas::default(), figure.height(size) + PADDING + 2.0);
        figure.draw(
            self.setter,
            &mut canvas,
            (width - size) / 2.0,
            PADDING,
            size,
        );
        self.add(
            [Block {
                canvas,
                height,
                keeps_next,
                ..Block::default()
            }],
            PARAGRAPH_GAP,
        );
    }

    /// Ends any open moves, which stay with the note that follows them.
    fn end_moves(&mut self) {
        if !self.open.is_empty() {
            self.end_paragraph();
            self.keep_with_next();
        }
    }

    fn end_paragraph(&mut self) {
        let left = self.margin + f32::from(self.indents) * INDENT;
        let width = columns::width(&self.pdf.frame) - left;
        let follows_heading = self.blocks.len() == self.heading_length;
        let gap = if self.open.starts_bold() && !follows_heading {
            MAIN_LINE_GAP
        } else {
            PARAGRAPH_GAP
        };
        let lines = mem::take(&mut self.open).set(self.setter, width, Align::Justified);
        self.add(
            columns::paragraph(
                lines,
                left,
                if self.indents == 0 {
                    LEADING
                } else {
                    VARIATION_LEADING
                },
            ),
            gap,
        );
    }

    /// Adds a paragraph's blocks, with the space above them and the bars beside them.
    fn add(&mut self, blocks: impl IntoIterator<Item = Block>, gap: f32) {
        for (index, mut block) in blocks.into_iter().enumerate() {
            let is_fresh = mem::take(&mut self.is_fresh);
            let mut lead = 0.0;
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
                    weight: 0.8,
                    grey: 0.68,
                };
                block
                    .canvas
                    .add(self.margin + f32::from(level) * INDENT + 1.5, top, bar);
            }
            self.blocks.push(block);
        }
    }

    fn keep_with_next(&mut self) {
        if let Some(last) = self.blocks.last_mut() {
            last.keeps_next = true;
        }
    }
}
