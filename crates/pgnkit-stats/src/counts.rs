//! What is added up for one row, and the figures that follow from it.
//!
//! Every sum is a whole number, so that the order of adding cannot show.

use std::ops::AddAssign;

use pgnkit_core::{Game, Record, shakmaty::Color};

/// A score of nothing or of everything would imply an endless difference.
const GREATEST_ELO: f64 = 800.0;
/// Standard errors on each side of a 95% interval.
const Z_95: f64 = 1.96;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    /// Finished or not.
    pub(crate) games: u64,
    pub(crate) record: Record,
    opponents: Mean,
    /// The finished games against rated players, and the sum of those ratings.
    against_rated: (Record, u64),
    /// In tenths of a percent.
    accuracy: Mean,
}

#[derive(Clone, Copy, Debug, Default)]
struct Mean {
    sum: u64,
    count: u64,
}

impl Counts {
    /// One game, from this side.
    pub(crate) fn of(game: &Game<'_>, side: Color, accuracy: Option<f64>) -> Counts {
        let opponent = game.tags().rating(!side).map(u64::from);
        let mut record = Record::default();
        if let Some(points) = game.points(side) {
            record += points;
        }
        Counts {
            games: 1,
            record,
            opponents: Mean::of(opponent),
            against_rated: (opponent.map(|rating| (record, rating * record.games())))
                .unwrap_or_default(),
            accuracy: Mean::of(accuracy.map(|percent| (percent * 10.0).round() as u64)),
        }
    }

    pub(crate) fn opponent(&self) -> Option<f64> {
        self.opponents.value()
    }

    pub(crate) fn performance(&self) -> Option<f64> {
        let (record, ratings) = self.against_rated;
        Some(implied_elo(record.score()?) + ratings as f64 / record.games() as f64)
    }

    pub(crate) fn elo(&self) -> Option<f64> {
        self.record.score().map(implied_elo)
    }

    /// Half the width of the interval that holds `elo` with 95% confidence.
    pub(crate) fn margin(&self) -> Option<f64> {
        let Record { wins, draws, .. } = self.record;
        let (score, games) = (self.record.score()?, self.record.games() as f64);
        let variance = (wins as f64 + draws as f64 / 4.0) / games - score * score;
        let reach = Z_95 * (variance.max(0.0) / games).sqrt();
        Some((implied_elo(score + reach) - implied_elo(score - reach)) / 2.0)
    }

    pub(crate) fn accuracy(&self) -> Option<f64> {
        Some(self.accuracy.value()? / 10.0)
    }
}

fn implied_elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    (400.0 * (score / (1.0 - score)).log10()).clamp(-GREATEST_ELO, GREATEST_ELO)
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Counts) {
        self.games += other.games;
        self.record += other.record;
        self.opponents += other.opponents;
        self.against_rated.0 += other.against_rated.0;
        self.against_rated.1 += other.against_rated.1;
        self.accuracy += other.accuracy;
    }
}

impl Mean {
    fn of(value: Option<u64>) -> Mean {
        value.map_or_else(Mean::default, |sum| Mean { sum, count: 1 })
    }

    fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }
}

impl AddAssign for Mean {
    fn add_assign(&mut self, other: Mean) {
        self.sum += other.sum;
        self.count += other.count;
    }
}
