//! How long each position of an animation stays.

use std::{str::FromStr, time::Duration};

use pgnkit_core::{Game, Plies, PlyOptions, UsageError};

use crate::Moment;

/// In real time, the game's median move takes this long...
const MEDIAN: Duration = Duration::from_millis(800);
/// ...a premove stays long enough to be seen...
const QUICKEST: Duration = Duration::from_millis(250);
/// ...and a long think does not look like the end.
const SLOWEST: Duration = Duration::from_secs(2);

/// The options that `gif` and `video` share: which positions are shown, and for how long.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct PaceOptions {
    /// The positions to show; all of them by default.
    #[command(flatten)]
    pub plies: PlyOptions,

    /// Seconds a move, or `real` to follow the game's clocks
    #[arg(long, value_name = "SECONDS", default_value = "0.8")]
    pub delay: Delay,

    /// Set the pace so that the whole takes this long
    #[arg(long, value_name = "SECONDS")]
    pub length: Option<Seconds>,

    /// Seconds on the last position
    #[arg(long, value_name = "SECONDS", default_value = "3")]
    pub hold: Seconds,
}

impl Default for PaceOptions {
    fn default() -> Self {
        pgnkit_core::default_options()
    }
}

impl PaceOptions {
    /// Refuses two options that would each set the pace.
    ///
    /// # Errors
    ///
    /// If there is a length, and a fixed delay other than the usual one.
    pub fn check(&self) -> Result<(), UsageError> {
        match (self.length, self.delay) {
            (Some(_), Delay::Fixed(Seconds(delay))) if delay != MEDIAN => Err(UsageError(
                "--length sets the seconds a move: leave out --delay, or give --delay real".into(),
            )),
            _ => Ok(()),
        }
    }

    /// Unless they are named, the positions are all from where the game's line branches.
    pub(crate) fn chosen(&self, game: &Game<'_>) -> Plies {
        let first = game.detour().map_or(0, |detour| detour.branch);
        let from_branch = || {
            format!("{first}..")
                .parse()
                .expect("it is a range of plies")
        };
        self.plies.chosen().unwrap_or_else(from_branch)
    }
}

/// A time that a picture can stay for. It is read from a number of seconds, up to 600.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seconds(pub(crate) Duration);

impl FromStr for Seconds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().trim_end_matches('s').parse::<f64>() {
            Ok(seconds @ 0.0..=600.0) => Ok(Self(Duration::from_millis(
                (seconds * 1000.0).round() as u64,
            ))),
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
    timed: Vec<Option<Duration>>,
    usual: Duration,
    /// What every delay is multiplied by, to give the whole a length.
    pub(crate) stretch: f64,
    /// Whether real time was asked of a game that has none.
    pub(crate) lacks_times: bool,
}

impl Pace {
    pub(crate) fn new(delay: Delay, game: &Game<'_>) -> Self {
        let spent = Moment::all(game).skip(1).map(|moment| moment.clocks.spent);
        let (timed, usual) = match delay {
            Delay::Fixed(Seconds(usual)) => (Vec::new(), usual),
            Delay::Real => (scaled(spent.collect()), MEDIAN),
        };
        let lacks_times = delay == Delay::Real && timed.iter().all(Option::is_none);
        Self {
            timed,
            usual,
            stretch: 1.0,
            lacks_times,
        }
    }

    /// How long the position after `ply` half-moves stays.
    pub(crate) fn after(&self, ply: u32) -> Duration {
        let timed = self.timed.get(ply as usize).copied().flatten();
        timed.unwrap_or(self.usual).mul_f64(self.stretch)
    }
}

fn scaled(times: Vec<Option<Duration>>) -> Vec<Option<Duration>> {
    let mut known: Vec<Duration> = times.iter().flatten().copied().collect();
    known.sort_unstable();
    // Clocks in whole seconds make a bullet game's median zero.
    let median = known
        .get(known.len() / 2)
        .filter(|median| !median.is_zero());
    let median = median.copied().unwrap_or(Duration::from_millis(500));
    let scale = |time: Duration| {
        let medians = time.div_duration_f64(median).min(100.0);
        MEDIAN.mul_f64(medians).clamp(QUICKEST, SLOWEST)
    };
    times.into_iter().map(|time| time.map(scale)).collect()
}
