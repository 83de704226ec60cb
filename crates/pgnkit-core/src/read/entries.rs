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
    grammar::{Rule, Token, offset_in, parse},
};

#[allow(clippy::large_enum_variant, reason = "nearly all are games")]
pub(super) enum Found<'a> {
    Game(UnreadGame<'a>),
    /// All the text between two games.
    Prose(&'a str),
}

/// `ends_file` says that nothing follows the text.
pub(super) fn find(text: &str, letters: Letters, ends_file: bool) -> Vec<Found<'_>> {
    let tokens = parse(Rule::file, text);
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
                Rule::tags => {
                    self.tags(token, &mut open);
                    has_tags = true;
                }
                Rule::plain_movetext => open.1.plain_movetext = Some(token),
                Rule::movetext => return self.movetext(token, open, has_tags),
                _ => {}
            }
        }
        self.close(open, span.end());
    }

    #[inline]
    fn tags(&mut self, tags: Token<'a>, open: &mut Open<'a>) {
        let (mut section, mut follows_empty_line) = (TagSection::default(), false);
        for token in tags.into_inner() {
            let (span, text) = (token.as_span(), token.as_str());
            match token.as_rule() {
                Rule::empty_lines => follows_empty_line = true,
                Rule::simple_comment | Rule::line_comment => open.1.passages.push(text),
                Rule::escaped => {}
                _ => {
                    let is_apart = mem::take(&mut follows_empty_line);
                    let Some(tag) = WrittenTag::of(token) else {
                        let is_last =
                            self.ends_file && self.text[span.end()..].trim_start().is_empty();
                        section.add_broken(text.trim_end(), is_last);
                        continue;
                    };
                    if let Some(next) = section.gives_way_to(&tag, is_apart) {
                        self.end_among_tags(open, mem::take(&mut section), next, span.start());
                    }
                    section.add(tag);
                }
            }
        }
        (open.1.tags, open.1.faults) = section.finish();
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
    use crate::read::words::{Word, Words};

    fn words(passages: &[&str]) -> Vec<String> {
        let (mut words, mut written) = (Words::new(passages), Vec::new());
        while let Some(word) = words.next() {
            written.extend((!matches!(word, Word::Blank)).then(|| words.written().to_owned()));
        }
        written
    }

    #[test]
    fn the_plain_rules_match_only_what_the_general_ones_would() {
        let (mut games, mut compared) = (Games::new(6), 0);
        for round in 0..3000 {
            let sound = games.game([Style::Plain, Style::Clocks][round % 2]).text;
            let text = games.mangle(&sound) + "[Event \"Next\"]\n";
            for token in parse(Rule::file, &text).flatten() {
                let rest = &text[token.as_span().start()..];
                match token.as_rule() {
                    Rule::plain_tag if round < 300 => {
                        let value = |token| WrittenTag::of(token).map(|tag| format!("{tag:?}"));
                        let general = parse(Rule::lone_tag, token.as_str()).next();
                        assert_eq!(general.and_then(value), value(token), "{rest:?}");
                    }
                    Rule::plain_movetext if !token.as_str().is_empty() => {
                        let plain =
                            Vec::from_iter(token.into_inner().map(|passage| passage.as_str()));
                        let general = parse(Rule::movetext, rest);
                        let general = general.filter(|part| part.as_rule() != Rule::restart);
                        let general = Vec::from_iter(general.map(|part| part.as_str()));
                        assert_eq!(words(&plain), words(&general), "{rest:?}");
                        compared += 1;
                    }
                    _ => {}
                }
            }
        }
        assert!(compared > 2000, "{compared}");
    }
}
