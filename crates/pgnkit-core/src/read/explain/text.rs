//! Explains words that are not moves, and text that is not a game.

use crate::{
    Letters, Position,
    read::{
        fault::{Fault, first_line, shortened},
        first_move::{first_move, starts_with_move},
        split::RawGame,
        word::{self, Word},
    },
};

/// A word among the moves that the grammar does not know.
pub(in crate::read) fn bad_word<'a>(
    word: &'a str,
    raw: &RawGame<'a>,
    position: &Position,
) -> Fault<'a> {
    let quoted = shortened(word);
    let not_a_move = |help: &str| Fault::error(word, format!("\"{quoted}\" is not a move"), help);
    let is_last =
        raw.text.trim_end().as_bytes().as_ptr_range().end == word.as_bytes().as_ptr_range().end;
    if word.starts_with('}') {
        let help = "delete it, or put a { where the comment starts";
        Fault::error(&word[..1], "this } closes no comment", help)
    } else if word.starts_with("[%") {
        not_a_move("a command belongs inside a comment, as in {[%clk 0:05:00]}")
    } else if let Some(meant) = in_proper_case(word, position) {
        not_a_move(&format!(
            "write {meant}: pieces are capitals, and files are small letters"
        ))
    } else if is_last && could_become_a_move(word) {
        Fault::error(
            word,
            "the game stops in the middle of a move",
            "the file seems to have been cut short: get it again, or keep the moves so far with \
             --salvage",
        )
    } else {
        not_a_move("correct it or, if it is a remark, put it in braces: {like this}")
    }
}

fn in_proper_case(word: &str, position: &Position) -> Option<String> {
    let lower = word.get(..word.len().min(12))?.to_lowercase();
    let (first, rest) = lower.split_at_checked(1)?;
    let capitalised = first.to_uppercase() + rest;
    [capitalised, lower.clone()].into_iter().find(|text| {
        matches!(word::read(text).0, Word::Move(spelling)
            if spelling.resolve(position, Letters::ENGLISH).is_ok())
    })
}

fn could_become_a_move(word: &str) -> bool {
    word.len() < 8
        && ["4", "e4", "O", "-O"]
            .iter()
            .any(|end| starts_with_move(&format!("{word}{end}")))
}

/// If the last comment holds a `{` and a `}` is left over after it, the braces were nested.
pub(in crate::read) fn nested_braces<'a>(comment: &'a str, movetext: &'a str) -> Option<Fault<'a>> {
    let inner = 1 + comment.get(1..)?.find('{')?;
    let comment_end =
        (comment.as_ptr().addr() + comment.len()).checked_sub(movetext.as_ptr().addr());
    let rest = movetext.get(comment_end?..)?;
    Some(if rest.matches('}').count() > rest.matches('{').count() {
        Fault::error(
            &comment[inner..=inner],
            "a comment cannot hold another comment",
            "the first } ends both; use ( ) for the inner remark",
        )
    } else {
        Fault::error(
            &comment[..1],
            "this comment runs on into the next one",
            "put a } where the comment ends",
        )
    })
}

pub(in crate::read) fn foreign_letters_help(letters: Letters) -> String {
    format!(
        "the moves look {}: try --read-letters {letters}",
        letters.language()
    )
}

/// Text between games.
pub(in crate::read) fn prose(text: &str) -> Fault<'_> {
    let help = first_move_help(text).unwrap_or_else(|| {
        "to keep it, put it in braces inside a game; a game starts with a tag or a legal first move"
            .to_owned()
    });
    let message = match text.trim_end().lines().count() {
        1 => "this text belongs to no game, and was skipped".to_owned(),
        lines => format!("these {lines} lines belong to no game, and were skipped"),
    };
    Fault::warning(first_line(text), message, help)
}

/// Why a line of moves did not start a game.
fn first_move_help(text: &str) -> Option<String> {
    let line =
        text.lines().take(100).map(str::trim_start).find(|line| {
            line.starts_with(|c: char| c.is_ascii_digit()) && starts_with_move(line)
        })?;
    Some(
        match Letters::all().find(|&letters| first_move(line, letters).is_some()) {
            Some(letters) => foreign_letters_help(letters),
            None => format!(
                "\"{}\" does not start with a legal first move; if play starts from another position, \
             put it above the moves as [FEN \"...\"]",
                shortened(line)
            ),
        },
    )
}

/// An input with no game in it.
pub(in crate::read) fn not_pgn<'a>(text: &'a str, file: &str) -> Fault<'a> {
    let head: String = text.chars().take(2000).collect::<String>().to_lowercase();
    let extension = file
        .rsplit_once('.')
        .map_or(String::new(), |(_, end)| end.to_lowercase());
    let zeros = head.matches('\0').count();
    let export = "open it in the program that made it, and export the games as PGN";
    let (what, help) = if head.contains("<!doctype html") || head.contains("<html") {
        (
            "is a web page",
            "download the games with the site's own PGN link, instead of saving the page",
        )
    } else if matches!(
        &*extension,
        "cbh" | "cbv" | "cbg" | "cba" | "cbf" | "cbone" | "2cbh"
    ) || head.starts_with("\0\0,\0")
    {
        ("looks like a ChessBase database", export)
    } else if matches!(&*extension, "si3" | "si4" | "si5" | "sg4" | "sg5" | "sn4") {
        ("looks like a Scid database", export)
    } else if head.starts_with("pk\x03\x04") && !matches!(&*extension, "docx" | "odt") {
        (
            "is a zip archive with no .pgn file inside",
            "unpack it, and name the file with the games",
        )
    } else if head.starts_with("pk\x03\x04")
        || head.starts_with("%pdf")
        || head.starts_with("{\\rtf")
        || extension == "doc"
    {
        (
            "is a formatted document",
            "copy the games into a plain text file",
        )
    } else if head.starts_with("[\0") || head.starts_with("1\0.\0") || head.starts_with("\0[\0") {
        let little_endian = !head.starts_with('\0');
        let help = if little_endian {
            "try --encoding utf-16le"
        } else {
            "try --encoding utf-16be"
        };
        ("looks like UTF-16 without a byte order mark", help)
    } else if zeros > 0 {
        (
            "is binary data",
            "if it is a database, export its games as PGN; if an archive, unpack it",
        )
    } else if first_line(&head)
        .split(' ')
        .next()
        .is_some_and(|board| board.matches('/').count() == 7)
    {
        (
            "holds bare positions",
            "write each as a tag, [FEN \"...\"], with an empty line after it",
        )
    } else {
        let usual =
            "a game starts with a tag, such as [Event \"?\"], or a first move, such as 1. e4";
        let help = first_move_help(text).unwrap_or_else(|| usual.to_owned());
        return Fault::error(first_line(text), "there is no game in this text", help);
    };
    Fault::error(
        first_line(text),
        format!("this is not PGN: it {what}"),
        help,
    )
}
