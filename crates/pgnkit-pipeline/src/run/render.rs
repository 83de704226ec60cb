//! Renders games on a worker.

use std::{io, mem, sync::OnceLock};

use crossbeam_channel::Receiver;
use pgnkit_core::{Converter, Game, Piece, Pieces, Refusal, Remarks, event::Events};

use super::{
    document::{Document, FilePart},
    worker::{Deliver, Maker},
};
use crate::{
    GameName,
    ledger::{Item, Ledger},
    plan::Plan,
};

pub(super) enum Rendered<P> {
    Piece(P),
    /// The pieces that follow belong in this game's group.
    Group(GameName),
    File(io::Result<FilePart>),
}

pub(super) struct Renderer<'a, C: Converter> {
    pub(super) converter: &'a C,
    pub(super) plan: &'a Plan,
    /// They are there once all the input has been read.
    pub(super) events: &'a OnceLock<Events>,
    pub(super) file_per_game: bool,
    pub(super) scratch: C::Scratch,
    pub(super) piece: C::Piece,
    /// Written pieces come back, so that their memory is reused.
    pub(super) spares: &'a Receiver<C::Piece>,
}

/// Takes a full piece, and the ply of the next picture if the piece ends one.
type HandOn<'h, P> = &'h mut dyn FnMut(&mut P, Option<u32>);
type Outcome = (Result<(), Refusal>, Remarks);

impl<C: Converter> Renderer<'_, C> {
    /// Whether the game would give output.
    pub(super) fn tries(&mut self, game: &Game<'_>) -> bool {
        let (outcome, remarks) = self.render(game, &mut |_, _| {});
        self.piece.clear();
        outcome.is_ok() && !is_spoilt(self.plan, &remarks)
    }

    fn render(&mut self, game: &Game<'_>, hand_on: HandOn<'_, C::Piece>) -> Outcome {
        let mut hand_on = |piece: &mut C::Piece, ply, remarks: &Remarks| {
            if !is_spoilt(self.plan, remarks) {
                hand_on(piece, ply);
            }
        };
        let standings = self.events.get().and_then(|events| events.of(game));
        let mut pieces = Pieces::new(&mut self.piece, &mut hand_on)
            .until(&self.plan.stop)
            .of_event(standings);
        let outcome = self.converter.render(game, &mut self.scratch, &mut pieces);
        (outcome, pieces.into_remarks())
    }

    /// A game with a file of its own is finished here too, so that finishing runs on every core.
    fn render_file(&mut self, game: &Game<'_>, send: Deliver<'_, Rendered<C::Piece>>) -> Outcome {
        let (fields, mut document) = (&self.plan.naming_fields, Document::new(self.converter));
        let mut ply = None;
        let name = |ply| move || GameName::of(game, ply, fields);
        let (outcome, remarks) = self.render(game, &mut |piece, next_ply| {
            let starts_position = next_ply.is_some();
            // The first position ends no file.
            if !starts_position || document.is_open() || !piece.is_empty() {
                send(Rendered::File(document.part(
                    piece,
                    starts_position,
                    name(ply),
                )));
            }
            ply = next_ply.or(ply);
        });
        if outcome.is_ok() && !is_spoilt(self.plan, &remarks) {
            send(Rendered::File(document.part(
                &mut self.piece,
                true,
                name(ply),
            )));
        }
        self.piece.clear();
        (outcome, remarks)
    }
}

impl<C: Converter> Maker<Rendered<C::Piece>> for Renderer<'_, C> {
    fn take(
        &mut self,
        item: &Item<'_>,
        ledger: &mut Ledger,
        send: Deliver<'_, Rendered<C::Piece>>,
    ) {
        let (game, spares) = (&item.game, self.spares);
        if item.starts_group {
            let group = Rendered::Group(GameName::of(game, None, &self.plan.naming_fields));
            self.rest().into_iter().chain([group]).all(&mut *send);
        }
        let (outcome, remarks) = match self.file_per_game {
            true => self.render_file(game, send),
            false => self.render(game, &mut |piece, _| {
                full(piece, spares).map(&mut *send);
            }),
        };
        let is_spoilt = is_spoilt(self.plan, &remarks);
        for warning in remarks.warnings {
            ledger.warn(item, warning);
        }
        if let Err(refusal) = outcome {
            return ledger.refuse(item, refusal);
        }
        ledger.summary.chosen += 1;
        if is_spoilt {
            return self.piece.clear();
        }
        ledger.taken += 1;
        ledger.summary.converted += 1;
        ledger.summary.plies += u64::from(game.plies());
        ledger.summary.too_short += u64::from(remarks.is_too_short);
    }

    fn rest(&mut self) -> Option<Rendered<C::Piece>> {
        full(&mut self.piece, self.spares)
    }
}

fn full<P: Piece>(piece: &mut P, spares: &Receiver<P>) -> Option<Rendered<P>> {
    let is_full = !piece.is_empty();
    is_full.then(|| Rendered::Piece(mem::replace(piece, spares.try_recv().unwrap_or_default())))
}

fn is_spoilt(plan: &Plan, remarks: &Remarks) -> bool {
    plan.rules.is_strict && !remarks.warnings.is_empty()
}
