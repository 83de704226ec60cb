//! How long the moves of a game took.

use std::time::Duration;

use shakmaty::ByColor;

use crate::{Game, Step};

impl Game<'_> {
    /// Each move of the main line with the time that it took, as its comment says, or else by the
    /// clocks and `TimeControl`.
    pub fn times_spent(&self) -> impl Iterator<Item = (Step<'_>, Option<Duration>)> {
        let control = self.tags().time_control();
        let mut clocks = ByColor::<[Option<Duration>; 2]>::default();
        self.main_line().map(move |step| {
            let (commands, own) = (step.commands(), &mut clocks[step.side()]);
            let by_clock = || {
                control
                    .as_ref()?
                    .spent_on(step.move_number(), *own, commands.clock?)
            };
            let spent = commands.elapsed.or_else(by_clock);
            own[0] = if step.move_number() == 1 {
                commands.clock
            } else {
                own[0]
            };
            own[1] = commands.clock;
            (step, spent)
        })
    }
}
