//! Faults as the reader finds them, and their places as people count them.

use crate::{Diagnostic, Excerpt, GameLabel, Mistake, Severity, grammar::offset_in, printable};

/// More faults in one game would say nothing new, and only take memory.
pub(super) const MAX_FAULTS: usize = 100;

/// A mistake, and the part of the text being read that has it.
#[derive(Clone, Debug)]
pub struct Fault<'a> {
    severity: Severity,
    pub(super) span: &'a str,
    pub(super) mistake: Mistake,
    /// All the text that was skipped, if the fault is outside games.
    pub(super) lost: Option<&'a str>,
}

impl Mistake {
    /// The mistake as an error at this part of the text being read.
    #[cold]
    pub fn error_at(self, span: &str) -> Fault<'_> {
        Fault {
            severity: Severity::Error,
            span,
            mistake: self,
            lost: None,
        }
    }

    /// The mistake as a warning at this part of the text being read.
    #[cold]
    pub fn warning_at(self, span: &str) -> Fault<'_> {
        Fault {
            severity: Severity::Warning,
            ..self.error_at(span)
        }
    }
}

impl<'a> Fault<'a> {
    pub(super) fn losing(mut self, text: &'a str) -> Fault<'a> {
        self.lost = Some(text);
        self
    }

    pub(super) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// A line and column in a file, from 1.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Place {
    line: u64,
    column: u64,
}

impl Place {
    /// The start of a file.
    pub const START: Place = Place { line: 1, column: 1 };

    /// The place that is reached by reading this text from here.
    #[must_use]
    pub fn after(self, text: &str) -> Place {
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

/// Turns the faults in one text into diagnostics. Given them in order, it reads the text once.
pub struct Findings<'a> {
    file: &'a str,
    text: &'a str,
    start: Place,
    reached: (usize, Place),
    /// Whether warnings become errors.
    pub is_strict: bool,
    /// What has been reported.
    pub diagnostics: Vec<Diagnostic>,
    /// The skipped texts that were errors, and are no part of a bad game.
    pub lost: Vec<&'a str>,
}

impl<'a> Findings<'a> {
    /// For text that starts at this place in its file.
    pub fn new(file: &'a str, text: &'a str, start: Place) -> Findings<'a> {
        Findings {
            file,
            text,
            start,
            reached: (0, start),
            is_strict: false,
            diagnostics: Vec::new(),
            lost: Vec::new(),
        }
    }

    /// Where a part of the text starts in the file.
    pub fn place_of(&mut self, span: &str) -> Place {
        let offset = offset_in(self.text, span);
        let (from, place) = Some(self.reached)
            .filter(|&(reached, _)| reached <= offset)
            .unwrap_or((0, self.start));
        self.reached = (offset, place.after(&self.text[from..offset]));
        self.reached.1
    }

    /// Adds a fault in a game, or outside any.
    ///
    /// # Panics
    ///
    /// If the fault does not point into the text.
    pub fn report(&mut self, mut fault: Fault<'_>, game: Option<GameLabel>) {
        if self.is_strict {
            fault.severity = Severity::Error;
        }
        if let Some(lost) = fault.lost.filter(|_| fault.is_error()) {
            let start = offset_in(self.text, lost);
            self.lost.push(&self.text[start..start + lost.len()]);
        }
        let (offset, place) = (offset_in(self.text, fault.span), self.place_of(fault.span));
        self.diagnostics.push(Diagnostic {
            severity: fault.severity,
            file: printable(self.file).into_owned(),
            line: place.line,
            column: place.column,
            game,
            message: printable(&fault.mistake.message).into_owned(),
            help: printable(&fault.mistake.help).into_owned(),
            excerpt: Excerpt::around(self.text, offset, fault.span, place.column),
        });
    }
}
