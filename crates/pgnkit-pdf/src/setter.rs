//! The typefaces, and the measuring of single words and lines in them.

use std::{collections::HashMap, mem, sync::Arc};

use pgnkit_text::{Chain, Face, Fonts, Line};

use crate::canvas::{BLACK, Canvas, Grey, Ink, Template};

/// Moves and common words recur, so each is shaped once. Past this many the store starts afresh.
const MOST_WORDS: usize = 50_000;

#[derive(Clone, Copy, PartialEq)]
enum Cut {
    Regular,
    Bold,
    Italic,
    /// The signs of annotation, all from one font so that they match.
    Signs,
    BoldSigns,
}

#[derive(Clone, Copy)]
pub(crate) struct Style {
    cut: Cut,
    pub(crate) size: f32,
    grey: Grey,
}

/// Shaped text, shared by every place that shows it.
pub(crate) struct Word {
    pub(crate) line: Line,
    pub(crate) is_bold: bool,
    /// In ems, less a final space: that is there only so that copied text has it.
    width: f32,
}

/// Text that is ready to be put on a canvas.
#[derive(Clone)]
pub(crate) struct Label {
    pub(crate) word: Arc<Word>,
    pub(crate) size: f32,
    pub(crate) grey: Grey,
}

#[derive(Clone)]
pub(crate) struct Setter {
    chains: [Chain; 5],
    words: [HashMap<String, Arc<Word>>; 5],
    templates: HashMap<String, Arc<Template>>,
    was_cut: bool,
}

impl Style {
    pub(crate) const fn regular(size: f32) -> Style {
        Style {
            cut: Cut::Regular,
            size,
            grey: BLACK,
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
        self.word.width * self.size
    }

    pub(crate) fn is_rtl(&self) -> bool {
        self.word.line.runs.iter().any(|run| run.is_rtl)
    }

    fn within(self, room: f32) -> Label {
        let fitting_size = (room / self.word.width * 10.0).floor() / 10.0;
        Label {
            size: self.size.min(fitting_size).max(0.1),
            ..self
        }
    }

    fn new(word: Arc<Word>, Style { size, grey, .. }: Style) -> Label {
        Label { word, size, grey }
    }
}

impl Word {
    fn new(line: Line, style: Style) -> Arc<Word> {
        let last = line.runs.last().and_then(|run| run.glyphs.last());
        let space = last.filter(|glyph| line.text.get(glyph.cluster..) == Some(" "));
        let width = space.map_or(line.width, |space| space.x);
        Arc::new(Word {
            line,
            is_bold: style.is_bold(),
            width,
        })
    }
}

impl Setter {
    pub(crate) fn new(fonts: &Fonts) -> Setter {
        let regular = Face::built_in(include_bytes!("../fonts/SourceSerif4-Regular.ttf"));
        let bold = Face::built_in(include_bytes!("../fonts/SourceSerif4-Bold.ttf"));
        let italic = Face::built_in(include_bytes!("../fonts/SourceSerif4-It.ttf"));
        let signs = Face::chess_signs();
        let bold_signs = Face::chess_signs_bold();
        let (sans, sans_bold) = (Face::sans(), Face::sans_bold());
        let chain = |faces: &[&Face]| fonts.chain(faces.iter().copied().cloned());
        Setter {
            chains: [
                chain(&[&regular, &signs, &sans]),
                chain(&[&bold, &bold_signs, &sans_bold, &sans]),
                chain(&[&italic, &signs, &sans]),
                chain(&[&signs, &regular]),
                chain(&[&bold_signs, &bold]),
            ],
            words: Default::default(),
            templates: HashMap::new(),
            was_cut: false,
        }
    }

    pub(crate) fn label(&mut self, text: &str, style: Style) -> Label {
        let words = &mut self.words[style.cut as usize];
        if let Some(word) = words.get(text) {
            return Label::new(word.clone(), style);
        }
        if words.len() == MOST_WORDS {
            words.clear();
        }
        let word = Word::new(self.chains[style.cut as usize].shape(text), style);
        words.insert(text.to_owned(), word.clone());
        Label::new(word, style)
    }

    /// Short text, in smaller type if that is what it takes to fit.
    pub(crate) fn shrunk(&mut self, text: &str, style: Style, room: f32) -> Label {
        self.label(text, style).within(room)
    }

    /// Text that is printed in full elsewhere. Here it shrinks a little, and then ends in an ellipsis.
    pub(crate) fn clipped(&mut self, text: &str, style: Style, room: f32) -> Label {
        let line = self.chains[style.cut as usize].fit(text, room / (style.size * 0.8));
        Label::new(Word::new(line, style), style).within(room)
    }

    /// Adds the printed part of a form, which is drawn only the first time that its name is used.
    pub(crate) fn template(
        &mut self,
        canvas: &mut Canvas,
        name: &str,
        draw: impl FnOnce(&mut Setter, &mut Canvas),
    ) {
        if !self.templates.contains_key(name) {
            let mut template = Template {
                name: name.into(),
                canvas: Canvas::default(),
            };
            draw(self, &mut template.canvas);
            self.templates.insert(name.into(), Arc::new(template));
        }
        canvas.add(0.0, 0.0, Ink::Template(self.templates[name].clone()));
    }

    /// Notes that some of the game's text is printed nowhere.
    pub(crate) fn note_cut(&mut self) {
        self.was_cut = true;
    }

    pub(crate) fn take_was_cut(&mut self) -> bool {
        mem::take(&mut self.was_cut)
    }
}
