//! What is remembered of a game to know its duplicates by.

use pgnkit_core::{
    Date, Game, GameResult,
    names::Name,
    shakmaty::{Color, Move, Square},
};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

/// A hash of 128 bits, so that among ten billion games the chance of a collision is below one in
/// 10^18. As four parts it needs no padding in a table.
pub(crate) type Hash = [u32; 4];

/// Who played a game and when. Zero stands for what the game does not give.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Particulars {
    pub(super) players: [Box<str>; 2],
    /// The year, the month, the day and the result.
    pub(super) numbers: [u16; 4],
    /// Hashes of the round, the board and the time of day.
    pub(super) places: [u64; 3],
}

impl Particulars {
    pub(crate) fn of(game: &Game<'_>) -> Particulars {
        let (tags, date) = (game.tags(), game.tags().date());
        let part = |part: fn(Date) -> Option<u8>| date.and_then(part).map_or(0, u16::from);
        let result = match game.result() {
            GameResult::Unknown => 0,
            result => result as u16 + 1,
        };
        let time = tags.known("UTCTime").filter(|time| !time.starts_with('?'));
        Particulars {
            players: Color::ALL.map(|side| tags.player(side).unwrap_or_default().into()),
            numbers: [
                date.map_or(0, Date::year),
                part(Date::month),
                part(Date::day),
                result,
            ],
            places: [
                tags.round(),
                tags.board(),
                time.map(|time| time.trim_start_matches('0')),
            ]
            .map(|text| text.map_or(0, |text| xxh3_64(text.as_bytes()).max(1))),
        }
    }

    /// For two games with the same moves.
    pub(super) fn is_same_game(&self, other: &Particulars) -> bool {
        let mut players = self.players.iter().zip(&other.players);
        agree(&self.numbers, &other.numbers)
            && agree(&self.places, &other.places)
            && players.all(|(own, other)| {
                own == other || Name::new(own).is_same_player(&Name::new(other))
            })
    }

    /// Adds what only a copy says, so that a game with no date does not join two that differ in it.
    /// Returns whether a name became fuller.
    pub(super) fn learn(&mut self, copy: Particulars) -> bool {
        fill(&mut self.numbers, copy.numbers);
        fill(&mut self.places, copy.places);
        let letters = |name: &str| name.chars().filter(|c| c.is_alphanumeric()).count();
        let players = self.players.iter_mut().zip(copy.players);
        let fuller = players.filter(|(own, other)| letters(other) > letters(own));
        fuller.map(|(own, other)| *own = other).count() > 0
    }
}

fn agree<T: Copy + Eq + Into<u64>>(own: &[T], other: &[T]) -> bool {
    (own.iter().zip(other)).all(|(&own, &other)| own == other || own.into().min(other.into()) == 0)
}

fn fill<T: Ord + Copy, const N: usize>(own: &mut [T; N], other: [T; N]) {
    (own.iter_mut().zip(other)).for_each(|(own, other)| *own = other.max(*own));
}

/// Of the start and the main line.
pub(crate) fn hash_of_moves(game: &Game<'_>) -> Hash {
    let mut bytes = Vec::with_capacity(96 + game.plies() as usize * 3);
    bytes.extend(game.start().identity().as_bytes());
    bytes.push(game.variant() as u8);
    let spelt = |m: Move| {
        let from = m.from().map_or(Square::ALL.len() as u8, u8::from);
        [from, m.to().into(), m.promotion().unwrap_or(m.role()) as u8]
    };
    for step in game.main_line() {
        bytes.extend_from_slice(&step.played().map_or([0; 3], spelt));
    }
    hash(&bytes)
}

pub(crate) fn hash_of_end(game: &Game<'_>) -> Hash {
    hash(&[game.end().identity().as_bytes(), &[game.variant() as u8]].concat())
}

fn hash(bytes: &[u8]) -> Hash {
    let hash = xxh3_128(bytes);
    [0, 32, 64, 96].map(|shift| (hash >> shift) as u32)
}
