//! Reads a cell as spreadsheets, data sets and pairing programs write it.

use std::borrow::Cow;

use pgnkit_core::{
    GameResult,
    shakmaty::{Color, uci::UciMove},
};

use super::headings::{key, meaning};

pub(super) fn is_number(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit()) && cell.parse::<f64>().is_ok()
}

pub(super) fn is_fen(cell: &str) -> bool {
    cell.matches('/').nth(6).is_some()
}

pub(super) fn is_uci(moves: &str) -> bool {
    !moves.is_empty() && (moves.split_whitespace()).all(|word| word.parse::<UciMove>().is_ok())
}

/// Text that a spreadsheet could run has a `'` in front.
pub(super) fn unguarded(cell: Cow<'_, str>) -> Cow<'_, str> {
    let is_formula = |rest: &str| {
        rest.starts_with(['\t', '\n']) || rest.trim_start().starts_with(['=', '+', '-', '@'])
    };
    match cell {
        _ if !cell.strip_prefix('\'').is_some_and(is_formula) => cell,
        _ => cell[1..].to_owned().into(),
    }
}

/// A list such as `['e4', 'e5']` loses its punctuation. A game's first tag is no list.
pub(super) fn movetext(cell: Cow<'_, str>) -> Cow<'_, str> {
    let items = cell.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    match items.filter(|items| items.trim_start().starts_with('"') || !items.contains('"')) {
        Some(items) => items
            .replace(['\'', '"', ','], " ")
            .trim()
            .to_owned()
            .into(),
        None => unguarded(cell),
    }
}

/// pandas writes the whole numbers of a column with gaps as `2100.0`, and a spreadsheet may group
/// the digits of a rating, or give it an exponent.
pub(super) fn count<'a>(cell: Cow<'a, str>, is_rating: bool) -> Cow<'a, str> {
    if let Some(number) = cell
        .contains("E+")
        .then(|| cell.parse::<f64>().ok())
        .flatten()
    {
        return number.to_string().into();
    }
    let Some((whole, rest)) = cell.split_once(['.', ',', '\'', ' ', '\u{a0}', '\u{202f}']) else {
        return cell;
    };
    match (is_number(whole), rest.len()) {
        (true, 1 | 2) if rest.bytes().all(|digit| digit == b'0') && (is_rating || rest == "0") => {
            whole.to_owned().into()
        }
        (true, 3) if is_rating && whole.len() == 1 && is_number(rest) => {
            format!("{whole}{rest}").into()
        }
        _ => cell,
    }
}

/// Chess-Results marks a player who has a fixed board.
pub(super) fn player(cell: Cow<'_, str>) -> Cow<'_, str> {
    match cell.strip_suffix("*)") {
        Some(name) => name.trim_end_matches(['*', ' ']).to_owned().into(),
        None => unguarded(cell),
    }
}

/// A played result in PGN's spelling; a forfeit keeps its own. For a player who is `alone`, the
/// cell may hold just the points.
pub(super) fn result<'a>(
    cell: Cow<'a, str>,
    alone: impl FnOnce() -> Option<Color>,
) -> Cow<'a, str> {
    if matches!(&*cell, "" | "1-0" | "0-1" | "1/2-1/2") {
        return cell;
    }
    let cell = unguarded(cell);
    let result = match &*cell.replace(',', ".") {
        "1" | "1.0" | "+" => alone().map(GameResult::won_by),
        "0" | "0.0" => alone().map(|side| GameResult::won_by(!side)),
        "0.5" => alone().and(Some(GameResult::Draw)),
        text if text.contains('+') => None,
        text => GameResult::read(text).filter(|&result| result != GameResult::Unknown),
    };
    result.map_or(cell, |result| result.as_str().into())
}

/// The result that a `Winner` cell gives, by a name or a colour. Anything else is left for the
/// core to read as a result, or to warn of.
pub(super) fn result_of_winner<'a>(winner: Cow<'a, str>, white: &str, black: &str) -> Cow<'a, str> {
    let is = |name: &str| key(&winner) == key(name);
    match meaning(&winner) {
        _ if key(&winner).is_empty() || is("none") => "".into(),
        Some(("White", _)) => "1-0".into(),
        Some(("Black", _)) => "0-1".into(),
        _ if is("draw") => "1/2-1/2".into(),
        _ if is(white) && !is(black) => "1-0".into(),
        _ if is(black) && !is(white) => "0-1".into(),
        _ => winner,
    }
}
