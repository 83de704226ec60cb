//! Comments, always in braces: other readers refuse or drop those after a `;`.

use super::lines::{Lines, may_be_control};

/// A comment of commands up to this long stays on one line, where simple tools can find them.
const UNBROKEN_COMMANDS: usize = 36;

/// Writes a comment for each paragraph of the text, and returns whether it has any. `paragraph`
/// is an empty buffer.
#[inline]
pub(super) fn write(text: &str, lines: &mut Lines<'_>, paragraph: &mut String) -> bool {
    if is_tidy(text) {
        braced(text, lines);
        return true;
    }
    let mut has_written = false;
    for line in text.split('\n').map(str::trim_ascii).chain([""]) {
        if is_tidy(line) {
            paragraph.extend([line, " "]);
        } else if !line.trim().is_empty() {
            add_words(line, paragraph);
        } else if paragraph.pop().is_some() {
            braced(paragraph, lines);
            paragraph.clear();
            has_written = true;
        }
    }
    has_written
}

#[inline]
fn braced(text: &str, lines: &mut Lines<'_>) {
    lines.is_ascii &= text.is_ascii();
    if text.len() <= UNBROKEN_COMMANDS && text.starts_with("[%") {
        return lines.word(|out| {
            out.push(b'{');
            out.extend_from_slice(text.as_bytes());
            out.push(b'}');
        });
    }
    lines.open(b'{');
    lines.words(text.as_bytes());
    lines.close(b'}');
}

/// Whether it can stand in braces as it is. One pass settles that for nearly every line.
#[inline]
fn is_tidy(text: &str) -> bool {
    let is_odd = |byte| may_be_control(byte) | (byte == b'{') | (byte == b'}');
    let pairs = text.bytes().zip(text.bytes().skip(1));
    let has_odd = pairs.fold(false, |found, (this, next)| {
        found | is_odd(next) | (this == b' ') & (next == b' ')
    });
    !has_odd && text.bytes().next().is_some_and(|first| !is_odd(first))
}

/// Control characters count as spaces. A `}` would end the comment, and a `{` would make it look
/// as if one had been lost.
fn add_words(line: &str, paragraph: &mut String) {
    let line = line.replace(['{', '}'], "");
    let words = line.split(|c: char| c == ' ' || c.is_control());
    paragraph.extend((words.filter(|word| !word.is_empty())).flat_map(|word| [word, " "]));
}
