//! Characters that take no room on a line, of which no width limit can bound the number.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

/// No script stacks more marks on a letter, and no emoji has more tags.
const MOST_IN_A_ROW: usize = 8;

/// The text without the ninth and later of any row of marks or invisible characters. What is left
/// costs no more to shape, and stands no taller, than the room it takes suggests.
pub fn legible(text: &str) -> Cow<'_, str> {
    let kept = || {
        let mut in_a_row = 0;
        move |character: &char| {
            in_a_row = if takes_room(*character) {
                0
            } else {
                in_a_row + 1
            };
            in_a_row <= MOST_IN_A_ROW
        }
    };
    let mut is_kept = kept();
    if text.is_ascii() || text.chars().all(|character| is_kept(&character)) {
        return text.into();
    }
    text.chars().filter(kept()).collect()
}

pub(crate) fn takes_room(character: char) -> bool {
    !is_invisible(character) && !is_mark(character)
}

/// Soft hyphens, joiners, direction marks, variation selectors and tags: they need no glyph.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
        | '\u{FFF0}'..='\u{FFFC}' | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}'
        | '\u{E0000}'..='\u{E0FFF}')
}

/// Whether a character joins whatever letter stands before it.
pub(crate) fn is_mark(character: char) -> bool {
    if character < '\u{300}' {
        return false;
    }
    let mut pair = [b'a'; 5];
    let length = 1 + character.encode_utf8(&mut pair[1..]).len();
    str::from_utf8(&pair[..length]).is_ok_and(|pair| pair.graphemes(true).nth(1).is_none())
}
