//! Shows shaped text so that it can also be searched and copied.

use pgnkit_text::{Face, Fonts, Line, Run};
use printpdf::{DictItem, Op, TextRenderingMode, XObjectId};

use super::{
    art::Art,
    fonts::FontTable,
    ops::{self, round},
    recorder::Recorder,
};
use crate::label::{Label, Widening};

/// The line around the glyphs of a font that has no bold, in ems.
const EMBOLDENING: f32 = 0.028;

/// What all the pages of a file draw with.
pub(super) struct Resources {
    pub(super) fonts: FontTable,
    pub(super) art: Art,
    /// A letter to hide under outlines, because only text in a font can be searched.
    pub(super) carrier: Option<Line>,
}

impl Resources {
    pub(super) fn label(&mut self, recorder: &mut Recorder, label: &Label, mut origin: [f32; 2]) {
        let (line, size) = (&label.word.line, label.size);
        recorder.set_fill(label.grey);

        for run in line.runs.iter().filter(|run| !run.glyphs.is_empty()) {
            let start = origin;
            origin[0] += label.widening.letter_spacing() * size * run.glyphs.len() as f32;
            let font = self.fonts.font(&run.face);
            if !font.is_embedded {
                recorder.set_widening(Widening::default(), size);
                self.outlines(recorder, line, run, start, size);
                continue;
            }
            let mut mode = TextRenderingMode::Fill;
            if label.word.is_bold && !run.face.name().contains("Bold") {
                recorder.set_stroke(label.grey, round(size * EMBOLDENING));
                mode = TextRenderingMode::FillStroke;
            }
            recorder.set_type(font, size, mode);
            recorder.set_widening(label.widening, size);
            let needs_text = !font.admit(line, run);
            recorder
                .ops
                .extend(needs_text.then(|| actual_text(line, run)));
            recorder.glyphs(font, &run.glyphs, start, size);
            recorder
                .ops
                .extend(needs_text.then_some(Op::EndMarkedContent));
        }
    }

    /// Draws glyphs as shapes, over a hidden letter that is as wide and carries their text.
    fn outlines(
        &mut self,
        recorder: &mut Recorder,
        line: &Line,
        run: &Run,
        [x, y]: [f32; 2],
        size: f32,
    ) {
        recorder.set_in_text(false);
        let font = self.fonts.font(&run.face).number;
        let (left, mut right) = (run.glyphs[0].x, 0.0);
        for glyph in &run.glyphs {
            let id = XObjectId(format!("F{font}-{}", glyph.id));
            if !self.art.has(&id) {
                let outline = run.face.outline(glyph.id).into_iter();
                let outline = outline.map(|step| step.map(|at| at.map(|em| em * 1000.0)));
                self.art
                    .define(id.clone(), 4000.0, vec![ops::filled(outline)]);
            }
            let (x, y) = (round(x + glyph.x * size), round(y + glyph.y * size));
            recorder.ops.push(ops::place(id, x, y, size / 1000.0));
            right = glyph.x + run.face.advance(glyph.id);
        }

        let carrier =
            (self.carrier).get_or_insert_with(|| Fonts::default().chain([Face::sans()]).shape("x"));
        let font = self.fonts.font(&carrier.runs[0].face);
        font.admit(carrier, &carrier.runs[0]);
        let mut hidden = Recorder::default();
        hidden.set_type(font, size, TextRenderingMode::Invisible);
        hidden.ops.push(actual_text(line, run));
        hidden.glyphs(font, &carrier.runs[0].glyphs, [0.0; 2], size);
        hidden.ops.push(Op::EndMarkedContent);

        let stretch = round((right - left) / carrier.width).max(0.01);
        let placing = ops::transform([stretch, 0.0, 0.0, 1.0, round(x + left * size), y]);
        recorder.ops.extend([Op::SaveGraphicsState, placing]);
        recorder.ops.extend(hidden.finish());
        recorder.ops.push(Op::RestoreGraphicsState);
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
