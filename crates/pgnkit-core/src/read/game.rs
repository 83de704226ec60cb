//! Makes a checked [`Game`] from a raw one, and collects its faults.

use super::{
    explain,
    fault::{Fault, first_line, shortened},
    first_move::first_move,
    grammar::{Marker, whole_marker},
    movetext,
    split::RawGame,
    start::{self, Start},
};
use crate::{Game, GameResult, Letters, Position, Severity, arena::Tree, tags::is_known};

/// The game up to its first error, if it has a start position. It takes the raw game's tags.
pub(super) fn read<'a>(
    raw: &mut RawGame<'a>,
    file: &'a str,
    number: u64,
    letters: Letters,
    faults: &mut Vec<Fault<'a>>,
) -> Option<Game<'a>> {
    let Start {
        variant,
        position: start,
        impossible,
    } = start::read(&raw.tags)
        .map_err(|fault| faults.push(fault))
        .ok()?;

    let (tree, fault) = read_moves(raw, &start, letters);
    match (impossible, fault) {
        (Some(impossible), Some(_)) => faults.push(Fault {
            severity: Severity::Error,
            help: "correct the FEN: no move can be played from it".to_owned(),
            ..impossible
        }),
        (impossible, fault) => faults.extend(impossible.or(fault)),
    }
    if raw.tags.0.is_empty() {
        faults.extend(odd_first_number(raw.text, letters));
    }
    let result = result(raw, faults);
    Some(Game {
        number,
        source: raw.text,
        tags: std::mem::take(&mut raw.tags),
        result,
        variant,
        tree,
        file,
        matched_ply: None,
        seed: 0,
    })
}

/// A file may hold games in both languages, but one game is never read in two.
fn read_moves<'a>(
    raw: &RawGame<'a>,
    start: &Position,
    letters: Letters,
) -> (Tree<'a>, Option<Fault<'a>>) {
    let (tree, fault) = movetext::read(raw, start, letters);
    let Some(mut fault) = fault else {
        return (tree, None);
    };
    if letters != Letters::ENGLISH {
        let english = movetext::read(raw, start, Letters::ENGLISH);
        if english.1.is_none() || english.0.nodes.len() > tree.nodes.len() {
            return english;
        }
    }
    let reads_whole = |&other: &Letters| movetext::read(raw, start, other).1.is_none();
    if fault.span.contains(char::is_uppercase)
        && let Some(other) = Letters::all().skip(1).find(reads_whole)
    {
        fault.help = explain::foreign_letters_help(other);
    }
    (tree, Some(fault))
}

/// Moves after a stray result look like a game of their own, but their numbers give them away.
fn odd_first_number(text: &str, letters: Letters) -> Option<Fault<'_>> {
    let first = first_move(text, letters).filter(|first| !first.is_numbered_one())?;
    Some(Fault::warning(
        first.number?,
        "a game without tags starts here, but not at move 1",
        "if these moves continue the game above, delete the result before them",
    ))
}

fn result<'a>(raw: &RawGame<'a>, faults: &mut Vec<Fault<'a>>) -> GameResult {
    let marked = match raw.marker {
        Some((Marker::Result(result), _)) => result,
        _ => GameResult::Unknown,
    };
    let Some(tag) = raw
        .tags
        .find("Result")
        .filter(|tag| tag.value != marked.as_str())
    else {
        return marked;
    };
    let (message, result) = match (whole_marker(&tag.value), raw.marker) {
        (Some(Marker::Result(GameResult::Unknown)), Some((_, marker))) => (
            format!("the Result tag says *, but the moves end in {marker}, which is kept"),
            marked,
        ),
        (Some(Marker::Result(tagged)), Some((_, marker))) if tagged != marked => (
            format!("the moves end in {marker}, but the Result tag says {tagged}, which is kept"),
            tagged,
        ),
        (Some(Marker::Result(tagged)), _) => return tagged,
        (Some(Marker::DoubleForfeit), _) => {
            let message = "PGN has no result for a double forfeit, so 0-0 is read as *";
            faults.push(Fault::warning(
                tag.written,
                message,
                "write * as the result",
            ));
            return GameResult::Unknown;
        }
        (None, _) if !is_known(&tag.value) => return marked,
        (None, _) => {
            let value = shortened(first_line(&tag.value));
            (
                format!("\"{value}\" is not a result, so {marked} is kept"),
                marked,
            )
        }
    };
    let help = "give the Result tag and the end of the moves the same 1-0, 0-1, 1/2-1/2 or *";
    faults.push(Fault::warning(tag.written, message, help));
    result
}
