//! A game from any source, between the reading of its tags and that of its moves.

use std::{borrow::Cow, sync::OnceLock};

use pgnkit_core::{
    GameLabel, Mistake, Origin, Tags,
    read::{Findings, Reading, Settings, UnreadGame},
};

use super::source::{Build, Built, Draft, Moves};

/// A game whose tags are known, but not its moves.
pub(crate) struct Unread<'a> {
    /// The game as it was written.
    pub(crate) text: &'a str,
    form: Form<'a>,
}

enum Form<'a> {
    Pgn(UnreadGame<'a>),
    Puzzle(UnreadGame<'a>),
    Tree(Tags<'a>, Build<'a>),
    Bad(Tags<'a>, Mistake),
}

impl<'a> Unread<'a> {
    pub(super) fn of_pgn(game: UnreadGame<'a>) -> Unread<'a> {
        Unread {
            text: game.text(),
            form: Form::Pgn(game),
        }
    }

    /// `made` keeps any movetext that the source had to make, for the game to borrow.
    pub(super) fn of_draft(
        text: &'a str,
        draft: Result<Draft<'a>, Mistake>,
        made: &'a OnceLock<String>,
    ) -> Unread<'a> {
        let form = draft.and_then(|draft| {
            let parse = |tags, pgn| {
                let pgn = match pgn {
                    Cow::Borrowed(pgn) => pgn,
                    Cow::Owned(pgn) => made.get_or_init(|| pgn).as_str(),
                };
                let mut game = match pgn.trim_start().starts_with('[') {
                    true => UnreadGame::from_pgn(text, tags, pgn)?,
                    false => UnreadGame::from_parts(text, tags, pgn),
                };
                if draft.is_date_excused {
                    game.excuse_date();
                }
                Ok(game)
            };
            match draft.moves {
                Moves::Pgn(pgn) => parse(draft.tags, pgn).map(Form::Pgn),
                Moves::Puzzle(pgn) => parse(draft.tags, pgn).map(Form::Puzzle),
                Moves::Tree(build) => Ok(Form::Tree(draft.tags, build)),
            }
        });
        form.map_or_else(|it| Unread::bad(text, it), |form| Unread { text, form })
    }

    pub(super) fn bad(text: &'a str, mistake: Mistake) -> Unread<'a> {
        let form = Form::Bad(Tags::default(), mistake);
        Unread { text, form }
    }

    pub(crate) fn tags(&self) -> &Tags<'a> {
        match &self.form {
            Form::Pgn(game) | Form::Puzzle(game) => game.tags(),
            Form::Tree(tags, _) | Form::Bad(tags, _) => tags,
        }
    }

    pub(crate) fn tags_mut(&mut self) -> &mut Tags<'a> {
        match &mut self.form {
            Form::Pgn(game) | Form::Puzzle(game) => game.tags_mut(),
            Form::Tree(tags, _) | Form::Bad(tags, _) => tags,
        }
    }

    /// It is known to be bad, and has no tags to be tested by.
    pub(crate) fn is_unreadable(&self) -> bool {
        matches!(self.form, Form::Bad(..))
    }

    /// Reports what even a game that is not wanted must not hide.
    pub(crate) fn pass_over(&self, findings: &mut Findings<'_>) {
        if let Form::Pgn(game) = &self.form {
            game.pass_over(findings);
        }
    }

    #[inline]
    pub(crate) fn read(
        self,
        origin: Origin<'a>,
        settings: &Settings,
        findings: &mut Findings<'_>,
    ) -> Reading<'a> {
        let label = |tags: &Tags<'_>| GameLabel::new(&origin, tags);
        let (label, built) = match self.form {
            Form::Pgn(game) => return game.read(origin, settings, findings),
            Form::Puzzle(game) => {
                let mut reading = game.read(origin, settings, findings);
                if let Some(game) = &mut reading.game {
                    game.keep_plies(1..=u32::MAX);
                }
                return reading;
            }
            Form::Tree(tags, build) => (label(&tags), build(tags, settings.salvage)),
            Form::Bad(tags, mistake) => (label(&tags), Built::failed(mistake)),
        };
        let is_bad = !built.errors.is_empty() || (findings.is_strict && !built.warnings.is_empty());
        let errors = built.errors.into_iter().map(|it| it.error_at(self.text));
        let warnings = (built.warnings.into_iter()).map(|it| it.warning_at(self.text));
        for fault in errors.chain(warnings) {
            findings.report(fault, Some(label.clone()));
        }
        let game = built.game.filter(|_| !is_bad || settings.salvage);
        let game = game.map(|game| game.with_origin(origin));
        Reading { game, is_bad }
    }
}
