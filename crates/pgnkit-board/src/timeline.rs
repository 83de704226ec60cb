//! Rounds the times of an animation to what a format can count.

use std::time::Duration;

/// Turns times into whole ticks, without letting the errors add up.
#[derive(Clone, Copy, Debug)]
pub struct Timeline {
    ticks_a_second: u32,
    fewest: u32,
    /// The part of a tick by which the pictures so far were cut short.
    owed: f64,
}

impl Timeline {
    /// No picture stays for less than `fewest` ticks.
    pub fn new(ticks_a_second: u32, fewest: u32) -> Self {
        Self {
            ticks_a_second,
            fewest,
            owed: 0.0,
        }
    }

    /// The ticks of the next picture.
    pub fn advance(&mut self, time: Duration) -> u32 {
        let due = self.owed + time.as_secs_f64() * f64::from(self.ticks_a_second);
        self.owed = due - due.round();
        (due.round() as u32).max(self.fewest)
    }
}
