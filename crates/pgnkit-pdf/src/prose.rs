//! Sets the words of a comment, with the moves and signs among them as the main text has them.

use std::ops::Range;

use pgnkit_core::{Comment, Emphasis, Passage};

use crate::{label::Style, paragraph::Paragraph, punctuation::Punctuator, settings::Settings};

/// The stretches of one paragraph.
pub(crate) type Spans = [(String, Emphasis)];

pub(crate) fn passages<'a>(comments: impl IntoIterator<Item = &'a str>) -> Vec<Passage> {
    comments
        .into_iter()
        .map(Comment::new)
        .flat_map(Comment::passages)
        .collect()
}

/// A comment that is a tag on the move, like an engine's `+0.25/12 1.2s`, rather than a remark.
pub(crate) fn aside(passages: &[Passage]) -> Option<&Spans> {
    let [Passage::Paragraph(spans)] = passages else {
        return None;
    };
    let [(text, _)] = &spans[..] else { return None };
    (text.len() <= 24 && !text.ends_with(['.', '!', '?', ':'])).then_some(spans)
}

pub(crate) fn write(settings: &Settings, paragraph: &mut Paragraph, spans: &Spans, style: Style) {
    let text: String = spans.iter().map(|(text, _)| &**text).collect();
    // Annotators carry a sentence on past a move: 12.Nf3 {, and White wins.}
    if text.starts_with([',', ';', ':', '.', ')']) && !text.starts_with("..") {
        paragraph.glue();
    }
    let punctuator = Punctuator::new(&text, &settings.words);
    let (mut writer, mut start) = (
        Writer {
            paragraph,
            text: &text,
            punctuator,
        },
        0,
    );
    for (span, emphasis) in spans {
        let style = match emphasis {
            Emphasis::Plain => style,
            Emphasis::Italic => Style::italic(style.size),
            Emphasis::Bold => Style::bold(style.size),
        };
        writer.words(start..start + span.len(), style);
        start += span.len();
    }
}

struct Writer<'a> {
    paragraph: &'a mut Paragraph,
    text: &'a str,
    punctuator: Punctuator<'a>,
}

impl Writer<'_> {
    fn words(&mut self, range: Range<usize>, style: Style) {
        if range.is_empty() {
            return;
        }
        let (start, printed) = (range.start, self.punctuator.printed(range));
        if !printed.starts_with(' ') {
            self.glue_if_touching(start);
        }
        self.paragraph.prose(&printed, style);
    }

    fn glue_if_touching(&mut self, at: usize) {
        if self.text[..at].ends_with(|c| c != ' ') {
            self.paragraph.glue();
        }
    }
}
