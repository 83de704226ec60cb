//! Splits text by direction, script and font, and shapes the parts into a line.

use std::ops::Range;

use harfrust::Script;
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    Face, Fonts, Line, Run,
    roomless::{is_invisible, legible},
};

/// Text with more bytes than this to the em has next to no width, and is cut as if it had.
const MOST_BYTES_AN_EM: f32 = 100.0;

/// A style of text: fonts to try in order. Made by [`Fonts::chain`].
#[derive(Clone)]
pub struct Chain {
    fonts: Fonts,
    faces: Vec<Face>,
}

/// Text that one call of the shaper can take.
struct Part {
    text: Range<usize>,
    face: Face,
    script: Option<Script>,
}

impl Fonts {
    /// A style of text: these built-in faces in order, after the user's and before the system's.
    pub fn chain(&self, built_in: impl IntoIterator<Item = Face>) -> Chain {
        Chain {
            fonts: self.clone(),
            faces: self.user.iter().cloned().chain(built_in).collect(),
        }
    }
}

impl Chain {
    /// Shapes what is [`legible`] of a text as one line. Its direction is that of its first letter.
    pub fn shape(&self, text: &str) -> Line {
        let blank = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let text = legible(text).replace(blank, " ");
        let (mut width, mut runs) = (0.0, Vec::new());
        for (range, rtl) in visual_order(&text) {
            let mut parts = self.parts(&text, range);
            if rtl {
                parts.reverse();
            }
            runs.extend(parts.into_iter().map(|part| Run {
                glyphs: part.face.shape(&text, part.text.clone(), rtl, &mut width),
                face: part.face,
                is_rtl: rtl,
                text: part.text,
            }));
        }
        Line { text, width, runs }
    }

    /// Shapes as much of the text as fits in `room` ems, ending it with `…` if any is left out.
    /// The line is empty when there is no room even for that.
    pub fn fit(&self, text: &str, room: f32) -> Line {
        let text = &*legible(text);
        // Doubling spares a huge text from being shaped far past the point where it is cut.
        let mut length = 64;
        let too_long = loop {
            let start = &text[..text.floor_char_boundary(length)];
            let line = self.shape(start);
            if line.width > room || start.len() as f32 > room * MOST_BYTES_AN_EM {
                break start;
            } else if start.len() == text.len() {
                return line;
            }
            length *= 2;
        };
        let cut = |end: usize| {
            let kept = text[..end].trim_end_matches(|c: char| c.is_whitespace() || c == ',');
            self.shape(&format!("{kept}…"))
        };
        let ends: Vec<usize> = too_long
            .grapheme_indices(true)
            .map(|(start, _)| start)
            .collect();
        let fitting = ends.partition_point(|&end| cut(end).width <= room);
        ends[..fitting]
            .last()
            .map(|&end| cut(end))
            .unwrap_or_default()
    }

    fn parts(&self, text: &str, range: Range<usize>) -> Vec<Part> {
        let slice = &text[range.clone()];
        if let Some(face) = self.faces.first()
            && slice.chars().all(|c| c.is_ascii() && face.has(c))
        {
            return vec![Part {
                text: range,
                face: face.clone(),
                script: None,
            }];
        }
        let mut parts: Vec<Part> = Vec::new();
        let mut at = range.start;
        for grapheme in slice.graphemes(true) {
            // A letter and its accents look right only when they come from one font.
            match self.face_for(grapheme, parts.last()) {
                Some(face) => extend(&mut parts, &mut at, grapheme, face),
                None => {
                    for character in grapheme.split_inclusive(|_| true) {
                        let face = self.face_for(character, parts.last());
                        extend(
                            &mut parts,
                            &mut at,
                            character,
                            face.unwrap_or(Face::UNIFONT),
                        );
                    }
                }
            }
        }
        parts
    }

    fn face_for(&self, text: &str, before: Option<&Part>) -> Option<Face> {
        let mut visible = text.chars().filter(|&c| !is_invisible(c));
        let covers = |face: &Face| visible.clone().all(|c| face.has(c));
        // Staying with the system font of the character before keeps a name in one style.
        let neighbour = before
            .map(|part| &part.face)
            .filter(|face| face.file().is_some());
        if let Some(face) = self.faces.iter().chain(neighbour).find(|face| covers(face)) {
            return Some(face.clone());
        }
        let all = visible.clone();
        let face = self.fonts.system_face(visible.next()?)?;
        all.into_iter().all(|c| face.has(c)).then_some(face)
    }
}

/// Adds a character or grapheme to the last part, or starts a new one.
fn extend(parts: &mut Vec<Part>, at: &mut usize, piece: &str, face: Face) {
    let text = *at..*at + piece.len();
    *at = text.end;
    let mut scripts = piece.chars().map(|c| harfrust::unicode::script(c.into()));
    let script = scripts
        .find(|script| ![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(script));
    match parts.last_mut() {
        Some(last) if last.face == face && last.script.zip(script).is_none_or(|(a, b)| a == b) => {
            last.text.end = text.end;
            last.script = last.script.or(script);
        }
        _ => parts.push(Part { text, face, script }),
    }
}

/// The stretches of one direction from left to right, and whether each reads from the right.
fn visual_order(text: &str) -> Vec<(Range<usize>, bool)> {
    if text.is_empty() {
        return Vec::new();
    } else if text.is_ascii() {
        return vec![(0..text.len(), false)];
    }
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    runs.into_iter()
        .map(|run| (run.clone(), levels[run.start].is_rtl()))
        .collect()
}
