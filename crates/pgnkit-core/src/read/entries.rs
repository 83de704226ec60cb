//! Turns the tokens of the grammar's `file` into games that have their tags, and prose.
//!
//! One `game` of the grammar is nearly always one game. It is several where a tag comes again, or
//! where games without tags follow: a grammar can remember neither names nor positions.

use std::mem;

use super::{
    epd,
    tag_section::{NextGame, TagSection, WrittenTag},
    unread::UnreadGame,
    untagged::{FirstMove, Lead, Part, Sequels},
};
use crate::{
    Letters, Mistake,
    grammar::{Rule, Token, offset_in, parse, texts_inside},
};

#[allow(clippy::large_enum_variant, reason = "nearly all are games")]
pub(super) enum Found<'a> {
    Game(UnreadGame<'a>),
    /// All the text between two games.
    Prose(&'a str),
}

/// `ends_file` says that nothing follows the text, and `skims` that few of its games will be read.
pub(super) fn find(text: &str, letters: Letters, ends_file: bool, skims: bool) -> Vec<Found<'_>> {
    let skimmed = skims
        .then(|| parse(Rule::skimmed_file, text).next())
        .flatten();
    let tokens = skimmed.map_or_else(|| parse(Rule::file, text), Token::into_inner);
    let mut finder = Finder {
        text,
        letters,
        ends_file,
        found: Vec::with_capacity(tokens.len()),
    };
    for token in tokens {
        match token.as_rule() {
            Rule::game => finder.game(token),
            Rule::position => finder.found.push(Found::Game(epd::game(token))),
            Rule::prose => finder.prose(token.as_span().start(), token.as_span().end()),
            _ => {}
        }
    }
    if let Some(Found::Game(last)) = finder.found.last_mut() {
        last.ends_file = ends_file;
    }
    finder.found
}

struct Finder<'a> {
    text: &'a str,
    letters: Letters,
    ends_file: bool,
    found: Vec<Found<'a>>,
}

/// A game whose end is not known yet, and where it starts.
type Open<'a> = (usize, UnreadGame<'a>);

impl<'a> Finder<'a> {
    fn prose(&mut self, mut start: usize, end: usize) {
        if let Some(Found::Prose(earlier)) =
            self.found.pop_if(|last| matches!(last, Found::Prose(_)))
        {
            start = offset_in(self.text, earlier);
        }
        self.found.push(Found::Prose(&self.text[start..end]));
    }

    #[inline]
    fn close(&mut self, (start, mut game): Open<'a>, end: usize) {
        game.text = &self.text[start..end];
        self.found.push(Found::Game(game));
    }

    fn game(&mut self, whole: Token<'a>) {
        let span = whole.as_span();
        let (mut open, mut has_tags) = ((span.start(), UnreadGame::default()), false);
        for token in whole.into_inner() {
            match token.as_rule() {
                Rule::simple_comment | Rule::line_comment => open.1.passages.push(token.as_str()),
                Rule::plain_tags => self.plain_tags(token, &mut open),
                Rule::tags => {
                    self.tags(token, &mut open);
                    has_tags = true;
                }
                Rule::plain_words | Rule::skimmed | Rule::passages => open.1.unlisted = Some(token),
                Rule::movetext => return self.movetext(token, open, has_tags),
                _ => {}
            }
        }
        self.close(open, span.end());
    }

    fn plain_tags(&mut self, tags: Token<'a>, open: &mut Open<'a>) {
        let mut section = TagSection::default();
        for text in texts_inside(tags) {
            self.tag(text, WrittenTag::plain(text), false, &mut section, open);
        }
        (open.1.tags, open.1.faults) = section.finish();
    }

    fn tags(&mut self, tags: Token<'a>, open: &mut Open<'a>) {
        let (mut section, mut follows_empty_line) = (TagSection::default(), false);
        for token in tags.into_inner() {
            let text = token.as_str();
            match token.as_rule() {
                Rule::empty_lines => follows_empty_line = true,
                Rule::simple_comment | Rule::line_comment => open.1.passages.push(text),
                Rule::escaped => {}
                _ => self.tag(
                    text,
                    WrittenTag::of(token),
                    mem::take(&mut follows_empty_line),
                    &mut section,
                    open,
                ),
            }
        }
        (open.1.tags, open.1.faults) = section.finish();
    }

