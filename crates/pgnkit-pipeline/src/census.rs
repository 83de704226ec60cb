//! Counts every game of the input for standings, before any test can turn it down.

use pgnkit_core::{
    Game, Origin,
    event::Encounter,
    read::{Findings, Place, Reading, Settings},
};

use crate::{change::TagSetting, input::Unread, ledger::Ledger};

/// A game counts with the tags that `--tag` gives it, and even if some of its moves are bad.
pub(crate) struct Census {
    pub(crate) set_tags: Vec<TagSetting>,
    pub(crate) settings: Settings,
}

impl Census {
    /// Reads a game as a run without a census would, and counts it.
    pub(crate) fn read<'a>(
        &self,
        unread: Unread<'a>,
        origin: Origin<'a>,
        findings: &mut Findings<'_>,
        ledger: &mut Ledger,
    ) -> Reading<'a> {
        let mut salvaging = self.settings;
        salvaging.salvage = true;
        let mut reading = unread.read(origin, &salvaging, findings);
        ledger
            .encounters
            .extend(reading.game.as_ref().map(|game| self.encounter(game)));
        reading
            .game
            .take_if(|_| reading.is_bad && !self.settings.salvage);
        reading
    }

    /// Counts a game that was turned down, whose faults are not reported.
    pub(crate) fn count<'a>(&self, unread: Unread<'a>, origin: Origin<'a>, ledger: &mut Ledger) {
        let mut unheard = Findings::new("", unread.text, Place::START);
        self.read(unread, origin, &mut unheard, ledger);
    }

    fn encounter(&self, game: &Game<'_>) -> Encounter {
        let mut game = game.clone();
        for setting in &self.set_tags {
            // The stage that sets it reports a tag that cannot be set.
            game.set_tag(&setting.name, &setting.value).ok();
        }
        Encounter::of(&game)
    }
}
