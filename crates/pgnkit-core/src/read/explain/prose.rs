//! Explains text that is not a game.

use super::words::{foreign_letters_help, leading_move};
use crate::{
    Letters, Mistake,
    diagnostic::shortened,
    grammar::{Rule, parse},
    read::{fault::Fault, untagged::FirstMove},
};

/// Text between games.
pub(in crate::read) fn prose(text: &str) -> Fault<'_> {
    if let Some(fault) = lost_games(text) {
        return fault;
    }
    let usual = "to keep it, put it in braces inside a game; a game starts with a tag or a legal first move";
    let message = match text.trim_end().lines().count() {
        1 => "this text belongs to no game, and was skipped".to_owned(),
        lines => format!("these {lines} lines belong to no game, and were skipped"),
    };
    Mistake::new(message, first_move_help(text).unwrap_or(usual.to_owned())).warning_at(text)
}

/// An input with no game in it.
pub(in crate::read) fn no_game(text: &str) -> Fault<'_> {
    let head = text[..text.floor_char_boundary(2000)].to_lowercase();
    let mistake = if head.contains("<!doctype html") || head.contains("<html") {
        let help = "download the games with the site's own PGN link, instead of saving the page";
        Mistake::new("this is not PGN: it is a web page", help)
    } else if text.contains('\0') {
        let help = "if it is a database, export its games as PGN; if an archive, unpack it";
        Mistake::new("this is not PGN: it is binary data", help)
    } else {
        let usual =
            "a game starts with a tag, such as [Event \"?\"], or a first move, such as 1. e4";
        let other = looks_like_other_input(&head).map(|kind| {
            format!(
                "if it is {kind}, say so with --from {}",
                kind.to_lowercase()
            )
        });
        let help = first_move_help(text).or(other).unwrap_or(usual.to_owned());
        Mistake::new("there is no game in this text", help)
    };
    mistake.error_at(text)
}

/// The first U+FFFD of a file, which the text starts with.
pub(in crate::read) fn replacement(text: &str) -> Fault<'_> {
    let mistake = Mistake::new(
        "this file has characters that were lost in a change of encoding, here and perhaps further on",
        "get the file as it was first saved or, if pgnkit took the wrong encoding, name it with --encoding",
    );
    mistake.warning_at(&text[..char::REPLACEMENT_CHARACTER.len_utf8()])
}

fn lost_games(text: &str) -> Option<Fault<'_>> {
    if text.contains('\0') {
        let mistake = Mistake::new(
            "this text has zero bytes in it, so games have been lost here",
            "the file is damaged, or a part of it is UTF-16: save each part as UTF-8 before joining them",
        );
        return Some(mistake.error_at(text));
    }
    let tag = parse(Rule::traces, text).find(|token| token.as_rule() == Rule::tag_trace)?;
    let mistake = Mistake::new(
        "this text has tags but cannot be read as a game, so a game has been lost here",
        "a tag is one word and a value in double quotes, all in brackets: [White \"Morphy, Paul\"]",
    );
    Some(mistake.error_at(tag.as_str()))
}

fn looks_like_other_input(head: &str) -> Option<&'static str> {
    let first_line = head.lines().next()?;
    let is_table = first_line.matches([',', ';', '\t']).count() > 1 && !first_line.contains(", ");
    (head.contains("\"moves\":").then_some("JSON")).or(is_table.then_some("CSV"))
}

/// Why a line of moves did not start a game.
fn first_move_help(text: &str) -> Option<String> {
    let is_numbered_move = |line: &&str| {
        line.starts_with(|c: char| c.is_ascii_digit()) && leading_move(line).is_some()
    };
    let line = text
        .lines()
        .take(100)
        .map(str::trim_start)
        .find(is_numbered_move)?;
    let letters = Letters::all().find(|&letters| FirstMove::starting(line, letters).is_some());
    Some(match letters {
        Some(letters) if letters.is_english() => {
            "if the moves go on with the game above, delete the result before them; \
                                   if they start a game, put an empty line before them"
                .to_owned()
        }
        Some(letters) => foreign_letters_help(letters),
        None => format!(
            "\"{}\" does not start with a legal first move; if play starts from another position, \
             put it above the moves as [FEN \"...\"]",
            shortened(line)
        ),
    })
}
