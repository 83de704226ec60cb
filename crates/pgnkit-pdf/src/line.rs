//! Spaces the words of one line.

use crate::{
    canvas::Canvas,
    label::{Label, Widening},
    line_breaks::{self, LOOSEST_SPACE, SPACE},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fit {
    Left,
    Centre,
    Fill,
}

/// A word, and whether a space follows it.
type Word = (Label, bool);

/// The line, with its baseline at y = 0.
pub(crate) fn set(mut words: Vec<Word>, width: f32, fit: Fit) -> Canvas {
    let ink = span(&words, 0.0);
    let ems = span(&words, 1.0) - ink;
    let (space, widening) = line_breaks::spread(ink, ems, width);
    let is_filled = fit == Fit::Fill && ems > 0.0 && space <= LOOSEST_SPACE;
    if is_filled || ink + ems * SPACE > width {
        let loose_letters = words.iter_mut().filter(|(label, _)| label.can_widen());
        loose_letters.for_each(|(label, _)| label.widening = Widening::new(widening));
    }
    if let [(only, _)] = &mut words[..] {
        *only = only.clone().within(width);
    }
    let filling = (width - span(&words, 0.0)) / ems.max(0.01);
    let space = if is_filled {
        filling
    } else {
        filling.min(SPACE)
    };
    let mut canvas = Canvas(Vec::with_capacity(words.len()));
    let mut x = if fit == Fit::Centre {
        (width - span(&words, space)) / 2.0
    } else {
        0.0
    };
    let mut rest = &words[..];
    while !rest.is_empty() {
        // Words of Arabic or Hebrew, and the numbers and signs among them, run from the right.
        let stretch = rest
            .split_off(..right_to_left(rest).max(1))
            .unwrap_or_default();
        let mut right = x + span(stretch, space);
        for word in stretch {
            canvas.text_ending(right, 0.0, word.0.clone());
            right -= advance(word, space);
            x += advance(word, space);
        }
    }
    canvas
}

/// How many of the first words are read from right to left.
fn right_to_left(words: &[Word]) -> usize {
    let is_rtl = |(label, _): &Word| label.is_rtl();
    let is_neutral = |(label, _): &Word| !label.word.line.text.contains(char::is_alphabetic);
    if !words.first().is_some_and(is_rtl) {
        return 0;
    }
    let stretch = words
        .iter()
        .take_while(|word| is_rtl(word) || is_neutral(word))
        .count();
    words[..stretch]
        .iter()
        .rposition(is_rtl)
        .map_or(0, |last| last + 1)
}

fn advance((label, has_space): &Word, space: f32) -> f32 {
    label.width() + if *has_space { space * label.size } else { 0.0 }
}

/// The width of words on a line whose spaces are this many ems.
fn span(words: &[Word], space: f32) -> f32 {
    words.split_last().map_or(0.0, |((last, _), others)| {
        others.iter().map(|word| advance(word, space)).sum::<f32>() + last.width()
    })
}
