//! Shows shaped text so that it can also be searched and copied.

use pgnkit_text::{Line, Run};
use printpdf::{Codepoint, DictItem, Op, Pt, TextItem, TextMatrix, TextRenderingMode, XObjectId};

use super::{Painter, round};
use crate::{
    file::{art, fonts::Font},
    setter::Label,
};

/// The line around the glyphs of a font that has no bold, in ems.
const EMBOLDENING: f32 = 0.028;

impl<'a> Painter<'a, '_> {
    pub(super) fn label(&mut self, label: &Label, x: f32, y: f32) {
        let (line, size) = (&label.word.line, label.size);
        self.set_fill(label.grey);
        for run in line.runs.iter().filter(|run| !run.glyphs.is_empty()) {
            let font = self.fonts.font(&run.face);
            if font.program.is_none() {
                self.outlines(font, line, run, [x, y], size);
                continue;
            }
            if label.word.is_bold && !run.face.name().contains("Bold") {
                self.set_stroke(label.grey, round(size * EMBOLDENING));
                self.set_type(font, size, TextRenderingMode::FillStroke);
            } else {
                self.set_type(font, size, TextRenderingMode::Fill);
            }
            let needs_text = !font.spells(line, run);
            self.ops.extend(needs_text.then(|| actual_text(line, run)));
            self.glyphs(font, run, [x, y], size);
            self.ops.extend(needs_text.then_some(Op::EndMarkedContent));
        }
    }

    fn glyphs(&mut self, font: &Font, run: &Run, [x, y]: [f32; 2], size: f32) {
        for level in run.glyphs.chunk_by(|left, right| left.y == right.y) {
            let mut pen = level[0].x * 1000.0;
            let codes = level.iter().enumerate().map(|(index, glyph)| {
                let known = &font.glyphs[&glyph.id];
                pen += known.width;
                let offset = level
                    .get(index + 1)
                    .map_or(0.0, |next| (pen - next.x * 1000.0).round());
                pen -= offset;
                Codepoint {
                    gid: known.code,
                    offset,
                    cid: Some(String::new()),
                }
            });
            let items = vec![TextItem::GlyphIds(codes.collect())];
            let start = TextMatrix::Translate(
                Pt(round(x + level[0].x * size)),
                Pt(round(y + level[0].y * size)),
            );
            self.ops
                .extend([Op::SetTextMatrix { matrix: start }, Op::ShowText { items }]);
        }
    }

    /// Draws glyphs as shapes, over a hidden letter that is as wide and carries their text.
    fn outlines(&mut self, font: &Font, line: &Line, run: &Run, [x, y]: [f32; 2], size: f32) {
        self.set_in_text(false);
        let (left, mut right) = (run.glyphs[0].x, 0.0);
        for glyph in &run.glyphs {
            let id = XObjectId(format!("{}-{}", font.id.0, glyph.id));
            if !self.art.has(&id) {
                let outline = run
                    .face
                    .outline(glyph.id)
                    .into_iter()
                    .map(|step| step.map(|at| at.map(|em| em * 1000.0)));
                self.art
                    .define(id.clone(), 4000.0, vec![art::filled(outline)]);
            }
            self.ops.push(art::place(
                id,
                round(x + glyph.x * size),
                round(y + glyph.y * size),
                size / 1000.0,
            ));
            right = glyph.x + run.face.advance(glyph.id);
        }
        let carrier = &self.fonts.carrier;
        let carrier_font = self.fonts.font(&carrier.runs[0].face);
        let stretch = round((right - left) / carrier.width).max(0.01);
        self.ops.extend([
            Op::SaveGraphicsState,
            art::transform([stretch, 0.0, 0.0, 1.0, round(x + left * size), y]),
        ]);
        let outer = std::mem::take(&mut self.state);
        self.set_in_text(true);
        self.set_type(carrier_font, size, TextRenderingMode::Invisible);
        self.ops.push(actual_text(line, run));
        self.glyphs(carrier_font, &carrier.runs[0], [0.0; 2], size);
        self.ops.extend([
            Op::EndMarkedContent,
            Op::EndTextSection,
            Op::RestoreGraphicsState,
        ]);
        self.state = outer;
        self.set_in_text(true);
    }

    fn set_type(&mut self, font: &'a Font, size: f32, mode: TextRenderingMode) {
        if self.state.font.replace((&font.id.0, size)) != Some((&font.id.0, size)) {
            self.ops.push(font.select(size));
        }
        if self.state.mode.replace(mode) != Some(mode) {
            self.ops.push(Op::SetTextRenderingMode { mode });
        }
    }
}

/// Opens a span that is copied and searched as the run's text, whatever its glyphs are.
fn actual_text(line: &Line, run: &Run) -> Op {
    let text = ['\u{FEFF}']
        .into_iter()
        .chain(line.text[run.text.clone()].chars())
        .collect::<String>();
    let data = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let map = [(
        "ActualText".into(),
        DictItem::String {
            data,
            literal: false,
        },
    )]
    .into();
    Op::BeginMarkedContentWithProperties {
        tag: "Span".into(),
        properties: DictItem::Dict { map },
    }
}
