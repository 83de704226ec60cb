//! Finds what people are meant to read in a comment, and its paragraphs.

use super::parts::{Comment, CommentPart};

const WIDEST_WRAPPED_LINE: usize = 120;
/// Stands in for what is not shown, so that a line of commands is not taken for an empty one.
const HIDDEN: char = '\0';

impl Comment<'_> {
    /// The paragraphs to show, single-spaced, without commands, markup and diagram marks.
    ///
    /// Most programs wrap comments at 80 columns, so a line break alone is only a space. A
    /// paragraph ends at an empty line, at `<br>`, before an item of a list, and where the writer
    /// of an unwrapped comment began a sentence on a new line.
    pub fn paragraphs(self) -> Vec<String> {
        let mut widths = self.as_str().lines().map(|line| line.chars().count());
        let is_wrapped = widths.all(|width| width <= WIDEST_WRAPPED_LINE);
        let starts_anew =
            |line: &str| is_list_item(line) || !is_wrapped && line.starts_with(char::is_uppercase);
        let mut paragraphs: Vec<String> = Vec::new();
        let mut is_open = false;
        for line in self.shown().lines().map(str::trim) {
            match paragraphs.last_mut() {
                _ if line.is_empty() => {}
                Some(last) if is_open && !starts_anew(line) => last.extend([" ", line]),
                _ => paragraphs.push(line.to_owned()),
            }
            is_open = !line.is_empty();
        }
        let tidied = paragraphs.iter().map(|paragraph| {
            let shown = paragraph.replace(HIDDEN, "");
            Vec::from_iter(shown.trim().split_ascii_whitespace()).join(" ")
        });
        tidied.filter(|paragraph| !paragraph.is_empty()).collect()
    }

    /// The paragraphs of several comments, such as those of [`Step::comments`](crate::Step::comments).
    pub fn paragraphs_of<'c>(comments: impl IntoIterator<Item = &'c str>) -> Vec<String> {
        let comments = comments.into_iter().map(Comment::new);
        comments.flat_map(Comment::paragraphs).collect()
    }

    fn shown(self) -> String {
        let mut shown = String::new();
        for part in self.parts() {
            match part {
                CommentPart::Text(text) => shown.push_str(text),
                CommentPart::Character(character) => shown.push(character),
                CommentPart::Break => shown.push_str("\n\n"),
                CommentPart::Diagram => shown.extend([HIDDEN, ' ']),
                CommentPart::Command(_) | CommentPart::Style(_) => shown.push(HIDDEN),
            }
        }
        shown
    }
}

fn is_list_item(line: &str) -> bool {
    let marker = line.split_once(' ').map_or("", |(marker, _)| marker);
    let is_counted =
        |count: &str| count.len() == 1 && count.chars().all(|c| c.is_ascii_alphanumeric());
    matches!(marker, "*" | "•") || marker.strip_suffix(')').is_some_and(is_counted)
}
