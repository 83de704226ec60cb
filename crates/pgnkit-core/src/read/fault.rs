//! Faults as the reader finds them, and their places as people count them.

use crate::{Diagnostic, Excerpt, GameLabel, Severity, Tags, printable};

/// Characters of the source line shown on each side of a fault, and the most that are marked.
const CONTEXT: usize = 36;

/// A fault, pointing into the text being read.
#[derive(Clone, Debug)]
pub(crate) struct Fault<'a> {
    pub(crate) severity: Severity,
    pub(crate) span: &'a str,
    pub(crate) message: String,
    pub(crate) help: String,
}

impl<'a> Fault<'a> {
    #[cold]
    pub(crate) fn error(
        span: &'a str,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Fault {
            severity: Severity::Error,
            span,
            message: message.into(),
            help: help.into(),
        }
    }

    #[cold]
    pub(crate) fn warning(
        span: &'a str,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Fault {
            severity: Severity::Warning,
            ..Fault::error(span, message, help)
        }
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// The start of some text from the input, short enough to quote in a message.
pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub(super) fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or(text)
}

impl GameLabel {
    pub(crate) fn new(number: u64, tags: &Tags<'_>) -> GameLabel {
        let player = |side| Some(printable(&shortened(tags.known(side)?)).into_owned());
        GameLabel {
            number,
            white: player("White"),
            black: player("Black"),
        }
    }
}

/// A line and column in a file, from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    line: u64,
    column: u64,
}

impl Place {
    pub(super) const START: Place = Place { line: 1, column: 1 };

    pub(super) fn after(self, text: &str) -> Place {
        let lines = memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
        let (column, last_line) = match memchr::memrchr(b'\n', text.as_bytes()) {
            Some(at) => (1, &text[at + 1..]),
            None => (self.column, text),
        };
        Place {
            line: self.line + lines,
            column: column + last_line.chars().count() as u64,
        }
    }
}

/// Turns the faults of one batch into diagnostics. Given them in order, it reads the text once.
pub(crate) struct Locator<'a> {
    file: &'a str,
    text: &'a str,
    start: Place,
    reached: (usize, Place),
}

impl<'a> Locator<'a> {
    pub(super) fn new(file: &'a str, text: &'a str, start: Place) -> Locator<'a> {
        Locator {
            file,
            text,
            start,
            reached: (0, start),
        }
    }

    pub(crate) fn diagnose(&mut self, fault: &Fault<'_>, game: Option<GameLabel>) -> Diagnostic {
        let offset = fault.span.as_ptr().addr() - self.text.as_ptr().addr();
        let (from, place) = Some(self.reached)
            .filter(|&(reached, _)| reached <= offset)
            .unwrap_or((0, self.start));
        let place = place.after(&self.text[from..offset]);
        self.reached = (offset, place);
        Diagnostic {
            severity: fault.severity,
            file: printable(self.file).into_owned(),
            line: place.line,
            column: place.column,
            game,
            message: printable(&fault.message).into_owned(),
            help: printable(&fault.help).into_owned(),
            excerpt: excerpt(self.text, offset, fault.span, place.column),
        }
    }
}

fn excerpt(text: &str, offset: usize, span: &str, column: u64) -> Excerpt {
    let in_line = |c: &char| *c != '\n';
    let before = text[..offset].chars().rev().take_while(in_line);
    let mut shown: Vec<char> = before.take(CONTEXT).collect();
    if (shown.len() as u64) < column - 1 {
        shown.push('…');
    }
    shown.reverse();

    let marked = span.chars().take_while(in_line).take(CONTEXT).count();
    let mark = shown.len()..shown.len() + marked;
    let mut after = text[offset..].chars().take_while(in_line);
    shown.extend(after.by_ref().take(marked + CONTEXT));
    shown.extend(after.next().map(|_| '…'));
    Excerpt {
        text: printable(&String::from_iter(shown)).into_owned(),
        mark,
    }
}
