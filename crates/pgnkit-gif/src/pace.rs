//! How long each position stays on the screen, in GIF's hundredths of a second.

use std::{str::FromStr, time::Duration};

use pgnkit_board::{Moment, time_control};
use pgnkit_core::Game;

/// Browsers show a frame that asks for less for a tenth of a second instead.
pub(crate) const SHORTEST: u16 = 2;

/// In real time, the game's median move takes this long...
const MEDIAN: f64 = 80.0;
/// ...a premove stays long enough to be seen...
const QUICKEST: f64 = 25.0;
/// ...and a long think does not look like the end.
const SLOWEST: f64 = 200.0;

/// A time that a GIF can hold a frame for. It is read from a number of seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seconds(pub(crate) u16);

impl FromStr for Seconds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().trim_end_matches('s').parse::<f64>() {
            Ok(seconds @ 0.0..=600.0) => Ok(Self(((seconds * 100.0).round() as u16).max(SHORTEST))),
            _ => Err("give a number of seconds up to 600, such as 0.8".to_owned()),
        }
    }
}

/// The time from one move to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    /// The same for every move.
    Fixed(Seconds),
    /// In proportion to the time that the players took.
    Real,
}

impl FromStr for Delay {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("real") {
            return Ok(Self::Real);
        }
        text.parse()
            .map(Self::Fixed)
            .map_err(|hint| format!("{hint}, or `real`"))
    }
}

/// The delays of one game.
pub(crate) struct Pace {
    /// By the ply of the position that waits. The rest get `usual`.
    timed: Vec<Option<u16>>,
    usual: u16,
}

impl Pace {
    pub(crate) fn new(delay: Delay, game: &Game<'_>) -> Self {
        match delay {
            Delay::Fixed(Seconds(usual)) => Self {
                timed: Vec::new(),
                usual,
            },
            Delay::Real => Self {
                timed: scaled(&thinking_times(game)),
                usual: MEDIAN as u16,
            },
        }
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.timed.iter().any(Option::is_some)
    }

    /// How long the position after `ply` half-moves stays.
    pub(crate) fn after(&self, ply: u32) -> u16 {
        self.timed
            .get(ply as usize)
            .copied()
            .flatten()
            .unwrap_or(self.usual)
    }
}

fn thinking_times(game: &Game<'_>) -> Vec<Option<Duration>> {
    let increment = time_control(game).unwrap_or_default().1;
    let pairs = Moment::all(game).zip(Moment::all(game).skip(1));
    pairs
        .map(|(before, after)| after.thinking_time(&before, increment))
        .collect()
}

fn scaled(times: &[Option<Duration>]) -> Vec<Option<u16>> {
    let mut known: Vec<Duration> = times.iter().flatten().copied().collect();
    known.sort_unstable();
    // Clocks in whole seconds make a bullet game's median zero.
    let median = known
        .get(known.len() / 2)
        .filter(|median| !median.is_zero());
    let median = median.copied().unwrap_or(Duration::from_millis(500));
    let scale = |time: Duration| {
        (MEDIAN * time.div_duration_f64(median))
            .clamp(QUICKEST, SLOWEST)
            .round() as u16
    };
    times.iter().map(|time| time.map(scale)).collect()
}
