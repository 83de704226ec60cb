//! A run of whole games from one input, and the reading of each of its entries.

use std::sync::Arc;

use super::{
    ReadOptions, explain,
    fault::{Fault, Locator, Place, first_line},
    game,
    scan::After,
    split::{Entry, RawGame, Splitter},
};
use crate::{Diagnostic, Game, GameLabel, Severity};

pub(crate) struct Batch {
    pub(super) file: Arc<str>,
    pub(super) text: String,
    pub(super) place: Place,
    pub(super) starts_file: bool,
    pub(super) after: After,
    /// The text is only the start of one entry, which was over the limit.
    pub(super) is_oversize: bool,
}

impl Batch {
    /// The batch's games and prose, with the reader to give them to.
    pub(crate) fn split<'a>(
        &'a self,
        options: &'a ReadOptions,
    ) -> (Vec<Entry<'a>>, BatchReader<'a>) {
        let mut splitter = Splitter::new(&self.text, self.after, options.letters);
        let entries = match self.is_oversize {
            true => vec![splitter.next().unwrap_or(Entry::Prose(&self.text))],
            false => splitter.collect(),
        };
        let reader = BatchReader {
            batch: self,
            options,
            locator: Locator::new(&self.file, &self.text, self.place),
            is_all_prose: self.starts_file
                && self.after == After::EndOfFile
                && matches!(entries[..], [Entry::Prose(_)]),
            diagnostics: Vec::new(),
        };
        (entries, reader)
    }
}

/// What became of one game.
pub(crate) enum Reading<'a> {
    NotChosen,
    Good(Game<'a>),
    /// With `--salvage`, the moves before the fault.
    Bad(Option<Game<'a>>),
}

pub(crate) struct BatchReader<'a> {
    batch: &'a Batch,
    options: &'a ReadOptions,
    locator: Locator<'a>,
    is_all_prose: bool,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl<'a> BatchReader<'a> {
    pub(crate) fn game(&mut self, mut raw: RawGame<'a>, number: u64) -> Reading<'a> {
        if !self.options.choice.takes(number, &raw.tags) {
            return Reading::NotChosen;
        }
        let mut faults = std::mem::take(&mut raw.faults);
        let mut game = None;
        if self.batch.is_oversize || raw.text.len() > self.options.max_game_size {
            faults = vec![self.too_long(raw.text, "game")];
        } else if !faults.iter().any(Fault::is_error) {
            game = game::read(
                &mut raw,
                &self.batch.file,
                number,
                self.options.letters,
                &mut faults,
            );
        }
        if faults.is_empty() {
            return game.map_or(Reading::Bad(None), Reading::Good);
        }

        let is_bad = self.options.strict || faults.iter().any(Fault::is_error);
        let label = GameLabel::new(number, game.as_ref().map_or(&raw.tags, Game::tags));
        faults.sort_by_key(|fault| fault.span.as_ptr());
        for fault in faults {
            self.report(fault, Some(label.clone()));
        }
        match game {
            Some(game) if !is_bad => Reading::Good(game),
            game => Reading::Bad(game.filter(|_| self.options.salvage)),
        }
    }

    pub(crate) fn prose(&mut self, text: &'a str) {
        let fault = if self.batch.is_oversize {
            self.too_long(text, "text, in which no game starts,")
        } else if self.is_all_prose {
            explain::not_pgn(text, &self.batch.file)
        } else if self.options.choice.is_all() {
            explain::prose(text)
        } else {
            return;
        };
        self.report(fault, None);
    }

    /// Reports what a converter has to say about a whole game.
    pub(crate) fn remark(
        &mut self,
        game: &Game<'a>,
        severity: Severity,
        message: String,
        help: String,
    ) {
        let fault = Fault {
            severity,
            span: first_line(game.source),
            message,
            help,
        };
        self.report(fault, Some(GameLabel::new(game.number, &game.tags)));
    }

    fn report(&mut self, mut fault: Fault<'a>, game: Option<GameLabel>) {
        if self.options.strict {
            fault.severity = Severity::Error;
        }
        self.diagnostics.push(self.locator.diagnose(&fault, game));
    }

    fn too_long(&self, text: &'a str, what: &str) -> Fault<'a> {
        let limit = match self.options.max_game_size {
            bytes if bytes % (1 << 20) == 0 => format!("{} MiB", bytes >> 20),
            bytes => format!("{bytes} bytes"),
        };
        Fault::error(
            first_line(text),
            format!("this {what} is longer than the limit of {limit}"),
            "if it really is one game, raise the limit with --max-game-size",
        )
    }
}
