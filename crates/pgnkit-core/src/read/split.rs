//! Splits text into games and the prose between them.
//!
//! This module only finds where games begin and end. What a tag, a result or a move looks like is
//! for the grammar to say, and moves are not read until a game has been chosen.

use super::{
    extent::{self, Extent},
    fault::Fault,
    first_move::first_move,
    grammar::{Marker, starts_with_tag, whole_marker},
    scan::{After, Scanner, has_empty_line, is_gap, trailing_gap},
    tag_section::TagSection,
};
use crate::{Letters, Tags};

pub(crate) enum Entry<'a> {
    Game(RawGame<'a>),
    /// All the text between two games.
    Prose(&'a str),
}

/// A game whose tags have been read, but not its moves.
pub(crate) struct RawGame<'a> {
    /// Where it starts in the splitter's text, comments above it included.
    pub(super) offset: usize,
    /// Where its first tag or move is.
    pub(super) first_word: usize,
    /// From its first tag or move to its end.
    pub(crate) text: &'a str,
    pub(crate) tags: Tags<'a>,
    /// Comments above and among the tags.
    pub(super) preface: Vec<&'a str>,
    pub(super) movetext: &'a str,
    pub(super) marker: Option<(Marker, &'a str)>,
    /// Comments after the marker.
    pub(super) afterword: &'a str,
    /// A `{` that is never closed. `movetext` stops before it.
    pub(super) open_brace: Option<&'a str>,
    pub(super) faults: Vec<Fault<'a>>,
}

pub(crate) struct Splitter<'a> {
    scanner: Scanner<'a>,
    letters: Letters,
    at: usize,
}

impl<'a> Iterator for Splitter<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        let text = self.scanner.text;
        let start = self.scanner.after_gaps(self.at);
        if start == text.len() {
            return None;
        }
        let first = self.scanner.after_comments(start);
        if self.starts_game(first) {
            return Some(Entry::Game(self.game(start, first)));
        }
        self.at = self.end_of_prose(first);
        Some(Entry::Prose(&text[start..self.at]))
    }
}

impl<'a> Splitter<'a> {
    pub(super) fn new(text: &'a str, after: After, letters: Letters) -> Splitter<'a> {
        Splitter {
            scanner: Scanner::new(text, after),
            letters,
            at: 0,
        }
    }

    fn starts_game(&self, at: usize) -> bool {
        let (before, rest) = self.scanner.text.split_at(at);
        if rest.starts_with('[') {
            return self.scanner.starts_like_tag(at) || is_spoilt_first_tag(rest);
        }
        let gap = trailing_gap(before);
        let starts_line = gap.contains('\n') || gap.len() == before.len() || before.ends_with('}');
        first_move(rest, self.letters).is_some_and(|first| starts_line || first.is_numbered_one())
    }

    fn end_of_prose(&mut self, mut at: usize) -> usize {
        while at < self.scanner.text.len() {
            let line_end = self.scanner.line_end(at);
            if let Some(tag) = self.scanner.tags(at, line_end).next() {
                return tag;
            }
            let next = self.scanner.after_gaps(line_end);
            at = self.scanner.after_comments(next);
            if self.starts_game(at) {
                return next;
            }
        }
        at
    }

    /// Reads the game whose first tag or move is at `first`, after any comments from `start`.
    fn game(&mut self, start: usize, first: usize) -> RawGame<'a> {
        let text = self.scanner.text;
        let (mut preface, mut faults) = (Vec::new(), Vec::new());
        let mut section = TagSection::new(self.scanner.after == After::EndOfFile);
        let has_tags = self.scanner.byte(first) == Some(b'[');
        if has_tags && start < first {
            preface.push(&text[start..first]);
        }
        let (moves_start, may_have_moves) = match has_tags {
            true => self.read_tags(first, &mut section, &mut preface, &mut faults),
            false => (start, true),
        };
        let tags = section.finish();
        let extent = if may_have_moves {
            let is_forfeit =
                || tags.get("Result").and_then(whole_marker) == Some(Marker::DoubleForfeit);
            let rules = extent::Rules {
                has_tags,
                letters: self.letters,
                is_forfeit: &is_forfeit,
            };
            extent::find(&mut self.scanner, moves_start, &rules)
        } else {
            Extent::up_to(self.scanner.after_comments(moves_start))
        };
        self.at = match extent.marker {
            Some(_) => self.end_of_afterword(extent.end),
            None => extent.end,
        };
        let moves_end = extent.open_brace.unwrap_or(extent.moves_end);
        RawGame {
            offset: start,
            first_word: first,
            text: &text[first..self.at],
            tags,
            preface,
            movetext: &text[moves_start..moves_end],
            marker: extent
                .marker
                .map(|marker| (marker, &text[extent.moves_end..extent.end])),
            afterword: &text[extent.end..self.at],
            open_brace: extent.open_brace.map(|at| &text[at..=at]),
            faults,
        }
    }

    /// Returns where the movetext starts, and `false` if the next game starts before any move.
    fn read_tags(
        &mut self,
        mut at: usize,
        section: &mut TagSection<'a>,
        preface: &mut Vec<&'a str>,
        faults: &mut Vec<Fault<'a>>,
    ) -> (usize, bool) {
        let text = self.scanner.text;
        at += section.read(&text[at..], false, faults);
        loop {
            let after_tags = self.scanner.after_gaps(at);
            let next = self.scanner.after_comments(after_tags);
            if self.scanner.byte(next) != Some(b'[') {
                return (after_tags, true);
            }
            let comments = &text[after_tags..next];
            let last_tag_end = at - usize::from(text[..at].ends_with('\n'));
            let parted = has_empty_line(&text[last_tag_end..next]);
            match section.read(&text[next..], parted, faults) {
                0 => return (after_tags, false),
                len => at = next + len,
            }
            if !comments.is_empty() {
                preface.push(comments);
            }
        }
    }

    /// Comments after a marker stay with its game, unless an empty line parts them from it and
    /// they stand right on top of the next.
    fn end_of_afterword(&mut self, marker_end: usize) -> usize {
        let text = self.scanner.text;
        let (mut end, mut last_paragraph) = (marker_end, None);
        loop {
            let next = self.scanner.after_gaps(end);
            let parted = || has_empty_line(&text[end..next]);
            let Some(comment_end) = self.scanner.after_comment(next) else {
                let heads_next_game = |_: &usize| !parted() && self.starts_game(next);
                return last_paragraph.filter(heads_next_game).unwrap_or(end);
            };
            if parted() {
                last_paragraph = Some(end);
            }
            end = comment_end;
        }
    }
}

/// A line in brackets right above tags is an error in their game, and no title, unless the game
/// starts afresh with its `Event`.
fn is_spoilt_first_tag(text: &str) -> bool {
    text.split_once('\n').is_some_and(|(line, next)| {
        !line
            .trim_end_matches(' ')
            .strip_suffix(']')
            .unwrap_or(line)
            .contains(']')
            && !line.contains("[Event")
            && starts_with_tag(next)
            && !next[1..].trim_start_matches(is_gap).starts_with("Event")
    })
}
