//! Says whether a game without tags starts at some place inside the grammar's `movetext`.
//!
//! The grammar marks the lines that may start one. Whether they do depends on the result and the
//! variations before them, and on whether the move is legal, so it is settled here from the words.

use shakmaty::Color;

use super::{
    spelling::{Kind, Spelling},
    words::{Word, Words},
};
use crate::{
    Letters, Position,
    grammar::{Rule, offset_in, parse},
    move_number::MoveNumber,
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
    pub(super) fn follow(&mut self, passages: &[&str]) {
        Words::new(passages).for_each(|word| self.see(&word));
    }

    /// After a game without tags, another may start on any line, or right after the result. Gives
    /// the length of the passage before it. `text` is all that the passage was taken from.
    pub(super) fn follow_to_next_game(
        &mut self,
        passage: &str,
        text: &str,
        letters: Letters,
    ) -> Option<usize> {
        let passages = [passage];
        let mut words = Words::new(&passages);
        while let Some(word) = words.next() {
            if self.has_ended && !word.is_remark() {
                let (before, rest) = text.split_at(offset_in(text, words.written()));
                let starts_line = before.trim_end_matches(' ').ends_with('\n');
                if (starts_line || self.follows_result)
                    && let Some(first) = FirstMove::starting(rest, letters)
                    && (starts_line || first.is_numbered_one)
                {
                    return Some(offset_in(passage, words.written()));
                }
            }
            self.see(&word);
        }
        None
    }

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

    pub(super) fn gives_way_to(&self, first: &FirstMove) -> bool {
        let is_between_lines = (self.has_moves && self.depth == 0) || self.follows_result;
        self.has_ended || (first.is_numbered_one && is_between_lines)
    }
}
