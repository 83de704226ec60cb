//! Remembers the games kept so far, to tell whether the next is one of them.
//!
//! Duplicates need not be equal, so no one key finds them; and a dump has a million games of one
//! move, so the moves alone are too weak a key. Each game is therefore filed under its moves with
//! each clue in turn: a word of a name, the day, the round, the time. Any one clue leads to every
//! possible duplicate, so all are followed in step, and the shortest trail ends the search.

use std::iter;

use super::fingerprint::{Particulars, WORDS};

/// White's words, Black's words, and three clues to when the game was played.
const CLUES: usize = 2 * WORDS + 3;
/// Memory grows a block at a time, so that it never doubles.
const BLOCK: usize = 1 << 10;
const END: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct KeptGames {
    blocks: Vec<Vec<Kept>>,
    count: usize,
    /// Where each trail starts. A link is a game's index times `CLUES`, plus which clue.
    trails: Vec<u32>,
}

struct Kept {
    game: Particulars,
    next: [u32; CLUES],
}

impl KeptGames {
    /// Keeps a game, unless it is a duplicate. Returns whether it was new.
    pub(super) fn insert(&mut self, game: &Particulars) -> bool {
        if self.has(game) {
            return false;
        }
        // Past 477 million games the links run out, and later games can only match earlier ones.
        if (self.count + 1) * CLUES >= END as usize {
            return true;
        }
        if self.count * 2 >= self.trails.len() {
            self.spread();
        }
        if self.count.is_multiple_of(BLOCK) {
            self.blocks.push(Vec::with_capacity(BLOCK));
        }
        let next = [END; CLUES];
        self.blocks[self.count / BLOCK].push(Kept { game: *game, next });
        self.file(self.count);
        self.count += 1;
        true
    }

    fn has(&self, game: &Particulars) -> bool {
        let clues = clues(game);
        let start = |at: usize, value: u64| match self.trails.is_empty() {
            true => END,
            false => self.trails[self.trail(game, at, value)],
        };
        let by_name = [0, WORDS].map(|side| {
            std::array::from_fn(|word| clues[side + word].map_or(END, |value| start(side, value)))
        });
        // A game that does not say when it was played matches too.
        let by_time = (2 * WORDS..CLUES).filter_map(|at| {
            let known = clues[at].filter(|&value| value != 0)?;
            Some([start(at, known), start(at, 0), END])
        });
        let follow =
            |starts: [u32; WORDS]| starts.into_iter().flat_map(|link| self.games_from(link));
        let mut searches = Vec::from_iter(by_name.into_iter().chain(by_time).map(follow));
        loop {
            for search in &mut searches {
                match search.next() {
                    None => return false,
                    Some(kept) if kept.is_same_game(game) => return true,
                    Some(_) => {}
                }
            }
        }
    }

    fn games_from(&self, mut link: u32) -> impl Iterator<Item = &Particulars> {
        iter::from_fn(move || {
            let (index, clue) = (link as usize / CLUES, link as usize % CLUES);
            let kept = (link != END).then(|| &self.blocks[index / BLOCK][index % BLOCK])?;
            link = kept.next[clue];
            Some(&kept.game)
        })
    }

    fn file(&mut self, index: usize) {
        let game = self.blocks[index / BLOCK][index % BLOCK].game;
        for (at, value) in clues(&game).into_iter().enumerate() {
            let Some(value) = value else { continue };
            // The words of one name share their trails, since they come in any order.
            let kind = if at < 2 * WORDS { at - at % WORDS } else { at };
            let trail = self.trail(&game, kind, value);
            let link = (index * CLUES + at) as u32;
            let kept = &mut self.blocks[index / BLOCK][index % BLOCK];
            kept.next[at] = std::mem::replace(&mut self.trails[trail], link);
        }
    }

    /// Doubles the number of trails, so that they stay short.
    fn spread(&mut self) {
        let len = (self.trails.len() * 2).max(BLOCK);
        drop(std::mem::take(&mut self.trails));
        self.trails = vec![END; len];
        (0..self.count).for_each(|index| self.file(index));
    }

    fn trail(&self, game: &Particulars, kind: usize, value: u64) -> usize {
        let clue = (kind as u64) << 56 ^ value;
        let mixed = (game.moves[0] ^ clue).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> (64 - self.trails.len().ilog2())) as usize
    }
}

/// A word that the name lacks is `None`. A day, round or time that is unknown is zero.
fn clues(game: &Particulars) -> [Option<u64>; CLUES] {
    let day = game.date.and_then(|date| {
        Some(u32::from(date.year()) << 16 | u32::from(date.month()?) << 8 | u32::from(date.day()?))
    });
    let when = [day.unwrap_or(0).into(), game.round, game.time.into()];
    let words = game.players.as_flattened();
    std::array::from_fn(|at| match words.get(at) {
        Some(&word) => (word != 0).then_some(word),
        None => Some(when[at - words.len()]),
    })
}

#[cfg(test)]
mod tests {
    use pgnkit_core::Pgn;

    use super::{
        super::{Dedupe, Fingerprint},
        *,
    };

    #[test]
    fn the_trails_find_what_comparing_every_pair_finds() {
        let names = [
            "Berg, Anna",
            "Anna Holm",
            "Holm,B",
            "Li",
            "?",
            "Lund, Cleo Ida",
            "Ida Lund",
        ];
        let dates = [
            "2020.05.01",
            "2020.05.02",
            "2020.??.??",
            "2021.05.01",
            "2022.01.01",
        ];
        let mut state = 1u64;
        let mut below = |end: usize| {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            (state >> 33) as usize % end
        };
        let text = String::from_iter((0..2500).map(|_| {
            let (white, black, date) = (names[below(7)], names[below(7)], dates[below(5)]);
            let round = if below(20) == 0 { "?".into() } else { below(6).to_string() };
            let moves = ["e4 1-0", "e4 0-1", "e4 *", "d4 *"][below(4)];
            format!("[White \"{white}\"][Black \"{black}\"][Date \"{date}\"][Round \"{round}\"] {moves}\n")
        }));
        let (mut kept, mut plain) = (KeptGames::default(), Vec::<Particulars>::new());
        for game in Pgn::read(text.as_bytes()).unwrap().games() {
            let Fingerprint::Game(game) = Fingerprint::of(&game.unwrap(), Dedupe::Game) else {
                unreachable!();
            };
            let is_new = !plain.iter().any(|earlier| earlier.is_same_game(&game));
            assert_eq!(kept.insert(&game), is_new);
            plain.extend(is_new.then_some(game));
        }
        assert!((600..2000).contains(&plain.len()), "{}", plain.len());
        // Each game has two to four trails of four bytes.
        assert!(size_of::<Kept>() + 4 * 4 <= 150);
    }

    #[test]
    fn a_great_many_games_that_differ_in_one_tag_are_all_kept() {
        let mut game: pgnkit_core::Game<'_> = "1. e4 *".parse().unwrap();
        let mut kept = KeptGames::default();
        for number in 0..200_000 {
            game.set_tag("Round", number.to_string()).unwrap();
            let Fingerprint::Game(game) = Fingerprint::of(&game, Dedupe::Game) else {
                unreachable!();
            };
            assert!(kept.insert(&game), "{number}");
        }
    }
}
