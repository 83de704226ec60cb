//! A batch of work, and the games that come of it.

use std::io;

use pgnkit_core::{Anchors, Game, Origin, read::Findings};

use super::{
    gate::{self, Gate},
    turn::Turn,
};
use crate::{
    ReadError,
    choose::{Dedupe, hash_of_end, hash_of_moves},
    input::Batch,
    ledger::{Item, Ledger, Part, Written},
    plan::Plan,
    spool::Records,
    stage::{self, Items},
    summary::GuessedEncoding,
};

pub(crate) enum Load {
    Input(Batch),
    /// These have been through the stages already.
    Spooled(Records),
}

/// The games before a batch.
#[derive(Clone, Copy, Default)]
pub(crate) struct Count {
    in_all: u64,
    in_file: u64,
    /// Whether their file's encoding has been guessed.
    has_guess: bool,
}

pub(crate) struct Turns(Turn<Count>, Turn<Gate>);

impl Turns {
    pub(crate) fn all() -> impl Iterator<Item = Turns> {
        let turns = Turn::all(Count::default()).zip(Turn::all(Gate::default()));
        turns.map(|(count, gate)| Turns(count, gate))
    }
}

impl Load {
    pub(crate) fn spooled(records: io::Result<Records>) -> Result<Load, ReadError> {
        let failed = |cause| ReadError::new("the games that waited", cause);
        records.map(Load::Spooled).map_err(failed)
    }

    pub(super) fn size(&self) -> usize {
        match self {
            Load::Input(batch) => batch.portion.text.len(),
            Load::Spooled(records) => records.size(),
        }
    }

    pub(crate) fn items<'a>(
        &'a self,
        plan: &'a Plan,
        turns: Turns,
        limit: Option<u64>,
    ) -> Items<'a> {
        let Turns(count, gate) = turns;
        let (items, hash) = match self {
            Load::Spooled(records) => (records.items(), None),
            Load::Input(batch) => (
                (plan.stages.iter()).fold(read(batch, plan, count), |items, stage| {
                    stage::through(&**stage, items)
                }),
                match plan.dedupe {
                    Some(Dedupe::Moves) => Some(hash_of_moves as fn(&Game<'_>) -> _),
                    Some(Dedupe::Position) => Some(hash_of_end as _),
                    Some(Dedupe::Game) | None => None,
                },
            ),
        };
        match hash.is_some() || limit.is_some() {
            true => gate::through(items, gate, hash, limit, plan.has_engine),
            false => items,
        }
    }
}

/// Numbers a batch's games, renames their players, tests their tags, and replays those that pass.
fn read<'a>(batch: &'a Batch, plan: &'a Plan, mut turn: Turn<Count>) -> Items<'a> {
    let (entries, portion, header) = (batch.games(), &batch.portion, batch.header());
    let games = entries.iter().filter(|entry| entry.is_ok()).count() as u64;
    let Some(next) = turn.wait() else {
        return Box::new(|_| None);
    };
    if portion.starts_file {
        (next.in_file, next.has_guess) = (0, false);
    }
    let mut count = *next;
    (next.in_all, next.in_file) = (count.in_all + games, count.in_file + games);
    next.has_guess = portion.guess.is_some();
    turn.hand_on();

    let (mut entries, mut findings) = (entries.into_iter(), portion.findings());
    let mut note = batch.note.clone();
    let mut guess = portion.guess.filter(|_| !count.has_guess);
    findings.is_strict = plan.rules.is_strict;
    let mut overflow = portion.is_overflow.then_some(&*portion.text);
    let part = Part {
        is_sequel: portion.is_overflow,
        has_sequel: portion.goes_on,
    };
    let hand_on = move |findings: &mut Findings<'_>, ledger: &mut Ledger| {
        ledger.diagnostics.append(&mut findings.diagnostics);
        for lost in findings.lost.drain(..) {
            ledger.reject_part(None, header, lost, part);
        }
    };
    Box::new(move |ledger| {
        if let Some(text) = overflow.take() {
            ledger.reject_part(None, None, text, part);
        }
        ledger.summary.input_notes.extend(note.take());
        if let Some(guess) = guess.take() {
            let (file, encoding) = (portion.file.to_string(), guess.name());
            (ledger.summary.encodings).push(GuessedEncoding { file, encoding });
        }
        while count.in_all < plan.chooser.last_number() || plan.census.is_some() {
            let mut unread = match entries.next()? {
                Ok(unread) => unread,
                Err(fault) => {
                    findings.report(fault, None);
                    hand_on(&mut findings, ledger);
                    continue;
                }
            };
            (count.in_all, count.in_file) = (count.in_all + 1, count.in_file + 1);
            ledger.summary.games += 1;
            let origin = Origin {
                file: (*portion.file).into(),
                number: count.in_all,
                number_in_file: count.in_file,
                anchors: Anchors {
                    matched_ply: None,
                    seed: plan.chooser.seed,
                },
            };
            plan.renames.apply(unread.tags_mut());
            ledger.tags.see(&plan.named_tags, unread.tags());
            let passes = (plan.chooser).passes_unread(&origin, unread.tags(), &mut ledger.tally);
            if !passes && !unread.is_unreadable() {
                unread.pass_over(&mut findings);
                hand_on(&mut findings, ledger);
                if let Some(census) = &plan.census {
                    census.count(unread, origin, ledger);
                }
                continue;
            }

            let written = Written {
                place: findings.place_of(unread.text),
                text: unread.text,
                header,
            };
            let reading = match &plan.census {
                Some(census) => census.read(unread, origin, &mut findings, ledger),
                None => unread.read(origin, &plan.settings, &mut findings),
            };
            hand_on(&mut findings, ledger);
            if reading.is_bad {
                ledger.reject_part(Some(count.in_all), header, written.text, part);
            }
            match reading.game {
                Some(game) if passes => return Some(Item::new(game, written)),
                _ => ledger.summary.chosen += 1,
            }
        }
        ledger.is_last = !part.has_sequel;
        None
    })
}
