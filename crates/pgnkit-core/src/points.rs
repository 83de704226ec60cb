//! The points of an event: what a result, a forfeit or a bye gives each player.

use std::ops::AddAssign;

use shakmaty::Color;

use crate::{Game, GameResult, names, result::Marker};

/// `Termination` tags that say of a game without moves that a player never came.
const UNPLAYED: &str = "forfeit|forfait|unplayed|default|walkover|no show|abandoned|kampflos";

/// What one player got from one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Points {
    /// 2 for a win, 1 for a draw and 0 for a loss.
    pub halves: u8,
    /// How they came.
    pub by: Earned,
}

/// How a player came by some [`Points`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Earned {
    /// At the board, as far as the game says.
    Play,
    /// One player or both did not come.
    Forfeit,
    /// There was no opponent.
    Bye,
}

/// A player's finished games, forfeits and byes included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Those that gave a point.
    pub wins: u64,
    /// Those that gave half.
    pub draws: u64,
    /// Those that gave none.
    pub losses: u64,
}

impl Game<'_> {
    /// What the game gives this side. An unfinished game gives nothing, and nor does a bye to the
    /// side that is no player. A double forfeit is a loss for both.
    ///
    /// ```
    /// use pgnkit_core::{Earned, Pgn, shakmaty::Color};
    ///
    /// let pgn = Pgn::read(r#"[Result "+:-"] +:-"#.as_bytes())?;
    /// let points = pgn.games().next().unwrap()?.points(Color::White).unwrap();
    /// assert_eq!((points.halves, points.by), (2, Earned::Forfeit));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn points(&self, side: Color) -> Option<Points> {
        let by = match self.bye() {
            Some(player) if player != side => return None,
            Some(_) => Earned::Bye,
            None if self.is_forfeit() => Earned::Forfeit,
            None => Earned::Play,
        };
        let halves = match self.result() {
            GameResult::Draw => 1,
            GameResult::Unknown if self.tagged() == Some(Marker::Forfeit(GameResult::Unknown)) => 0,
            result => 2 * u8::from(result.winner()? == side),
        };
        Some(Points { halves, by })
    }

    /// A result without moves is not enough: a list of results has no moves either.
    fn is_forfeit(&self) -> bool {
        let is_unplayed = |reason| {
            let reason = names::fold(reason);
            UNPLAYED.split('|').any(|word| reason.contains(word)) && !reason.contains("time")
        };
        matches!(self.tagged(), Some(Marker::Forfeit(_)))
            || self.plies() == 0 && self.tags().get("Termination").is_some_and(is_unplayed)
    }

    fn tagged(&self) -> Option<Marker> {
        Marker::read(self.tags().get("Result")?)
    }
}

impl Record {
    /// How many games it holds.
    pub fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// Twice the points.
    pub fn half_points(self) -> u64 {
        2 * self.wins + self.draws
    }

    /// The share of the points that could be had, from 0 to 1, if there is a game.
    pub fn score(self) -> Option<f64> {
        (self.games() > 0).then(|| self.half_points() as f64 / (2 * self.games()) as f64)
    }
}

impl AddAssign<Points> for Record {
    fn add_assign(&mut self, points: Points) {
        match points.halves {
            0 => self.losses += 1,
            1 => self.draws += 1,
            _ => self.wins += 1,
        }
    }
}

impl AddAssign for Record {
    fn add_assign(&mut self, other: Record) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}
