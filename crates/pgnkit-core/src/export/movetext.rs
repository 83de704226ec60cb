//! The moves, with their NAGs, comments and variations.

use std::borrow::Cow;

use super::{Export, comments, lines::Lines};
use crate::{Annotation, Commands, Comment, Game, Line, Step};

pub(super) fn write(game: &Game<'_>, keeps: &Export, out: &mut Vec<u8>) {
    let mut writer = Writer {
        lines: Lines::new(out),
        keeps,
        paragraph: String::new(),
    };
    if !keeps.remarks {
        let eval = Commands::opening_eval(game.comments());
        writer.values(Commands {
            eval,
            ..Commands::default()
        });
    }
    game.comments()
        .for_each(|text| _ = writer.comment(text, None));
    writer.line(game.main_line());
    writer.text(game.result().as_str());
    writer.lines.finish();
}

struct Writer<'o> {
    lines: Lines<'o>,
    keeps: &'o Export,
    paragraph: String,
}

impl Writer<'_> {
    fn line(&mut self, line: Line<'_>) {
        if let Some(first) = line.clone().next() {
            first
                .comments_before()
                .for_each(|text| _ = self.comment(text, None));
        }
        let mut numbers_black = true;
        for step in line {
            let is_white = step.side().is_white();
            if is_white || numbers_black {
                self.lines.word(|out| {
                    out.extend(itoa::Buffer::new().format(step.move_number()).bytes());
                    out.extend_from_slice(b"...");
                    out.truncate(out.len() - 2 * usize::from(is_white));
                });
            }
            self.lines.word(|out| step.san().append_ascii_to(out));
            numbers_black = step.is_annotated() && self.annotations(step);
        }
    }

    /// Returns whether anything was written.
    fn annotations(&mut self, step: Step<'_>) -> bool {
        let mut has_written = false;
        if self.keeps.nags {
            for nag in step.nags() {
                self.lines.open(b'$');
                self.text(itoa::Buffer::new().format(nag.0));
                has_written = true;
            }
        }
        if !self.keeps.remarks {
            has_written |= self.values(step.commands());
        }
        for annotation in step.annotations() {
            match annotation {
                Annotation::Comment(text) => has_written |= self.comment(text, Some(step)),
                Annotation::Variation(line) if self.keeps.variations => {
                    self.lines.open(b'(');
                    self.line(line);
                    self.lines.close(b')');
                    has_written = true;
                }
                _ => {}
            }
        }
        has_written
    }

    /// Returns whether anything was left to write.
    fn comment(&mut self, text: &str, after: Option<Step<'_>>) -> bool {
        if !(self.keeps.comments && self.keeps.remarks) {
            return false;
        }
        let (clocks, evals) = (!self.keeps.clocks, !self.keeps.evals);
        let text = match after {
            _ if !clocks && !evals => Cow::Borrowed(text),
            Some(step) => Comment::new(text).strip_in(step, clocks, evals),
            None => Comment::new(text).strip(clocks, evals),
        };
        comments::write(&text, &mut self.lines, &mut self.paragraph)
    }

    /// Writes the times and the evaluation alone, and returns whether any was left to write.
    fn values(&mut self, given: Commands<'_>) -> bool {
        let kept = Commands {
            clock: given.clock.filter(|_| self.keeps.clocks),
            elapsed: given.elapsed.filter(|_| self.keeps.clocks),
            eval: given.eval.filter(|_| self.keeps.evals),
            ..Commands::default()
        };
        self.keeps.comments
            && comments::write(&kept.written(), &mut self.lines, &mut self.paragraph)
    }

    fn text(&mut self, word: &str) {
        self.lines
            .word(|out| out.extend_from_slice(word.as_bytes()));
    }
}
