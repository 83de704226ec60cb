//! Finds the games without tags that follow one another inside the grammar's `movetext`.
//!
//! The grammar marks the lines that may start one. Whether they do depends on the result and the
//! variations before them, and on whether the move is legal, so it is settled here from the words.

use std::slice;

use shakmaty::Color;

use super::{
    spelling::{Kind, Spelling},
    words::{MoveNumber, Word, Words},
};
use crate::{
    Letters, Position,
    grammar::{Rule, offset_in, parse},
};

/// A legal first move of a game from the usual start.
pub(super) struct FirstMove {
    is_numbered_one: bool,
}

impl FirstMove {
    /// The one that the text starts with, after any comments.
    pub(super) fn starting(text: &str, letters: Letters) -> Option<FirstMove> {
        let (mut number, mut spelling) = (None, None);
        for token in parse(Rule::line_start, text) {
            match token.as_rule() {
                Rule::move_number => number = Some(MoveNumber::of(token)),
                Rule::r#move => spelling = Spelling::of(token),
                _ => {}
            }
        }
        let (spelling, start) = (spelling?, Position::default());
        let is_legal = match spelling.kind {
            // Alone, two dashes are a rule or a signature.
            Kind::Null => number.is_some(),
            _ => [letters, Letters::ENGLISH]
                .iter()
                .any(|&letters| spelling.resolve(&start, letters).is_ok()),
        };
        let is_one = |typed: MoveNumber| typed.number == 1 && typed.side != Some(Color::Black);
        is_legal.then(|| FirstMove {
            is_numbered_one: number.is_some_and(is_one),
        })
    }
}

/// How far a game has come, judged by its words without playing them.
#[derive(Default)]
pub(super) struct Progress {
    depth: usize,
    has_moves: bool,
    follows_result: bool,
    /// Its result has been read, outside any variation.
    pub(super) has_ended: bool,
}

impl Progress {
    pub(super) fn see(&mut self, word: &Word<'_>) {
        match word {
            Word::VariationStart => self.depth += 1,
            Word::VariationEnd => self.depth = self.depth.saturating_sub(1),
            Word::Result(_) | Word::Wrapper => self.has_ended |= self.depth == 0,
            Word::Forfeit(_) => self.has_moves = true,
            word => self.has_moves |= word.is_move(),
        }
        if !word.is_remark() {
            self.follows_result = matches!(word, Word::Result(_) | Word::Wrapper);
        }
    }

    fn gives_way_to(&self, first: &FirstMove) -> bool {
        let is_between_lines = (self.has_moves && self.depth == 0) || self.follows_result;
        self.has_ended || (first.is_numbered_one && is_between_lines)
    }
}

/// A part of `movetext`.
pub(super) enum Part<'a> {
    Passage(&'a str),
    /// The line at this offset may start a game.
    Restart(usize),
}

/// Parts movetext into the passages of the game that it starts with, and of each that follows.
pub(super) struct Sequels<'a> {
    text: &'a str,
    letters: Letters,
    progress: Progress,
    has_tags: bool,
    pub(super) first: Vec<&'a str>,
    /// Each with the offset where it starts.
    pub(super) rest: Vec<(usize, Vec<&'a str>)>,
}

/// What the movetext starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lead {
    TaggedGame,
    UntaggedGame,
    /// Prose that is spelt like a move.
    Prose,
}

impl<'a> Sequels<'a> {
    /// `text` is all that the parts and their offsets were taken from.
    pub(super) fn find(
        text: &'a str,
        parts: &[Part<'a>],
        lead: Lead,
        letters: Letters,
    ) -> Sequels<'a> {
        let mut sequels = Sequels {
            text,
            letters,
            progress: Progress {
                has_ended: lead == Lead::Prose,
                ..Progress::default()
            },
            has_tags: lead == Lead::TaggedGame,
            first: Vec::new(),
            rest: Vec::new(),
        };
        let last_restart = parts
            .iter()
            .rposition(|part| matches!(part, Part::Restart(_)));
        for (index, part) in parts.iter().enumerate() {
            match *part {
                Part::Restart(at) => _ = sequels.restart(at, true),
                Part::Passage(passage) if sequels.has_tags && Some(index) > last_restart => {
                    sequels.first.push(passage);
                }
                Part::Passage(passage) => sequels.follow(passage),
            }
        }
        sequels
    }

    /// Starts a new game here, if that is what the text does.
    fn restart(&mut self, at: usize, starts_line: bool) -> bool {
        let first = FirstMove::starting(&self.text[at..], self.letters);
        let starts = first.is_some_and(|first| {
            self.progress.gives_way_to(&first) && (starts_line || first.is_numbered_one)
        });
        if starts {
            (self.progress, self.has_tags) = (Progress::default(), false);
            self.rest.push((at, Vec::new()));
        }
        starts
    }

    /// After a game without tags, another may start on any line, or right after the result.
    fn follow(&mut self, passage: &'a str) {
        let (mut words, mut rest) = (Words::new(slice::from_ref(&passage)), passage);
        while let Some(word) = words.next() {
            if self.progress.has_ended && !self.has_tags && !word.is_remark() {
                let at = offset_in(self.text, words.written());
                let starts_line = self.text[..at].trim_end_matches(' ').ends_with('\n');
                let games = self.rest.len();
                if (starts_line || self.progress.follows_result) && self.restart(at, starts_line) {
                    let (before, after) = rest.split_at(offset_in(rest, words.written()));
                    self.passages(games).push(before);
                    rest = after;
                }
            }
            self.progress.see(&word);
        }
        self.passages(self.rest.len()).push(rest);
    }

    fn passages(&mut self, game: usize) -> &mut Vec<&'a str> {
        game.checked_sub(1)
            .map_or(&mut self.first, |sequel| &mut self.rest[sequel].1)
    }
}
