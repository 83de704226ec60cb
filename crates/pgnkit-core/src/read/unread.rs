//! A game whose tags have been read, and the reading of its moves.

use std::borrow::Cow;

use super::{
    explain,
    fault::{Fault, Findings},
    movetext::{self, Moves, Movetext},
    outcome,
    settings::Settings,
    untagged::Progress,
    words::{Word, Words},
};
use crate::{
    Date, Game, GameLabel, GameResult, Letters, Mistake, Origin, Position, Tags, Variant,
    grammar::{Rule, Token, lies_in, parse, texts_inside},
    start::Start,
};

/// A game whose tags have been read, but not its moves.
#[derive(Default)]
pub struct UnreadGame<'a> {
    pub(super) text: &'a str,
    pub(super) tags: Tags<'a>,
    /// Comments that come first, and have no braces around them.
    pub(super) comments: Vec<Cow<'a, str>>,
    pub(super) passages: Vec<&'a str>,
    /// More passages, which are not listed until the game is read.
    pub(super) unlisted: Option<Token<'a>>,
    /// A comment after the passages that is never closed.
    pub(super) open_comment: Option<&'a str>,
    pub(super) faults: Vec<Fault<'a>>,
    pub(super) ends_file: bool,
    /// It cuts the game before it short, which only shows while the two are read together.
    pub(super) interrupts: bool,
    /// It is a line of FEN or EPD.
    pub(super) is_position: bool,
    pub(super) is_date_excused: bool,
}

/// What became of one game.
pub struct Reading<'a> {
    /// The game if it is good, or what was salvaged of it.
    pub game: Option<Game<'a>>,
    /// Whether it has an error.
    pub is_bad: bool,
}

impl<'a> UnreadGame<'a> {
    /// A game whose tags and movetext stand apart, as in the row of a table. Its faults point at
    /// `text`, which is all of it as it was written.
    pub fn from_parts(text: &'a str, tags: Tags<'a>, movetext: &'a str) -> UnreadGame<'a> {
        let mut game = UnreadGame {
            text,
            tags,
            ..UnreadGame::default()
        };
        game.list_movetext(movetext);
        game
    }

    /// Its tags.
    pub fn tags(&self) -> &Tags<'a> {
        &self.tags
    }

