//! Collects a game's tags from the grammar's tokens.

use std::{borrow::Cow, collections::HashMap};

use super::{
    explain,
    fault::{Fault, MAX_FAULTS},
};
use crate::{
    Tags,
    grammar::{Rule, Token, parse, unescaped},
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
    /// One of the `tag_lines`, which are one token because tokens for each name and value would
    /// be most of the work of skimming a dump. Whatever is not so plain goes back to the grammar.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn of_line(line: &'a str, may_escape: bool) -> Option<WrittenTag<'a>> {
        let plain = || {
            let (name, rest) = line[1..].split_at(line.bytes().position(|it| it == b' ')? - 1);
            let value = rest.strip_prefix(" \"")?.strip_suffix("\"]")?;
            let is_plain = |name: &&str| name.bytes().all(|byte| byte.is_ascii_alphanumeric());
            let usual = usual_spelling(name).or_else(|| Some(name).filter(is_plain))?;
            let has_escape = may_escape && value.contains('\\');
            (!has_escape).then(|| WrittenTag::new(name, usual, value.into(), value))
        };
        plain().or_else(|| WrittenTag::of(parse(Rule::lone_tag, line).next()?))
    }

    /// `None` for a broken tag.
    #[inline(never)]
    pub(super) fn of(token: Token<'a>) -> Option<WrittenTag<'a>> {
        let mut parts = token.into_inner();
        let (name, value) = (parts.next()?.as_str(), parts.next()?);
        let written = value.as_str();
        let value = match value.as_rule() {
            Rule::literal_value => written.into(),
            Rule::wrapped_value => Vec::from_iter(written.split_whitespace()).join(" ").into(),
            _ => unescaped(written),
        };
        let usual = usual_spelling(name).unwrap_or(name);
        Some(WrittenTag::new(name, usual, value, written))
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn new(name: &'a str, usual: &'a str, value: Cow<'a, str>, written: &'a str) -> Self {
        let tag = Tag {
            name: usual.into(),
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
    /// An empty line stands before the next tag.
    pub(super) follows_empty_line: bool,
    faults: Vec<Fault<'a>>,
}

impl<'a> TagSection<'a> {
    /// Gives the tag back if it belongs to the next game.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    #[allow(clippy::result_large_err, reason = "it is inlined")]
    pub(super) fn add(&mut self, next: WrittenTag<'a>) -> Result<(), (WrittenTag<'a>, NextGame)> {
        let follows_empty_line = std::mem::take(&mut self.follows_empty_line);
        match self.position(&next.tag.name) {
            // A broken tag may have been the `Event`, so the next `Event` must not share its fate.
            _ if self.is_spoilt && next.tag.name == "Event" => return Err((next, NextGame::Apart)),
            None => self.add_new(next),
            Some(_) if follows_empty_line => return Err((next, NextGame::Apart)),
            Some(_) if next.name == self.event => return Err((next, NextGame::Abrupt)),
            Some(index) => {
                self.tags[index] = next.tag;
                self.report(explain::repeated_tag(next.name));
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
        if !self.is_spoilt {
            self.faults.truncate(MAX_FAULTS - 1);
        }
        self.report(explain::broken_tag(tag, ends_file));
        (self.is_spoilt, self.follows_empty_line) = (true, false);
    }

    pub(super) fn finish(self) -> (Tags<'a>, Vec<Fault<'a>>) {
        (Tags(self.tags), self.faults)
    }

    fn report(&mut self, fault: Fault<'a>) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(fault);
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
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
