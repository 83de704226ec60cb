//! Shapes single words and lines in the crate's typefaces.

use std::{collections::HashMap, sync::Arc};

use pgnkit_text::{Chain, Face, Fonts};

use crate::label::{Label, Style, Word};

/// Moves and common words recur, so each is shaped once. Past this many the store starts afresh.
const MOST_WORDS: usize = 12_000;

#[derive(Clone)]
pub(crate) struct Shaper {
    /// These two have an element for each cut of type.
    chains: [Chain; 6],
    words: [HashMap<String, Arc<Word>>; 6],
    own_faces: [Face; 8],
}

impl Shaper {
    pub(crate) fn new(fonts: &Fonts) -> Shaper {
        let regular = Face::built_in(include_bytes!("../fonts/SourceSerif4-Regular.ttf"));
        let semibold = Face::built_in(include_bytes!("../fonts/SourceSerif4-Semibold.ttf"));
        let bold = Face::built_in(include_bytes!("../fonts/SourceSerif4-Bold.ttf"));
        let italic = Face::built_in(include_bytes!("../fonts/SourceSerif4-It.ttf"));
        let signs = Face::chess_signs();
        let bold_signs = Face::chess_signs_bold();
        let (sans, sans_bold) = (Face::sans(), Face::sans_bold());
        let chain = |faces: &[&Face]| fonts.chain(faces.iter().copied().cloned());
        Shaper {
            chains: [
                chain(&[&regular, &signs, &sans]),
                chain(&[&semibold, &bold_signs, &sans]),
                chain(&[&bold, &bold_signs, &sans_bold, &sans]),
                chain(&[&italic, &signs, &sans]),
                chain(&[&signs, &regular]),
                chain(&[&bold_signs, &bold]),
            ],
            words: Default::default(),
            own_faces: [
                regular, semibold, bold, italic, signs, bold_signs, sans, sans_bold,
            ],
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

    /// Whether a face is built in, and so known to be sound.
    pub(crate) fn is_own(&self, face: &Face) -> bool {
        self.own_faces.contains(face)
    }
}
