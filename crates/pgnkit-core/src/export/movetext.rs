//! The moves, with their NAGs, comments and variations.

use std::borrow::Cow;

use super::{
    Export,
    lines::{Lines, MAX_COLUMNS, may_be_control},
};
use crate::{Annotation, Comment, Game, Line, Step};

/// A comment of commands up to this long stays on one line, where simple tools can find them.
const UNBROKEN_COMMANDS: usize = 36;

pub(super) fn write(game: &Game<'_>, keeps: &Export, out: &mut Vec<u8>) {
    let mut writer = Writer {
        lines: Lines::new(out),
        keeps,
    };
    game.comments().for_each(|text| _ = writer.comment(text));
    writer.line(game.main_line());
    writer.text(game.result().as_str());
    writer.lines.finish();
}

struct Writer<'o> {
    lines: Lines<'o>,
    keeps: &'o Export,
}

impl Writer<'_> {
    fn line(&mut self, line: Line<'_>) {
        if let Some(first) = line.clone().next() {
            first
                .comments_before()
                .for_each(|text| _ = self.comment(text));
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
        for annotation in step.annotations() {
            match annotation {
                Annotation::Comment(text) => has_written |= self.comment(text),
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
    fn comment(&mut self, text: &str) -> bool {
        if !self.keeps.comments {
            return false;
        }
        let text = match self.keeps.clocks && self.keeps.evals {
            true => Cow::Borrowed(text),
            false => Comment::new(text).strip(!self.keeps.clocks, !self.keeps.evals),
        };
        if is_tidy(&text) {
            self.braced(&text);
            return true;
        }
        let text = single_spaced(&text);
        if text.is_empty() {
            return false;
        }
        if fits_in_braces(&text) {
            self.braced(&text);
        } else {
            self.awkward_comment(&text);
        }
        true
    }

    #[inline]
    fn braced(&mut self, text: &str) {
        if text.len() <= UNBROKEN_COMMANDS && text.starts_with("[%") {
            return self.lines.word(|out| {
                out.push(b'{');
                out.extend_from_slice(text.as_bytes());
                out.push(b'}');
            });
        }
        self.lines.open(b'{');
        for word in text.as_bytes().split(|&byte| byte == b' ') {
            // Some readers skip a line that starts with `%`, even inside a comment.
            if word.starts_with(b"%") {
                self.lines.forbid_break();
            }
            self.lines.word(|out| out.extend_from_slice(word));
        }
        self.lines.close(b'}');
    }

    /// A `;` comment cannot be wrapped, so the text becomes a comment for each line.
    fn awkward_comment(&mut self, mut text: &str) {
        while !text.is_empty() {
            let room = text.floor_char_boundary(MAX_COLUMNS - "(;".len());
            let space = text[..room].rfind(' ').or_else(|| text.find(' '));
            let (part, rest) =
                text.split_at(space.filter(|_| room < text.len()).unwrap_or(text.len()));
            if fits_in_braces(part) {
                self.braced(part);
            } else {
                self.lines.open(b';');
                self.text(part);
                self.lines.end_line();
            }
            text = rest.trim_ascii_start();
        }
    }

    fn text(&mut self, word: &str) {
        self.lines
            .word(|out| out.extend_from_slice(word.as_bytes()));
    }
}

/// A `}` would end the comment, and a `{` would make it look as if one had been lost.
#[inline]
fn fits_in_braces(text: &str) -> bool {
    memchr::memchr2(b'{', b'}', text.as_bytes()).is_none()
}

/// Whether it can stand in braces as it is. One pass settles that for nearly every comment.
#[inline]
fn is_tidy(text: &str) -> bool {
    let is_odd = |byte| may_be_control(byte) | (byte == b'{') | (byte == b'}');
    let pairs = text.bytes().zip(text.bytes().skip(1));
    let has_odd = pairs.fold(false, |found, (this, next)| {
        found | is_odd(next) | (this == b' ') & (next == b' ')
    });
    !has_odd && text.bytes().next().is_some_and(|first| !is_odd(first))
}

/// Control characters count as spaces.
fn single_spaced(text: &str) -> String {
    let words = text.split(|c: char| c == ' ' || c.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}
