//! Collects a game's tags from the grammar's tokens.

use std::{borrow::Cow, collections::HashMap};

use super::{
    fault::{Fault, shortened},
    grammar::{Rule, parse},
};
use crate::{Tags, tags::Tag};

/// Beyond this many tags, looking a name up by comparing it with each would be quadratic.
const FEW_TAGS: usize = 64;

/// More faults in one game's tags would say nothing new, and only take memory.
const MAX_FAULTS: usize = 100;

#[derive(Default)]
pub(super) struct TagSection<'a> {
    /// Whether the file ends where the text does.
    ends_file: bool,
    is_spoilt: bool,
    tags: Vec<Tag<'a>>,
    /// A bit for each name seen, by a crude hash: most names need no lookup at all.
    seen: u128,
    many: Option<HashMap<&'a str, usize>>,
}

impl<'a> TagSection<'a> {
    pub(super) fn new(ends_file: bool) -> TagSection<'a> {
        TagSection {
            ends_file,
            ..TagSection::default()
        }
    }

    /// Reads tags up to an empty line, the next game or anything else, and returns the length
    /// read. `parted` says that an empty line came before.
    pub(super) fn read(
        &mut self,
        text: &'a str,
        mut parted: bool,
        faults: &mut Vec<Fault<'a>>,
    ) -> usize {
        self.tags.reserve(20);
        let mut name = "";
        for (rule, span) in parse(Rule::tag_section, text) {
            let token = &text[span.clone()];
            match rule {
                Rule::tag_section => return span.end,
                Rule::plain_tag if let Some((name, value)) = split_plain(token) => {
                    if self.starts_next_game(name, parted) {
                        return span.start;
                    }
                    self.add(name, value, Cow::Borrowed(value), faults);
                }
                Rule::tag_name if self.starts_next_game(token, parted) => {
                    return text[..span.start].rfind('[').unwrap_or(0);
                }
                Rule::tag_name => name = token,
                Rule::plain_tag | Rule::broken_tag => {
                    let is_last = self.ends_file && text[span.end..].trim_start().is_empty();
                    if !self.is_spoilt || faults.len() < MAX_FAULTS {
                        faults.push(broken_tag(token.trim_end(), is_last));
                    }
                    self.is_spoilt = true;
                }
                _ => self.add(name, token, value(rule, token), faults),
            }
            parted = false;
        }
        0
    }

    /// A broken tag may have been the `Event`, so the next `Event` must not share its fate.
    #[inline]
    fn starts_next_game(&self, name: &str, parted: bool) -> bool {
        (parted && self.position(name).is_some()) || (self.is_spoilt && name == "Event")
    }

    pub(super) fn finish(self) -> Tags<'a> {
        Tags(self.tags)
    }

    #[inline]
    fn add(
        &mut self,
        name: &'a str,
        written: &'a str,
        value: Cow<'a, str>,
        faults: &mut Vec<Fault<'a>>,
    ) {
        let tag = Tag {
            name,
            value,
            written,
        };
        if let Some(index) = self.position(name) {
            self.tags[index] = tag;
            if faults.len() >= MAX_FAULTS {
                return;
            }
            faults.push(Fault::warning(
                name,
                format!(
                    "the game has a second {} tag, which replaces the first",
                    shortened(name)
                ),
                "delete one of them or, if a new game starts here, put an empty line before it",
            ));
            return;
        }
        self.seen |= bit(name);
        self.tags.push(tag);
        if self.tags.len() > FEW_TAGS {
            let many = self.many.get_or_insert_default();
            let unlisted = self.tags.iter().enumerate().skip(many.len());
            many.extend(unlisted.map(|(index, tag)| (tag.name, index)));
        }
    }

    #[inline]
    fn position(&self, name: &str) -> Option<usize> {
        match &self.many {
            _ if self.seen & bit(name) == 0 => None,
            Some(many) => many.get(name).copied(),
            None => self.tags.iter().position(|tag| tag.name == name),
        }
    }
}

/// The name and value of `[Name "value"]` and its line end, unless the name is no name.
#[inline]
fn split_plain(tag: &str) -> Option<(&str, &str)> {
    let inside = &tag[1..tag.len() - "\"]\n".len()];
    let ends_name = |byte: u8| !byte.is_ascii_alphanumeric();
    let (name, rest) = inside.split_at(inside.bytes().position(ends_name)?);
    match rest.strip_prefix(" \"") {
        Some(value) if !name.is_empty() => Some((name, value)),
        // Whether a rarer name is one is for the full rule to say.
        _ => {
            let tokens = parse(Rule::lone_tag, tag).filter(|(rule, _)| *rule != Rule::lone_tag);
            let mut parts = tokens.map(|(_, span)| &tag[span]);
            parts.next().zip(parts.next())
        }
    }
}

#[inline]
fn bit(name: &str) -> u128 {
    let first = name.bytes().next().map_or(0, usize::from);
    1 << ((first + 11 * name.len()) % 128)
}

#[inline]
fn value(rule: Rule, written: &str) -> Cow<'_, str> {
    match rule {
        Rule::literal_value => Cow::Borrowed(written),
        Rule::wrapped_value => Cow::Owned(Vec::from_iter(written.split_whitespace()).join(" ")),
        _ => Cow::Owned(unescaped(written)),
    }
}

fn unescaped(written: &str) -> String {
    let mut value = String::with_capacity(written.len());
    let mut chars = written.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && matches!(next, '"' | '\\'));
        value.push(escaped.unwrap_or(c));
    }
    value
}

fn broken_tag(tag: &str, is_last: bool) -> Fault<'_> {
    if !tag.ends_with(']') && is_last {
        return Fault::error(
            tag,
            "the file stops in the middle of a tag",
            "it seems to have been cut short: download or save it again",
        );
    }
    Fault::error(
        tag,
        "this tag is not written properly",
        "a tag is one word and a value in double quotes, all in brackets: [White \"Morphy, Paul\"]",
    )
}
