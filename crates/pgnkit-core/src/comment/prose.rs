//! Finds what people are meant to read in a comment, and its paragraphs.

use super::parts::{Comment, CommentPart, Emphasis};

const WIDEST_WRAPPED_LINE: usize = 120;

// While lines are joined into paragraphs, control characters stand in for what is not text.
const HIDDEN: char = '\0';
const DIAGRAM: char = '\u{1}';
const PLAIN: char = '\u{2}';
const ITALIC: char = '\u{3}';
const BOLD: char = '\u{4}';

/// What a page shows of a comment, one after another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passage {
    /// Single-spaced text, in stretches that are joined with nothing between them.
    Paragraph(Vec<(String, Emphasis)>),
    /// The position.
    Diagram,
}

impl Comment<'_> {
    /// The paragraphs to show, single-spaced, without commands, markup and diagram marks.
    ///
    /// Most programs wrap comments at 80 columns, so a line break alone is only a space. A
    /// paragraph ends at an empty line, at `<br>`, before an item of a list, and where the writer
    /// of an unwrapped comment began a sentence on a new line.
    pub fn paragraphs(self) -> Vec<String> {
        let plain = |marked: String| {
            let stretches = stretches(&marked, &mut Emphasis::Plain);
            String::from_iter(stretches.into_iter().map(|(text, _)| text))
        };
        let paragraphs = self.marked_paragraphs().into_iter().map(plain);
        paragraphs
            .filter(|paragraph| !paragraph.is_empty())
            .collect()
    }

    /// The paragraphs of several comments, such as those of [`Step::comments`](crate::Step::comments).
    pub fn paragraphs_of<'c>(comments: impl IntoIterator<Item = &'c str>) -> Vec<String> {
        let comments = comments.into_iter().map(Comment::new);
        comments.flat_map(Comment::paragraphs).collect()
    }

    /// The passages of several comments. Each comment starts a paragraph.
    pub fn passages_of<'c>(comments: impl IntoIterator<Item = &'c str>) -> Vec<Passage> {
        let comments = comments.into_iter().map(Comment::new);
        comments.flat_map(Comment::passages).collect()
    }

    /// The same paragraphs with their emphasis, parted where a diagram is asked for.
    pub fn passages(self) -> Vec<Passage> {
        let (mut passages, mut emphasis) = (Vec::new(), Emphasis::Plain);
        for marked in self.marked_paragraphs() {
            for (at, part) in marked.split(DIAGRAM).enumerate() {
                passages.extend((at > 0).then_some(Passage::Diagram));
                let stretches = stretches(part, &mut emphasis);
                passages.extend((!stretches.is_empty()).then_some(Passage::Paragraph(stretches)));
            }
        }
        passages
    }

    fn marked_paragraphs(self) -> Vec<String> {
        let mut widths = self.as_str().lines().map(|line| line.chars().count());
        let is_wrapped = widths.all(|width| width <= WIDEST_WRAPPED_LINE);
        let starts_anew = |line: &str| {
            let line = line.trim_start_matches([ITALIC, BOLD]);
            is_list_item(line) || !is_wrapped && line.starts_with(char::is_uppercase)
        };
        let mut paragraphs: Vec<String> = Vec::new();
        let mut is_open = false;
        for line in self.marked().lines().map(str::trim) {
            match paragraphs.last_mut() {
                _ if line.is_empty() => {}
                Some(last) if is_open && is_hyphenated(last, line) => last.push_str(line),
                Some(last) if is_open && !starts_anew(line) => last.extend([" ", line]),
                _ => paragraphs.push(line.to_owned()),
            }
            is_open = !line.is_empty();
        }
        paragraphs
    }

    fn marked(self) -> String {
        let mut marked = String::new();
        for part in self.parts() {
            match part {
                CommentPart::Text(text) => marked.extend(text.split(|c| c <= BOLD)),
                CommentPart::Character(character) => marked.push(character),
                CommentPart::Break => marked.push_str("\n\n"),
                CommentPart::Diagram => marked.push(DIAGRAM),
                CommentPart::Emphasis(Emphasis::Plain) => marked.push(PLAIN),
                CommentPart::Emphasis(Emphasis::Italic) => marked.push(ITALIC),
                CommentPart::Emphasis(Emphasis::Bold) => marked.push(BOLD),
                // A line of commands is not an empty line.
                CommentPart::Command(_) | CommentPart::Style(_) => marked.push(HIDDEN),
            }
        }
        marked
    }
}

fn stretches(marked: &str, emphasis: &mut Emphasis) -> Vec<(String, Emphasis)> {
    let mut stretches: Vec<(String, Emphasis)> = Vec::new();
    let mut owes_space = false;
    for character in marked.chars() {
        match (character, stretches.last_mut()) {
            (HIDDEN, _) => {}
            (PLAIN, _) => *emphasis = Emphasis::Plain,
            (ITALIC, _) => *emphasis = Emphasis::Italic,
            (BOLD, _) => *emphasis = Emphasis::Bold,
            (DIAGRAM | ' ' | '\t'..='\r', _) => owes_space = true,
            (_, None) if character.is_whitespace() => {}
            (_, mut last) => {
                if let Some((text, _)) = last.as_mut().filter(|_| owes_space) {
                    text.push(' ');
                }
                owes_space = false;
                match last {
                    Some((text, own)) if own == emphasis => text.push(character),
                    _ => stretches.push((character.into(), *emphasis)),
                }
            }
        }
    }
    stretches
}

/// Whether a line ends within a word such as `Tartakower-System`, and not as `Königs-` does before
/// `und Damenflügel`.
fn is_hyphenated(line: &str, next: &str) -> bool {
    const CONJUNCTIONS: &str = "and or to und oder bis bzw. sowie en of og och eller i lub a и или";
    let word = next.split(' ').next().unwrap_or_default();
    (line.strip_suffix('-')).is_some_and(|start| start.ends_with(char::is_alphanumeric))
        && word.starts_with(char::is_alphabetic)
        && !CONJUNCTIONS.split(' ').any(|it| it == word)
}

fn is_list_item(line: &str) -> bool {
    let marker = line.split_once(' ').map_or("", |(marker, _)| marker);
    let is_counted =
        |count: &str| count.len() == 1 && count.chars().all(|c| c.is_ascii_alphanumeric());
    matches!(marker, "*" | "•") || marker.strip_suffix(')').is_some_and(is_counted)
}
