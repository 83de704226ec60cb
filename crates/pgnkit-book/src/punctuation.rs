//! Turns typed quotes, dashes and dots into a language's printed ones.

use std::ops::Range;

use crate::Language;

const NO_BREAK_SPACE: char = '\u{A0}';

/// Goes through one paragraph, a stretch at a time.
pub(crate) struct Punctuator<'a> {
    text: &'a str,
    language: &'a Language,
    is_open: bool,
    is_inner_open: bool,
}

impl<'a> Punctuator<'a> {
    pub(crate) fn new(text: &'a str, language: &'a Language) -> Punctuator<'a> {
        Punctuator {
            text,
            language,
            is_open: false,
            is_inner_open: false,
        }
    }

    /// A web address is left as it is, and so is `--` after a move number.
    pub(crate) fn printed(&mut self, range: Range<usize>) -> String {
        let (text, language) = (self.text, self.language);
        let [open, close, open_inner, close_inner] = &language.quotes;
        let (mut printed, mut skip_to) = (String::with_capacity(range.len()), 0);
        for (at, character) in text[range.clone()].char_indices() {
            let at = range.start + at;
            if at < skip_to {
                continue;
            }
            let (before, rest) = (text[..at].chars().next_back(), &text[at..]);
            let after = rest[character.len_utf8()..].chars().next();
            let is_start = before.is_none_or(|c| c.is_whitespace() || "([{/–—".contains(c));
            let is_opening = (is_start || before == Some('"') && printed.ends_with(open))
                && after.is_some_and(|c| !c.is_whitespace());
            match character {
                'h' if is_start && rest.starts_with("http") => {
                    let rest = &text[at..range.end];
                    skip_to = at + rest.find(char::is_whitespace).unwrap_or(rest.len());
                    printed.push_str(&text[at..skip_to]);
                }
                '"' => {
                    // With a space after it, a mark opens only if no quotation is open.
                    self.is_open = is_opening || !self.is_open && (is_start || before == Some(':'));
                    printed.push_str(if self.is_open { open } else { close });
                    skip_to = at + 1 + usize::from(self.is_open && after == Some(' '));
                }
                '\'' if is_opening && is_quotation(&rest[1..]) => {
                    self.is_inner_open = true;
                    printed.push_str(open_inner);
                }
                '\'' if self.is_inner_open && !after.is_some_and(char::is_alphabetic) => {
                    self.is_inner_open = false;
                    printed.push_str(close_inner);
                }
                '\'' => printed.push('’'),
                '-' => {
                    let length = text[at..range.end]
                        .bytes()
                        .take_while(|&byte| byte == b'-')
                        .count();
                    let after = rest[length..].chars().next();
                    let is_spaced = before == Some(' ') && after.is_none_or(|c| c == ' ');
                    let is_null_move = length == 2 && ends_in_move_number(&text[..at]);
                    let joins_words = before.is_some_and(char::is_alphabetic)
                        && after.is_some_and(char::is_alphabetic);
                    skip_to = at + length;
                    if is_spaced && length <= 3 && !is_null_move {
                        // A line does not begin with a dash.
                        printed.pop();
                        printed.extend([NO_BREAK_SPACE, language.dash]);
                    } else if joins_words && (2..=3).contains(&length) {
                        printed.push('—');
                    } else {
                        printed.push_str(&rest[..length]);
                    }
                }
                // Dots in front of a move are notation, and stay as the main text has them.
                '.' if before.is_some_and(|c| !c.is_ascii_digit() && !" .".contains(c))
                    && is_ellipsis(rest)
                    && at + 3 <= range.end =>
                {
                    skip_to = at + 3;
                    printed.push('…');
                }
                _ => printed.push(character),
            }
        }
        printed
    }
}

/// Whether a single quote is closed again soon, and so is no apostrophe as in ’90s.
fn is_quotation(rest: &str) -> bool {
    let mut characters = rest.chars().take(300).peekable();
    while let Some(character) = characters.next() {
        if character == '\'' && !characters.peek().is_some_and(|c| c.is_alphabetic()) {
            return true;
        }
    }
    false
}

fn ends_in_move_number(text: &str) -> bool {
    let text = text.trim_end();
    text.ends_with('.')
        && text
            .trim_end_matches('.')
            .ends_with(|c: char| c.is_ascii_digit())
}

fn is_ellipsis(text: &str) -> bool {
    let rest = text.strip_prefix("...");
    rest.is_some_and(|rest| !rest.starts_with(|c: char| c == '.' || c.is_alphanumeric()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_marks_become_each_languages_own() {
        for (code, typed, expected) in [
            (
                "en",
                r#"Black's "so-called 'bad' bishop"..."#,
                "Black’s “so-called ‘bad’ bishop”…",
            ),
            (
                "en",
                "the '90s - or so--wait... 12...e5",
                "the ’90s\u{A0}– or so—wait… 12...e5",
            ),
            (
                "en",
                "12. -- and http://a.b/c--d'e",
                "12. -- and http://a.b/c--d'e",
            ),
            ("de", r#"der "gute" Läufer"#, "der „gute“ Läufer"),
            ("fr", r#"l'aile ("roi")"#, "l’aile («\u{A0}roi\u{A0}»)"),
            ("it", r#"Flohr:" Sino qui." Poi"#, "Flohr:«Sino qui.» Poi"),
            ("ru", r#""да" - нет"#, "«да»\u{A0}— нет"),
        ] {
            let language = Language::of(code.parse().unwrap());
            assert_eq!(
                Punctuator::new(typed, &language).printed(0..typed.len()),
                expected
            );
        }
    }
}
