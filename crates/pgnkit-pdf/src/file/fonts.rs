//! Finds the glyphs that a document uses, and embeds only those.

use std::{
    collections::{BTreeMap, HashSet},
    hash::{DefaultHasher, Hasher},
    sync::Arc,
};

use allsorts::{
    binary::read::ReadScope,
    font_data::FontData,
    subset::{CmapTarget, SubsetProfile, subset},
};
use pgnkit_text::{Face, Fonts, Line, Run};
use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem,
};

use crate::{
    canvas::{Canvas, Ink, Page},
    notation,
};

#[derive(Default)]
pub(super) struct FontTable {
    fonts: Vec<Font>,
    /// A letter to hide under outlines, because only text in a font can be searched.
    pub(super) carrier: Line,
}

pub(super) struct Font {
    face: Face,
    pub(super) id: FontId,
    pub(super) glyphs: BTreeMap<u32, Glyph>,
    /// `None` for Unifont, and for a font that cannot be subset. These are drawn as outlines.
    pub(super) program: Option<ParsedFont>,
    figurines_are_letters: bool,
}

#[derive(Default)]
pub(super) struct Glyph {
    /// Its number in the subset.
    pub(super) code: u16,
    /// In thousandths of an em, rounded as printpdf declares it.
    pub(super) width: f32,
    /// The characters that it stood for when first seen.
    text: String,
}

impl FontTable {
    pub(super) fn of(pages: &[Page], figurines_are_letters: bool) -> FontTable {
        let (mut table, mut seen) = (FontTable::default(), HashSet::new());
        for page in pages {
            table.note_canvas(&page.canvas, &mut seen);
        }
        for font in &mut table.fonts {
            font.figurines_are_letters = figurines_are_letters;
            font.embed();
        }
        if table.fonts.iter().any(|font| font.program.is_none()) {
            let carrier = Fonts::default().chain([Face::sans()]).shape("x");
            table.note_line(&carrier);
            table
                .fonts
                .iter_mut()
                .filter(|font| font.face == carrier.runs[0].face)
                .for_each(Font::embed);
            table.carrier = carrier;
        }
        table
    }

    /// The font of some text on the pages that the table was made from.
    pub(super) fn font(&self, face: &Face) -> &Font {
        self.fonts
            .iter()
            .find(|font| font.face == *face)
            .expect("every face on the pages was noted")
    }

    /// A document with these fonts and no pages.
    pub(super) fn document(&self) -> PdfDocument {
        let mut document = PdfDocument::new("");
        let embedded = |font: &Font| Some((font.id.clone(), PdfFont::new(font.program.clone()?)));
        document
            .resources
            .fonts
            .map
            .extend(self.fonts.iter().filter_map(embedded));
        document
    }

    /// Shows every glyph with its text, from which printpdf learns the widths and Unicode maps.
    pub(super) fn specimen(&self) -> Vec<Op> {
        let mut ops = vec![Op::StartTextSection];
        for font in self.fonts.iter().filter(|font| font.program.is_some()) {
            let described = |glyph: &Glyph| {
                let letter =
                    notation::letter_of(&glyph.text).filter(|_| font.figurines_are_letters);
                Codepoint {
                    gid: glyph.code,
                    offset: 0.0,
                    cid: Some(letter.unwrap_or(&glyph.text).into()),
                }
            };
            ops.push(font.select(1.0));
            ops.push(Op::ShowText {
                items: vec![TextItem::GlyphIds(
                    font.glyphs.values().map(described).collect(),
                )],
            });
        }
        ops
    }

    fn note_canvas(&mut self, canvas: &Canvas, seen: &mut HashSet<*const ()>) {
        for mark in &canvas.0 {
            match &mark.ink {
                Ink::Text(label) if seen.insert(Arc::as_ptr(&label.word).cast()) => {
                    self.note_line(&label.word.line)
                }
                Ink::Template(template) if seen.insert(Arc::as_ptr(template).cast()) => {
                    self.note_canvas(&template.canvas, seen);
                }
                _ => {}
            }
        }
    }

    fn note_line(&mut self, line: &Line) {
        for run in &line.runs {
            let index = self
                .fonts
                .iter()
                .position(|font| font.face == run.face)
                .unwrap_or(self.fonts.len());
            if index == self.fonts.len() {
                let (face, id) = (run.face.clone(), FontId(format!("F{index}")));
                self.fonts.push(Font {
                    face,
                    id,
                    glyphs: BTreeMap::new(),
                    program: None,
                    figurines_are_letters: false,
                });
            }
            for (id, text) in glyph_texts(line, run) {
                let glyph = self.fonts[index].glyphs.entry(id).or_default();
                if glyph.text.is_empty() {
                    glyph.text.push_str(text);
                }
            }
        }
    }
}

impl Font {
    pub(super) fn select(&self, size: f32) -> Op {
        Op::SetFont {
            font: PdfFontHandle::External(self.id.clone()),
            size: Pt(size),
        }
    }

    /// Whether copying the run's glyphs one by one gives its text.
    pub(super) fn spells(&self, line: &Line, run: &Run) -> bool {
        glyph_texts(line, run).all(|(id, text)| !text.is_empty() && self.glyphs[&id].text == text)
    }

    fn embed(&mut self) {
        // A subset starts with the glyph for missing characters.
        self.glyphs.entry(0).or_default();
        self.program = self.subset();
        let Some(program) = &self.program else { return };
        for (code, glyph) in (0..=u16::MAX).zip(self.glyphs.values_mut()) {
            let units = f32::from(program.get_glyph_width(code).unwrap_or(0));
            (glyph.code, glyph.width) = (
                code,
                (units * 1000.0 / f32::from(program.units_per_em)).trunc(),
            );
        }
    }

    fn subset(&self) -> Option<ParsedFont> {
        let (file, index) = self.face.file()?;
        let tables = ReadScope::new(file)
            .read::<FontData<'_>>()
            .ok()?
            .table_provider(index as usize)
            .ok()?;
        let ids: Vec<u16> = self
            .glyphs
            .keys()
            .map(|&id| id.try_into().ok())
            .collect::<Option<_>>()?;
        let bytes = subset(&tables, &ids, &SubsetProfile::Pdf, CmapTarget::Unrestricted).ok()?;
        let mut program = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new())?;
        program.font_name = Some(format!("{}+{}", subset_tag(&bytes), self.face.name()));
        Some(program)
    }
}

/// Each glyph of a run with the characters that it shows: none, if it shares them with another.
fn glyph_texts<'a>(line: &'a Line, run: &'a Run) -> impl Iterator<Item = (u32, &'a str)> {
    let cluster = |index: Option<usize>| Some(run.glyphs.get(index?)?.cluster);
    run.glyphs.iter().enumerate().map(move |(index, glyph)| {
        let (left, right) = (cluster(index.checked_sub(1)), cluster(Some(index + 1)));
        let (earlier, later) = if run.is_rtl {
            (right, left)
        } else {
            (left, right)
        };
        let is_alone = earlier != Some(glyph.cluster) && later != Some(glyph.cluster);
        let text = line
            .text
            .get(glyph.cluster..later.unwrap_or(run.text.end))
            .filter(|_| is_alone);
        (glyph.id, text.unwrap_or(""))
    })
}

/// The six capitals that tell one subset of a font from another when PDFs are merged.
fn subset_tag(program: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(program);
    hasher.finish().to_be_bytes()[..6]
        .iter()
        .map(|byte| char::from(b'A' + byte % 26))
        .collect()
}
