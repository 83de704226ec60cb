//! Sets words as the lines of a paragraph. Whatever the text, no line is wider than was asked.

use std::ops::Range;

use hypher::Lang;
use pgnkit_book::{self as book, Kind};
use pgnkit_core::Emphasis;
use pgnkit_text::Joint;

use crate::{
    canvas::Canvas,
    hyphens::syllable_ends,
    label::{Label, Style},
    line::{self, Fit},
    line_breaks::{self, Break, Distance},
    shaper::Shaper,
};

const HYPHEN_COST: f32 = 70.0;
/// Names, and the starts of sentences, are better left whole.
const CAPITAL_HYPHEN_COST: f32 = 200.0;
const SEAM_COST: f32 = 30.0;
/// The cost of parting what belongs together, which is paid only if it is wider than a line.
const LAST_RESORT: f32 = 1e7;

/// Words that wait to be broken into lines.
#[derive(Default)]
pub(crate) struct Paragraph {
    text: String,
    words: Vec<Word>,
}

struct Word {
    /// Its bytes of the paragraph's text.
    text: Range<usize>,
    style: Style,
    /// Whether it is a move, or a number or sign that goes with one.
    is_notation: bool,
    has_space: bool,
    may_break: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Align {
    Left,
    Centre,
    /// With hyphens as this language has them. Moves are left ragged, since they cannot be divided.
    Justified(Lang),
}

/// Where in the words a break is: in front of this byte of the text, which is part of this word.
#[derive(Clone, Copy, Default)]
struct Cut {
    word: usize,
    byte: usize,
}

impl Paragraph {
    pub(crate) fn of(text: &str, style: Style) -> Paragraph {
        let mut paragraph = Paragraph::default();
        paragraph.prose(text, style);
        paragraph
    }

    /// A paragraph of the book, in type of this size.
    pub(crate) fn styled(text: &book::Paragraph, size: f32) -> Paragraph {
        let mut paragraph = Paragraph::default();
        for run in text.runs() {
            let style = match run.emphasis {
                Emphasis::Plain if matches!(run.kind, Kind::Move(_)) => Style::semibold(size),
                Emphasis::Plain => Style::regular(size),
                Emphasis::Italic => Style::italic(size),
                Emphasis::Bold => Style::bold(size),
            };
            match run.kind {
                Kind::Words => paragraph.prose(run.text, style),
                Kind::Sign => paragraph.notation(run.text, style.signs()),
                Kind::Move(_) | Kind::Notation | Kind::Reference(_) => {
                    paragraph.notation(run.text, style)
                }
            }
            paragraph.join(
                run.joint != book::Joint::Glue,
                run.joint == book::Joint::Space,
            );
        }
        // Copied text has a space between two paragraphs.
        paragraph.join(true, true);
        paragraph
    }

    fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub(crate) fn starts_bold(&self) -> bool {
        self.words.first().is_some_and(|word| word.style.is_bold())
    }

    /// Adds a move or a sign.
    pub(crate) fn notation(&mut self, text: &str, style: Style) {
        self.push(text, style, true);
    }

    /// Adds running text.
    pub(crate) fn prose(&mut self, text: &str, style: Style) {
        for word in pgnkit_text::words(text) {
            self.push(
                &word.text,
                style,
                !word.text.contains(char::is_alphanumeric),
            );
            self.join(word.joint != Joint::Seam, word.joint != Joint::Tie);
        }
    }

    /// Adds a name, which is broken only if it is wider than a line.
    pub(crate) fn name(&mut self, text: &str, style: Style) {
        let first = self.words.len();
        self.prose(text, style);
        let inner = self.words[first..].iter_mut().rev().skip(1);
        inner.for_each(|word| word.may_break = false);
    }

    /// The lines, each with its baseline at y = 0.
    pub(crate) fn set(self, shaper: &mut Shaper, width: f32, align: Align) -> Vec<Canvas> {
        if self.is_empty() {
            return Vec::new();
        }
        let language = match align {
            Align::Justified(language) => Some(language),
            Align::Left | Align::Centre => None,
        };
        let length = |word: &Word| word.text.len();
        let notation: usize = self
            .words
            .iter()
            .filter(|word| word.is_notation)
            .map(length)
            .sum();
        let is_justified = language.is_some() && notation * 5 < self.text.len() * 3;
        let (breaks, cuts) = self.breaks(shaper, width, language);
        let chosen = line_breaks::choose(&breaks, width, is_justified);
        let set_line = |ends: &[usize]| {
            let (from, to) = (cuts[ends[0]], cuts[ends[1]]);
            let words = self.words[from.word..]
                .iter()
                .take_while(|word| word.text.start < to.byte);
            let has_prose = words.clone().any(|word| !word.is_notation);
            let fit = match align {
                Align::Centre => Fit::Centre,
                _ if is_justified && has_prose && to.word < self.words.len() => Fit::Fill,
                _ => Fit::Left,
            };
            let labels = self.labels(shaper, words, from.byte..to.byte, breaks[ends[1]].is_hyphen);
            line::set(labels, width, fit)
        };
        chosen.windows(2).map(set_line).collect()
    }

