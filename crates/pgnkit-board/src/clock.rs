//! Reads a time control, and writes a time as a chess clock shows it.

use std::time::Duration;

use pgnkit_core::Game;

/// The starting time and the increment that a game's `TimeControl` tag gives for its first period.
pub fn time_control(game: &Game<'_>) -> Option<(Duration, Duration)> {
    let period = game
        .tags()
        .known("TimeControl")?
        .split(':')
        .next()?
        .rsplit('/')
        .next()?;
    let (base, increment) = period.split_once('+').unwrap_or((period, "0"));
    let seconds = |text: &str| Duration::try_from_secs_f64(text.trim().parse().ok()?).ok();
    seconds(base).zip(seconds(increment))
}

pub(crate) fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours @ ..48, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        (hours, ..) => format!("{} days", (hours / 24).min(999)),
    }
}
