//! A box on the form: its caption, and a value that shrinks and then wraps to stay inside.

use super::CAPTION;
use crate::{
    canvas::{Canvas, Rect},
    paragraph::{Align, Paragraph},
    setter::{Setter, Style},
};

pub(super) const PADDING: f32 = 5.0;
pub(super) const CAPTION_BASELINE: f32 = 9.0;
const SMALLEST_ON_ONE_LINE: f32 = 7.5;
const WRAPPED_SIZES: [f32; 3] = [7.5, 6.2, 5.0];
/// More than any box holds, so there is no need to measure further.
const MOST_BYTES: usize = 1500;

pub(super) fn caption(setter: &mut Setter, canvas: &mut Canvas, field: Rect, text: &str) {
    canvas.text(
        field.x + PADDING,
        field.y + CAPTION_BASELINE,
        setter.label(text, CAPTION),
    );
}

pub(super) fn fill(
    setter: &mut Setter,
    canvas: &mut Canvas,
    field: Rect,
    text: &str,
    style: Style,
) {
    if text.is_empty() {
        return;
    }
    let area = field
        .inset(PADDING, 0.0)
        .split(CAPTION_BASELINE + 1.5, 0.0)
        .1;
    let start = &text[..text.floor_char_boundary(MOST_BYTES)];
    let label = setter.shrunk(start, style, area.width);
    if label.size >= SMALLEST_ON_ONE_LINE && start == text {
        return canvas.text(area.x, area.bottom() - 6.0, label);
    }
    for size in WRAPPED_SIZES {
        let (style, leading) = (style.sized(size), size * 1.1);
        let most_lines = ((area.height - 1.0) / leading) as usize;
        let is_last_try = size == WRAPPED_SIZES[WRAPPED_SIZES.len() - 1];
        let mut lines = Paragraph::of(start, style).set(setter, area.width - size, Align::Left);
        let is_cut = lines.len() > most_lines || start != text;
        if is_cut && !is_last_try {
            continue;
        }
        lines.truncate(most_lines);
        if let Some(last) = lines.last_mut().filter(|_| is_cut) {
            last.text_ending(area.width, 0.0, setter.label("…", style));
            setter.note_cut();
        }
        for (index, line) in lines.into_iter().enumerate() {
            canvas.place(area.x, area.y + leading * (index as f32 + 0.85), line);
        }
        return;
    }
}
