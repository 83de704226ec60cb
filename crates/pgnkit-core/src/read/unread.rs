//! A game whose tags have been read, and what can be told of it without playing its moves.

use std::borrow::Cow;

use super::{
    explain,
    fault::{Fault, Findings},
    untagged::Progress,
    words::{Words, may_hold_an_end},
};
use crate::{
    GameResult, Severity, Tags,
    grammar::{Rule, lies_in, offset_in, parse},
};

/// A game whose tags have been read, but not its moves.
#[derive(Default)]
pub struct UnreadGame<'a> {
    pub(super) text: &'a str,
    pub(super) tags: Tags<'a>,
    /// Comments that come first, and have no braces around them.
    pub(super) comments: Vec<Cow<'a, str>>,
    pub(super) passages: Vec<&'a str>,
    pub(super) faults: Vec<Fault<'a>>,
    pub(super) is_date_excused: bool,
    /// The line of FEN or EPD that is all of it.
    pub(super) position_line: Option<&'a str>,
    pub(super) follows_a_game: bool,
    /// If the file stops in this game, and not at its result: how bad a missing marker is.
    pub(super) if_cut: Option<Severity>,
}

impl<'a> UnreadGame<'a> {
    /// A game whose tags and movetext stand apart, as in the row of a table. Its faults point at
    /// `text`, which is all of it as it was written.
    pub fn from_parts(text: &'a str, tags: Tags<'a>, movetext: &'a str) -> UnreadGame<'a> {
        let tokens = parse(Rule::lone_movetext, movetext);
        let rest = &movetext[tokens.as_str().len()..];
        let parts = tokens.flat_map(|movetext| movetext.into_inner());
        let passages = parts.filter(|part| part.as_rule() != Rule::escape_line);
        UnreadGame {
            text,
            tags,
            passages: passages.map(|part| part.as_str()).chain([rest]).collect(),
            ..UnreadGame::default()
        }
    }

    /// Its tags.
    pub fn tags(&self) -> &Tags<'a> {
        &self.tags
    }

    /// Its tags, to be changed before they are tested.
    pub fn tags_mut(&mut self) -> &mut Tags<'a> {
        &mut self.tags
    }

    /// All of it, as it was written.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// Reports what a game that is not wanted must not hide: text that is skipped after its result.
    pub fn pass_over(&self, findings: &mut Findings<'_>) {
        let before_result = |result: GameResult| match self.passages[..] {
            [only] => only.trim_ascii_end().strip_suffix(result.as_str()),
            _ => None,
        };
        let moves = GameResult::ALL.into_iter().find_map(before_result);
        if moves.is_none_or(|moves| may_hold_an_end(moves.as_bytes()))
            && let Some(afterword) = self.afterword()
        {
            findings.report(self.skipped(afterword, explain::prose), None);
        }
    }

    /// Whether its result has been written, so that no more of its moves can follow.
    pub(super) fn has_marker(&self) -> bool {
        self.ends_like_a_result() || self.after_marker().is_some()
    }

    /// Whether that result is its last word.
    pub(super) fn ends_in_result(&self) -> bool {
        self.ends_like_a_result() && self.after_marker().is_some()
    }

    fn ends_like_a_result(&self) -> bool {
        let last = self.text.split_ascii_whitespace().next_back();
        last.and_then(GameResult::read).is_some()
    }

    fn after_marker(&self) -> Option<Words<'a, '_>> {
        let (mut words, mut progress) = (Words::new(&self.passages), Progress::default());
        while !progress.has_ended {
            progress.see(&words.next()?);
        }
        Some(words)
    }

    /// The first word of the prose after its result, found without playing the moves.
    pub(super) fn afterword(&self) -> Option<&'a str> {
        self.after_marker()?.after_comments(drop)
    }

    /// The fault for what it has after so many bytes, if that is anything.
    pub(super) fn late_text(&self, len: usize) -> Option<Fault<'a>> {
        let first = self.passages.iter().find_map(|passage| {
            let rest = passage.get(len.saturating_sub(offset_in(self.text, passage))..)?;
            Some(rest.trim_start()).filter(|rest| !rest.is_empty())
        });
        Some(self.skipped(first?, explain::late))
    }

    /// The fault for its text from this word on. The moves of a cell may be a copy, outside `text`.
    pub(super) fn skipped(&self, word: &'a str, explain: fn(&'a str) -> Fault<'a>) -> Fault<'a> {
        let rest_of = |text: &'a str| lies_in(text, word).then(|| &text[offset_in(text, word)..]);
        rest_of(self.text).map(explain).unwrap_or_else(|| {
            let rest = self.passages.iter().copied().find_map(rest_of);
            let mut fault = explain(rest.unwrap_or(word));
            fault.span = self.text;
            fault.losing(self.text)
        })
    }
}
