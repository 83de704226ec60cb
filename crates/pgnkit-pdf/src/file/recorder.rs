//! A list of printpdf's operations, which leaves out those that would change nothing.

use std::mem;

use pgnkit_text::Glyph;
use printpdf::{Codepoint, Op, Pt, TextItem, TextMatrix, TextRenderingMode};

use super::{
    fonts::Font,
    ops::{self, round},
};
use crate::label::{Grey, Widening};

#[derive(Default)]
pub(super) struct Recorder {
    pub(super) ops: Vec<Op>,
    /// Forms are encoded together with the fonts, so printpdf itself gives their glyphs the final codes.
    is_for_form: bool,
    fill: Option<Grey>,
    stroke: Option<(Grey, f32)>,
    font: Option<(usize, f32)>,
    mode: Option<TextRenderingMode>,
    widening: Widening,
    /// In the page's units, before the widening's scale.
    letter_spacing: f32,
    is_in_text: bool,
    /// Where the last glyph ended.
    pen: [f32; 2],
}

impl Recorder {
    pub(super) fn for_form() -> Recorder {
        Recorder {
            is_for_form: true,
            ..Recorder::default()
        }
    }

    pub(super) fn finish(mut self) -> Vec<Op> {
        self.set_widening(Widening::default(), 0.0);
        self.set_in_text(false);
        self.ops
    }

    pub(super) fn set_in_text(&mut self, is_in_text: bool) {
        if mem::replace(&mut self.is_in_text, is_in_text) != is_in_text {
            self.ops.push(if is_in_text {
                Op::StartTextSection
            } else {
                Op::EndTextSection
            });
            self.font = None;
        }
    }

    pub(super) fn set_fill(&mut self, grey: Grey) {
        if self.fill.replace(grey) != Some(grey) {
            let col = ops::grey(grey);
            self.ops.push(Op::SetFillColor { col });
        }
    }

    pub(super) fn set_stroke(&mut self, grey: Grey, weight: f32) {
        if self.stroke.replace((grey, weight)) != Some((grey, weight)) {
            let (col, pt) = (ops::grey(grey), Pt(weight));
            self.ops
                .extend([Op::SetOutlineColor { col }, Op::SetOutlineThickness { pt }]);
        }
    }

    pub(super) fn set_type(&mut self, font: &Font, size: f32, mode: TextRenderingMode) {
        self.set_in_text(true);
        if self.font.replace((font.number, size)) != Some((font.number, size)) {
            self.ops.push(font.select(size));
        }
        if self.mode.replace(mode) != Some(mode) {
            self.ops.push(Op::SetTextRenderingMode { mode });
        }
    }

    pub(super) fn set_widening(&mut self, widening: Widening, size: f32) {
        if mem::replace(&mut self.widening, widening) != widening {
            let percent = round(100.0 * widening.scale());
            self.ops.push(Op::SetHorizontalScaling { percent });
        }
        let multiplier = round(10.0 * widening.letter_spacing() * size / widening.scale()) / 10.0;
        if mem::replace(&mut self.letter_spacing, multiplier) != multiplier {
            self.ops.push(Op::SetCharacterSpacing { multiplier });
        }
    }

    /// Shows glyphs in the type that was last set. Those on one baseline share an operation.
    pub(super) fn glyphs(&mut self, font: &Font, glyphs: &[Glyph], [x, y]: [f32; 2], size: f32) {
        let scale = self.widening.scale();
        let (unit, spacing) = (size * scale / 1000.0, self.letter_spacing * scale);
        for (index, glyph) in glyphs.iter().enumerate() {
            let x = x + glyph.x * size * scale + index as f32 * spacing;
            let y = round(y + glyph.y * size);
            let (index, width) = font.glyph(glyph.id);
            let gid = if self.is_for_form {
                index
            } else {
                font.final_code(glyph.id)
            };
            let code = Codepoint {
                gid,
                offset: 0.0,
                cid: Some(String::new()),
            };
            if let Some(Op::ShowText { items }) = self.ops.last_mut()
                && let [TextItem::GlyphIds(codes)] = &mut items[..]
                && let Some(last) = codes.last_mut()
                && y == self.pen[1]
            {
                last.offset = ((self.pen[0] - x) / unit).round();
                self.pen[0] -= last.offset * unit;
                codes.push(code);
            } else {
                self.pen = [round(x), y];
                let matrix = TextMatrix::Translate(Pt(round(x)), Pt(y));
                let items = vec![TextItem::GlyphIds(vec![code])];
                self.ops
                    .extend([Op::SetTextMatrix { matrix }, Op::ShowText { items }]);
            }
            self.pen[0] += width * unit + spacing;
        }
    }
}
