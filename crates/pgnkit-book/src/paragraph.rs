//! A paragraph, as runs of words, moves and signs.

use std::{fmt, ops::Range};

use pgnkit_core::Emphasis;

/// Text that a format breaks into lines. It prints as its plain text.
#[derive(Clone, Debug, Default)]
pub struct Paragraph {
    /// Whether it is a comment on the main line, and so holds no move of the game.
    pub is_comment: bool,
    /// Whether its last sentence goes on in what follows.
    pub is_unfinished: bool,
    /// Whether it should share a page with the end of what comes before it.
    pub keeps_with_previous: bool,
    /// Whether it should share a page with the start of what follows it.
    pub keeps_with_next: bool,
    text: String,
    runs: Vec<Run<Range<usize>>>,
}

/// A stretch of a paragraph that is all of one kind.
#[derive(Clone, Copy, Debug)]
pub struct Run<T> {
    /// Its characters, with no space around them.
    pub text: T,
    /// What they are.
    pub kind: Kind,
    /// The main line is bold.
    pub emphasis: Emphasis,
    /// What stands between this run and the next.
    pub joint: Joint,
}

/// What a run is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Running text, which may be broken anywhere that its language allows.
    Words,
    /// A move of the game, with the index of the [`Stop`](crate::Stop) that it leads to.
    Move(usize),
    /// A sign of annotation, such as `±`.
    Sign,
    /// A result, a bracket, or a move that a comment mentions.
    Notation,
    /// In the index, the number of a game.
    Reference(usize),
}

/// What stands between two runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// A space.
    Space,
    /// A space at which no line should end.
    Tie,
    /// Nothing.
    Glue,
}

impl Paragraph {
    /// The runs in order. Nothing follows the last.
    pub fn runs(&self) -> impl Iterator<Item = Run<&str>> {
        self.runs.iter().map(|run| Run {
            text: &self.text[run.text.clone()],
            kind: run.kind,
            emphasis: run.emphasis,
            joint: if run.text.end == self.text.len() {
                Joint::Glue
            } else {
                run.joint
            },
        })
    }

    /// Whether it has no text.
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub(crate) fn push(&mut self, text: &str, kind: Kind, emphasis: Emphasis) {
        let (text, start) = (text.trim_matches(pgnkit_text::is_gap), self.text.len());
        if text.is_empty() {
            return;
        }
        self.text.push_str(text);
        self.runs.push(Run {
            text: start..self.text.len(),
            kind,
            emphasis,
            joint: Joint::Space,
        });
    }

    /// Says what stands between the last run and the next.
    pub(crate) fn join(&mut self, joint: Joint) {
        if let Some(last) = self.runs.last_mut() {
            last.joint = joint;
        }
    }
}

impl Joint {
    /// As characters.
    pub fn as_str(self) -> &'static str {
        match self {
            Joint::Space => " ",
            Joint::Tie => "\u{A0}",
            Joint::Glue => "",
        }
    }
}

impl fmt::Display for Paragraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.runs()
            .try_for_each(|run| write!(f, "{}{}", run.text, run.joint.as_str()))
    }
}
