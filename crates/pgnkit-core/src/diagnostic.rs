//! What is wrong with the input and where, as a value for the caller to show.

use std::{borrow::Cow, error, fmt, ops::Range};

use serde::Serialize;

use crate::{Origin, Tags};

/// Characters of the source line shown on each side of a fault, and the most that are marked.
const CONTEXT: usize = 36;

/// One fault in the input. Its strings hold no control characters, so they are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether a game was lost.
    pub severity: Severity,
    /// The input's name.
    pub file: String,
    /// From 1.
    pub line: u64,
    /// In characters, from 1.
    pub column: u64,
    /// The game, unless the fault lies outside any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameLabel>,
    /// The cause, in a player's words.
    pub message: String,
    /// What to do about it.
    pub help: String,
    /// The source line, or the part of a long one around the fault.
    pub excerpt: Excerpt,
}

/// How bad a fault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The input was understood, but may not say what its author meant.
    Warning,
    /// A game, or the whole input, could not be read.
    Error,
}

/// Which game a diagnostic is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GameLabel {
    /// Its number in the input, from 1.
    pub number: u64,
    /// Its number within its file, where that is another.
    #[serde(rename = "numberInFile", skip_serializing_if = "Option::is_none")]
    pub number_in_file: Option<u64>,
    /// The `White` tag, if it names anyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white: Option<String>,
    /// The `Black` tag, if it names anyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub black: Option<String>,
}

/// A piece of one source line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Excerpt {
    /// The text, with `…` where it was shortened.
    pub text: String,
    /// The characters of `text` that are at fault, counted from 0.
    pub mark: Range<usize>,
}

impl GameLabel {
    /// How a diagnostic names the game with these tags.
    pub fn new(origin: &Origin<'_>, tags: &Tags<'_>) -> GameLabel {
        let player = |side| Some(printable(&shortened(tags.known(side)?)).into_owned());
        GameLabel {
            number: origin.number,
            number_in_file: Some(origin.number_in_file).filter(|&own| own != origin.number),
            white: player("White"),
            black: player("Black"),
        }
    }
}

impl Excerpt {
    /// The line around `span`, which is at this offset in the text and this column in its file.
    pub(crate) fn around(text: &str, offset: usize, span: &str, column: u64) -> Excerpt {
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
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Diagnostic {
            file, line, column, ..
        } = self;
        write!(f, "{file}:{line}:{column}: {}", self.message)
    }
}

impl error::Error for Diagnostic {}

impl fmt::Display for GameLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}", self.number)?;
        if let Some(number) = self.number_in_file {
            write!(f, " ({number} in this file)")?;
        }
        match (self.white.as_deref(), self.black.as_deref()) {
            (None, None) => Ok(()),
            (white, black) => write!(f, ", {} - {}", white.unwrap_or("?"), black.unwrap_or("?")),
        }
    }
}

/// Why something cannot be done to a game: a move is illegal, say, or a FEN is not one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The cause, in a player's words.
    pub message: String,
    /// What to do about it.
    pub help: String,
}

impl Mistake {
    /// A cause, and what to do about it.
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Mistake {
        Mistake {
            message: message.into(),
            help: help.into(),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", printable(&self.message), printable(&self.help))
    }
}

impl error::Error for Mistake {}

/// The text with each character that could steer a terminal replaced, one for one.
pub fn printable(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let replaced = text.chars().map(|c| match c {
        '\t' | '\n' => ' ',
        c if steers(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    });
    Cow::Owned(replaced.collect())
}

/// The start of some text from the input, short enough to quote in a message.
pub(crate) fn shortened(text: &str) -> String {
    match text.char_indices().nth(36) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
