//! Explains words that are not moves.

use crate::{
    Letters, Mistake, Position,
    diagnostic::shortened,
    read::{
        spelling::Spelling,
        words::{Word, Words},
    },
};

/// A word among the moves that the grammar does not know.
pub(in crate::read) fn bad_word(word: &str, is_last: bool, position: &Position) -> Mistake {
    let not_a_move =
        |help: &str| Mistake::new(format!("\"{}\" is not a move", shortened(word)), help);
    if word.starts_with("[%") {
        not_a_move("a command belongs inside a comment, as in {[%clk 0:05:00]}")
    } else if let Some(meant) = in_proper_case(word, position) {
        not_a_move(&format!(
            "write {meant}: pieces are capitals, and files are small letters"
        ))
    } else if is_last && could_become_a_move(word) {
        Mistake::new(
            "the game stops in the middle of a move",
            "the file seems to have been cut short: get it again, or keep the moves so far with \
             --salvage",
        )
    } else {
        not_a_move("correct it or, if it is a remark, put it in braces: {like this}")
    }
}

/// A word that cannot stand where it does.
pub(in crate::read) fn misplaced(word: &Word<'_>) -> Mistake {
    let (message, help) = match word {
        Word::OpenComment => (
            "this comment is never closed",
            "put a } where the comment ends",
        ),
        Word::StrayBrace => (
            "this } closes no comment",
            "delete it, or put a { where the comment starts",
        ),
        Word::VariationStart => (
            "this variation is never closed",
            "put a ) after the variation's last move",
        ),
        Word::VariationEnd => (
            "this ) closes no variation",
            "delete it, or put a ( where the variation starts",
        ),
        Word::NagTooHigh => (
            "there is no annotation with so high a number",
            "delete it, or write a number from $0 to $255",
        ),
        _ => (
            "this variation has no move to replace",
            "put it after the move that it is an alternative to",
        ),
    };
    Mistake::new(message, help)
}

/// The move that the text starts with, after any number, legal or not.
pub(super) fn leading_move(text: &str) -> Option<Spelling<'_>> {
    let passages = [text];
    let mut words = Words::new(&passages);
    match (words.next_in_play()?, words.next_in_play()) {
        (Word::Move(spelling), _) | (Word::Number(_), Some(Word::Move(spelling))) => {
            Some(*spelling)
        }
        _ => None,
    }
}

fn in_proper_case(word: &str, position: &Position) -> Option<String> {
    let lower = word.get(..word.len().min(12))?.to_lowercase();
    let (first, rest) = lower.split_at_checked(1)?;
    let capitalised = first.to_ascii_uppercase() + rest;
    [capitalised, lower.clone()].into_iter().find(|text| {
        leading_move(text)
            .is_some_and(|spelling| spelling.resolve(position, Letters::ENGLISH).is_ok())
    })
}

fn could_become_a_move(word: &str) -> bool {
    let completes = |end: &&str| leading_move(&format!("{word}{end}")).is_some();
    word.len() < 8 && ["4", "e4", "O", "-O"].iter().any(completes)
}

pub(in crate::read) fn foreign_letters_help(letters: Letters) -> String {
    format!(
        "the moves look {}: try --read-letters {letters}",
        letters.language()
    )
}
