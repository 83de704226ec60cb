//! One font: which characters it has, how it shapes them and what its glyphs look like.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, PoisonError, RwLock};

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::font::name::NameId;
use harfrust::font::{Blob, Font};
use harfrust::{Buffer, BufferFlags, Direction, GlyphId, ShapeOptions, ShapePlan, ShaperFont};

use crate::glyph::{Glyph, Segment};
use crate::unifont;

/// A font, cheap to clone and to share between threads.
///
/// Each built-in face has its own constructor, so a program links only those that it calls.
#[derive(Clone)]
pub struct Face(Option<Arc<OpenType>>);

struct OpenType {
    font: Font,
    file: Blob,
    index: u32,
    name: String,
    /// Planning costs more than shaping a word, so each script's plan is kept.
    plans: RwLock<Vec<Arc<ShapePlan>>>,
}

impl Face {
    /// DejaVu Sans: Latin, Greek, Cyrillic, Armenian, Georgian, Hebrew, Arabic and many symbols.
    pub fn sans() -> Face {
        Face::built_in(dejavu::sans::regular())
    }

    /// DejaVu Sans Bold.
    pub fn sans_bold() -> Face {
        Face::built_in(dejavu::sans::bold())
    }

    /// Figurines, and the signs of annotation such as `⩲`.
    pub fn chess_signs() -> Face {
        Face::built_in(include_bytes!("../fonts/ChessSymbols-Regular.ttf"))
    }

    /// The same in bold.
    pub fn chess_signs_bold() -> Face {
        Face::built_in(include_bytes!("../fonts/ChessSymbols-Bold.ttf"))
    }

    /// A font that is compiled into the program.
    ///
    /// # Panics
    ///
    /// If the bytes are not a TrueType or OpenType font with outlines.
    pub fn built_in(bytes: &'static [u8]) -> Face {
        Face::parse(bytes.into(), 0).expect("a built-in font is valid")
    }

    pub(crate) const UNIFONT: Face = Face(None);

    /// Refuses fonts without outlines, such as those of colour emoji.
    pub(crate) fn parse(file: Blob, index: u32) -> Option<Face> {
        let font = Font::new(file.clone(), index)?;
        if font.outline_glyphs().is_empty() || font.units_per_em() == 0 {
            return None;
        }
        let name = name_of(&font, NameId::POSTSCRIPT_NAME);
        let plans = RwLock::default();
        Some(Face(Some(Arc::new(OpenType {
            font,
            file,
            index,
            name,
            plans,
        }))))
    }

    /// The PostScript name, such as `DejaVuSans-Bold`.
    pub fn name(&self) -> &str {
        self.0.as_ref().map_or("Unifont", |face| &face.name)
    }

    /// The font file and this face's index in it. Unifont is a table of bitmaps and has none.
    pub fn file(&self) -> Option<(&[u8], u32)> {
        self.0.as_ref().map(|face| (&*face.file, face.index))
    }

    /// How far a glyph moves the pen before any kerning, in ems.
    pub fn advance(&self, glyph: u32) -> f32 {
        match &self.0 {
            Some(face) => face.font.glyph_metrics().h_advance(GlyphId::new(glyph)) * face.unit(),
            None => unifont::advance(glyph),
        }
    }

    /// A glyph's outline in ems, with y pointing up from the baseline.
    pub fn outline(&self, glyph: u32) -> Vec<Segment> {
        match &self.0 {
            Some(face) => face.outline(glyph),
            None => unifont::outline(glyph),
        }
    }

    pub(crate) fn has(&self, character: char) -> bool {
        let glyph = |face: &Arc<OpenType>| face.font.charmap().map_unicode(character);
        self.0
            .as_ref()
            .is_none_or(|face| glyph(face).is_some_and(|id| id != GlyphId::NOTDEF))
    }

    /// Shapes `text[part]` into glyphs from left to right, moving `pen` past them.
    pub(crate) fn shape(
        &self,
        text: &str,
        part: Range<usize>,
        rtl: bool,
        pen: &mut f32,
    ) -> Vec<Glyph> {
        match &self.0 {
            Some(face) => face.shape(text, part, rtl, pen),
            None => unifont::shape(text, part, rtl, pen),
        }
    }

    fn identity(&self) -> (&str, Option<(usize, u32)>) {
        (
            self.name(),
            self.file().map(|(bytes, index)| (bytes.len(), index)),
        )
    }
}

impl PartialEq for Face {
    fn eq(&self, other: &Face) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Face {}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl OpenType {
    /// One font unit in ems.
    fn unit(&self) -> f32 {
        1.0 / f32::from(self.font.units_per_em())
    }

    fn shape(&self, text: &str, part: Range<usize>, rtl: bool, pen: &mut f32) -> Vec<Glyph> {
        let mut buffer = Buffer::new();
        buffer.push_str(&text[part.clone()]);
        buffer.set_direction(if rtl {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        let plan = self.plan(&buffer);
        let options = ShapeOptions::new().plan(Some(&plan));
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options).is_err() {
            return Vec::new();
        }
        let unit = self.unit();
        let shaped = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        shaped
            .map(|(info, position)| {
                let x = *pen + position.x_offset as f32 * unit;
                *pen += position.x_advance as f32 * unit;
                let cluster = part.start + info.cluster as usize;
                Glyph {
                    id: info.glyph_id,
                    x,
                    y: position.y_offset as f32 * unit,
                    cluster,
                }
            })
            .collect()
    }

    fn plan(&self, buffer: &Buffer) -> Arc<ShapePlan> {
        let (direction, script) = (buffer.direction(), buffer.script());
        let fits =
            |plan: &&Arc<ShapePlan>| plan.direction() == direction && plan.script() == script;
        let plans = self.plans.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(plan) = plans.iter().find(fits) {
            return plan.clone();
        }
        drop(plans);
        let plan = Arc::new(ShapePlan::new(&self.font, direction, script, None, &[]));
        self.plans
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .push(plan.clone());
        plan
    }

    fn outline(&self, glyph: u32) -> Vec<Segment> {
        let mut elements = Vec::new();
        let drawn = self.font.outline_glyphs().get(GlyphId::new(glyph));
        let drawn =
            drawn.map(|it| it.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut elements));
        if !matches!(drawn, Some(Ok(_))) {
            return Vec::new();
        }
        let unit = self.unit();
        let in_ems = |element| segment(element).map(|[x, y]| [x * unit, y * unit]);
        elements.into_iter().map(in_ems).collect()
    }
}

fn segment(element: PathElement) -> Segment {
    match element {
        PathElement::MoveTo { x, y } => Segment::Move([x, y]),
        PathElement::LineTo { x, y } => Segment::Line([x, y]),
        PathElement::QuadTo { cx0, cy0, x, y } => Segment::Quad([cx0, cy0], [x, y]),
        PathElement::CurveTo {
            cx0,
            cy0,
            cx1,
            cy1,
            x,
            y,
        } => Segment::Cubic([cx0, cy0], [cx1, cy1], [x, y]),
        PathElement::Close => Segment::Close,
    }
}

fn name_of(font: &Font, id: NameId) -> String {
    let name = font
        .names()
        .get(id)
        .and_then(|name| name.english_or_first());
    name.map(|name| name.name().chars().collect())
        .unwrap_or_default()
}
