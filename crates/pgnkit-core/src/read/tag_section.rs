//! Collects a game's tags from the grammar's tokens.

use std::{borrow::Cow, collections::HashMap};

use super::fault::{Fault, MAX_FAULTS};
use crate::{
    Mistake, Tags,
    diagnostic::shortened,
    grammar::{Rule, Token, parse},
    tags::{Tag, usual_spelling},
};

/// Beyond this many tags, looking a name up by comparing it with each would be quadratic.
const FEW_TAGS: usize = 64;

/// A tag as the grammar found it.
#[derive(Debug)]
pub(super) struct WrittenTag<'a> {
    name: &'a str,
    tag: Tag<'a>,
}

impl<'a> WrittenTag<'a> {
    /// `None` for a broken tag.
    pub(super) fn of(token: Token<'a>) -> Option<WrittenTag<'a>> {
        match token.as_rule() {
            Rule::plain_tag => WrittenTag::plain(token.as_str()),
            _ => WrittenTag::in_parts(token),
        }
    }

    /// The text of a `plain_tag`, which is one token because two more for its name and value would
    /// slow the skimming of a dump by a third. Whatever is not so plain goes back to the grammar.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn plain(text: &'a str) -> Option<WrittenTag<'a>> {
        match WrittenTag::name_and_value(text) {
            Some((name, value)) => Some(WrittenTag::new(name, value.into(), value)),
            None => WrittenTag::in_parts(parse(Rule::lone_tag, text).next()?),
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn name_and_value(text: &str) -> Option<(&str, &str)> {
        let inside = &text[1..text.len() - "]\n".len()];
        let (name, rest) = inside.split_at(
            inside
                .bytes()
                .position(|byte| !byte.is_ascii_alphanumeric())?,
        );
        let value = rest.strip_prefix(" \"")?.strip_suffix('"')?;
        let has_escape = value
            .bytes()
            .fold(false, |found, byte| found | (byte == b'\\'));
        (!has_escape).then_some((name, value))
    }

    #[inline(never)]
    fn in_parts(token: Token<'a>) -> Option<WrittenTag<'a>> {
        let mut parts = token.into_inner();
        let (name, value) = (parts.next()?.as_str(), parts.next()?);
        let written = value.as_str();
        let value = match value.as_rule() {
            Rule::literal_value => written.into(),
            Rule::wrapped_value => Vec::from_iter(written.split_whitespace()).join(" ").into(),
            _ => unescaped(written),
        };
        Some(WrittenTag::new(name, value, written))
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn new(name: &'a str, value: Cow<'a, str>, written: &'a str) -> WrittenTag<'a> {
        let tag = Tag {
            name: usual_spelling(name).unwrap_or(name).into(),
            value,
            written,
        };
        WrittenTag { name, tag }
    }
}

/// Why a tag belongs to the next game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NextGame {
    /// An empty line or a broken tag came before it.
    Apart,
    /// It is a second `Event`.
    Abrupt,
}

#[derive(Default)]
pub(super) struct TagSection<'a> {
    tags: Vec<Tag<'a>>,
    /// A bit for each name seen, by a crude hash: most names need no lookup at all.
    seen: u128,
    many: Option<HashMap<Cow<'a, str>, usize>>,
    /// `Event` as this game spells it.
    event: &'a str,
    is_spoilt: bool,
    faults: Vec<Fault<'a>>,
}

impl<'a> TagSection<'a> {
    /// Gives the tag back if it belongs to the next game.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    #[allow(clippy::result_large_err, reason = "it is inlined")]
    pub(super) fn add(
        &mut self,
        next: WrittenTag<'a>,
        follows_empty_line: bool,
    ) -> Result<(), (WrittenTag<'a>, NextGame)> {
        match self.position(&next.tag.name) {
            // A broken tag may have been the `Event`, so the next `Event` must not share its fate.
            _ if self.is_spoilt && next.tag.name == "Event" => return Err((next, NextGame::Apart)),
            None => self.add_new(next),
            Some(_) if follows_empty_line => return Err((next, NextGame::Apart)),
            Some(_) if next.name == self.event => return Err((next, NextGame::Abrupt)),
            Some(index) => {
                self.tags[index] = next.tag;
                self.report(repeated(next.name));
            }
        }
        Ok(())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn add_new(&mut self, WrittenTag { name, tag }: WrittenTag<'a>) {
        if self.tags.is_empty() {
            self.tags.reserve(20);
        }
        if tag.name == "Event" {
            self.event = name;
        }
        self.seen |= bit(&tag.name);
        self.tags.push(tag);
        if self.tags.len() > FEW_TAGS {
            let many = self.many.get_or_insert_default();
            let unlisted = self.tags.iter().enumerate().skip(many.len());
            many.extend(unlisted.map(|(index, tag)| (tag.name.clone(), index)));
        }
    }

    /// `ends_file` says that nothing follows the tag.
    pub(super) fn add_broken(&mut self, tag: &'a str, ends_file: bool) {
        let mistake = match ends_file && !tag.ends_with(']') {
            true => Mistake::new(
                "the file stops in the middle of a tag",
                "it seems to have been cut short: download or save it again",
            ),
            false => Mistake::new(
                "this tag is not written properly",
                "a tag is one word and a value in double quotes, all in brackets: [White \"Morphy, Paul\"]",
            ),
        };
        if !self.is_spoilt {
            self.faults.truncate(MAX_FAULTS - 1);
        }
        self.report(mistake.error_at(tag));
        self.is_spoilt = true;
    }

    pub(super) fn finish(self) -> (Tags<'a>, Vec<Fault<'a>>) {
        (Tags(self.tags), self.faults)
    }

    fn report(&mut self, fault: Fault<'a>) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(fault);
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

#[inline]
fn bit(name: &str) -> u128 {
    let [first, last] =
        [name.bytes().next(), name.bytes().next_back()].map(|byte| byte.map_or(0, usize::from));
    1 << ((first + 3 * last + 11 * name.len()) % 128)
}

/// The text with `\"` and `\\` undone.
pub(super) fn unescaped(written: &str) -> Cow<'_, str> {
    if !written.contains('\\') {
        return written.into();
    }
    let mut value = String::with_capacity(written.len());
    let mut chars = written.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && matches!(next, '"' | '\\'));
        value.push(escaped.unwrap_or(c));
    }
    value.into()
}

fn repeated(name: &str) -> Fault<'_> {
    let mistake = Mistake::new(
        format!(
            "the game has a second {} tag, which replaces the first",
            shortened(name)
        ),
        "delete one of them or, if a new game starts here, put an empty line before it",
    );
    mistake.warning_at(name)
}
