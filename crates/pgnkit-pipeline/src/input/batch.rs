//! A run of whole games from one input, of whatever kind.

use pgnkit_core::{
    Game, GameLabel, Mistake, Origin, Tags,
    read::{self, Encoding, Entry, Fault, Findings, Reading, Settings, UnreadGame},
};

use super::{json::JsonGame, records::RecordBatch};

pub(crate) struct Batch {
    pub(super) content: Content,
    /// Whoever reads the output may be waiting for these games.
    pub(crate) is_live: bool,
    /// The older encoding that the file was taken to be in, with the first batch that needed it.
    pub(crate) guess: Option<&'static Encoding>,
}

pub(super) enum Content {
    Pgn(read::Batch),
    Records(RecordBatch),
}

/// A game whose tags are known, but not its moves.
pub(crate) struct Unread<'a> {
    /// The game as it was written.
    pub(crate) text: &'a str,
    form: Form<'a>,
}

enum Form<'a> {
    Moves(UnreadGame<'a>),
    /// Its first move leads to the position where it starts.
    Puzzle(UnreadGame<'a>),
    Json(JsonGame<'a>),
    Bad(Mistake, Tags<'a>),
}

impl Batch {
    pub(crate) fn file(&self) -> &str {
        match &self.content {
            Content::Pgn(batch) => batch.file(),
            Content::Records(batch) => &batch.file,
        }
    }

    pub(crate) fn size(&self) -> usize {
        match &self.content {
            Content::Pgn(batch) => batch.size(),
            Content::Records(batch) => batch.text.len(),
        }
    }

    pub(crate) fn starts_file(&self) -> bool {
        match &self.content {
            Content::Pgn(batch) => batch.starts_file(),
            Content::Records(batch) => batch.starts_file,
        }
    }

    pub(crate) fn ends_file(&self) -> bool {
        match &self.content {
            Content::Pgn(batch) => batch.ends_file(),
            Content::Records(batch) => batch.ends_file,
        }
    }

    pub(crate) fn findings(&self) -> Findings<'_> {
        match &self.content {
            Content::Pgn(batch) => batch.findings(),
            Content::Records(batch) => Findings::new(&batch.file, &batch.text, batch.place),
        }
    }

    /// The line without which a table's rows cannot be read again.
    pub(crate) fn header(&self) -> Option<&str> {
        match &self.content {
            Content::Pgn(_) => None,
            Content::Records(batch) => Some(&batch.header.as_ref()?.line),
        }
    }

    /// Each game, and each fault between games.
    pub(crate) fn games(&self) -> Vec<Result<Unread<'_>, Fault<'_>>> {
        match &self.content {
            Content::Pgn(batch) => {
                Vec::from_iter(batch.entries().into_iter().map(|entry| match entry {
                    Entry::Game(game) => Ok(Unread {
                        text: game.text(),
                        form: Form::Moves(game),
                    }),
                    Entry::Skipped(fault) => Err(fault),
                }))
            }
            Content::Records(batch) => Vec::from_iter(batch.records.iter().map(|record| {
                let text = &batch.text[record.span.clone()];
                let form = match (&record.cells, &batch.header) {
                    (Err(mistake), _) => Err(mistake.clone()),
                    (Ok(row), Some(header)) if header.is_puzzles => {
                        header.game(row, text).map(Form::Puzzle)
                    }
                    (Ok(row), Some(header)) => header.game(row, text).map(Form::Moves),
                    (Ok(_), None) => JsonGame::parse(text).map(Form::Json),
                };
                let form = form.unwrap_or_else(|mistake| Form::Bad(mistake, Tags::default()));
                Ok(Unread { text, form })
            })),
        }
    }
}

impl<'a> Unread<'a> {
    pub(crate) fn tags(&self) -> &Tags<'a> {
        match &self.form {
            Form::Moves(game) | Form::Puzzle(game) => game.tags(),
            Form::Json(game) => &game.tags,
            Form::Bad(_, tags) => tags,
        }
    }

    pub(crate) fn tags_mut(&mut self) -> &mut Tags<'a> {
        match &mut self.form {
            Form::Moves(game) | Form::Puzzle(game) => game.tags_mut(),
            Form::Json(game) => &mut game.tags,
            Form::Bad(_, tags) => tags,
        }
    }

    /// It is known to be bad, and has no tags to be tested by.
    pub(crate) fn is_unreadable(&self) -> bool {
        matches!(self.form, Form::Bad(..))
    }

    #[inline]
    pub(crate) fn read(
        self,
        origin: Origin<'a>,
        settings: &Settings,
        findings: &mut Findings<'_>,
    ) -> Reading<'a> {
        let ((game, mistakes), tags) = match self.form {
            Form::Moves(game) => return game.read(origin, settings, findings),
            Form::Puzzle(game) => {
                let mut reading = game.read(origin, settings, findings);
                reading
                    .game
                    .iter_mut()
                    .for_each(|game| game.keep_plies(1..=u32::MAX));
                return reading;
            }
            Form::Json(game) => (game.build(settings.salvage), game.tags),
            Form::Bad(mistake, tags) => ((None, vec![mistake]), tags),
        };
        let is_bad = !mistakes.is_empty();
        for mistake in mistakes {
            findings.report(
                mistake.error_at(self.text),
                Some(GameLabel::new(&origin, &tags)),
            );
        }
        let game = game.map(|game: Game<'a>| game.with_origin(origin));
        Reading { game, is_bad }
    }
}
