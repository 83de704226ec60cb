//! Writes the words of a comment, with the moves and signs among them as the main text has them.

use std::ops::Range;

use pgnkit_core::{
    Comment, Emphasis, Game, Letters, Nag, Passage, Sign,
    notation::{Mention, find_in_prose},
    shakmaty::Color,
};

use crate::{Edition, Joint, Kind, Paragraph, notation, punctuation::Punctuator, sentence};

/// A larger number in front of a full stop is a year or a rating at the end of a sentence.
const LAST_MOVE_NUMBER: u32 = 300;

/// The stretches of one paragraph.
pub(crate) type Spans = [Span];
pub(crate) type Span = (String, Emphasis);

pub(crate) fn passages<'a>(comments: impl IntoIterator<Item = &'a str>) -> Vec<Passage> {
    let mut passages = Comment::passages_of(comments);
    sentence::keep_whole(&mut passages);
    passages
}

/// A comment that is a tag on the move, like an engine's `+0.25/12 1.2s`, rather than a remark.
pub(crate) fn aside(passages: &[Passage]) -> Option<&Spans> {
    let [Passage::Paragraph(spans)] = passages else {
        return None;
    };
    let [(text, _)] = &spans[..] else { return None };
    (text.len() <= 24 && !text.ends_with(['.', '!', '?', ':'])).then_some(spans)
}

/// Writes the comments of one game.
pub(crate) struct Prose<'a> {
    edition: &'a Edition,
    /// The piece letters that they use, if that is known.
    letters: Option<Letters>,
}

impl<'a> Prose<'a> {
    pub(crate) fn new(edition: &'a Edition, game: &Game<'_>) -> Prose<'a> {
        let letters = Letters::of_comments(game, edition.prose_language);
        Prose { edition, letters }
    }

    pub(crate) fn write(&self, paragraph: &mut Paragraph, spans: &Spans) {
        let text: String = spans.iter().map(|(text, _)| &**text).collect();
        // Annotators carry a sentence on past a move: 12.Nf3 {, and White wins.}
        if text.starts_with([',', ';', ':', '.', ')']) && !text.starts_with("..") {
            paragraph.join(Joint::Glue);
        }
        let mut writer = Writer {
            prose: self,
            paragraph,
            text: &text,
            punctuator: Punctuator::new(&text, &self.edition.words),
            done: 0,
        };
        for (span, emphasis) in spans {
            let start = writer.done;
            for (range, mention) in find_in_prose(span) {
                writer.mention(start + range.start..start + range.end, &mention, *emphasis);
            }
            writer.words(start + span.len(), *emphasis);
        }
    }
}

struct Writer<'a> {
    prose: &'a Prose<'a>,
    paragraph: &'a mut Paragraph,
    text: &'a str,
    punctuator: Punctuator<'a>,
    /// How much of the text has been added.
    done: usize,
}

impl Writer<'_> {
    fn mention(&mut self, range: Range<usize>, mention: &Mention, emphasis: Emphasis) {
        let (written, speller) = (&self.text[range.clone()], &self.prose.edition.speller);
        let follows_notation = self.text[self.done..range.start].trim().is_empty();
        let (printed, kind) = match *mention {
            Mention::Number(number) if number <= LAST_MOVE_NUMBER => {
                let is_white = written.matches('.').count() == 1 && !written.contains('…');
                (
                    notation::number(number, Color::from_white(is_white)),
                    Kind::Notation,
                )
            }
            Mention::Number(_) => return,
            Mention::Move { .. } => match self.prose.letters {
                Some(letters) => (speller.translate(written, letters), Kind::Notation),
                None => (written.into(), Kind::Notation),
            },
            Mention::Result(result) => (
                notation::result(result).unwrap_or(written).into(),
                Kind::Notation,
            ),
            Mention::Nag(nag)
                if !follows_notation && is_money(nag, written, &self.text[range.end..]) =>
            {
                return;
            }
            Mention::Nag(nag) => match nag.sign() {
                Sign::Verdict(sign) => (sign.into(), Kind::Notation),
                Sign::Before(sign) | Sign::After(sign) => (sign.into(), Kind::Sign),
                Sign::Diagram | Sign::Nothing | Sign::Unknown => return,
            },
        };
        self.words(range.start, emphasis);
        match mention {
            Mention::Nag(nag) if nag.verdict().is_some() => self.paragraph.join(Joint::Glue),
            Mention::Nag(nag) if follows_notation && matches!(nag.sign(), Sign::After(_)) => {
                self.paragraph.join(Joint::Tie)
            }
            _ => self.glue_if_touching(range.start),
        }
        self.paragraph.push(&printed, kind, emphasis);
        if matches!(mention, Mention::Number(_)) {
            self.paragraph.join(Joint::Glue);
        }
        self.done = range.end;
    }

    /// Adds the text as far as `end`.
    fn words(&mut self, end: usize, emphasis: Emphasis) {
        let start = std::mem::replace(&mut self.done, end);
        let printed = self.punctuator.printed(start..end);
        if printed.starts_with('\u{A0}') {
            self.paragraph.join(Joint::Tie);
        } else if printed.starts_with(|c| c != ' ') {
            self.glue_if_touching(start);
        }
        self.paragraph
            .push(printed.trim_start_matches('\u{A0}'), Kind::Words, emphasis);
    }

    fn glue_if_touching(&mut self, at: usize) {
        if self.text[..at].ends_with(|c| c != ' ') {
            self.paragraph.join(Joint::Glue);
        }
    }
}

/// `$5.50`, or `$20` in the middle of a sentence.
fn is_money(nag: Nag, written: &str, after: &str) -> bool {
    let mut after = after.chars();
    written.starts_with('$')
        && match (after.next(), after.next()) {
            (Some('.' | ','), Some('0'..='9')) => true,
            (Some(' '), Some(next)) => nag.verdict().is_none() && next.is_lowercase(),
            _ => false,
        }
}