    /// Its tags, to be changed before they are tested.
    pub fn tags_mut(&mut self) -> &mut Tags<'a> {
        &mut self.tags
    }

    /// All of it, as it was written.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// Its variant, unless that depends on a FEN.
    pub fn plain_variant(&self) -> Option<Variant> {
        let named = self
            .tags
            .known("Variant")
            .map_or(Some(Variant::Standard), Variant::from_name);
        named.filter(|_| self.tags.find("FEN").is_none())
    }

    /// Its result, where the tag and the text's last word agree, so that the moves have no say.
    pub fn plain_result(&self) -> Option<GameResult> {
        let tagged = self
            .tags
            .get("Result")
            .filter(|tagged| self.text.trim_ascii_end().ends_with(tagged));
        tagged.and_then(GameResult::read)
    }

    /// Plays its moves, and reports its faults.
    pub fn read(
        mut self,
        origin: Origin<'a>,
        settings: &Settings,
        findings: &mut Findings<'_>,
    ) -> Reading<'a> {
        let (mut faults, mut skipped, mut game) = (std::mem::take(&mut self.faults), None, None);
        if self.text.len() > settings.max_game_size {
            faults = vec![explain::too_long("game", settings.max_game_size).error_at(self.text)];
        } else if !faults.iter().any(Fault::is_error) {
            (game, skipped) = self.play(&origin, settings, &mut faults).unzip();
        }
        let is_bad = faults
            .iter()
            .any(|fault| findings.is_strict || fault.is_error());
        if !faults.is_empty() {
            let label = GameLabel::new(&origin, game.as_ref().map_or(&self.tags, Game::tags));
            faults.sort_by_key(|fault| fault.span.as_ptr());
            for mut fault in faults {
                if !lies_in(self.text, fault.span) {
                    fault.span = self.text;
                }
                findings.report(fault, Some(label.clone()));
            }
        }
        if let Some(prose) = skipped.flatten() {
            findings.report(explain::prose(prose), None);
        }
        if let Some(game) = &mut game {
            game.origin = origin;
        }
        Reading {
            game: game.filter(|_| !is_bad || settings.salvage),
            is_bad,
        }
    }

    /// Whether its result has been written, so that no more of its moves can follow.
    pub(super) fn is_finished(&mut self) -> bool {
        let mut progress = Progress::default();
        self.list_passages();
        Words::new(&self.passages).for_each(|word| progress.see(&word));
        progress.has_ended || self.is_position
    }

    #[inline]
    fn list_passages(&mut self) {
        if let Some(movetext) = self.unlisted.take() {
            self.list(movetext);
        }
    }

    fn list_movetext(&mut self, text: &'a str) {
        let movetext = parse(Rule::lone_movetext, text).next();
        let end = movetext
            .as_ref()
            .map_or(0, |movetext| movetext.as_span().end());
        movetext
            .into_iter()
            .for_each(|movetext| self.list(movetext));
        self.passages.push(&text[end..]);
    }

    fn list(&mut self, token: Token<'a>) {
        match token.as_rule() {
            Rule::skimmed => self.list_movetext(token.as_str()),
            Rule::passages => self.passages.extend(texts_inside(token)),
            Rule::movetext => token.into_inner().for_each(|part| self.list(part)),
            Rule::open_comment => self.open_comment = Some(token.as_str()),
            Rule::escape_line => {}
            _ => self.passages.push(token.as_str()),
        }
    }

    /// The game, which takes the tags, and the prose after it. `None` if it has no start position.
    fn play(
        &mut self,
        origin: &Origin<'_>,
        settings: &Settings,
        faults: &mut Vec<Fault<'a>>,
    ) -> Option<(Game<'a>, Option<&'a str>)> {
        self.list_passages();
        let first_mover = || {
            let mut words = Words::new(&self.passages);
            matches!(words.next_in_play()?, Word::Number(_)).then(|| words.number()?.side)?
        };
        let start = Start::of(&self.tags, first_mover)
            .map_err(|(written, mistake)| faults.push(mistake.error_at(written)))
            .ok()?;
        let mut moves = self.moves(&start.position, origin, settings);

        let is_diagram = start.is_diagram();
        if let (Some(doubt), Some(fen)) = (start.doubt, self.tags.find("FEN")) {
            if is_diagram && moves.has_error() {
                let help = "correct the FEN: no move can be played from it";
                moves.faults = vec![Mistake::new(doubt.message, help).error_at(fen.written)];
            } else {
                faults.push(doubt.warning_at(fen.written));
            }
        }
        faults.extend(odd_date(&self.tags).filter(|_| !self.is_date_excused));
        let result = outcome::settle(&self.tags, moves.marker, moves.tree.end.winner(), faults);
        let lacks_end =
            moves.marker.is_none() && result != GameResult::Unknown && !self.is_position;
        if self.ends_file && lacks_end && !moves.has_error() && !moves.tree.end.is_over() {
            faults.push(explain::cut_short(result, self.text));
        }
        if moves.is_cut {
            self.tags.update("PlyCount", moves.tree.plies.to_string());
        }
        faults.append(&mut moves.faults);
        let tags = std::mem::take(&mut self.tags);
        Some((
            Game::new(tags, start.variant, moves.tree, result),
            moves.skipped,
        ))
    }

    /// A file may hold games in both languages, but one game is never read in two.
    fn moves(&self, start: &Position, origin: &Origin<'_>, settings: &Settings) -> Moves<'a> {
        let movetext = Movetext {
            text: self.text,
            tags: &self.tags,
            comments: &self.comments,
            passages: &self.passages,
            open_comment: self.open_comment,
            follows_a_game: origin.number_in_file > 1,
        };
        let read = |letters| movetext::read(&movetext, start, letters, settings.salvage);
        let mut moves = read(settings.letters);
        if !moves.has_error() {
            return moves;
        }
        if settings.letters != Letters::ENGLISH {
            let english = read(Letters::ENGLISH);
            if !english.has_error() || english.tree.nodes.len() > moves.tree.nodes.len() {
                return english;
            }
        }
        if let Some(fault) = moves.faults.iter_mut().find(|fault| fault.is_error())
            && fault.span.contains(char::is_uppercase)
            && let Some(other) = Letters::all()
                .skip(1)
                .find(|&other| !read(other).has_error())
        {
            fault.mistake.help = explain::foreign_letters_help(other);
        }
        moves
    }
}

pub(super) fn odd_date<'a>(tags: &Tags<'a>) -> Option<Fault<'a>> {
    let tag = tags.find("Date")?;
    Date::read(&tag.value)
        .err()
        .map(|why| explain::no_date(&tag.value, why).warning_at(tag.written))
}
