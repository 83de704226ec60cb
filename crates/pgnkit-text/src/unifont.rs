//! The last resort: Unifont's 16-pixel bitmaps as outlines. A glyph's number is its code point.

use std::ops::Range;

use unifont_bitmap::MAX_UNICODE_CODEPOINT;

use crate::bitmaps::load;
use crate::glyph::{Glyph, Segment};
use crate::roomless::{is_invisible, is_mark};

const PIXEL: f32 = 1.0 / 16.0;
const ROWS_ABOVE_BASELINE: f32 = 14.0;

pub(crate) fn shape(text: &str, part: Range<usize>, rtl: bool, pen: &mut f32) -> Vec<Glyph> {
    let characters = text[part.clone()].char_indices();
    let mut characters: Vec<_> = characters
        .filter(|(_, character)| !is_invisible(*character))
        .collect();
    if rtl {
        characters.reverse();
    }
    let place = |(offset, character): (usize, char)| {
        let (id, mut x) = (character.into(), *pen);
        // A mark is drawn to lie over its letter, which from the right comes after it.
        match (is_mark(character), rtl) {
            (true, false) => x = (x - advance(id)).max(0.0),
            (true, true) => {}
            (false, _) => *pen += advance(id),
        }
        Glyph {
            id,
            x,
            y: 0.0,
            cluster: part.start + offset,
        }
    };
    characters.into_iter().map(place).collect()
}

pub(crate) fn advance(glyph: u32) -> f32 {
    // Sixteen rows of one byte are half an em wide, and of two bytes a whole one.
    bitmap(glyph).len() as f32 / 32.0
}

/// One rectangle for each horizontal stretch of pixels.
pub(crate) fn outline(glyph: u32) -> Vec<Segment> {
    let bitmap = bitmap(glyph);
    let mut path = Vec::new();
    for (row, bytes) in bitmap.chunks(bitmap.len() / 16).enumerate() {
        let top = (ROWS_ABOVE_BASELINE - row as f32) * PIXEL;
        let mut pixels = u32::from_be_bytes([bytes[0], *bytes.get(1).unwrap_or(&0), 0, 0]);
        while pixels != 0 {
            let start = pixels.leading_zeros();
            let end = start + (pixels << start).leading_ones();
            pixels &= u32::MAX >> end;
            let (left, right, bottom) = (start as f32 * PIXEL, end as f32 * PIXEL, top - PIXEL);
            path.push(Segment::Move([left, top]));
            path.extend([[right, top], [right, bottom], [left, bottom]].map(Segment::Line));
            path.push(Segment::Close);
        }
    }
    path
}

fn bitmap(glyph: u32) -> Vec<u8> {
    // The library answers an unassigned code point with U+FFFD, but only once that is loaded.
    load(char::REPLACEMENT_CHARACTER.into());
    load(glyph.min(MAX_UNICODE_CODEPOINT))
}
