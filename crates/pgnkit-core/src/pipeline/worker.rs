//! The parallel half: from one batch of text to pieces, files and diagnostics.

use std::io;

use super::{GameName, ReadError, Summary, own_file::OwnFile, summary::TagWatch};
use crate::{
    Converter, Diagnostic, Game, Piece, Pieces, ReadOptions, Refusal, Severity,
    read::{Batch, BatchReader, Entry, Reading},
};

/// Where a worker's output goes. Both methods return `false` once no more is wanted.
pub(super) trait Sink<P> {
    /// Takes the piece's contents.
    fn piece(&mut self, piece: &mut P) -> bool;
    fn event(&mut self, event: Event) -> bool;
}

pub(super) enum Event {
    /// Part of one game's own file. The first part has the name.
    File {
        name: Option<GameName>,
        bytes: Vec<u8>,
        is_last: bool,
    },
    BatchEnd(Box<BatchEnd>),
    ReadFailed(ReadError),
    WriteFailed(io::Error),
}

pub(super) struct BatchEnd {
    pub(super) summary: Summary,
    pub(super) diagnostics: Vec<Diagnostic>,
    pub(super) tags: TagWatch,
}

pub(super) struct Worker<'c, C: Converter> {
    converter: &'c C,
    options: &'c ReadOptions,
    file_per_game: bool,
    scratch: C::Scratch,
    piece: C::Piece,
    is_wanted: bool,
}

/// What a converter said about one game.
struct Verdict {
    refusal: Option<Refusal>,
    too_short: bool,
    warnings: Vec<(String, String)>,
}

impl<'c, C: Converter> Worker<'c, C> {
    pub(super) fn new(converter: &'c C, options: &'c ReadOptions, file_per_game: bool) -> Self {
        Worker {
            converter,
            options,
            file_per_game,
            scratch: Default::default(),
            piece: Default::default(),
            is_wanted: true,
        }
    }

    /// `count` takes the number of games in this batch, and gives the number before it.
    /// Returns whether more batches are wanted.
    pub(super) fn convert(
        &mut self,
        batch: Result<Batch, ReadError>,
        count: impl FnOnce(u64) -> Option<u64>,
        sink: &mut dyn Sink<C::Piece>,
    ) -> bool {
        let batch = match batch {
            Ok(batch) => batch,
            Err(error) => return sink.event(Event::ReadFailed(error)),
        };
        let (entries, mut reader) = batch.split(self.options);
        let games = entries
            .iter()
            .filter(|entry| matches!(entry, Entry::Game(_)));
        let Some(games_before) = count(games.count() as u64) else {
            return false;
        };

        let (mut summary, mut tags) = (Summary::default(), TagWatch::new(&self.options.choice));
        let last_wanted = self.options.choice.last_number();
        for entry in entries {
            if games_before + summary.games >= last_wanted || !self.is_wanted {
                break;
            }
            match entry {
                Entry::Prose(text) => reader.prose(text),
                Entry::Game(raw) => {
                    summary.games += 1;
                    tags.see(&raw.tags);
                    let reading = reader.game(raw, games_before + summary.games);
                    self.take(&reading, &mut reader, &mut summary, sink);
                }
            }
        }

        if !self.piece.is_empty() {
            self.is_wanted &= sink.piece(&mut self.piece);
            self.piece.clear();
        }
        let end = BatchEnd {
            summary,
            diagnostics: reader.diagnostics,
            tags,
        };
        self.is_wanted && sink.event(Event::BatchEnd(Box::new(end)))
    }

    fn take<'a>(
        &mut self,
        reading: &Reading<'a>,
        reader: &mut BatchReader<'a>,
        summary: &mut Summary,
        sink: &mut dyn Sink<C::Piece>,
    ) {
        let (game, mut is_bad) = match reading {
            Reading::NotChosen => return,
            Reading::Good(game) => (Some(game), false),
            Reading::Bad(salvaged) => (salvaged.as_ref(), true),
        };
        summary.chosen += 1;
        if let Some(game) = game {
            let verdict = match self.file_per_game {
                true => self.render_file(game, sink),
                false => self.render(game, &mut |piece, _| piece.is_empty() || sink.piece(piece)),
            };
            for (message, help) in verdict.warnings {
                reader.remark(game, Severity::Warning, message, help);
            }
            match verdict.refusal {
                None => {
                    summary.converted += 1;
                    summary.plies += u64::from(game.plies());
                    summary.too_short += u64::from(verdict.too_short);
                }
                Some(Refusal::TooShort) => summary.too_short += 1,
                Some(Refusal::Unsuitable { message, help }) => {
                    reader.remark(game, Severity::Error, message, help);
                    is_bad = true;
                }
            }
        }
        summary.bad += u64::from(is_bad);
    }

    fn render(
        &mut self,
        game: &Game<'_>,
        hand_on: &mut dyn FnMut(&mut C::Piece, Option<u32>) -> bool,
    ) -> Verdict {
        let mut pieces = Pieces {
            piece: &mut self.piece,
            hand_on: &mut |piece, ply| self.is_wanted = self.is_wanted && hand_on(piece, ply),
            too_short: false,
            warnings: Vec::new(),
        };
        let refusal = self
            .converter
            .render(game, &mut self.scratch, &mut pieces)
            .err();
        Verdict {
            refusal,
            too_short: pieces.too_short,
            warnings: pieces.warnings,
        }
    }

    /// A game with a file of its own is finished here too, so that finishing runs on every core.
    fn render_file(&mut self, game: &Game<'_>, sink: &mut dyn Sink<C::Piece>) -> Verdict {
        let mut file = OwnFile::new(self.converter, game, sink);
        let verdict = self.render(game, &mut |piece, next_ply| match next_ply {
            Some(ply) => file.start_position(piece, ply),
            None => file.add(piece, false),
        });
        if verdict.refusal.is_none() && self.is_wanted {
            self.is_wanted = file.add(&mut self.piece, true);
        }
        self.piece.clear();
        verdict
    }
}
