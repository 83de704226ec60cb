//! Looks through a whole game for what needs room, so that the layout never changes as it plays.

use std::time::Duration;

use pgnkit_core::{
    Game,
    shakmaty::{ByColor, Color},
};

use crate::{Moment, PictureOptions, time_control};

/// What a game has, of the things that the options leave in.
#[derive(Default)]
pub(crate) struct Survey {
    pub(crate) has_bars: bool,
    pub(crate) has_evals: bool,
    /// The time before each side's first move, for a side that has a clock.
    pub(crate) first_clocks: ByColor<Option<Duration>>,
    pub(crate) longest_clock: Duration,
    /// The most kinds of piece that each side ever holds.
    pub(crate) pocket_slots: ByColor<i32>,
}

impl Survey {
    pub(crate) fn of(game: &Game<'_>, options: &PictureOptions) -> Self {
        let mut survey = Self::default();
        for moment in Moment::all(game) {
            survey.note(&moment, options);
        }
        // The tag is believed only where it fits the clocks: some files give it in minutes.
        let base = time_control(game)
            .map(|(base, _)| base)
            .filter(|_| !game.is_set_up());
        for first in survey.first_clocks.iter_mut().flatten() {
            *first = base
                .filter(|base| *base >= *first / 2 && *base / 10 <= *first)
                .unwrap_or(*first);
            survey.longest_clock = survey.longest_clock.max(*first);
        }
        let has_names = ["White", "Black"]
            .iter()
            .any(|side| game.tags().known(side).is_some());
        survey.has_bars = has_names && !options.no_names
            || survey.first_clocks.iter().any(Option::is_some)
            || game.start().pockets().is_some();
        survey
    }

    fn note(&mut self, moment: &Moment<'_>, options: &PictureOptions) {
        self.has_evals |= moment.score.is_some() && !options.no_eval;
        for color in Color::ALL {
            if let Some(clock) = moment.clocks[color].filter(|_| !options.no_clocks) {
                self.first_clocks[color].get_or_insert(clock);
                self.longest_clock = self.longest_clock.max(clock);
            }
            if let Some(pockets) = moment.position.pockets() {
                let kinds = pockets[color].iter().filter(|&&count| count > 0).count();
                self.pocket_slots[color] = self.pocket_slots[color].max(kinds as i32);
            }
        }
    }
}
