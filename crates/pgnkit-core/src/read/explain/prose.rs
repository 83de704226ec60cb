//! Explains text that is not a game.

use super::{
    game::TAG_HELP,
    words::{foreign_letters_help, leading_move},
};
use crate::{
    Letters, Mistake,
    diagnostic::shortened,
    grammar::{Rule, parse},
    read::{fault::Fault, untagged::FirstMove},
};

const STRAY_RESULT_HELP: &str = "if the moves go on with the game above, delete the result before \
                                 them; if they start a game, put an empty line before them";

/// Text between games.
pub(in crate::read) fn prose(text: &str) -> Fault<'_> {
    let traces = parse(Rule::traces, text);
    let find = |rule| traces.clone().find(|token| token.as_rule() == rule);
    let trace = |rule| find(rule).map(|token| token.as_str());
    let fault = if text.contains('\0') {
        zero_bytes().error_at(text)
    } else if let Some(tag) = trace(Rule::tag_trace) {
        let message =
            "this text has tags but cannot be read as a game, so a game has been lost here";
        Mistake::new(message, TAG_HELP).error_at(tag)
    } else if let Some(moves) = trace(Rule::lost_moves) {
        let help = first_move_help(moves).unwrap_or(STRAY_RESULT_HELP.to_owned());
        Mistake::new("these moves belong to no game, and have been lost", help).error_at(moves)
    } else {
        let usual = "to keep it, put it in braces inside a game; a game starts with a tag or a legal first move";
        let message = match text.trim_end().lines().count() {
            1 => "this text belongs to no game, and was skipped".to_owned(),
            lines => format!("these {lines} lines belong to no game, and were skipped"),
        };
        let help = first_move_help(text).unwrap_or(usual.to_owned());
        Mistake::new(message, help).warning_at(text)
    };
    fault.losing(text)
}

/// What a pipe gave after a game's result, once that game had come out.
pub(in crate::read) fn late(text: &str) -> Fault<'_> {
    let mut fault = prose(text);
    if text.starts_with(['{', ';']) && !fault.is_error() {
        fault.mistake = Mistake::new(
            "this comment came over a second after its game's result, and was skipped",
            "to keep it, put it before the result, or read the games from a file",
        );
    }
    fault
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
        let other = looks_like_other_input(&head);
        let other = other.map(|(kind, name)| format!("if it is {kind}, say so with --from {name}"));
        let help = first_move_help(text).or(other).unwrap_or(usual.to_owned());
        Mistake::new("there is no game in this text", help)
    };
    mistake.error_at(text).losing(text)
}

/// The first U+FFFD of a file, which the text starts with.
pub(in crate::read) fn replacement(text: &str) -> Fault<'_> {
    let mistake = Mistake::new(
        "this file has characters that were lost in a change of encoding, here and perhaps further on",
        "get the file as it was first saved or, if pgnkit took the wrong encoding, name it with --encoding",
    );
    mistake.warning_at(&text[..char::REPLACEMENT_CHARACTER.len_utf8()])
}

pub(in crate::read) fn zero_bytes() -> Mistake {
    Mistake::new(
        "this text has zero bytes in it, so games have been lost here",
        "the file is damaged, or a part of it is UTF-16: save each part as UTF-8 before joining them",
    )
}

fn looks_like_other_input(head: &str) -> Option<(&'static str, &'static str)> {
    let first_line = head.lines().next()?;
    let is_table = first_line.matches([',', ';', '\t']).count() > 1 && !first_line.contains(", ");
    let json = head.contains("\"moves\":").then_some(("JSON", "json"));
    json.or(is_table.then_some(("CSV", "csv")))
}

/// Why a line of moves did not start a game.
fn first_move_help(text: &str) -> Option<String> {
    let is_numbered_move = |line: &&str| {
        line.starts_with(|c: char| c.is_ascii_digit()) && leading_move(line).is_some()
    };
    let line = (text.lines().take(100).map(str::trim_start)).find(is_numbered_move)?;
    let letters = Letters::all().find(|&letters| FirstMove::starting(line, letters).is_some());
    Some(match letters {
        Some(letters) if letters.is_english() => STRAY_RESULT_HELP.to_owned(),
        Some(letters) => foreign_letters_help(letters),
        None => format!(
            "\"{}\" does not start with a legal first move; if it goes on with a game above, delete \
             that game's result; if play starts elsewhere, put [FEN \"...\"] above it",
            shortened(line)
        ),
    })
}
