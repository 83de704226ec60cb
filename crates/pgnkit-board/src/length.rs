//! Fits an animation into the time that `--length` gives it.

use std::time::Duration;

use pgnkit_core::Refusal;

/// At this much of the usual pace a move takes a tenth of a second. Nobody could follow a quicker one.
const LEAST_STRETCH: f64 = 0.125;

/// What decides how long one position stays.
pub(crate) struct Stay {
    pub(crate) ply: u32,
    pub(crate) delay: Duration,
    /// The time to read the last page of its comment, which runs beside the delay.
    pub(crate) last_page: Duration,
    pub(crate) other_pages: Duration,
}

/// The pace that gives a length.
pub(crate) struct Fit {
    /// What each delay is multiplied by. Comments keep their time.
    pub(crate) stretch: f64,
    pub(crate) hold: Duration,
}

impl Stay {
    fn time(&self, delay: Duration) -> Duration {
        self.other_pages + self.last_page.max(delay)
    }
}

/// The time of all the positions, of which the last is held.
pub(crate) fn total(stays: &[Stay], hold: Duration, stretch: f64) -> Duration {
    stays.split_last().map_or(Duration::ZERO, |(last, others)| {
        let time = |stay: &Stay| stay.time(stay.delay.mul_f64(stretch));
        others.iter().map(time).sum::<Duration>() + last.time(hold)
    })
}

pub(crate) fn fit(stays: &[Stay], hold: Duration, length: Duration) -> Result<Fit, Refusal> {
    if total(stays, hold, LEAST_STRETCH) > length {
        return Err(too_long(stays, hold, length));
    }
    if let [only] = stays {
        let hold = length - only.other_pages;
        return Ok(Fit { stretch: 1.0, hold });
    }
    let (mut stretch, mut too_slow) = (LEAST_STRETCH, 1e4);
    for _ in 0..48 {
        let middle = f64::midpoint(stretch, too_slow);
        match total(stays, hold, middle) > length {
            true => too_slow = middle,
            false => stretch = middle,
        }
    }
    Ok(Fit { stretch, hold })
}

/// Names each thing whose leaving out would be enough.
fn too_long(stays: &[Stay], hold: Duration, length: Duration) -> Refusal {
    let least = total(stays, hold, LEAST_STRETCH).as_secs_f64().ceil();
    let fits = |stays: &[Stay], hold| total(stays, hold, LEAST_STRETCH) <= length;
    let silent = Vec::from_iter(stays.iter().map(|stay| Stay {
        last_page: Duration::ZERO,
        other_pages: Duration::ZERO,
        ..*stay
    }));
    let starts = Vec::from_iter(0..stays.len());
    let first = starts.partition_point(|&first| !fits(&stays[first..], hold));
    let ending = stays.get(first).zip(stays.last());
    let ways = [
        fits(&silent, hold).then(|| "leave out --comments".to_owned()),
        ending.map(|(first, last)| format!("show the end with --ply {}..{}", first.ply, last.ply)),
        fits(stays, Duration::ZERO).then(|| "shorten --hold".to_owned()),
        Some(format!("give it {least} seconds")),
    ];
    Refusal::Unsuitable {
        message: format!("the game does not fit in {} seconds", length.as_secs_f64()),
        help: Vec::from_iter(ways.into_iter().flatten()).join(", or "),
    }
}
