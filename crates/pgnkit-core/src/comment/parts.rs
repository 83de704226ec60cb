//! Parts a comment into text, commands, markup and diagram marks.

use std::borrow::Cow;

use super::grammar::{self, Rule};

/// One comment, as it was written.
///
/// The values in it are read by [`Step::commands`](crate::Step::commands), since some depend on
/// who moved and on the rest of the game.
///
/// ```
/// use pgnkit_core::Comment;
///
/// let comment = Comment::new("[%clk 0:01:00] A <em>fine</em> move. [#]<br>Black is lost.");
/// assert_eq!(comment.paragraphs(), ["A fine move.", "Black is lost."]);
/// assert!(comment.has_diagram());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comment<'a>(&'a str);

/// A stretch of a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommentPart<'a> {
    /// Words for people, with their spaces and line ends.
    Text(&'a str),
    /// A `[%command]`, known or not, with its brackets.
    Command(&'a str),
    /// `[#]`, or a comment such as `Diagram`.
    Diagram,
    /// Markup that ends a paragraph, such as `<br>`.
    Break,
    /// Markup that stands for a character, such as `&amp;`, `@@StartBracket@@`, or the `¤` that
    /// is a knight in ChessBase's font.
    Character(char),
    /// Markup such as `<em>` or `</b>`, with how the text after it looks.
    Emphasis(Emphasis),
    /// Markup that shows nothing, such as `<span>`.
    Style(&'a str),
}

/// How a stretch of prose looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// As the text around it.
    Plain,
    /// `<em>` or `<i>`.
    Italic,
    /// `<strong>` or `<b>`.
    Bold,
}

const CHARACTERS: [(&str, char); 24] = [
    ("@@StartBracket@@", '('),
    ("@@EndBracket@@", ')'),
    ("@@StartSquare@@", '['),
    ("@@EndSquare@@", ']'),
    ("&amp;", '&'),
    ("&lt;", '<'),
    ("&gt;", '>'),
    ("&quot;", '"'),
    ("&apos;", '\''),
    ("&nbsp;", '\u{a0}'),
    ("&ndash;", '–'),
    ("&mdash;", '—'),
    ("&hellip;", '…'),
    ("&lsquo;", '‘'),
    ("&rsquo;", '’'),
    ("&ldquo;", '“'),
    ("&rdquo;", '”'),
    ("&frac12;", '½'),
    ("¢", '♔'),
    ("£", '♕'),
    ("¦", '♖'),
    ("¥", '♗'),
    ("¤", '♘'),
    ("§", '♙'),
];

impl<'a> Comment<'a> {
    /// The comment with this text between its braces.
    pub fn new(written: &'a str) -> Comment<'a> {
        Comment(written)
    }

    /// The text between its braces.
    pub fn as_str(self) -> &'a str {
        self.0
    }

    /// Its parts, in order.
    pub fn parts(self) -> impl Iterator<Item = CommentPart<'a>> {
        let parsed = grammar::parse(Rule::parts, self.0);
        parsed.into_iter().flatten().map(|pair| {
            let written = pair.as_str();
            let character = match pair.as_rule() {
                Rule::command => return CommentPart::Command(written),
                Rule::diagram | Rule::opening_diagram => return CommentPart::Diagram,
                Rule::line_break => return CommentPart::Break,
                Rule::italic => return CommentPart::Emphasis(Emphasis::Italic),
                Rule::bold => return CommentPart::Emphasis(Emphasis::Bold),
                Rule::plain => return CommentPart::Emphasis(Emphasis::Plain),
                Rule::style => return CommentPart::Style(written),
                Rule::character | Rule::font_figurine => named_character(written),
                Rule::numbered_character => numbered_character(written),
                _ => None,
            };
            character.map_or(CommentPart::Text(written), CommentPart::Character)
        })
    }

    /// Whether it asks for a diagram of the position.
    pub fn has_diagram(self) -> bool {
        self.parts().any(|part| part == CommentPart::Diagram)
    }

    /// The trimmed text, less the commands for which `remove` says so.
    pub(super) fn without_commands(self, mut remove: impl FnMut(&str) -> bool) -> Cow<'a, str> {
        if !self.0.contains("[%") {
            return Cow::Borrowed(self.0.trim());
        }
        let (mut text, mut kept_from) = (Cow::Borrowed(""), 0);
        for pair in grammar::parse(Rule::commands, self.0).into_iter().flatten() {
            if pair.as_rule() == Rule::command && remove(pair.as_str()) {
                append(&mut text, &self.0[kept_from..pair.as_span().start()]);
                kept_from = pair.as_span().end();
            }
        }
        append(&mut text, &self.0[kept_from..]);
        text
    }
}

/// Adds words, with one space between them and those before.
pub(super) fn append<'a>(text: &mut Cow<'a, str>, more: &'a str) {
    match more.trim() {
        "" => {}
        more if text.is_empty() => *text = Cow::Borrowed(more),
        more => text.to_mut().extend([" ", more]),
    }
}

fn named_character(written: &str) -> Option<char> {
    let named = CHARACTERS.iter().find(|(name, _)| *name == written);
    named.map(|&(_, character)| character)
}

fn numbered_character(written: &str) -> Option<char> {
    let digits = written.trim_matches(['&', '#', ';']);
    let number = match digits.strip_prefix(['x', 'X']) {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => digits.parse(),
    };
    char::from_u32(number.ok()?).filter(|character| !character.is_control())
}
