//! Turns the tokens of the grammar's `file` into games that have their tags, positions and prose.
//!
//! One `game` of the grammar is nearly always one game. It is several where a tag comes again, or
//! where games without tags follow: a grammar can remember neither names nor positions.

use std::mem;

use super::{
    explain,
    tag_section::{NextGame, TagSection, WrittenTag},
    unread::UnreadGame,
    untagged::{FirstMove, Progress},
    words::{Word, Words},
};
use crate::{
    Letters,
    grammar::{Rule, Token, offset_in, parse},
};

#[allow(clippy::large_enum_variant, reason = "nearly all are games")]
pub(super) enum Found<'a> {
    Game(UnreadGame<'a>),
    /// A line of FEN or EPD, not yet taken apart.
    Position(Token<'a>),
    /// All the text between two games.
    Prose(&'a str),
}

impl<'a> Found<'a> {
    pub(super) fn text(&self) -> &'a str {
        match self {
            Found::Game(UnreadGame { text, .. }) | Found::Prose(text) => text,
            Found::Position(token) => token.as_str(),
        }
    }
}

/// All that a text holds.
#[derive(Default)]
pub(super) struct Entries<'a> {
    pub(super) found: Vec<Found<'a>>,
    /// The starts of entries that cut the one before short, which shows only if both are read.
    interruptions: Vec<usize>,
    text: &'a str,
    letters: Letters,
    ends_file: bool,
    /// The game whose end is not known yet, where it starts, and with what.
    game: UnreadGame<'a>,
    start: usize,
    lead: Lead,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Lead {
    Tags,
    #[default]
    Moves,
    /// Prose that is spelt like a move.
    Prose,
}

impl<'a> Entries<'a> {
    /// `ends_file` says that nothing follows the text.
    pub(super) fn find(text: &'a str, letters: Letters, ends_file: bool) -> Entries<'a> {
        let tokens = parse(Rule::file, text);
        let mut entries = Entries {
            found: Vec::with_capacity(tokens.len()),
            text,
            letters,
            ends_file,
            ..Entries::default()
        };
        for token in tokens {
            match token.as_rule() {
                Rule::game => entries.game(token),
                Rule::position => entries.position(token),
                Rule::prose => entries.prose(token.as_str()),
                _ => {}
            }
        }
        entries
    }

    /// Where the text can be parted without a change to any entry.
    pub(super) fn boundaries(&self) -> impl Iterator<Item = usize> {
        let starts = (self.found.iter().skip(1)).map(|found| offset_in(self.text, found.text()));
        starts.filter(|start| self.interruptions.binary_search(start).is_err())
    }

    fn prose(&mut self, text: &'a str) {
        let earlier = self.found.pop_if(|last| matches!(last, Found::Prose(_)));
        let start = offset_in(self.text, earlier.map_or(text, |earlier| earlier.text()));
        let end = offset_in(self.text, text) + text.len();
        self.found.push(Found::Prose(&self.text[start..end]));
    }

    /// A position that breaks into a game shows that the game is none, or else is a fault in it.
    fn position(&mut self, position: Token<'a>) {
        let start = position.as_span().start();
        let is_broken_into = |game: &UnreadGame<'_>| {
            let end = offset_in(self.text, game.text) + game.text.trim_end().len();
            let is_prose = || Words::new(&game.passages).any(|word| matches!(word, Word::Unknown));
            let is_apart = self.text[end..start].matches('\n').count() > 1;
            !is_apart || game.passages.is_empty() || (self.lead != Lead::Tags && is_prose())
        };
        if let Some(Found::Game(game)) = self.found.last_mut()
            && is_broken_into(game)
            && !game.has_marker()
        {
            self.interruptions.push(start);
            if self.lead == Lead::Tags {
                game.faults.push(explain::fen_among_moves(game.text));
            } else if let Some(stray) = self.found.pop() {
                self.prose(stray.text());
            }
        }
        self.found.push(Found::Position(position));
    }

    /// Ends the open game, and starts the next.
    #[inline]
    fn close(&mut self, end: usize) {
        let text = &self.text[mem::replace(&mut self.start, end)..end];
        let game = mem::take(&mut self.game);
        match self.lead {
            Lead::Prose => self.prose(text),
            _ => self.found.push(Found::Game(UnreadGame { text, ..game })),
        }
    }

    fn game(&mut self, whole: Token<'a>) {
        let span = whole.as_span();
        (self.start, self.lead) = (span.start(), Lead::Moves);
        for token in whole.into_inner() {
            match token.as_rule() {
                Rule::tags => self.tags(token),
                Rule::movetext => self.movetext(token),
                Rule::simple_comment | Rule::line_comment => {
                    self.game.passages.push(token.as_str())
                }
                _ => {}
            }
        }
        self.close(span.end());
    }

    fn tags(&mut self, tags: Token<'a>) {
        let mut section = TagSection::default();
        self.lead = Lead::Tags;
        for token in tags.into_inner() {
            let text = token.as_str();
            match token.as_rule() {
                Rule::tag_lines => {
                    let (mut start, may_escape) =
                        (0, memchr::memchr(b'\\', text.as_bytes()).is_some());
                    for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
                        let line = text[mem::replace(&mut start, end + 1)..end].trim_ascii();
                        self.tag(line, WrittenTag::of_line(line, may_escape), &mut section);
                    }
                }
                Rule::tag | Rule::broken_tag => self.tag(text, WrittenTag::of(token), &mut section),
                Rule::empty_lines => section.follows_empty_line = true,
                Rule::simple_comment | Rule::line_comment => self.game.passages.push(text),
                _ => {}
            }
        }
        (self.game.tags, self.game.faults) = section.finish();
    }

    /// `tag` is what `text` says, unless it is broken.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn tag(&mut self, text: &'a str, tag: Option<WrittenTag<'a>>, section: &mut TagSection<'a>) {
        let start = offset_in(self.text, text);
        match tag.map(|tag| section.add(tag)) {
            Some(Ok(())) => {}
            Some(Err((tag, next))) => {
                self.end_among_tags(mem::take(section), next, start);
                section.add_new(tag);
            }
            None => {
                let is_last = self.text[start + text.len()..].trim_start().is_empty();
                section.add_broken(text.trim_end(), self.ends_file && is_last);
            }
        }
    }

    #[cold]
    fn end_among_tags(&mut self, section: TagSection<'a>, next: NextGame, at: usize) {
        (self.game.tags, self.game.faults) = section.finish();
        if next == NextGame::Abrupt {
            let text = &self.text[self.start..at];
            self.game.faults.push(explain::second_event(text));
            self.interruptions.push(at);
        }
        self.close(at);
    }

    fn movetext(&mut self, movetext: Token<'a>) {
        let (text, letters) = (self.text, self.letters);
        let first_move = |at: usize| FirstMove::starting(&text[at..], letters);
        let mut progress = Progress::default();
        if self.lead != Lead::Tags && first_move(movetext.as_span().start()).is_none() {
            (self.lead, progress.has_ended) = (Lead::Prose, true);
        }
        // Only a restart can part a game that has tags, so until then its words are not looked at.
        let mut seen = 0;
        for token in movetext.into_inner() {
            let (mut passage, end) = (token.as_str(), token.as_span().end());
            match token.as_rule() {
                Rule::escape_line => {}
                Rule::restart => {
                    if self.lead == Lead::Tags {
                        progress.follow(&self.game.passages[seen..]);
                        seen = self.game.passages.len();
                    }
                    if first_move(end).is_some_and(|first| progress.gives_way_to(&first)) {
                        self.close(end);
                        (self.lead, progress) = (Lead::Moves, Progress::default());
                    }
                }
                _ if self.lead == Lead::Tags => self.game.passages.push(passage),
                _ => {
                    while let Some(len) = progress.follow_to_next_game(passage, text, letters) {
                        self.game.passages.push(&passage[..len]);
                        passage = &passage[len..];
                        self.close(offset_in(text, passage));
                        (self.lead, progress) = (Lead::Moves, Progress::default());
                    }
                    self.game.passages.push(passage);
                }
            }
        }
    }
}
