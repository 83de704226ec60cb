//! Styles of type, and text that has been shaped in one.

use std::sync::Arc;

use pgnkit_text::Line;

/// A shade from 0, black, to 1, white.
pub(crate) type Grey = f32;

pub(crate) const BLACK: Grey = 0.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cut {
    Regular,
    /// The moves of variations, between the main line and the prose.
    Semibold,
    Bold,
    Italic,
    /// The signs of annotation, all from one font so that they match.
    Signs,
    BoldSigns,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Style {
    pub(crate) cut: Cut,
    pub(crate) size: f32,
    grey: Grey,
}

/// Shaped text, shared by every place that shows it.
pub(crate) struct Word {
    pub(crate) line: Line,
    pub(crate) is_bold: bool,
    /// In ems, less a final space: that is there only so that copied text has it.
    width: f32,
    glyphs: usize,
}

/// How much wider or narrower a justified line's letters are, by too little to be seen.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Widening(i8);

/// Text that is ready to be put on a canvas.
#[derive(Clone)]
pub(crate) struct Label {
    pub(crate) word: Arc<Word>,
    pub(crate) size: f32,
    pub(crate) grey: Grey,
    pub(crate) widening: Widening,
}

impl Widening {
    /// The share by which ordinary text grows at the most.
    pub(crate) const MOST: f32 = 0.04;

    /// `share` is of the most, and is rounded so that lines can have the same.
    pub(crate) fn new(share: f32) -> Widening {
        Widening((share * 10.0).round() as i8)
    }

    pub(crate) fn scale(self) -> f32 {
        f32::from(1000 + 2 * i16::from(self.0)) / 1000.0
    }

    /// In ems.
    pub(crate) fn letter_spacing(self) -> f32 {
        f32::from(self.0) / 1000.0
    }
}

impl Style {
    pub(crate) const fn regular(size: f32) -> Style {
        Style {
            cut: Cut::Regular,
            size,
            grey: BLACK,
        }
    }

    pub(crate) const fn semibold(size: f32) -> Style {
        Style {
            cut: Cut::Semibold,
            ..Style::regular(size)
        }
    }

    pub(crate) const fn bold(size: f32) -> Style {
        Style {
            cut: Cut::Bold,
            ..Style::regular(size)
        }
    }

    pub(crate) const fn italic(size: f32) -> Style {
        Style {
            cut: Cut::Italic,
            ..Style::regular(size)
        }
    }

    pub(crate) const fn is_bold(self) -> bool {
        matches!(self.cut, Cut::Bold | Cut::BoldSigns)
    }

    pub(crate) const fn signs(self) -> Style {
        let cut = if self.is_bold() {
            Cut::BoldSigns
        } else {
            Cut::Signs
        };
        Style { cut, ..self }
    }

    /// A grey that is still dark enough to photocopy.
    pub(crate) const fn muted(self) -> Style {
        Style { grey: 0.33, ..self }
    }

    pub(crate) const fn white(self) -> Style {
        Style { grey: 1.0, ..self }
    }

    pub(crate) const fn sized(self, size: f32) -> Style {
        Style { size, ..self }
    }
}

impl Label {
    pub(crate) fn width(&self) -> f32 {
        let spacing = self.widening.letter_spacing() * self.word.glyphs.saturating_sub(1) as f32;
        (self.word.width * self.widening.scale() + spacing) * self.size
    }

    /// Where in the text each cluster of glyphs begins, and how far from the left end that is.
    pub(crate) fn clusters(&self) -> impl Iterator<Item = (usize, f32)> {
        let glyphs = self.word.line.runs.iter().flat_map(|run| &run.glyphs);
        glyphs.map(|glyph| (glyph.cluster, glyph.x * self.size))
    }

    /// Whether its letters can be moved apart. Those from Hebrew to Khmer join or stack, and those
    /// without a font file are drawn as outlines.
    pub(crate) fn can_widen(&self) -> bool {
        let mut runs = self.word.line.runs.iter();
        !self
            .word
            .line
            .text
            .contains(|c| ('\u{590}'..'\u{1E00}').contains(&c))
            && runs.all(|run| run.face.file().is_some())
    }

    pub(crate) fn is_rtl(&self) -> bool {
        self.word.line.runs.iter().any(|run| run.is_rtl)
    }

    /// The same text, in smaller type if that is what it takes to fit.
    pub(crate) fn within(self, room: f32) -> Label {
        let fitting_size = (room / self.width() * self.size * 10.0).floor() / 10.0;
        Label {
            size: self.size.min(fitting_size).max(0.1),
            ..self
        }
    }

    pub(crate) fn new(word: Arc<Word>, Style { size, grey, .. }: Style) -> Label {
        Label {
            word,
            size,
            grey,
            widening: Widening::default(),
        }
    }
}

impl Word {
    pub(crate) fn new(line: Line, style: Style) -> Arc<Word> {
        let last = line.runs.last().and_then(|run| run.glyphs.last());
        let space = last.filter(|glyph| line.text.get(glyph.cluster..) == Some(" "));
        let width = space.map_or(line.width, |space| space.x);
        let glyphs = line.runs.iter().map(|run| run.glyphs.len()).sum::<usize>()
            - usize::from(space.is_some());
        Arc::new(Word {
            line,
            glyphs,
            is_bold: style.is_bold(),
            width,
        })
    }
}
