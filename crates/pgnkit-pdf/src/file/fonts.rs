//! Numbers each font's glyphs as the pages come to use them, and embeds only those.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hasher},
    io,
};

use allsorts::{
    binary::read::ReadScope,
    font_data::FontData,
    subset::{CmapTarget, SubsetProfile, subset},
};
use pgnkit_book::notation;
use pgnkit_text::{Face, Line, Run};
use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfFont, PdfFontHandle, PdfResources, Pt, TextItem,
    cff_charset_gid_to_cid_map,
};

use crate::shaper::Shaper;

pub(super) struct FontTable {
    fonts: Vec<Font>,
    shaper: Shaper,
}

pub(super) struct Font {
    face: Face,
    pub(super) number: usize,
    /// Unifont, and a font that cannot be subset, are drawn as outlines instead.
    pub(super) is_embedded: bool,
    /// The subset, in the order of its codes.
    glyphs: Vec<Glyph>,
    /// The code of each of the face's glyphs, or 0 while it is unused.
    codes: Vec<u16>,
    /// What a CID-keyed font, as most Chinese and Japanese ones are, calls each of its glyphs.
    cids: Option<BTreeMap<u16, u16>>,
}

struct Glyph {
    id: u16,
    /// In thousandths of an em, rounded as printpdf declares it.
    width: f32,
    /// The characters that it stood for when first seen.
    text: String,
}

impl FontTable {
    pub(super) fn new(shaper: Shaper) -> FontTable {
        let fonts = Vec::new();
        FontTable { fonts, shaper }
    }

    pub(super) fn font(&mut self, face: &Face) -> &mut Font {
        let known = self.fonts.iter().position(|font| font.face == *face);
        let number = known.unwrap_or(self.fonts.len());
        if known.is_none() {
            let mut font = Font {
                face: face.clone(),
                number,
                is_embedded: true,
                // A subset starts with the glyph for missing characters.
                glyphs: vec![Glyph::new(face, 0)],
                codes: Vec::new(),
                cids: None,
            };
            if !self.shaper.is_own(face) {
                font.is_embedded = font.subset().is_some();
                font.cids = (face.file())
                    .and_then(|(file, index)| cff_charset_gid_to_cid_map(file, index as usize));
            }
            self.fonts.push(font);
        }
        &mut self.fonts[number]
    }

    /// Adds the subsets, and returns operations that show every glyph with its text. From those
    /// printpdf learns the widths and the Unicode maps.
    pub(super) fn embed(
        &self,
        resources: &mut PdfResources,
        figurines_are_letters: bool,
    ) -> io::Result<Vec<Op>> {
        let mut ops = vec![Op::StartTextSection];
        for font in self.fonts.iter().filter(|font| font.is_embedded) {
            let program = font.subset().ok_or_else(|| {
                let name = font.face.name();
                io::Error::other(format!(
                    "the font {name} is damaged: name another with --font"
                ))
            })?;
            resources.fonts.map.insert(font.id(), PdfFont::new(program));
            let described = |(gid, glyph): (u16, &Glyph)| {
                let letter = notation::letter_of(&glyph.text).filter(|_| figurines_are_letters);
                let cid = Some(letter.unwrap_or(&glyph.text).into());
                Codepoint {
                    gid,
                    offset: 0.0,
                    cid,
                }
            };
            let glyphs = (0..=u16::MAX).zip(&font.glyphs).map(described).collect();
            let items = vec![TextItem::GlyphIds(glyphs)];
            ops.extend([font.select(1.0), Op::ShowText { items }]);
        }
        Ok(ops)
    }
}

impl Font {
    pub(super) fn select(&self, size: f32) -> Op {
        Op::SetFont {
            font: PdfFontHandle::External(self.id()),
            size: Pt(size),
        }
    }

    /// Adds a run's glyphs to the subset, and says whether copying them one by one gives its text.
    pub(super) fn admit(&mut self, line: &Line, run: &Run) -> bool {
        let mut spells = true;
        for (id, text) in glyph_texts(line, run) {
            let slot = id as usize;
            self.codes.resize(self.codes.len().max(slot + 1), 0);
            if self.codes[slot] == 0 && id != 0 {
                self.codes[slot] = self.glyphs.len() as u16;
                self.glyphs.push(Glyph::new(&self.face, id));
            }
            let known = &mut self.glyphs[usize::from(self.codes[slot])].text;
            if known.is_empty() {
                known.push_str(text);
            }
            spells &= !text.is_empty() && known == text;
        }
        spells
    }

    /// The code and the width of an admitted glyph.
    pub(super) fn glyph(&self, id: u32) -> (u16, f32) {
        let code = self.codes[id as usize];
        (code, self.glyphs[usize::from(code)].width)
    }

    /// The number by which a page's text names an admitted glyph.
    pub(super) fn final_code(&self, id: u32) -> u16 {
        let cid = self.cids.as_ref().and_then(|cids| cids.get(&(id as u16)));
        cid.copied().unwrap_or(self.codes[id as usize])
    }

    fn id(&self) -> FontId {
        // printpdf takes F1 to F14 for the standard fonts.
        FontId(format!("T{}", self.number))
    }

    fn subset(&self) -> Option<ParsedFont> {
        let (file, index) = self.face.file()?;
        let data = ReadScope::new(file).read::<FontData<'_>>().ok()?;
        let tables = data.table_provider(index as usize).ok()?;
        let ids: Vec<u16> = self.glyphs.iter().map(|glyph| glyph.id).collect();
        let bytes = subset(&tables, &ids, &SubsetProfile::Pdf, CmapTarget::Unrestricted).ok()?;
        let mut program = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new())?;
        program.font_name = Some(format!("{}+{}", subset_tag(&bytes), self.face.name()));
        Some(program)
    }
}

impl Glyph {
    fn new(face: &Face, id: u32) -> Glyph {
        Glyph {
            id: id as u16,
            // The small term keeps a whole width from falling just short of itself.
            width: (face.advance(id) * 1000.0 + 0.002).trunc(),
            text: String::new(),
        }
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
