//! Steps over gaps and comments, for the splitter and the cutter.

use std::ops::Range;

use memchr::{memchr, memchr_iter, memchr2};

use super::grammar::{starts_like_tag, starts_with_tag};

/// Space of any kind, with the marks that are left where files were joined.
pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

/// A minus, or what a word processor makes of one.
pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐'..='―' | '−')
}

/// Whether the text holds an empty line.
pub(super) fn has_empty_line(text: &str) -> bool {
    let mut lines = text.split('\n');
    lines.next();
    lines.next_back();
    lines.any(|line| line.chars().all(is_gap))
}

/// The gap that the text ends with.
pub(super) fn trailing_gap(text: &str) -> &str {
    &text[text.trim_end_matches(is_gap).len()..]
}

/// What becomes of a `{`.
#[derive(Clone, Copy)]
pub(super) enum Brace {
    /// Its comment ends here, after the `}`.
    Closed(usize),
    /// It is never closed. The next game's tags start here, or the text ends.
    Unclosed(usize),
    /// Only the text that has not been read yet can tell.
    Undecided,
}

/// What follows the text being scanned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum After {
    /// More of the file, of which nothing is known yet.
    Unread,
    /// The start of a game.
    Cut,
    EndOfFile,
}

pub(super) struct Scanner<'a> {
    pub(super) text: &'a str,
    pub(super) after: After,
    /// Every `{` in this range is unclosed, and runs to its end. Knowing that keeps many linear.
    unclosed: Range<usize>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str, after: After) -> Scanner<'a> {
        Scanner {
            text,
            after,
            unclosed: 0..0,
        }
    }

    #[inline]
    pub(super) fn byte(&self, at: usize) -> Option<u8> {
        self.text.as_bytes().get(at).copied()
    }

    /// The next `\n`, or the end of the text.
    pub(super) fn line_end(&self, at: usize) -> usize {
        memchr(b'\n', &self.text.as_bytes()[at..]).map_or(self.text.len(), |len| at + len)
    }

    /// Skips gaps and `%` lines.
    pub(super) fn after_gaps(&self, mut at: usize) -> usize {
        loop {
            at = self.text.len() - self.text[at..].trim_start_matches(is_gap).len();
            let starts_line = || at == 0 || self.text[..at].ends_with(['\n', '\u{feff}']);
            if self.byte(at) != Some(b'%') || !starts_line() {
                return at;
            }
            at = self.line_end(at);
        }
    }

    /// The end of the whole comment that starts here, if one does.
    pub(super) fn after_comment(&mut self, at: usize) -> Option<usize> {
        match self.byte(at)? {
            b';' => Some(self.line_end(at)),
            b'{' => match self.brace(at) {
                Brace::Closed(end) => Some(end),
                Brace::Undecided => Some(self.text.len()),
                Brace::Unclosed(_) => None,
            },
            _ => None,
        }
    }

    /// Skips gaps, `%` lines and whole comments.
    pub(super) fn after_comments(&mut self, at: usize) -> usize {
        let mut at = self.after_gaps(at);
        while let Some(end) = self.after_comment(at) {
            at = self.after_gaps(end);
        }
        at
    }

    /// A comment may quote tags. It is unclosed if, after them, a `{` or the end comes before `}`.
    #[inline]
    pub(super) fn brace(&mut self, open: usize) -> Brace {
        let bytes = self.text.as_bytes();
        let mut from = open + 1;
        while !self.unclosed.contains(&open) {
            let next = memchr2(b'{', b'}', &bytes[from..]).map(|len| from + len);
            match next {
                Some(close) if bytes[close] == b'}' => return Brace::Closed(close + 1),
                None if self.after == After::Unread => return Brace::Undecided,
                _ => {}
            }
            match (self.tag_section(from, next.unwrap_or(bytes.len())), next) {
                (None, Some(another)) => from = another + 1,
                (tags, _) => self.unclosed = open..tags.unwrap_or(bytes.len()),
            }
        }
        Brace::Unclosed(self.unclosed.end)
    }

    pub(super) fn starts_like_tag(&self, at: usize) -> bool {
        starts_like_tag(&self.text[at..], self.after == After::EndOfFile)
    }

    /// The whole tags that start between two places.
    pub(super) fn tags(&self, from: usize, to: usize) -> impl Iterator<Item = usize> {
        let brackets = memchr_iter(b'[', &self.text.as_bytes()[from..to]);
        brackets
            .map(move |at| from + at)
            .filter(|&at| starts_with_tag(&self.text[at..]))
    }

    /// The first tag that looks like a game's own, and not like one quoted in passing.
    fn tag_section(&self, from: usize, to: usize) -> Option<usize> {
        self.tags(from, to).find(|&at| {
            trailing_gap(&self.text[..at]).contains('\n') || self.text[at..].starts_with("[Event")
        })
    }
}
