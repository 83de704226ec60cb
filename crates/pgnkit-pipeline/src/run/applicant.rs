//! A game that waits for its batch's turn at the gate, which drops duplicates and keeps the limit.

use pgnkit_core::Game;

use super::stages::Account;
use crate::choose::{Admission, Fingerprint, Gate};

pub(super) struct Applicant<'a> {
    pub(super) game: Game<'a>,
    /// The game as it was written.
    pub(super) text: &'a str,
    pub(super) fingerprint: Option<Fingerprint>,
    /// What had been found up to it, in case it is the last that is wanted.
    pub(super) so_far: Extent,
}

impl Applicant<'_> {
    pub(super) fn is_admitted(&self, gate: &mut Gate, account: &mut Account<'_>) -> bool {
        let admission = gate.admit(self.fingerprint.as_ref());
        account.end.summary.duplicates += u64::from(admission == Admission::Duplicate);
        if admission == Admission::Kept && gate.is_full() {
            self.so_far.restore(account);
        }
        admission == Admission::Kept
    }
}

/// How far an [`Account`] had come.
pub(super) struct Extent {
    games: u64,
    chosen: u64,
    bad: u64,
    too_short: u64,
    diagnostics: usize,
    rejects: usize,
}

impl Extent {
    pub(super) fn of(account: &Account<'_>) -> Extent {
        let summary = &account.end.summary;
        Extent {
            games: summary.games,
            chosen: summary.chosen,
            bad: summary.bad,
            too_short: summary.too_short,
            diagnostics: account.findings.diagnostics.len(),
            rejects: account.end.rejects.len(),
        }
    }

    fn restore(&self, account: &mut Account<'_>) {
        let summary = &mut account.end.summary;
        summary.games = self.games;
        summary.chosen = self.chosen;
        summary.bad = self.bad;
        summary.too_short = self.too_short;
        account.findings.diagnostics.truncate(self.diagnostics);
        account.end.rejects.truncate(self.rejects);
    }
}
