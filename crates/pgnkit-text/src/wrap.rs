//! Fills lines of one style with running text, ragged at their end.

use std::mem;

use unicode_bidi::{Direction, get_base_direction};
use unicode_segmentation::UnicodeSegmentation;

use crate::{Chain, Joint, Word, words};

/// Running text, broken into lines. Made by [`Chain::wrap`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wrapped {
    /// The text of each line, with the marks that make it read in the paragraph's direction.
    pub lines: Vec<String>,
    /// Whether the paragraph reads from the right, and so is aligned there.
    pub is_rtl: bool,
}

/// The lines so far, and the one being filled.
struct Filler {
    room: f32,
    space: f32,
    lines: Vec<String>,
    line: String,
    width: f32,
    wants_space: bool,
}

impl Chain {
    /// Breaks a paragraph into lines of at most `room` ems. Only a word that is wider than a whole
    /// line is broken between letters.
    pub fn wrap(&self, text: &str, room: f32) -> Wrapped {
        let mut filler = Filler {
            room,
            space: self.shape(" ").width,
            lines: Vec::new(),
            line: String::new(),
            width: 0.0,
            wants_space: false,
        };
        let measure = |word: &Word<'_>| self.shape(&word.text).width;
        let mut words = words(text).map(|word| (measure(&word), word)).peekable();
        while let Some((width, word)) = words.next() {
            let tied = words.peek().filter(|_| word.joint == Joint::Tie);
            let both = tied.map(|(next, _)| width + filler.space + next);
            if width <= room {
                filler.make_room(both.filter(|&both| both <= room).unwrap_or(width));
                filler.add(&word.text, width);
            } else {
                for letter in word.text.graphemes(true) {
                    let width = self.shape(letter).width;
                    filler.make_room(width);
                    filler.add(letter, width);
                }
            }
            filler.wants_space = word.joint != Joint::Seam;
        }
        filler.end_line();

        let is_rtl = get_base_direction(text) == Direction::Rtl;
        let directed = |line: String| match get_base_direction(line.as_str()) {
            _ if is_rtl => format!("\u{202B}{line}\u{202C}"),
            Direction::Rtl => format!("\u{200E}{line}"),
            _ => line,
        };
        let lines = filler.lines.into_iter().map(directed).collect();
        Wrapped { lines, is_rtl }
    }
}

impl Filler {
    fn make_room(&mut self, width: f32) {
        let space = if self.wants_space { self.space } else { 0.0 };
        if self.width + space + width > self.room {
            self.end_line();
        }
    }

    fn add(&mut self, text: &str, width: f32) {
        if mem::take(&mut self.wants_space) && !self.line.is_empty() {
            self.line.push(' ');
            self.width += self.space;
        }
        self.line.push_str(text);
        self.width += width;
    }

    fn end_line(&mut self) {
        if !self.line.is_empty() {
            self.lines.push(mem::take(&mut self.line));
        }
        self.width = 0.0;
    }
}
