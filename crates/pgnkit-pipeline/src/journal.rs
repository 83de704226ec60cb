//! Adds up a run's ledgers in input order, and passes on what they hold.

use std::io::{self, Write};

use pgnkit_core::{Diagnostic, Severity};

use crate::{
    ledger::{Ledger, Reject},
    plan::Plan,
    summary::Summary,
};

#[derive(Default)]
pub(crate) struct Journal<'a> {
    pub(crate) total: Ledger,
    pub(crate) on_diagnostic: Option<&'a mut dyn FnMut(Diagnostic)>,
    pub(crate) rejects: Option<&'a mut dyn Write>,
    pub(crate) duplicates: Option<&'a mut dyn Write>,
    /// A game with several faults, or lines, is bad once.
    last_bad: Option<u64>,
    last_header: Option<String>,
    /// The last reject was only a part of its text.
    awaits_sequel: bool,
}

impl Journal<'_> {
    pub(crate) fn enter(&mut self, mut ledger: Ledger) -> io::Result<()> {
        for diagnostic in ledger.diagnostics.drain(..) {
            match diagnostic.severity {
                Severity::Warning => self.total.summary.warnings += 1,
                Severity::Error => self.total.summary.errors += 1,
            }
            if let Some(report) = &mut self.on_diagnostic {
                report(diagnostic);
            }
        }
        (ledger.rejects.drain(..)).try_for_each(|reject| self.reject(reject))?;
        if let Some(out) = &mut self.duplicates {
            out.write_all(std::mem::take(&mut ledger.duplicates).as_bytes())?;
        }
        self.total.add(ledger);
        Ok(())
    }

    pub(crate) fn close(self, plan: &Plan) -> Summary {
        let mut summary = self.total.summary;
        summary.missing_tags = self.total.tags.missing(&plan.named_tags, summary.games > 0);
        if summary.chosen + summary.judged + summary.unevaluated == 0 {
            summary.turned_down = plan.chooser.explain(&self.total.tally);
        }
        // A row may fit a game that was not read.
        if !self.total.is_last && summary.read_error.is_none() {
            summary.unused_renames = plan.renames.unused();
        }
        summary
    }

    fn reject(&mut self, reject: Reject) -> io::Result<()> {
        let (game, header, part) = (reject.game, reject.header, reject.part);
        if part.is_sequel && !self.awaits_sequel {
            return Ok(());
        }
        self.awaits_sequel = part.has_sequel;
        if game.is_some() {
            if std::mem::replace(&mut self.last_bad, game) == game {
                return Ok(());
            }
            self.total.summary.bad += 1;
        }
        let Some(out) = &mut self.rejects else {
            return Ok(());
        };
        if let Some(header) = header.filter(|header| self.last_header.as_ref() != Some(header)) {
            writeln!(out, "{header}")?;
            self.last_header = Some(header);
        }
        out.write_all(reject.text.as_bytes())
    }
}