    /// `tag` is what `text` says, unless it is broken.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn tag(
        &mut self,
        text: &'a str,
        tag: Option<WrittenTag<'a>>,
        follows_empty_line: bool,
        section: &mut TagSection<'a>,
        open: &mut Open<'a>,
    ) {
        let start = offset_in(self.text, text);
        match tag.map(|tag| section.add(tag, follows_empty_line)) {
            Some(Ok(())) => {}
            Some(Err((tag, next))) => {
                self.end_among_tags(open, mem::take(section), next, start);
                section.add_new(tag);
            }
            None => {
                let is_last =
                    self.ends_file && self.text[start + text.len()..].trim_start().is_empty();
                section.add_broken(text.trim_end(), is_last);
            }
        }
    }

    #[cold]
    fn end_among_tags(
        &mut self,
        open: &mut Open<'a>,
        section: TagSection<'a>,
        next: NextGame,
        at: usize,
    ) {
        let (start, mut game) = mem::replace(open, (at, UnreadGame::default()));
        (game.tags, game.faults) = section.finish();
        if next == NextGame::Abrupt {
            let mistake = Mistake::new(
                "this game stops among its tags, at a second Event",
                "it seems to have been cut short; if it has no moves, put a * after its tags",
            );
            game.faults.push(mistake.warning_at(&self.text[start..at]));
            open.1.interrupts = true;
        }
        self.close((start, game), at);
    }

    fn movetext(&mut self, movetext: Token<'a>, mut open: Open<'a>, has_tags: bool) {
        let (span, mut parts, mut open_comment) = (movetext.as_span(), Vec::new(), None);
        for token in movetext.into_inner() {
            match token.as_rule() {
                Rule::words | Rule::comment | Rule::line_comment => {
                    parts.push(Part::Passage(token.as_str()))
                }
                Rule::restart if !parts.is_empty() => {
                    parts.push(Part::Restart(token.as_span().end()))
                }
                Rule::open_comment => open_comment = Some(token.as_str()),
                _ => {}
            }
        }
        let mut lead = match has_tags {
            true => Lead::TaggedGame,
            false => FirstMove::starting(&self.text[span.start()..], self.letters)
                .map_or(Lead::Prose, |_| Lead::UntaggedGame),
        };
        let sequels = Sequels::find(self.text, &parts, lead, self.letters);
        open.1.passages.extend(sequels.first);
        let mut rest = sequels.rest.into_iter();
        loop {
            let next = rest.next();
            let end = next.as_ref().map_or(span.end(), |&(start, _)| start);
            open.1.open_comment = open_comment.filter(|_| next.is_none());
            match mem::replace(&mut lead, Lead::UntaggedGame) {
                Lead::Prose => self.prose(open.0, end),
                _ => self.close(open, end),
            }
            let Some((start, passages)) = next else {
                return;
            };
            open = (start, UnreadGame::default());
            open.1.passages = passages;
        }
    }
}

#[cfg(test)]
mod tests {
    use pgnkit_lab::{Games, Style};

    use super::*;
    use crate::{
        Origin,
        read::{Findings, Place, Settings},
    };

    /// All that reading the text gives.
    fn reading(text: &str, skims: bool) -> String {
        let settings = Settings {
            salvage: true,
            ..Settings::default()
        };
        let (mut findings, mut games) = (Findings::new("", text, Place::START), String::new());
        for found in find(text, Letters::ENGLISH, true, skims) {
            match found {
                Found::Game(game) => {
                    let game = game.read(Origin::default(), &settings, &mut findings).game;
                    games.extend(game.map(|game| game.to_string()));
                }
                Found::Prose(prose) => games += prose.trim(),
            }
        }
        let faults = findings.diagnostics.iter();
        games + &String::from_iter(faults.map(|fault| format!("{} {}", fault.line, fault.message)))
    }

    #[test]
    fn the_plain_rules_read_what_the_general_ones_would() {
        let (mut games, mut plain) = (Games::new(6), 0);
        for round in 0..900 {
            let sound = games.game([Style::Plain, Style::Clocks][round % 2]).text;
            let (first_tag, rest) = sound.split_once('\n').unwrap();
            let text = format!("{first_tag}\n{}[Event \"Next\"]\n", games.mangle(rest));
            // A space after a tag is not how programs write it.
            let general = text.replace("\"]\n", "\"] \n");
            let expected = reading(&general, false).replace("\"] \n", "\"]\n");
            for skims in [false, true] {
                assert_eq!(reading(&text, skims), expected, "{text:?}");
            }
            let mut tokens = parse(Rule::file, &text).flatten();
            plain += usize::from(tokens.any(|token| token.as_rule() == Rule::plain_tags));
        }
        assert!(plain > 400, "{plain}");
    }
}
