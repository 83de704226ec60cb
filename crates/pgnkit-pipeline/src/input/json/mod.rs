//! Finds the games in JSON: in an array, one to a line, or in Chess.com's `{"games": [...]}`.

mod lichess;
mod own;
mod sites;
mod syntax;

use pgnkit_core::Mistake;
use serde::de::IgnoredAny;

use self::syntax::cause;
use super::source::{Ahead, Draft, Kind, Piece, Source, first_line};

/// A game's start, or an archive's, is known by so many bytes.
const START_BYTES: usize = 64;

#[derive(Clone, Default)]
pub(super) struct Json {
    is_in_array: bool,
    is_in_archive: bool,
    /// The text starts inside a game that has been reported.
    is_in_bad_game: bool,
    /// After a bad game, none is followed past the start of another. Lines that are all cut short
    /// would else each be read to the end of the file.
    is_damaged: bool,
    /// No game starts within so many bytes, but perhaps at the very first.
    searched: usize,
}

impl Source for Json {
    fn piece(&mut self, text: &str, ahead: Ahead) -> Option<Piece> {
        let piece = if text.is_empty() {
            std::mem::take(&mut self.is_in_array).then(|| Kind::Bad(cut_short()).of(0))?
        } else if self.is_in_bad_game {
            Kind::Rest.of(Some(self.rest_of_bad_game(text, ahead)).filter(|&len| len > 0)?)
        } else {
            self.gap(text, ahead).or_else(|| self.value(text, ahead))?
        };
        self.searched = self.searched.saturating_sub(piece.len);
        let goes_on = self.is_in_bad_game && ahead != Ahead::Nothing;
        Some(Piece { goes_on, ..piece })
    }

    fn draft<'a>(&'a self, record: &'a str) -> Result<Draft<'a>, Mistake> {
        own::draft(record).or_else(|mistake| sites::draft(record).unwrap_or(Err(mistake)))
    }
}

impl Json {
    /// What stands between games.
    fn gap(&mut self, text: &str, ahead: Ahead) -> Option<Piece> {
        let mut parts = ["{", "\"games\"", ":", "["].into_iter();
        if text.starts_with('{')
            && let Some(rest) =
                parts.try_fold(text, |rest, part| rest.trim_start().strip_prefix(part))
        {
            (self.is_in_archive, self.is_in_array) = (true, true);
            return Some(Kind::Gap.of(text.len() - rest.len()));
        }
        // The fence that a chat program puts round it.
        if text.starts_with("```") {
            return Some(Kind::Gap.of(first_line(text, ahead)?.len()));
        }
        let first = text.chars().next()?;
        let is_gap = first.is_whitespace()
            || matches!(first, '[' | ',' | ']' | '\u{feff}')
            || (first == '}' && !self.is_in_array && std::mem::take(&mut self.is_in_archive));
        self.is_in_array = first == '[' || (self.is_in_array && first != ']');
        is_gap.then(|| Kind::Gap.of(first.len_utf8()))
    }

    fn value(&mut self, text: &str, ahead: Ahead) -> Option<Piece> {
        let end = self.is_damaged.then(|| self.next_start(text)).flatten();
        let mut values = serde_json::Deserializer::from_str(&text[..end.unwrap_or(text.len())])
            .into_iter::<IgnoredAny>();
        let kind = match (values.next()?, ahead) {
            (Ok(_), _) => return Some(Kind::Record.of(values.byte_offset())),
            (Err(error), _) if !error.is_eof() => Kind::Bad(not_json(&cause(&error))),
            _ if self.next_start(text).is_some() && (end.is_some() || ahead == Ahead::Nothing) => {
                Kind::Bad(not_json("a bracket or a quote is never closed"))
            }
            (_, Ahead::TooMuch) => Kind::TooLong,
            (_, Ahead::Nothing) => Kind::Bad(cut_short()),
            _ => return None,
        };
        // All of a bad game is reported at once, unless it is over the limit.
        if matches!(ahead, Ahead::More | Ahead::Pause) && self.next_start(text).is_none() {
            return None;
        }
        (self.is_in_array, self.is_damaged) = (false, true);
        Some(kind.of(self.rest_of_bad_game(text, ahead)))
    }

    fn rest_of_bad_game(&mut self, text: &str, ahead: Ahead) -> usize {
        let next = self.next_start(text);
        self.is_in_bad_game = next.is_none();
        next.unwrap_or(match ahead {
            Ahead::Nothing => text.len(),
            _ => text.floor_char_boundary(text.len().saturating_sub(START_BYTES)),
        })
    }

    /// Where the next game seems to start, after the first byte.
    fn next_start(&mut self, text: &str) -> Option<usize> {
        let from = text.ceil_char_boundary(self.searched.max(1));
        let mut braces = text[from..].match_indices('{').map(|(at, _)| from + at);
        let next = braces.find(|&at| starts_game(&text[..at], &text[at + 1..]));
        self.searched = next.unwrap_or(text.len().saturating_sub(START_BYTES));
        next
    }
}

/// How a game starts in any file of lines, in each of pgnkit's layouts, and at the two sites.
fn starts_game(before: &str, after: &str) -> bool {
    let after = after[..after.floor_char_boundary(START_BYTES / 2)].trim_start();
    let has_first_key = |key: &&str| after.starts_with(key);
    ["\n", "\n  "].iter().any(|line| before.ends_with(line))
        || ["\"tags\"", "\"number\"", "\"url\""]
            .iter()
            .any(has_first_key)
        || (before.ends_with(',') && has_first_key(&"\"id\""))
}

fn not_json(cause: &str) -> Mistake {
    let help = "correct it or, if the file is PGN, say so with --from pgn";
    Mistake::new(format!("this is not JSON: {cause}"), help)
}

fn cut_short() -> Mistake {
    let help = "it seems to have been cut short: download or save it again";
    Mistake::new("the file stops before the end of its JSON", help)
}
