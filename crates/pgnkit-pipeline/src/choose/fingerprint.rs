//! What is remembered of a game to know its duplicates by.

use std::{array, cmp::Reverse};

use pgnkit_core::{
    Date, Game, GameResult, names,
    shakmaty::{Move, Square},
};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

use super::options::Dedupe;

/// How many words of a name are kept. With fewer, a duplicate may stay, but no game is lost.
pub(super) const WORDS: usize = 3;

/// A hash of 128 bits, so that among ten billion games the chance of a collision is below one in
/// 10^18. As two halves it needs less padding.
pub(super) type Hash = [u64; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fingerprint {
    /// All games with this hash are duplicates.
    Exact(Hash),
    Game(Particulars),
}

/// A game's moves, and who played them when. Zero stands for what the game does not give.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Particulars {
    pub(super) moves: Hash,
    pub(super) players: [[u64; WORDS]; 2],
    pub(super) date: Option<Date>,
    pub(super) round: u64,
    /// What follows the round's first dot.
    board: u32,
    pub(super) time: u32,
    result: GameResult,
}

impl Fingerprint {
    pub(super) fn of(game: &Game<'_>, by: Dedupe) -> Fingerprint {
        match by {
            Dedupe::Game => Fingerprint::Game(Particulars::of(game)),
            Dedupe::Moves => Fingerprint::Exact(hash_of_moves(game)),
            Dedupe::Position => {
                let (last, variant) = (game.end().identity(), [game.variant() as u8]);
                Fingerprint::Exact(hash(&[last.as_bytes(), &variant].concat()))
            }
        }
    }
}

impl Particulars {
    fn of(game: &Game<'_>) -> Particulars {
        let tags = game.tags();
        let mut round = tags.known("Round").unwrap_or_default().splitn(2, '.');
        Particulars {
            moves: hash_of_moves(game),
            players: ["White", "Black"].map(|side| words_of(tags.known(side).unwrap_or_default())),
            date: tags.date(),
            round: known(round.next()).map_or(0, short_hash),
            board: known(round.next()).map_or(0, small_number),
            time: known(tags.get("UTCTime")).map_or(0, small_number),
            result: game.result(),
        }
    }

    pub(super) fn is_same_game(&self, other: &Particulars) -> bool {
        let shares_word = |(own, other): (&[u64; WORDS], &[u64; WORDS])| {
            own.iter().any(|word| *word != 0 && other.contains(word))
        };
        self.moves == other.moves
            && self.players.iter().zip(&other.players).all(shares_word)
            && self
                .facts()
                .into_iter()
                .zip(other.facts())
                .all(|(own, other)| own == other || own == 0 || other == 0)
    }

    /// What must agree wherever both games give it.
    fn facts(&self) -> [u64; 7] {
        let year = self.date.map_or(0, Date::year);
        let [month, day] =
            [Date::month, Date::day].map(|part| self.date.and_then(part).unwrap_or(0));
        let result = match self.result {
            GameResult::Unknown => 0,
            result => result as u64 + 1,
        };
        [
            year.into(),
            month.into(),
            day.into(),
            self.round,
            self.board.into(),
            self.time.into(),
            result,
        ]
    }
}

/// The longest words of three letters or more, or else the whole name.
fn words_of(name: &str) -> [u64; WORDS] {
    let name = names::fold(name);
    let mut words = Vec::from_iter(names::words(&name));
    let is_long = |word: &&str| word.chars().count() >= 3;
    if !words.iter().any(is_long) {
        return array::from_fn(|at| {
            if at == 0 {
                short_hash(&words.join(" "))
            } else {
                0
            }
        });
    }
    words.retain(is_long);
    words.sort_by_key(|word| Reverse(word.len()));
    array::from_fn(|at| words.get(at).map_or(0, |word| short_hash(word)))
}

fn hash_of_moves(game: &Game<'_>) -> Hash {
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

fn hash(bytes: &[u8]) -> Hash {
    let hash = xxh3_128(bytes);
    [hash as u64, (hash >> 64) as u64]
}

fn known(text: Option<&str>) -> Option<&str> {
    let known = text.filter(|text| text.contains(char::is_alphanumeric));
    known.map(|text| text.trim().trim_start_matches('0'))
}

/// With 32 bits, two of a hundred thousand rounds or names would be taken for one.
fn short_hash(text: &str) -> u64 {
    xxh3_64(text.as_bytes()).max(1)
}

/// A board or a time of day, exactly. Any other text is hashed into the numbers above those.
fn small_number(text: &str) -> u32 {
    let exact = text
        .replace(':', "")
        .parse()
        .ok()
        .filter(|&number: &u32| number < 1 << 30);
    exact.map_or(short_hash(text) as u32 | 1 << 31, |number| number + 1)
}
