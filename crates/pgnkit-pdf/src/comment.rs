//! Finds the prose in a comment, and its paragraphs.

use crate::facts::join;

pub(crate) const DIAGRAM_MARK: &str = "[#]";
const WIDEST_WRAPPED_LINE: usize = 120;

/// The paragraphs of some comments, less diagram marks and the `[%commands]` meant for programs.
///
/// Most programs wrap comments at 80 columns, so a line break alone is only a space. A paragraph
/// ends with its comment, at an empty line, before an item of a list, and where the writer of an
/// unwrapped comment began a sentence on a new line.
pub(crate) fn paragraphs<'a>(comments: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    for comment in comments {
        let is_wrapped = comment
            .lines()
            .all(|line| line.chars().count() <= WIDEST_WRAPPED_LINE);
        let starts_anew =
            |line: &str| is_list_item(line) || !is_wrapped && line.starts_with(char::is_uppercase);
        let mut is_open = false;
        for line in comment.lines().map(str::trim) {
            match paragraphs.last_mut() {
                _ if line.is_empty() => {}
                Some(last) if is_open && !starts_anew(line) => last.extend([" ", line]),
                _ => paragraphs.push(line.to_owned()),
            }
            is_open = !line.is_empty();
        }
    }
    let prose = paragraphs.iter().map(|paragraph| prose(paragraph));
    prose.filter(|paragraph| !paragraph.is_empty()).collect()
}

/// Whether a comment is a tag on the move, like an engine's `+0.25/12 1.2s`, rather than a remark.
pub(crate) fn is_aside(paragraphs: &[String]) -> bool {
    matches!(paragraphs, [only] if only.len() <= 24 && !only.ends_with(['.', '!', '?', ':']))
}

fn prose(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let mut text = parts.next().unwrap_or("").to_owned();
    for part in parts {
        match part.split_once(']') {
            Some((_command, rest)) => text.push_str(rest),
            None => text.extend(["[%", part]),
        }
    }
    join(" ", text.split(DIAGRAM_MARK).map(str::trim))
}

fn is_list_item(line: &str) -> bool {
    let marker = line.split_once(' ').map_or("", |(marker, _)| marker);
    let is_counted =
        |count: &str| count.len() == 1 && count.chars().all(|c| c.is_ascii_alphanumeric());
    matches!(marker, "*" | "•") || marker.strip_suffix(')').is_some_and(is_counted)
}
