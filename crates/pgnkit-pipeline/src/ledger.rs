//! A game on its way through a run, and what is noted beside it.

use std::mem;

use pgnkit_core::{
    Diagnostic, Game, GameLabel, Mistake, Refusal,
    event::Encounter,
    read::{Fault, Findings, Place},
};
use serde::{Deserialize, Serialize};

use crate::{summary::Summary, tag_watch::TagWatch, tally::Tally};

pub(crate) struct Item<'a> {
    pub(crate) game: Game<'a>,
    pub(crate) written: Written<'a>,
    /// If it gives output, that may reach the limit.
    pub(crate) may_be_last: bool,
    pub(crate) starts_group: bool,
}

/// A game as it stood in the input.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Written<'a> {
    pub(crate) place: Place,
    pub(crate) text: &'a str,
    /// The line without which a table's row cannot be read again.
    pub(crate) header: Option<&'a str>,
}

impl<'a> Item<'a> {
    pub(crate) fn new(game: Game<'a>, written: Written<'a>) -> Item<'a> {
        Item {
            game,
            written,
            may_be_last: false,
            starts_group: false,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Rules {
    pub(crate) is_strict: bool,
    pub(crate) keeps_rejects: bool,
    pub(crate) keeps_duplicates: bool,
}

/// All but the output that some stretch of a run gives. Ledgers are added up in input order.
#[derive(Default)]
pub(crate) struct Ledger {
    pub(crate) rules: Rules,
    pub(crate) summary: Summary,
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) rejects: Vec<Reject>,
    /// As PGN.
    pub(crate) duplicates: String,
    pub(crate) encounters: Vec<Encounter>,
    pub(crate) tags: TagWatch,
    pub(crate) tally: Tally,
    /// The games that count towards the limit.
    pub(crate) taken: u64,
    /// No later game is wanted.
    pub(crate) is_last: bool,
}

/// A bad game, or text outside games that was an error.
pub(crate) struct Reject {
    pub(crate) game: Option<u64>,
    pub(crate) header: Option<String>,
    /// Empty unless rejects are kept.
    pub(crate) text: String,
    pub(crate) part: Part,
}

/// A text that is over the limit comes in several parts.
#[derive(Clone, Copy, Default)]
pub(crate) struct Part {
    /// It is wanted only if the part before it was.
    pub(crate) is_sequel: bool,
    pub(crate) has_sequel: bool,
}

impl Ledger {
    pub(crate) fn new(rules: Rules) -> Ledger {
        Ledger {
            rules,
            ..Ledger::default()
        }
    }

    pub(crate) fn take(&mut self) -> Ledger {
        mem::replace(self, Ledger::new(self.rules))
    }

    pub(crate) fn add(&mut self, later: Ledger) {
        self.summary.add(later.summary);
        self.diagnostics.extend(later.diagnostics);
        self.rejects.extend(later.rejects);
        self.duplicates += &later.duplicates;
        self.encounters.extend(later.encounters);
        self.tags.add(later.tags);
        self.tally.add(&later.tally);
        self.taken += later.taken;
        self.is_last |= later.is_last;
    }

    /// Whether the run stops here, and keeps what it has as partial.
    pub(crate) fn has_failed(&self) -> bool {
        self.summary.read_error.is_some()
    }

    pub(crate) fn reject(&mut self, game: Option<u64>, written: Written<'_>) {
        if game.is_some() && self.rejects.last().is_some_and(|last| last.game == game) {
            return;
        }
        self.reject_part(game, written.header, written.text, Part::default());
    }

    pub(crate) fn reject_part(
        &mut self,
        game: Option<u64>,
        header: Option<&str>,
        text: &str,
        part: Part,
    ) {
        let text = match (self.rules.keeps_rejects, part.has_sequel) {
            (true, true) => text.to_owned(),
            (true, false) => [text.trim_end(), "\n\n"].concat(),
            (false, _) => String::new(),
        };
        let header = header.map(str::to_owned);
        self.rejects.push(Reject {
            game,
            header,
            text,
            part,
        });
    }

    /// Counts a chosen game that gives no output.
    pub(crate) fn refuse(&mut self, item: &Item<'_>, refusal: Refusal) {
        self.summary.chosen += 1;
        match refusal {
            Refusal::NonePasses => self.summary.none_passes += 1,
            Refusal::TooShort => self.summary.too_short += 1,
            Refusal::Unevaluated => self.summary.unevaluated += 1,
            Refusal::Unsuitable { message, help } => {
                self.reject(Some(item.game.number()), item.written);
                self.report(item, Mistake { message, help }.error_at(item.written.text));
            }
        }
    }

    /// In a strict run the game is then bad, and must give no output.
    pub(crate) fn warn(&mut self, item: &Item<'_>, doubt: Mistake) {
        if self.rules.is_strict {
            self.reject(Some(item.game.number()), item.written);
        }
        self.report(item, doubt.warning_at(item.written.text));
    }

    pub(crate) fn drop_duplicate(&mut self, game: &Game<'_>) {
        self.summary.duplicates += 1;
        if self.rules.keeps_duplicates {
            self.duplicates += &format!("{game}\n");
        }
    }

    fn report(&mut self, Item { game, written, .. }: &Item<'_>, fault: Fault<'_>) {
        let mut findings = Findings::new(game.file(), written.text, written.place);
        findings.is_strict = self.rules.is_strict;
        findings.report(fault, Some(GameLabel::new(game.origin(), game.tags())));
        self.diagnostics.extend(findings.diagnostics);
    }
}
