//! Breaks text into lines, for all three layouts.
//!
//! Breaks are chosen for the paragraph as a whole, which keeps justified lines even. Whatever the
//! text, no line is wider than it was asked to be.

use std::mem;

use textwrap::{
    core::Fragment,
    wrap_algorithms::{Penalties, wrap_first_fit, wrap_optimal_fit},
};
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    breaks::{belong_together, seams},
    canvas::Canvas,
    setter::{Label, Setter, Style},
};

/// The usual, narrowest and widest space between words, in ems.
const SPACE: f32 = 0.25;
const TIGHT_SPACE: f32 = 0.2;
const LOOSE_SPACE: f32 = 1.4;

/// Words that wait to be broken into lines.
#[derive(Default)]
pub(crate) struct Paragraph(Vec<(String, Style, Join)>);

/// What follows a word.
#[derive(Clone, Copy)]
struct Join {
    space: bool,
    may_break: bool,
}

const WORD_END: Join = Join {
    space: true,
    may_break: true,
};
const TIE: Join = Join {
    space: true,
    may_break: false,
};
const SEAM: Join = Join {
    space: false,
    may_break: true,
};
const GLUE: Join = Join {
    space: false,
    may_break: false,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Align {
    Left,
    Justified,
}

type Measured = (Label, Join);

/// Words that stay on one line.
struct Group<'a>(&'a [Measured]);

impl Paragraph {
    pub(crate) fn of(text: &str, style: Style) -> Paragraph {
        let mut paragraph = Paragraph::default();
        paragraph.prose(text, style);
        paragraph
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn starts_bold(&self) -> bool {
        self.0.first().is_some_and(|(_, style, _)| style.is_bold())
    }

    /// Adds text that is not to be broken.
    pub(crate) fn word(&mut self, text: impl Into<String>, style: Style) {
        self.0.push((text.into(), style, WORD_END));
    }

    /// Makes the next word touch the last one.
    pub(crate) fn glue(&mut self) {
        self.join(GLUE);
    }

    /// Keeps the next word on the line of the last one.
    pub(crate) fn tie(&mut self) {
        self.join(TIE);
    }

    /// Adds running text, in which a move stays with its number.
    pub(crate) fn prose(&mut self, text: &str, style: Style) {
        let is_gap = |c: char| c.is_control() || c.is_whitespace() && c != '\u{A0}';
        let mut before = "";
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            if belong_together(before, word) {
                self.tie();
            }
            let mut start = 0;
            for seam in seams(word) {
                self.0.push((
                    word[mem::replace(&mut start, seam)..seam].into(),
                    style,
                    SEAM,
                ));
            }
            self.word(&word[start..], style);
            before = word;
        }
    }

    /// The lines, each with its baseline at y = 0.
    pub(crate) fn set(self, setter: &mut Setter, width: f32, align: Align) -> Vec<Canvas> {
        let words = self.measure(setter, width);
        let mut groups = Vec::new();
        for group in words.split_inclusive(|(_, join)| join.may_break) {
            if span(group, TIGHT_SPACE) <= width {
                groups.push(Group(group));
            } else {
                groups.extend(group.chunks(1).map(Group));
            }
        }
        let mut rest = &words[..];
        let mut lines = Vec::new();
        for length in line_lengths(&groups, &words, width) {
            let line;
            (line, rest) = rest.split_at(length);
            lines.push(set_line(
                line,
                width,
                align == Align::Justified && !rest.is_empty(),
            ));
        }
        lines
    }

    fn join(&mut self, join: Join) {
        if let Some(last) = self.0.last_mut() {
            last.2 = join;
        }
    }

