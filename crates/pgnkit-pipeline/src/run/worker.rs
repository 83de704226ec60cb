//! The parallel half: from one batch to pieces, files and diagnostics.

use std::mem;

use pgnkit_core::{Converter, Game, Mistake, Origin, Piece, Pieces, Refusal, Remarks};

use super::{
    applicant::{Applicant, Extent},
    game_file::GameFile,
    message::{Event, Sink},
    relay::{Count, Turns},
    stages::{Account, Stages},
};
use crate::{GameName, GuessedEncoding, ReadError, input::Batch};

pub(crate) struct Worker<'c, C: Converter> {
    converter: &'c C,
    stages: &'c Stages,
    file_per_game: bool,
    scratch: C::Scratch,
    piece: C::Piece,
    /// In a run with groups, the batch's games so far, each in a piece of its own.
    grouped: Vec<(GameName, C::Piece)>,
    is_wanted: bool,
}

impl<'c, C: Converter> Worker<'c, C> {
    pub(crate) fn new(converter: &'c C, stages: &'c Stages, file_per_game: bool) -> Self {
        Worker {
            converter,
            stages,
            file_per_game,
            scratch: Default::default(),
            piece: Default::default(),
            grouped: Vec::new(),
            is_wanted: true,
        }
    }

    /// Returns whether more batches are wanted.
    pub(crate) fn convert(
        &mut self,
        batch: Result<Batch, ReadError>,
        turns: &mut dyn Turns,
        sink: &mut dyn Sink<C::Piece>,
    ) -> bool {
        let batch = match batch {
            Ok(batch) => batch,
            Err(error) => return sink.event(Event::ReadFailed(error)),
        };
        let mut account = self.stages.account(batch.findings());
        if self.take_games(&batch, &mut account, turns, sink).is_none() {
            return false;
        }
        self.hand_on_diagnostics(&mut account, sink);
        let mut end = account.end;
        self.hand_on_piece(sink);
        end.is_live = batch.is_live;
        end.header = batch
            .header()
            .filter(|_| !end.rejects.is_empty())
            .map(str::to_owned);
        end.summary
            .encodings
            .extend(batch.guess.map(|guess| GuessedEncoding {
                file: batch.file().to_owned(),
                encoding: guess.name(),
            }));
        self.is_wanted && sink.event(Event::BatchEnd(Box::new(end)))
    }

    pub(crate) fn do_chores(&self) {
        self.converter.do_chores();
    }

