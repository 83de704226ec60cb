//! Finds the games in JSON, whether they are in an array or one to a line.

use csv::StringRecord;
use pgnkit_core::Mistake;
use serde::de::IgnoredAny;

use super::record::{Ahead, Split, too_long};

/// How a game starts in each of the layouts that pgnkit writes, and in any file of lines.
const GAME_STARTS: [&str; 4] = ["\n{", "\n  {", "{\"tags\"", "{\"number\""];

#[derive(Default)]
pub(super) struct JsonSplitter {
    is_in_array: bool,
    /// The text starts inside a game that has been reported.
    is_in_bad_game: bool,
}

impl JsonSplitter {
    /// Takes games until they have about `bytes`.
    pub(super) fn split(&mut self, text: &str, ahead: Ahead, bytes: usize) -> Split {
        let mut split = Split::default();
        if self.is_in_bad_game {
            split.len = self.end_of_bad_game(text, 0, ahead);
        }
        while !self.is_in_bad_game && (split.records.is_empty() || split.len < bytes) {
            let rest = text[split.len..].trim_start_matches(|c: char| {
                self.is_in_array = c == '[' || (self.is_in_array && c != ']');
                c.is_whitespace() || matches!(c, '[' | ',' | ']' | '\u{feff}')
            });
            let start = text.len() - rest.len();
            split.len = start;
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            let mistake = match values.next() {
                Some(Ok(_)) => {
                    split.add(start..start + values.byte_offset(), Ok(StringRecord::new()));
                    continue;
                }
                Some(Err(error)) if !error.is_eof() => not_json(&error),
                Some(Err(_)) if ahead == Ahead::TooMuch && start == 0 => too_long(),
                Some(Err(_)) if ahead == Ahead::Nothing => cut_short(),
                None if ahead == Ahead::Nothing && self.is_in_array => cut_short(),
                _ => break,
            };
            self.is_in_array = false;
            let after_start = start + rest.chars().next().map_or(0, char::len_utf8);
            split.add(
                start..self.end_of_bad_game(text, after_start, ahead),
                Err(mistake),
            );
        }
        split
    }

    fn end_of_bad_game(&mut self, text: &str, from: usize, ahead: Ahead) -> usize {
        let rest = &text[from..];
        let starts_game = |&at: &usize| {
            GAME_STARTS
                .iter()
                .any(|start| rest[at..].starts_with(start))
        };
        let next = rest
            .match_indices(['\n', '{'])
            .map(|(at, _)| at)
            .find(starts_game);
        self.is_in_bad_game = next.is_none();
        // The end of the text may be the first half of a game's start.
        let unsure = if ahead == Ahead::Nothing { 0 } else { 16 };
        from + next.unwrap_or(rest.floor_char_boundary(rest.len().saturating_sub(unsure)))
    }
}

/// serde's words for what is wrong, without its count of lines, which is not the file's.
pub(super) fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message
        .rsplit_once(" at line ")
        .map_or(&*message, |(cause, _)| cause)
        .to_owned()
}

fn not_json(error: &serde_json::Error) -> Mistake {
    let help = "correct it or, if the file is PGN, say so with --from pgn";
    Mistake::new(format!("this is not JSON: {}", cause(error)), help)
}

fn cut_short() -> Mistake {
    let help = "it seems to have been cut short: download or save it again";
    Mistake::new("the file stops before the end of its JSON", help)
}
