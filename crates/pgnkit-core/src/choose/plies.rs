//! Chooses positions within a game, by ply or by printed move number.

use std::{ops::RangeInclusive, str::FromStr};

use shakmaty::Color;

use crate::{Game, Position};

/// The `--ply` and `--move` options, for a format to flatten into its own.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct PlyOptions {
    /// Positions by half-moves played: 20, 10..20, 10.., all, last, last-16.. or 0,10,last
    #[arg(long, value_name = "PLIES", conflicts_with = "moves")]
    pub ply: Option<Plies>,

    /// Positions after a printed move: 12w, 12b, 12w..20b or 31b..
    #[arg(long = "move", value_name = "MOVES", value_parser = Plies::from_moves)]
    pub moves: Option<Plies>,
}

impl PlyOptions {
    /// The positions that the user asked for, if any.
    pub fn chosen(&self) -> Option<Plies> {
        self.ply.clone().or_else(|| self.moves.clone())
    }
}

/// A choice of positions that applies to any game. It parses from the value of `--ply`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plies(Vec<RangeInclusive<Point>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Point {
    Ply(u32),
    BeforeLast(u32),
    AfterMove(u32, Color),
}

const START: Point = Point::Ply(0);
const LAST: Point = Point::BeforeLast(0);

impl Plies {
    /// Every position, the start included.
    pub fn all() -> Plies {
        Plies(vec![START..=LAST])
    }

    /// The final position.
    pub fn last() -> Plies {
        Plies(vec![LAST..=LAST])
    }

    /// Parses the value of `--move`, such as `12w..20b`.
    pub fn from_moves(list: &str) -> Result<Plies, String> {
        Plies::read(list, |point| {
            let (number, side) = point
                .split_at_checked(point.len().saturating_sub(1))
                .unzip();
            let number = number.and_then(|number| number.parse().ok());
            let side = side.and_then(|side| Color::from_char(side.chars().next()?));
            match (number, side) {
                (Some(number @ 1..), Some(side)) => Ok(Point::AfterMove(number, side)),
                _ => Err("write a move's number and side, such as 12w, 12b or 12w..20b"),
            }
        })
    }

    /// Whether this is one position of each game, rather than a range or list.
    pub fn is_single(&self) -> bool {
        matches!(&self.0[..], [only] if only.start() == only.end())
    }

    /// The chosen plies of a game's main line.
    pub fn of(&self, game: &Game<'_>) -> ChosenPlies {
        self.of_line(game.start(), game.plies())
    }

    /// The chosen plies of a line that ends at `last_ply`, in a game that starts at `start`.
    pub fn of_line(&self, start: &Position, last_ply: u32) -> ChosenPlies {
        let mut chosen = ChosenPlies::default();
        for range in &self.0 {
            let first = range.start().ply(start, last_ply).max(0);
            let last = range.end().ply(start, last_ply).min(last_ply.into());
            if first <= last {
                chosen.ranges.push(first as u32..=last as u32);
            } else {
                chosen.too_short = true;
            }
        }
        chosen
    }

    fn read(
        list: &str,
        read_point: impl Fn(&str) -> Result<Point, &'static str>,
    ) -> Result<Plies, String> {
        let point = |text: &str| match text.trim() {
            "last" => Ok(LAST),
            text => read_point(text),
        };
        let end = |text: &str, open| {
            if text.is_empty() {
                Ok(open)
            } else {
                point(text)
            }
        };
        let range = |text: &str| {
            let (first, last) = match text.trim().split_once("..") {
                Some((first, last)) => (end(first, START)?, end(last, LAST)?),
                None if text.trim() == "all" => (START, LAST),
                None => (point(text)?, point(text)?),
            };
            if first.is_after(last) {
                return Err("the range runs backwards: put the earlier position first");
            }
            Ok(first..=last)
        };
        let ranges = list
            .to_ascii_lowercase()
            .split(',')
            .map(range)
            .collect::<Result<_, _>>();
        Ok(Plies(ranges?))
    }
}

impl FromStr for Plies {
    type Err = String;

    fn from_str(list: &str) -> Result<Plies, String> {
        Plies::read(list, |point| {
            let read = match point.strip_prefix("last-") {
                Some(back) => back.parse().map(Point::BeforeLast),
                None => point.parse().map(Point::Ply),
            };
            read.or(Err(
                "write plies such as 20, 10..20, all, last, last-16.. or 0,10,last; \
                 for a move number such as 12w, use --move",
            ))
        })
    }
}

/// Half-moves from the usual start of a game up to and including this move.
fn half_moves(number: u32, side: Color) -> i64 {
    2 * i64::from(number) - i64::from(side.is_white())
}

impl Point {
    /// It may lie outside the game, at either end.
    fn ply(self, start: &Position, last_ply: u32) -> i64 {
        match self {
            Point::Ply(ply) => ply.into(),
            Point::BeforeLast(back) => i64::from(last_ply) - i64::from(back),
            Point::AfterMove(number, side) => {
                half_moves(number, side) - half_moves(start.move_number(), start.turn()) + 1
            }
        }
    }

    /// Whether this comes after `other` in every game.
    fn is_after(self, other: Point) -> bool {
        match (self, other) {
            (Point::Ply(this), Point::Ply(other)) => this > other,
            (Point::BeforeLast(this), Point::BeforeLast(other)) => this < other,
            (Point::AfterMove(number, side), Point::AfterMove(other, other_side)) => {
                half_moves(number, side) > half_moves(other, other_side)
            }
            _ => false,
        }
    }
}

/// The plies chosen in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChosenPlies {
    ranges: Vec<RangeInclusive<u32>>,
    too_short: bool,
}

impl ChosenPlies {
    /// Whether the position after this many half-moves is chosen.
    #[inline]
    pub fn contains(&self, ply: u32) -> bool {
        self.ranges.iter().any(|range| range.contains(&ply))
    }

    /// The earliest chosen ply; `None` if the game has none of those asked for.
    pub fn first(&self) -> Option<u32> {
        self.ranges.iter().map(|range| *range.start()).min()
    }

    /// The latest chosen ply; `None` if the game has none of those asked for.
    pub fn last(&self) -> Option<u32> {
        self.ranges.iter().map(|range| *range.end()).max()
    }

    /// Whether some ply or range that was asked for lies wholly outside the game.
    pub fn is_too_short(&self) -> bool {
        self.too_short
    }
}
