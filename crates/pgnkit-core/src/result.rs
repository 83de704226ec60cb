//! How a game ended.

use std::fmt;

use shakmaty::Color;

use crate::grammar::{Rule, parse};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
    /// `*`: still in play, abandoned or not recorded.
    Unknown,
}

/// A result as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marker {
    Played(GameResult),
    /// `+:-`, `-:+`, or `0-0` where nobody came.
    Forfeit(GameResult),
}

impl Marker {
    pub(crate) fn of(rule: Rule) -> Option<Marker> {
        Some(match rule {
            Rule::white_wins => Marker::Played(GameResult::WhiteWins),
            Rule::black_wins => Marker::Played(GameResult::BlackWins),
            Rule::draw => Marker::Played(GameResult::Draw),
            Rule::unfinished => Marker::Played(GameResult::Unknown),
            Rule::won_by_forfeit => Marker::Forfeit(GameResult::WhiteWins),
            Rule::lost_by_forfeit => Marker::Forfeit(GameResult::BlackWins),
            Rule::double_forfeit => Marker::Forfeit(GameResult::Unknown),
            _ => return None,
        })
    }

    /// The marker that is the whole of the text.
    pub(crate) fn read(text: &str) -> Option<Marker> {
        let standard = GameResult::ALL
            .into_iter()
            .find(|result| result.as_str() == text);
        (standard.map(Marker::Played))
            .or_else(|| Marker::of(parse(Rule::lone_result, text).next()?.as_rule()))
    }

    pub(crate) fn result(self) -> GameResult {
        let (Marker::Played(result) | Marker::Forfeit(result)) = self;
        result
    }
}

impl GameResult {
    pub(crate) const ALL: [GameResult; 4] = [
        GameResult::WhiteWins,
        GameResult::BlackWins,
        GameResult::Draw,
        GameResult::Unknown,
    ];

    /// Reads a result in any spelling, such as `½-½`, `1:0` or `+:-`.
    pub fn read(text: &str) -> Option<GameResult> {
        Marker::read(text).map(Marker::result)
    }

    /// A win for this side.
    pub fn won_by(winner: Color) -> GameResult {
        winner.fold_wb(GameResult::WhiteWins, GameResult::BlackWins)
    }

    /// The standard's spelling.
    pub fn as_str(self) -> &'static str {
        match self {
            GameResult::WhiteWins => "1-0",
            GameResult::BlackWins => "0-1",
            GameResult::Draw => "1/2-1/2",
            GameResult::Unknown => "*",
        }
    }

    /// The side that won, if one did.
    pub fn winner(self) -> Option<Color> {
        match self {
            GameResult::WhiteWins => Some(Color::White),
            GameResult::BlackWins => Some(Color::Black),
            GameResult::Draw | GameResult::Unknown => None,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
