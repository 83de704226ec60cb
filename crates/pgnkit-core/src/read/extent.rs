//! Finds where one game's moves end, without reading them.

use super::{
    first_move::{first_move, starts_with_move},
    grammar::{Marker, leading_marker},
    scan::{Brace, Scanner, has_empty_line, is_gap, trailing_gap},
};
use crate::Letters;

/// What the tags say about how the game can end.
pub(super) struct Rules<'r> {
    pub(super) has_tags: bool,
    pub(super) letters: Letters,
    /// Whether the `Result` tag is `0-0`.
    pub(super) is_forfeit: &'r dyn Fn() -> bool,
}

pub(super) struct Extent {
    pub(super) moves_end: usize,
    /// It lies between `moves_end` and `end`.
    pub(super) marker: Option<Marker>,
    pub(super) end: usize,
    /// The first `{` that is never closed.
    pub(super) open_brace: Option<usize>,
}

impl Extent {
    pub(super) fn up_to(end: usize) -> Extent {
        Extent {
            moves_end: end,
            marker: None,
            end,
            open_brace: None,
        }
    }
}

/// Bytes worth a second look, with the first bytes of `½` and of the long dashes.
const fn table(bytes: &[u8], also: u8) -> [bool; 256] {
    let mut table = [false; 256];
    table[also as usize] = true;
    let mut index = 0;
    while index < bytes.len() {
        table[bytes[index] as usize] = true;
        index += 1;
    }
    table
}

const TELLING: &[u8] = b"{;%()[*-/:\xc2\xe2";
static WITH_TAGS: [bool; 256] = table(TELLING, b'{');
static WITHOUT_TAGS: [bool; 256] = table(TELLING, b'\n');

pub(super) fn find(scanner: &mut Scanner<'_>, start: usize, rules: &Rules<'_>) -> Extent {
    let text = scanner.text;
    let bytes = text.as_bytes();
    let telling = if rules.has_tags {
        &WITH_TAGS
    } else {
        &WITHOUT_TAGS
    };
    let first_word = if rules.has_tags {
        start
    } else {
        scanner.after_comments(start)
    };
    let (mut next, mut depth, mut open_brace) = (first_word, 0usize, None);
    let mut last_marker_end = 0;
    let extent = loop {
        let Some(len) = bytes[next..]
            .iter()
            .position(|&byte| telling[usize::from(byte)])
        else {
            break Extent::up_to(bytes.len());
        };
        let at = next + len;
        next = at + 1;
        match bytes[at] {
            b'{' => match scanner.brace(at) {
                Brace::Closed(end) => next = end,
                Brace::Undecided => break Extent::up_to(bytes.len()),
                Brace::Unclosed(end) if rules.has_tags => {
                    open_brace = Some(at);
                    break Extent::up_to(end);
                }
                // The next game may have no tags either, so look for this one's marker.
                Brace::Unclosed(_) => _ = open_brace.get_or_insert(at),
            },
            b';' => next = scanner.line_end(at),
            b'%' if text[..at].ends_with('\n') => next = scanner.line_end(at),
            b'%' => {}
            b'(' => depth += 1,
            b')' => depth = depth.saturating_sub(1),
            b'[' if scanner.starts_like_tag(at) => break Extent::up_to(at),
            b'[' => {}
            b'\n' => {
                next = scanner.after_gaps(at);
                let gap = trailing_gap(&text[..next]);
                let follows_marker = next - gap.len() == last_marker_end;
                if (follows_marker || (depth == 0 && has_empty_line(gap)))
                    && first_move(&text[next..], rules.letters).is_some_and(|m| m.is_numbered_one())
                {
                    break Extent::up_to(at);
                }
            }
            _ => {
                let Some((marker, begin, end)) = marker_around(text, start, at) else {
                    continue;
                };
                (next, last_marker_end) = (end.max(next), end);
                if depth == 0
                    && (marker != Marker::DoubleForfeit || ends_forfeit(scanner, end, rules))
                {
                    break Extent {
                        moves_end: begin,
                        marker: Some(marker),
                        ..Extent::up_to(end)
                    };
                }
            }
        }
    };
    Extent {
        open_brace,
        ..extent
    }
}

/// The marker, with its start and end, to which the `*`, `½`, dash, colon or slash at `at` belongs.
fn marker_around(text: &str, movetext_start: usize, at: usize) -> Option<(Marker, usize, usize)> {
    let before = &text[movetext_start..at];
    let before_score = if text[at..].starts_with(['*', '½']) {
        before
    } else {
        let score_end = before.strip_suffix(is_gap).unwrap_or(before);
        let rest = score_end
            .strip_suffix(['0', '1'])
            .or(score_end.strip_suffix("0.5"))?;
        Some(rest)
            .filter(|rest| !rest.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '$'))?
    };
    let begin = movetext_start + before_score.len();
    leading_marker(&text[begin..]).map(|(marker, len)| (marker, begin, begin + len))
}

fn ends_forfeit(scanner: &mut Scanner<'_>, end: usize, rules: &Rules<'_>) -> bool {
    (rules.is_forfeit)() && !starts_with_move(&scanner.text[scanner.after_comments(end)..])
}
