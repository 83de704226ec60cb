//! What a comment holds: prose, `[%commands]`, markup, diagram marks and engines' reports.
//!
//! `comment.pest` says how each is written. The one shortcut past it is `plain`, for the clocks and
//! evaluations that servers put on every move; a test holds it to the grammar.

mod command;
mod commands;
mod grammar;
mod habits;
mod letters;
mod marks;
mod parts;
mod plain;
mod prose;
mod report;
mod sentences;
mod setting;
mod strip;
mod values;

pub use self::{
    commands::Commands,
    parts::{Comment, CommentPart, Emphasis},
    prose::Passage,
    values::{Arrow, Eval, Highlight, MarkColor, Score},
};
pub(crate) use self::{
    habits::clocks_lack_seconds,
    setting::{Habits, Setting},
};
