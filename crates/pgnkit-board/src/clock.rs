//! Keeps both players' clocks through a game.

use std::time::Duration;

use pgnkit_core::{
    Commands, TimeControl,
    shakmaty::{ByColor, Color},
};

/// What is known of the clocks after a move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clocks {
    /// Each side's latest known time.
    pub(crate) left: ByColor<Option<Duration>>,
    /// How long the move took.
    pub(crate) spent: Option<Duration>,
    /// Whether a side has moved since its time was known, with nothing to say how long it took.
    is_stale: ByColor<bool>,
}

impl Clocks {
    /// Notes a player's `nth` move. Of the time spent and the time left, either gives the other.
    pub(crate) fn press(
        &mut self,
        mover: Color,
        nth: u32,
        commands: &Commands<'_>,
        control: Option<&TimeControl>,
    ) {
        let last = self.left[mover];
        let gain = control.map_or(Duration::ZERO, |control| control.gain_after(nth));
        // The tag is believed only where it fits: a clock that starts afresh never shows more.
        let afresh = control.and_then(TimeControl::per_move);
        let afresh = afresh.filter(|&each| commands.clock.is_none_or(|left| left <= each));
        let had = afresh.or(last.map(|last| last.saturating_add(gain)));
        let by_clock = had
            .zip(commands.clock)
            .map(|(had, left)| had.saturating_sub(left));
        let by_spent = had
            .zip(commands.elapsed)
            .map(|(had, spent)| had.saturating_sub(spent));

        let is_measured = afresh.is_some() || !self.is_stale[mover];
        self.spent = commands.elapsed.or(by_clock.filter(|_| is_measured));
        self.left[mover] = commands
            .clock
            .or(by_spent.filter(|_| last.is_some()))
            .or(last);
        self.is_stale[mover] =
            commands.clock.is_none() && (commands.elapsed.is_none() || !is_measured);
    }
}