    fn push(&mut self, text: &str, style: Style, is_notation: bool) {
        if text.is_empty() {
            return;
        }
        let start = self.text.len();
        self.text.push_str(text);
        self.words.push(Word {
            text: start..self.text.len(),
            style,
            is_notation,
            has_space: true,
            may_break: true,
        });
    }

    fn join(&mut self, has_space: bool, may_break: bool) {
        if let Some(last) = self.words.last_mut() {
            (last.has_space, last.may_break) = (has_space, may_break);
        }
    }

    /// Every place where a line may end, with the paragraph's start and end.
    fn breaks(
        &self,
        shaper: &mut Shaper,
        width: f32,
        language: Option<Lang>,
    ) -> (Vec<Break>, Vec<Cut>) {
        let (mut breaks, mut cuts) = (vec![Break::default()], vec![Cut::default()]);
        let mut at = Distance::default();
        for (index, word) in self.words.iter().enumerate() {
            let text = &self.text[word.text.clone()];
            let label = spaced_label(shaper, text, word.style, word.has_space);
            let mut add_inner = |byte: usize, x: f32, hyphen: Option<f32>, cost: f32| {
                let along = |x: f32| Distance {
                    ink: at.ink + f64::from(x),
                    ..at
                };
                let (end, next) = (along(x + hyphen.unwrap_or(0.0)), along(x));
                breaks.push(Break {
                    end,
                    next,
                    cost,
                    is_hyphen: hyphen.is_some(),
                });
                cuts.push(Cut {
                    word: index,
                    byte: word.text.start + byte,
                });
            };
            if label.width() > width {
                let mut clusters: Vec<_> = label
                    .clusters()
                    .filter(|&(byte, _)| byte < text.len())
                    .collect();
                clusters.sort_by_key(|&(byte, _)| byte);
                clusters.dedup_by_key(|&mut (byte, _)| byte);
                for (byte, x) in clusters
                    .into_iter()
                    .filter(|&(byte, _)| byte > 0 && text.is_char_boundary(byte))
                {
                    let x = if label.is_rtl() { label.width() - x } else { x };
                    add_inner(byte, x, None, LAST_RESORT);
                }
            } else if let Some(language) = language.filter(|_| !word.is_notation && !label.is_rtl())
            {
                let is_capital = text.starts_with(char::is_uppercase) && language != Lang::German;
                let cost = if is_capital {
                    CAPITAL_HYPHEN_COST
                } else {
                    HYPHEN_COST
                };
                for byte in syllable_ends(text, language) {
                    let x = label.clusters().find(|&(start, _)| start >= byte);
                    let hyphen = shaper.label("-", word.style).width();
                    add_inner(byte, x.map_or(0.0, |(_, x)| x), Some(hyphen), cost);
                }
            }

            at.ink += f64::from(label.width());
            let end = at;
            at.ems += if word.has_space {
                f64::from(word.style.size)
            } else {
                0.0
            };
            let cost = match (word.may_break, word.has_space) {
                (true, true) => 0.0,
                (true, false) => SEAM_COST,
                (false, _) => LAST_RESORT / 10.0,
            };
            breaks.push(Break {
                end,
                next: at,
                cost,
                is_hyphen: false,
            });
            cuts.push(Cut {
                word: index + 1,
                byte: word.text.end,
            });
        }
        (breaks, cuts)
    }

    /// Shapes a line's words, and says of each whether a space follows. What touches becomes one.
    fn labels<'a>(
        &self,
        shaper: &mut Shaper,
        words: impl Iterator<Item = &'a Word>,
        line: Range<usize>,
        ends_in_hyphen: bool,
    ) -> Vec<(Label, bool)> {
        let (mut words, mut labels, mut start) = (words.peekable(), Vec::new(), line.start);
        while let Some(word) = words.next() {
            if !word.has_space && words.peek().is_some_and(|next| next.style == word.style) {
                continue;
            }
            let text = &self.text[start..word.text.end.min(line.end)];
            let has_space = word.has_space && word.text.end <= line.end;
            let label = if ends_in_hyphen && words.peek().is_none() {
                shaper.label(&format!("{text}-"), word.style)
            } else {
                spaced_label(shaper, text, word.style, has_space)
            };
            labels.push((label, has_space));
            start = word.text.end;
        }
        labels
    }
}

/// A word with the space after it, which is there so that copied text has it.
fn spaced_label(shaper: &mut Shaper, text: &str, style: Style, has_space: bool) -> Label {
    let spaced = has_space.then(|| shaper.label(&[text, " "].concat(), style));
    // The space of Arabic or Hebrew would be on the left, where it cannot hang past the word's end.
    (spaced.filter(|label| !label.is_rtl())).unwrap_or_else(|| shaper.label(text, style))
}
