//! How much time the players have.

use std::time::Duration;

use crate::Tags;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The meaning of a `TimeControl` tag.
///
/// ```
/// use pgnkit_core::{Speed, TimeControl};
///
/// let control = TimeControl::read("40/5400+30:1800+30").unwrap();
/// assert_eq!(control.speed(), Speed::Classical);
/// assert_eq!(control.gain_after(39).as_secs(), 30);
/// assert_eq!(control.gain_after(40).as_secs(), 1830);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimeControl {
    periods: Vec<Period>,
}

/// One stage of a time control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// How many moves each player must make in it; `None` for the rest of the game.
    pub moves: Option<u32>,
    /// What each clock gets as the period begins.
    pub time: Duration,
    /// What a clock gets after each move.
    pub increment: Duration,
    /// Whether the time that one player spends goes to the other.
    pub is_sandclock: bool,
}

/// How fast a game is, by Lichess's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Speed {
    /// Under 30 seconds for 40 moves.
    UltraBullet,
    /// Under 3 minutes.
    Bullet,
    /// Under 8 minutes.
    Blitz,
    /// Under 25 minutes.
    Rapid,
    /// Under 6 hours.
    Classical,
    /// Longer, or with no clock.
    Correspondence,
}

impl TimeControl {
    /// Reads `300+2`, `40/7200:3600`, `*180`, `1/86400`, `3 days per move`, or `-` for no clock.
    pub fn read(text: &str) -> Option<TimeControl> {
        let periods = match text.trim() {
            "-" | "inf" => Vec::new(),
            text => text.split(':').map(Period::read).collect::<Option<_>>()?,
        };
        Some(TimeControl { periods })
    }

    /// The periods in order, or none if there is no clock. The last is repeated as needed.
    pub fn periods(&self) -> &[Period] {
        &self.periods
    }

    /// The time on each clock at the start, if there are clocks.
    pub fn base(&self) -> Option<Duration> {
        self.periods.first().map(|period| period.time)
    }

    /// The increment of the first period.
    pub fn increment(&self) -> Duration {
        (self.periods.first()).map_or(Duration::ZERO, |period| period.increment)
    }

    /// The time for each move, if the clock starts afresh at every move, as in daily games.
    pub fn per_move(&self) -> Option<Duration> {
        match self.periods[..] {
            [only] if only.moves == Some(1) => Some(only.time),
            _ => None,
        }
    }

    /// What is added to a player's clock after their `nth` move, counted from 1: the increment,
    /// and the next period's time if that move ends one. A clock that starts afresh gains nothing.
    pub fn gain_after(&self, nth: u32) -> Duration {
        if self.per_move().is_some() {
            return Duration::ZERO;
        }
        let mut left = nth;
        for (at, period) in self.periods.iter().enumerate() {
            let next = self.periods.get(at + 1);
            let Some(moves) = period.moves else {
                return period.increment;
            };
            if left <= moves || next.is_none() {
                let ends_period = left > 0 && left.is_multiple_of(moves);
                let time = next.unwrap_or(period).time * u32::from(ends_period);
                return period.increment + time;
            }
            left -= moves;
        }
        Duration::ZERO
    }

    /// How long a player's `nth` move took, by the time `left` after it and their clock after
    /// their first move and their last. It is `None` where the clocks do not fit this control.
    pub fn spent_on(
        &self,
        nth: u32,
        [first, last]: [Option<Duration>; 2],
        left: Duration,
    ) -> Option<Duration> {
        let base = self.base()?;
        // On Lichess the first move is not timed, and a player who goes berserk gives up half the
        // time and the increment.
        let had = match self.per_move() {
            Some(each) => each,
            None if nth == 1 && [base, base / 2].contains(&left) => left,
            None if nth == 1 => base + self.gain_after(1),
            None if first == Some(base / 2) => last?,
            None => last?.saturating_add(self.gain_after(nth)),
        };
        // Clocks are rounded to the second.
        (left <= had.saturating_add(Duration::from_secs(1))).then(|| had.saturating_sub(left))
    }

    /// The speed, by the base time and forty increments.
    pub fn speed(&self) -> Speed {
        let seconds = self
            .base()
            .map(|base| (base + self.increment() * 40).as_secs());
        match seconds {
            Some(..30) => Speed::UltraBullet,
            Some(..180) => Speed::Bullet,
            Some(..480) => Speed::Blitz,
            Some(..1500) => Speed::Rapid,
            Some(..21600) => Speed::Classical,
            _ => Speed::Correspondence,
        }
    }
}

impl Period {
    fn read(text: &str) -> Option<Period> {
        let text = text.trim();
        let days = (text.strip_suffix("days per move")).or(text.strip_suffix("day per move"));
        let (moves, time, increment) = match (days, text.split_once('/')) {
            (Some(days), _) => (
                Some(1),
                DAY * u32::from(days.trim().parse::<u16>().ok()?),
                None,
            ),
            (_, Some((time, "move"))) => (Some(1), seconds(time)?, None),
            (_, parts) => {
                let (moves, times) = match parts {
                    Some((moves, times)) => (Some(moves.trim().parse().ok()?), times),
                    None => (None, text.strip_prefix('*').unwrap_or(text)),
                };
                let (time, increment) = times.split_once('+').unzip();
                (moves, seconds(time.unwrap_or(times))?, increment)
            }
        };
        let increment = increment.map_or(Some(Duration::ZERO), seconds)?;
        let is_playable = moves != Some(0) && !(time + increment).is_zero();
        is_playable.then_some(Period {
            moves,
            time,
            increment,
            is_sandclock: text.starts_with('*'),
        })
    }
}

/// To the millisecond, and small enough that no sum of such times overflows.
fn seconds(text: &str) -> Option<Duration> {
    let seconds: f64 = text.trim().parse().ok()?;
    let milliseconds = (seconds * 1000.0).round() as u64;
    (0.0..1e10)
        .contains(&seconds)
        .then(|| Duration::from_millis(milliseconds))
}

impl Speed {
    /// Its name in small letters, such as `blitz`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Speed::UltraBullet => "ultrabullet",
            Speed::Bullet => "bullet",
            Speed::Blitz => "blitz",
            Speed::Rapid => "rapid",
            Speed::Classical => "classical",
            Speed::Correspondence => "correspondence",
        }
    }
}

impl Tags<'_> {
    /// What the `TimeControl` tag says, if it can be understood.
    pub fn time_control(&self) -> Option<TimeControl> {
        TimeControl::read(self.get("TimeControl")?)
    }
}
