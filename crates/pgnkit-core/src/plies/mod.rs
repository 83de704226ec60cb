//! Chooses positions within a game, by ply or by printed move number.

mod chosen;
#[cfg(feature = "clap")]
pub(crate) mod options;

use std::str::FromStr;

use shakmaty::Color;

pub use self::chosen::ChosenPlies;
use crate::{Chance, Game};

/// A choice of positions that applies to any game. It parses from the value of `--ply`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plies(Vec<Choice>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Range(Point, Point),
    Random(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Point {
    Ply(u32),
    BeforeLast(u32),
    FromMatch(i32),
    AfterMove(u32, Color),
}

const START: Point = Point::Ply(0);
const LAST: Point = Point::BeforeLast(0);

impl Plies {
    /// Every position, the start included.
    pub fn all() -> Plies {
        Plies(vec![Choice::Range(START, LAST)])
    }

    /// Every position up to this ply, the start included.
    pub fn up_to(ply: u32) -> Plies {
        Plies(vec![Choice::Range(START, Point::Ply(ply))])
    }

    /// The position before the first move.
    pub fn start() -> Plies {
        Plies(vec![Choice::Range(START, START)])
    }

    /// The final position.
    pub fn last() -> Plies {
        Plies(vec![Choice::Range(LAST, LAST)])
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
        match &self.0[..] {
            [Choice::Range(first, last)] => first == last,
            choices => choices == [Choice::Random(1)],
        }
    }

    /// Whether this is one unbroken stretch of each game.
    pub fn is_one_range(&self) -> bool {
        self.is_single() || matches!(self.0[..], [Choice::Range(..)])
    }

    /// Whether it counts from `match`, which only a search for a position or material can find.
    pub fn needs_match(&self) -> bool {
        use Point::FromMatch;
        let counts_from_match = |choice: &Choice| {
            matches!(
                choice,
                Choice::Range(FromMatch(_), _) | Choice::Range(_, FromMatch(_))
            )
        };
        self.0.iter().any(counts_from_match)
    }

    /// The chosen plies of a game's main line.
    pub fn of(&self, game: &Game<'_>) -> ChosenPlies {
        self.choose(game, game.plies(), true)
    }

    /// The chosen plies of a variation that ends at `last_ply`. Random ones are never among them.
    pub fn of_variation(&self, game: &Game<'_>, last_ply: u32) -> ChosenPlies {
        self.choose(game, last_ply, false)
    }

    /// The plies of a game's main line that could be chosen: with random ones, all.
    pub fn candidates(&self, game: &Game<'_>) -> ChosenPlies {
        match self.0.iter().any(|it| matches!(it, Choice::Random(_))) {
            true => Plies::all().of(game),
            false => self.of(game),
        }
    }

    /// The choice in one game, if only these plies of its main line may be taken, which are in
    /// order. Random ones are drawn among them.
    pub fn among(&self, game: &Game<'_>, allowed: &[u32]) -> Plies {
        let in_ranges = self.choose(game, game.plies(), false);
        let mut chosen = Vec::from_iter(allowed.iter().filter(|&&ply| in_ranges.contains(ply)));
        for choice in &self.0 {
            if let Choice::Random(count) = *choice {
                let drawn = draw(game, count, allowed.len() as u32);
                chosen.extend(drawn.map(|at| &allowed[at as usize]));
            }
        }
        let single = |&ply| Choice::Range(Point::Ply(ply), Point::Ply(ply));
        Plies(chosen.into_iter().map(single).collect())
    }

    fn choose(&self, game: &Game<'_>, last_ply: u32, is_main_line: bool) -> ChosenPlies {
        let (mut ranges, mut too_short) = (Vec::new(), false);
        for &choice in &self.0 {
            match choice {
                Choice::Range(first, last) => {
                    let first = first.ply(game, last_ply).map(|first| first.max(0));
                    let last = last
                        .ply(game, last_ply)
                        .map(|last| last.min(last_ply.into()));
                    match first.zip(last).filter(|(first, last)| first <= last) {
                        Some((first, last)) => ranges.push(first as u32..=last as u32),
                        None => too_short = true,
                    }
                }
                Choice::Random(count) if is_main_line => {
                    ranges.extend(draw(game, count, last_ply + 1).map(|ply| ply..=ply));
                }
                Choice::Random(_) => {}
            }
        }
        ChosenPlies::new(ranges, too_short)
    }

    fn read(
        list: &str,
        read_point: impl Fn(&str) -> Result<Point, &'static str>,
    ) -> Result<Plies, String> {
        let point = |text: &str| match text.trim() {
            "last" => Ok(LAST),
            "match" => Ok(Point::FromMatch(0)),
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
            if let Some(count) = text.trim().strip_prefix("random") {
                let count = count.strip_prefix(':').and_then(|count| count.parse().ok());
                let count = count.filter(|&count| count > 0);
                return count
                    .map(Choice::Random)
                    .ok_or("say how many positions, as in random:4");
            }
            let (first, last) = match text.trim().split_once("..") {
                Some((first, last)) => (end(first, START)?, end(last, LAST)?),
                None if text.trim() == "all" => (START, LAST),
                None => (point(text)?, point(text)?),
            };
            if first.is_after(last) {
                return Err("the range runs backwards: put the earlier position first");
            }
            Ok(Choice::Range(first, last))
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
            let read = match (point.strip_prefix("last-"), point.strip_prefix("match")) {
                (Some(back), _) => back.parse().map(Point::BeforeLast),
                (_, Some(on)) if on.starts_with(['+', '-']) => on.parse().map(Point::FromMatch),
                _ => point.parse().map(Point::Ply),
            };
            read.or(Err(
                "write plies such as 20, 10..20, all, last, last-16.., 0,10,last, \
                 match-4..match+10 or random:4; for a move number such as 12w, use --move",
            ))
        })
    }
}

/// So many different numbers below `end`, which are the same for this game on every run.
fn draw(game: &Game<'_>, count: u32, end: u32) -> impl Iterator<Item = u32> {
    let chance = Chance::new(game.origin.anchors.seed, game.number());
    chance.distinct(count, end).into_iter()
}

/// Half-moves from the usual start of a game up to and including this move.
fn half_moves(number: u32, side: Color) -> i64 {
    2 * i64::from(number) - i64::from(side.is_white())
}

impl Point {
    /// It may lie outside the game, at either end.
    fn ply(self, game: &Game<'_>, last_ply: u32) -> Option<i64> {
        let start = game.start();
        Some(match self {
            Point::Ply(ply) => ply.into(),
            Point::BeforeLast(back) => i64::from(last_ply) - i64::from(back),
            Point::FromMatch(on) => i64::from(game.origin.anchors.matched_ply?) + i64::from(on),
            Point::AfterMove(number, side) => {
                half_moves(number, side) - half_moves(start.move_number(), start.turn()) + 1
            }
        })
    }

    /// Whether this comes after `other` in every game.
    fn is_after(self, other: Point) -> bool {
        match (self, other) {
            (Point::Ply(this), Point::Ply(other)) => this > other,
            (Point::BeforeLast(this), Point::BeforeLast(other)) => this < other,
            (Point::FromMatch(this), Point::FromMatch(other)) => this > other,
            (Point::AfterMove(number, side), Point::AfterMove(other, other_side)) => {
                half_moves(number, side) > half_moves(other, other_side)
            }
            _ => false,
        }
    }
}