    /// Shapes each word. One that is wider than a line may be broken between any two letters.
    fn measure(self, setter: &mut Setter, width: f32) -> Vec<Measured> {
        let mut words: Vec<Measured> = Vec::with_capacity(self.0.len());
        for (mut text, style, join) in self.0 {
            if join.space {
                text.push(' ');
            }
            let mut label = setter.label(&text, style);
            if label.is_rtl() {
                // Its space would be on the left, where it cannot hang past the word's end.
                label = setter.label(text.trim_end_matches(' '), style);
            }
            if label.width() <= width {
                words.push((label, join));
                continue;
            }
            let mut letters = text.trim_end_matches(' ').graphemes(true).peekable();
            while let Some(letter) = letters.next() {
                let join = if letters.peek().is_some() { SEAM } else { join };
                words.push((setter.shrunk(letter, style, width), join));
            }
        }
        words
    }
}

/// How many words go on each line.
fn line_lengths(groups: &[Group<'_>], words: &[Measured], width: f32) -> Vec<usize> {
    let count = |line: &[Group<'_>]| line.iter().map(|group| group.0.len()).sum::<usize>();
    let counts = |lines: Vec<&[Group<'_>]>| {
        lines
            .into_iter()
            .map(count)
            .filter(|&n| n > 0)
            .collect::<Vec<_>>()
    };
    let fits = |lengths: &Vec<usize>| {
        let mut rest = words;
        let mut lines = lengths
            .iter()
            .filter_map(|&length| rest.split_off(..length));
        lines.all(|line| span(line, TIGHT_SPACE) <= width + 0.01)
    };
    let penalties = Penalties {
        overflow_penalty: 1_000_000,
        short_last_line_penalty: 400,
        ..Penalties::new()
    };
    // The optimal breaks let a line overflow slightly when that is much the prettiest choice.
    let best = wrap_optimal_fit(groups, &[width.into()], &penalties)
        .ok()
        .map(counts)
        .filter(fits);
    best.unwrap_or_else(|| counts(wrap_first_fit(groups, &[width.into()])))
}

fn set_line(words: &[Measured], width: f32, justify: bool) -> Canvas {
    let (ink, ems) = (span(words, 0.0), span(words, 1.0) - span(words, 0.0));
    let filling = if ems > 0.0 {
        (width - ink) / ems
    } else {
        SPACE
    };
    let space = if justify && filling <= LOOSE_SPACE {
        filling
    } else {
        filling.min(SPACE)
    };
    let mut canvas = Canvas(Vec::with_capacity(words.len()));
    let mut x = 0.0;
    let mut rest = words;
    while !rest.is_empty() {
        // Words of Arabic or Hebrew, and the numbers and signs among them, run from the right.
        let stretch = rest
            .split_off(..right_to_left(rest).max(1))
            .unwrap_or_default();
        let mut right = x + span(stretch, space);
        for word in stretch {
            canvas.text_ending(right, 0.0, word.0.clone());
            right -= advance(word, space);
            x += advance(word, space);
        }
    }
    canvas
}

/// How many of the first words are read from right to left.
fn right_to_left(words: &[Measured]) -> usize {
    let is_rtl = |(label, _): &Measured| label.is_rtl();
    let is_neutral = |(label, _): &Measured| !label.word.line.text.contains(char::is_alphabetic);
    if !words.first().is_some_and(is_rtl) {
        return 0;
    }
    let stretch = words
        .iter()
        .take_while(|word| is_rtl(word) || is_neutral(word))
        .count();
    words[..stretch]
        .iter()
        .rposition(is_rtl)
        .map_or(0, |last| last + 1)
}

fn advance((label, join): &Measured, space: f32) -> f32 {
    label.width() + if join.space { space * label.size } else { 0.0 }
}

/// The width of words on a line whose spaces are this many ems.
fn span(words: &[Measured], space: f32) -> f32 {
    words.split_last().map_or(0.0, |((last, _), others)| {
        others.iter().map(|word| advance(word, space)).sum::<f32>() + last.width()
    })
}

impl Fragment for Group<'_> {
    fn width(&self) -> f64 {
        span(self.0, TIGHT_SPACE).into()
    }

    fn whitespace_width(&self) -> f64 {
        self.0
            .last()
            .map_or(0.0, |last| advance(last, TIGHT_SPACE) - last.0.width())
            .into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

impl std::fmt::Debug for Group<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list()
            .entries(self.0.iter().map(|(label, _)| &label.word.line.text))
            .finish()
    }
}