    /// `None` if the run stopped before this batch's turn.
    fn take_games<'a>(
        &mut self,
        batch: &'a Batch,
        account: &mut Account<'a>,
        turns: &mut dyn Turns,
        sink: &mut dyn Sink<C::Piece>,
    ) -> Option<()> {
        let (stages, entries) = (self.stages, batch.games());
        let games = entries.iter().filter(|entry| entry.is_ok()).count() as u64;
        let mut before = Count::default();
        turns.count(&mut |count| {
            count.in_file *= u64::from(!batch.starts_file());
            before = *count;
            (count.in_all, count.in_file) = (count.in_all + games, count.in_file + games);
        })?;

        let (last_wanted, mut applicants) = (stages.chooser.last_number(), Vec::new());
        for entry in entries {
            let index = account.end.summary.games;
            let unread = match entry {
                _ if before.in_all + index >= last_wanted || !self.is_wanted => break,
                Ok(unread) => unread,
                Err(fault) => {
                    account.findings.report(fault, None);
                    continue;
                }
            };
            let origin = Origin {
                file: batch.file().into(),
                number: before.in_all + index + 1,
                number_in_file: before.in_file + index + 1,
                ..Origin::default()
            };
            let text = unread.text;
            stages.pass(unread, origin, account, |mut game, account| {
                match self.converter.trim(&mut game) {
                    Err(refusal) => {
                        account.end.summary.chosen += 1;
                        count_refusal(refusal, &game, text, account);
                    }
                    Ok(()) if stages.has_gate => applicants.push(Applicant {
                        fingerprint: stages.chooser.fingerprint(&game),
                        so_far: Extent::of(account),
                        game,
                        text,
                    }),
                    Ok(()) => self.render(&game, text, account, sink),
                }
            });
        }
        account.end.is_last = before.in_all + games >= last_wanted;
        if stages.has_gate {
            turns.gate(&mut |gate| {
                applicants.retain(|applicant| applicant.is_admitted(gate, account));
                account.end.is_last |= gate.is_full();
            })?;
            for applicant in applicants {
                self.render(&applicant.game, applicant.text, account, sink);
            }
        }
        Some(())
    }

    fn hand_on_diagnostics(&mut self, account: &mut Account<'_>, sink: &mut dyn Sink<C::Piece>) {
        let mut diagnostics = std::mem::take(&mut account.findings.diagnostics);
        if !diagnostics.is_empty() {
            diagnostics.sort_by_key(|diagnostic| (diagnostic.line, diagnostic.column));
            self.is_wanted = self.is_wanted && sink.event(Event::Diagnostics(diagnostics));
        }
    }

    fn hand_on_piece(&mut self, sink: &mut dyn Sink<C::Piece>) {
        if !self.grouped.is_empty() {
            let pieces = mem::take(&mut self.grouped);
            self.is_wanted = self.is_wanted && sink.grouped(pieces);
        }
        if !self.piece.is_empty() {
            self.is_wanted = self.is_wanted && sink.piece(&mut self.piece);
            self.piece.clear();
        }
    }

    fn render(
        &mut self,
        game: &Game<'_>,
        text: &str,
        account: &mut Account<'_>,
        sink: &mut dyn Sink<C::Piece>,
    ) {
        // A warning may make this game bad, and its output must then be told from the others'.
        if self.stages.is_strict {
            self.hand_on_piece(sink);
            // A caller that stops at the first fault must not get this game before it.
            self.hand_on_diagnostics(account, sink);
        }
        let (outcome, remarks) = match self.file_per_game {
            true => self.render_file(game, sink),
            false if self.stages.is_grouped => self.render_grouped(game, sink),
            false => {
                self.render_pieces(game, &mut |piece, _| piece.is_empty() || sink.piece(piece))
            }
        };
        let is_spoilt = is_spoilt(self.stages, &remarks);
        for warning in remarks.warnings {
            account.report(game, warning.warning_at(text));
        }
        let summary = &mut account.end.summary;
        summary.chosen += 1;
        match outcome {
            Ok(()) if is_spoilt => {
                self.piece.clear();
                account.count_bad(game.number(), text);
            }
            Ok(()) => {
                summary.converted += 1;
                summary.plies += u64::from(game.plies());
                summary.too_short += u64::from(remarks.is_too_short);
            }
            Err(refusal) => count_refusal(refusal, game, text, account),
        }
    }

    fn render_pieces(
        &mut self,
        game: &Game<'_>,
        hand_on: &mut dyn FnMut(&mut C::Piece, Option<u32>) -> bool,
    ) -> (Result<(), Refusal>, Remarks) {
        let mut hand_on = |piece: &mut C::Piece, ply, remarks: &Remarks| {
            self.is_wanted =
                self.is_wanted && (is_spoilt(self.stages, remarks) || hand_on(piece, ply));
        };
        let mut pieces = Pieces::new(&mut self.piece, &mut hand_on);
        let outcome = self.converter.render(game, &mut self.scratch, &mut pieces);
        (outcome, pieces.into_remarks())
    }

    fn render_grouped(
        &mut self,
        game: &Game<'_>,
        sink: &mut dyn Sink<C::Piece>,
    ) -> (Result<(), Refusal>, Remarks) {
        let name = GameName::of(game, None, &self.stages.naming_fields);
        let mut pieces = mem::take(&mut self.grouped);
        let (outcome, remarks) = self.render_pieces(game, &mut |piece, _| {
            pieces.push((name.clone(), mem::take(piece)));
            sink.grouped(mem::take(&mut pieces))
        });
        let piece = mem::take(&mut self.piece);
        if !piece.is_empty() && !is_spoilt(self.stages, &remarks) {
            pieces.push((name, piece));
        }
        self.grouped = pieces;
        (outcome, remarks)
    }

    /// A game with a file of its own is finished here too, so that finishing runs on every core.
    fn render_file(
        &mut self,
        game: &Game<'_>,
        sink: &mut dyn Sink<C::Piece>,
    ) -> (Result<(), Refusal>, Remarks) {
        let mut file = GameFile::new(self.converter, game, &self.stages.naming_fields, sink);
        let (outcome, remarks) = self.render_pieces(game, &mut |piece, next_ply| match next_ply {
            Some(ply) => file.start_position(piece, ply),
            None => file.add(piece, false),
        });
        if outcome.is_ok() && self.is_wanted && !is_spoilt(self.stages, &remarks) {
            self.is_wanted = file.add(&mut self.piece, true);
        }
        self.piece.clear();
        (outcome, remarks)
    }
}

fn is_spoilt(stages: &Stages, remarks: &Remarks) -> bool {
    stages.is_strict && !remarks.warnings.is_empty()
}

fn count_refusal(refusal: Refusal, game: &Game<'_>, text: &str, account: &mut Account<'_>) {
    match refusal {
        Refusal::TooShort => account.end.summary.too_short += 1,
        Refusal::Unsuitable { message, help } => {
            account.refuse(game, text, Mistake { message, help })
        }
    }
}
