//! A box on the form: its caption, and a value that shrinks and then wraps to stay inside.

use super::form::CAPTION;
use crate::{
    canvas::{Canvas, Rect},
    label::Style,
    paragraph::{Align, Paragraph},
    shaper::Shaper,
};

pub(super) const PADDING: f32 = 5.0;
pub(super) const CAPTION_BASELINE: f32 = 9.0;
const SMALLEST_ON_ONE_LINE: f32 = 7.5;
const WRAPPED_SIZES: [f32; 3] = [7.5, 6.2, 5.0];
/// More than any box holds, so there is no need to measure further.
const MOST_BYTES: usize = 1500;

pub(super) fn caption(shaper: &mut Shaper, canvas: &mut Canvas, field: Rect, text: &str) {
    canvas.text(
        field.x + PADDING,
        field.y + CAPTION_BASELINE,
        shaper.shrunk(text, CAPTION, field.width - PADDING - 2.0),
    );
}

/// Returns whether the text is there in full.
pub(super) fn fill(
    shaper: &mut Shaper,
    canvas: &mut Canvas,
    field: Rect,
    text: &str,
    style: Style,
) -> bool {
    if text.is_empty() {
        return true;
    }
    let area = field
        .inset(PADDING, 0.0)
        .split(CAPTION_BASELINE + 1.5, 0.0)
        .1;
    let start = &text[..text.floor_char_boundary(MOST_BYTES)];
    let label = shaper.shrunk(start, style, area.width);
    if label.size >= SMALLEST_ON_ONE_LINE && start == text {
        canvas.text(area.x, area.bottom() - 6.0, label);
        return true;
    }
    for size in WRAPPED_SIZES {
        let (style, leading) = (style.sized(size), size * 1.1);
        let most_lines = ((area.height - 1.0) / leading) as usize;
        let is_last_try = size == WRAPPED_SIZES[WRAPPED_SIZES.len() - 1];
        let mut lines = Paragraph::of(start, style).set(shaper, area.width - size, Align::Left);
        let is_cut = lines.len() > most_lines || start != text;
        if is_cut && !is_last_try {
            continue;
        }
        lines.truncate(most_lines);
        if let Some(last) = lines.last_mut().filter(|_| is_cut) {
            last.text_ending(area.width, 0.0, shaper.label("…", style));
        }
        for (index, line) in lines.into_iter().enumerate() {
            canvas.place(area.x, area.y + leading * (index as f32 + 0.85), line);
        }
        return !is_cut;
    }
    false
}
