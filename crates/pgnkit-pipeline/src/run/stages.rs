//! Takes one game from its tags to where it can be rendered: test, replay, change, test.

use pgnkit_core::{
    Game, GameLabel, Mistake, Origin,
    read::{Fault, Findings, Settings},
};
use pgnkit_fields::{Field, Heading};

use super::{
    message::BatchEnd,
    relay::{Alone, Count},
};
use crate::{
    GameChanges, GameChoice, ReadOptions, Summary,
    choose::{Chooser, Gate, TagWatch, Tally},
    input::Unread,
};

/// One run's options, ready for use on every thread.
pub(crate) struct Stages {
    pub(super) chooser: Chooser,
    choice: GameChoice,
    changes: GameChanges,
    settings: Settings,
    pub(super) is_strict: bool,
    /// Whether games must be admitted in input order.
    pub(super) has_gate: bool,
    pub(super) keeps_rejects: bool,
    /// The tags that the tests and the output name.
    pub(super) tags: TagWatch,
    pub(super) is_grouped: bool,
    /// What the files are named after.
    pub(super) naming_fields: Vec<Field>,
}

/// What has been found in one batch so far.
pub(super) struct Account<'a> {
    pub(super) findings: Findings<'a>,
    pub(super) end: BatchEnd,
    keeps_rejects: bool,
    /// The number of the last game that was counted as bad.
    last_bad: u64,
}

impl Account<'_> {
    /// `text` is the game as it was written.
    pub(super) fn count_bad(&mut self, number: u64, text: &str) {
        if std::mem::replace(&mut self.last_bad, number) != number {
            self.end.summary.bad += 1;
            if self.keeps_rejects {
                self.end.rejects.extend([text.trim_end(), "\n\n"]);
            }
        }
    }

    /// Reports an error in a game as a whole.
    pub(super) fn refuse(&mut self, game: &Game<'_>, text: &str, mistake: Mistake) {
        self.count_bad(game.number(), text);
        self.report(game, mistake.error_at(text));
    }

    pub(super) fn report(&mut self, game: &Game<'_>, fault: Fault<'_>) {
        self.findings
            .report(fault, Some(GameLabel::new(game.origin(), game.tags())));
    }
}

impl Stages {
    pub(crate) fn new(options: &ReadOptions) -> Stages {
        let chooser = Chooser::new(&options.choice);
        Stages {
            tags: TagWatch::new(chooser.tags()),
            chooser,
            choice: options.choice.clone(),
            changes: options.changes.clone(),
            settings: options.settings(),
            is_strict: options.strict,
            has_gate: Gate::new(&options.choice).is_some(),
            keeps_rejects: false,
            is_grouped: false,
            naming_fields: Vec::new(),
        }
    }

    pub(crate) fn first_turns(&self) -> Alone {
        Alone {
            count: Count::default(),
            gate: Gate::new(&self.choice),
        }
    }

    pub(super) fn account<'a>(&self, mut findings: Findings<'a>) -> Account<'a> {
        (findings.is_strict, findings.minds_prose) = (self.is_strict, self.chooser.takes_all());
        Account {
            findings,
            end: BatchEnd {
                summary: Summary::default(),
                tags: self.tags.clone(),
                tally: Tally::default(),
                rejects: String::new(),
                header: None,
                is_live: false,
                is_last: false,
            },
            keeps_rejects: self.keeps_rejects,
            last_bad: 0,
        }
    }

    /// Gives `take` the game, or each of its lines, if it passes.
    #[inline]
    pub(super) fn pass<'a>(
        &self,
        unread: Unread<'a>,
        origin: Origin<'a>,
        account: &mut Account<'a>,
        mut take: impl FnMut(Game<'a>, &mut Account<'a>),
    ) {
        let (result, variant) = match self.chooser.takes_all() {
            true => (None, None),
            false => unread.plain_facts(),
        };
        let heading = Heading {
            number: origin.number,
            file: &origin.file,
            tags: unread.tags(),
            result,
            variant,
        };
        account.end.summary.games += 1;
        account.end.tags.see(heading.tags);
        let candidate = self.chooser.by_heading(heading, &mut account.end.tally);
        if candidate.is_none() && !unread.is_unreadable() {
            return;
        }

        let (number, text) = (origin.number, unread.text);
        let reading = unread.read(origin, &self.settings, &mut account.findings);
        if reading.is_bad {
            account.count_bad(number, text);
        }
        let Some((mut game, candidate)) = reading.game.zip(candidate) else {
            account.end.summary.chosen += 1;
            return;
        };
        if let Err(mistake) = self.changes.apply(&mut game) {
            account.end.summary.chosen += 1;
            return account.refuse(&game, text, mistake);
        }
        let mut test = |mut game| {
            self.changes.name_opening(&mut game);
            account.end.tags.see_changed(game.tags());
            if self
                .chooser
                .by_moves(candidate, &mut game, &mut account.end.tally)
            {
                take(game, account);
            }
        };
        match self.changes.each_line {
            true => game.lines().for_each(test),
            false => test(game),
        }
    }
}
