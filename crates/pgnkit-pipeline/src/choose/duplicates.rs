//! Remembers the games kept so far, to tell which of them the next is a copy of.
//!
//! Most games are the first with their moves. But a dump has a million games of one move, and
//! copies need not be equal, so no one key finds them. Each later game is therefore filed under its
//! moves with each clue in turn: a word of a name, the day, the round. Any one clue leads to every
//! possible copy, so only the one that leads to the fewest games is followed.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use pgnkit_core::names::Name;

use super::fingerprint::{Hash, Particulars};

/// Names of more words than this are not told apart by their number of words.
const MOST_WORDS: usize = 4;

#[derive(Default)]
pub(crate) struct KeptGames {
    games: Vec<Particulars>,
    first_by_moves: HashMap<Hash, u32>,
    files: HashMap<u64, Vec<u32>>,
}

/// Where a game is filed by one clue, and where its copies are, if the game gives that clue.
struct Clue {
    own: Vec<u64>,
    sought: Option<Vec<u64>>,
}

impl KeptGames {
    /// The place, among the kept games, of the first that this is a copy of. If there is none, it
    /// is kept and takes the next place.
    pub(crate) fn place_of(&mut self, moves: Hash, game: Particulars) -> u32 {
        let next = self.games.len() as u32;
        let first = *self.first_by_moves.entry(moves).or_insert(next);
        let copied = (first != next).then(|| self.find(first, &game)).flatten();
        let (place, has_new_clues) = match copied {
            Some(place) => (place, self.games[place as usize].learn(game)),
            None => {
                self.games.push(game);
                (next, true)
            }
        };
        if has_new_clues && place != first {
            let clues = clues(first, &self.games[place as usize]);
            for file in clues.into_iter().flat_map(|clue| clue.own) {
                self.files.entry(file).or_default().push(place);
            }
        }
        place
    }

    fn find(&self, first: u32, game: &Particulars) -> Option<u32> {
        let is_same = |place: &u32| self.games[*place as usize].is_same_game(game);
        if is_same(&first) {
            return Some(first);
        }
        let files =
            |keys: Vec<u64>| Vec::from_iter(keys.iter().filter_map(|key| self.files.get(key)));
        let trails = clues(first, game)
            .into_iter()
            .filter_map(|clue| clue.sought.map(files));
        let shortest =
            trails.min_by_key(|trail| trail.iter().map(|file| file.len()).sum::<usize>());
        shortest?
            .into_iter()
            .flatten()
            .copied()
            .filter(is_same)
            .min()
    }
}

/// `first` stands for the game's moves.
fn clues(first: u32, game: &Particulars) -> Vec<Clue> {
    let [year, month, day, _] = game.numbers.map(u64::from);
    let day = (day != 0).then_some(year << 16 | month << 8 | day);
    let facts = game.places.into_iter().chain([year, day.unwrap_or(0)]);
    let mut clues = Vec::from_iter(facts.enumerate().map(|(kind, value)| {
        let file = |value: u64| key((first, "fact", kind, value));
        Clue {
            own: vec![file(value)],
            // A game that does not give the fact matches too.
            sought: (value != 0).then(|| vec![file(value), file(0)]),
        }
    }));
    for (side, name) in game.players.iter().map(|name| Name::new(name)).enumerate() {
        let words = name.whole_words().chain((!name.is_known()).then_some(""));
        let words = Vec::from_iter(words.map(|word| key((first, "word", side, word))));
        clues.push(Clue {
            own: words.clone(),
            sought: Some(words),
        });

        // `Engine 16` shares a word with every other engine. But with no initials, two names of
        // equal length must have the same words.
        let of_length = |length: usize| key((first, "length", side, length));
        let words = name
            .spelt_out()
            .filter(|words| (1..=MOST_WORDS).contains(&words.len()));
        clues.push(match words {
            Some(words) => {
                let exact = key((first, "name", side, &words));
                let others = (0..=MOST_WORDS).filter(|&length| length != words.len());
                Clue {
                    own: vec![exact, of_length(words.len())],
                    sought: Some(others.map(of_length).chain([exact]).collect()),
                }
            }
            None => Clue {
                own: vec![of_length(0)],
                sought: None,
            },
        });
    }
    clues
}

fn key(clue: impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(clue)
}

#[cfg(test)]
mod tests {
    use pgnkit_core::{Game, Pgn};

    use super::{super::fingerprint::hash_of_moves, *};

    #[test]
    fn the_clues_find_what_comparing_every_pair_finds() {
        let names = "Berg, Anna|Anna Berg|Anna B|Berg|Holm,B|Ben Holm|Li|?|Lund, Cleo Ida|Ida Lund|\
                     Engine 16|Engine 17|Hübner|Huebner, R";
        let names = Vec::from_iter(names.split('|'));
        let dates = ["2020.05.01", "2020.05.02", "2020.??.??", "2021.05.01", "?"];
        let mut rng = fastrand::Rng::with_seed(1);
        let text = String::from_iter((0..3000).map(|_| {
            let [white, black] = [(); 2].map(|()| rng.choice(&names).unwrap());
            let (date, round) = (rng.choice(dates).unwrap(), rng.choice(["1", "1.1", "1.2", "2", "?"]).unwrap());
            let moves = rng.choice(["e4 1-0", "e4 0-1", "e4 *", "d4 *"]).unwrap();
            format!("[White \"{white}\"][Black \"{black}\"][Date \"{date}\"][Round \"{round}\"] {moves}\n")
        }));
        let (mut kept, mut plain) = (KeptGames::default(), Vec::<(Hash, Particulars)>::new());
        for game in Pgn::from(&*text).games().map(Result::unwrap) {
            let (moves, game) = (hash_of_moves(&game), Particulars::of(&game));
            let is_same =
                |(own, kept): &(Hash, Particulars)| *own == moves && kept.is_same_game(&game);
            let place = plain.iter().position(is_same).unwrap_or(plain.len());
            assert_eq!(kept.place_of(moves, game.clone()) as usize, place);
            match plain.get_mut(place) {
                Some((_, earlier)) => drop(earlier.learn(game)),
                None => plain.push((moves, game)),
            }
        }
        assert!((600..2000).contains(&plain.len()), "{}", plain.len());
    }

    #[test]
    fn a_great_many_games_that_differ_in_one_tag_are_all_kept() {
        for (tag, start) in [("Round", "1."), ("White", "Engine ")] {
            let mut game: Game<'_> = "1. e4 *".parse().unwrap();
            let mut kept = KeptGames::default();
            for number in 0..20_000 {
                game.set_tag(tag, format!("{start}{}", number + 1)).unwrap();
                assert_eq!(kept.place_of([0; 4], Particulars::of(&game)), number);
            }
        }
    }
}
