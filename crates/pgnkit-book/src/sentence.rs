//! Tells where a comment's sentences begin and end, so that no diagram stands inside one.

use pgnkit_core::Passage;

use crate::prose::{Span, Spans};

/// Whether a paragraph carries on a sentence that began before it.
pub(crate) fn is_continued(spans: &Spans) -> bool {
    let start = spans.first().map_or("", |(text, _)| text);
    let first_word = start.split(' ').next().unwrap_or_default();
    // A pawn's move has a small letter wherever it stands.
    start.starts_with([',', ';', ':', ')'])
        || start.starts_with('.') && !start.starts_with("..")
        || start.starts_with(char::is_lowercase) && !first_word.contains(char::is_numeric)
}

/// Whether a paragraph stops in the middle of a sentence, for moves to carry on.
pub(crate) fn is_unfinished(spans: &Spans) -> bool {
    let end = spans.last().map_or("", |(text, _)| text);
    end.ends_with(|c: char| c.is_lowercase() || matches!(c, ',' | ';' | '('))
}

/// Moves each diagram that is asked for within a sentence to the end of that sentence.
pub(crate) fn keep_whole(passages: &mut Vec<Passage>) {
    let mut index = 0;
    while index < passages.len() {
        if let [
            Passage::Paragraph(before),
            Passage::Diagram,
            Passage::Paragraph(after),
            ..,
        ] = &mut passages[index..]
            && (is_continued(after) || is_unfinished(before) && starts_with_move(after))
        {
            let (end, rest) = split_after_sentence(after);
            if let Some((text, _)) = before.last_mut().filter(|_| !starts_with_stop(&end)) {
                text.push(' ');
            }
            before.extend(end);
            if rest.is_empty() {
                passages.remove(index + 2);
            } else {
                *after = rest;
            }
            index += 1;
        }
        index += 1;
    }
}

fn starts_with_move(spans: &Spans) -> bool {
    let start = spans.first().and_then(|(text, _)| text.split(' ').next());
    start.is_some_and(|word| word.contains(char::is_numeric))
}

fn starts_with_stop(spans: &Spans) -> bool {
    (spans.first()).is_some_and(|(text, _)| text.starts_with([',', ';', ':', '.', ')']))
}

/// The first sentence, and the others.
fn split_after_sentence(spans: &Spans) -> (Vec<Span>, Vec<Span>) {
    let text = String::from_iter(spans.iter().map(|(text, _)| &**text));
    let mut left = pgnkit_text::sentences(&text).next().map_or(0, str::len);
    let (mut first, mut others) = (Vec::new(), Vec::new());
    for (text, emphasis) in spans {
        let (within, beyond) = text.split_at(left.min(text.len()));
        left -= within.len();
        for (part, list) in [(within, &mut first), (beyond, &mut others)] {
            list.extend((!part.is_empty()).then(|| (part.to_owned(), *emphasis)));
        }
    }
    (first, others)
}
