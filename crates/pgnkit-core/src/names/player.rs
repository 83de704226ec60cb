//! Finds a player by the words that a user typed.

use std::{convert::Infallible, fmt, str::FromStr};

use super::{Word, fold_but_umlauts, word::parted};

/// A player to look for.
///
/// Each typed word must be a whole word of the name, or with a `*` after it, the start of one.
/// Beside a whole word, an initial on either side matches a word's start. Scripts without spaces
/// match anywhere.
///
/// ```
/// use pgnkit_core::names::Player;
///
/// let player = Player::new("Magnus Carlsen");
/// assert!(player.matches("Carlsen,M") && !player.matches("Carlsen, Henrik"));
/// assert!(!Player::new("carl").matches("Carlsen") && Player::new("carl*").matches("Carlsen"));
/// ```
#[derive(Clone, Debug)]
pub struct Player {
    typed: String,
    words: Vec<Typed>,
}

#[derive(Clone, Debug)]
struct Typed {
    word: Word,
    is_start: bool,
    /// Which letters it has, to turn most names down at a glance.
    letters: u32,
}

/// A word of the name that is tried.
struct Own<'a> {
    word: Word,
    /// What stands between it and the next.
    gap: &'a str,
    is_taken: bool,
}

impl Player {
    /// The player whose name, or some words of it, was typed so.
    pub fn new(typed: &str) -> Player {
        let folded = fold_but_umlauts(typed);
        let mut words = Vec::from_iter(parted(&folded).map(|(word, gap)| Typed {
            letters: letters_of(String::from_iter(word.spelt(None)).as_str()),
            is_start: gap.starts_with('*'),
            word,
        }));
        // A start must not take the word that another needs whole.
        words.sort_by_key(|typed| typed.is_start);
        Player {
            typed: typed.to_owned(),
            words,
        }
    }

    /// Whether the value of a `White` or `Black` tag names this player.
    pub fn matches(&self, name: &str) -> bool {
        if self.words.is_empty() {
            return name.trim() == self.typed.trim();
        }
        let own = letters_of(name);
        let may_be_in = |typed: &Typed| typed.letters & own == typed.letters;
        (!name.is_ascii() || self.words.iter().any(may_be_in)) && self.has_words_of(name)
    }

    /// Whether a name has each typed word anywhere, even inside another. It may be the one meant.
    pub fn is_inside(&self, name: &str) -> bool {
        let is_in = |word| super::contains(name, word);
        !self.words.is_empty() && super::words(&self.typed).all(is_in)
    }

    fn has_words_of(&self, name: &str) -> bool {
        let folded = fold_but_umlauts(name);
        let mut name = Vec::from_iter(parted(&folded).map(|(word, gap)| Own {
            word,
            gap,
            is_taken: false,
        }));
        let (found, missing): (Vec<&Typed>, Vec<&Typed>) =
            (self.words.iter()).partition(|typed| typed.take_from(&mut name));
        let has_whole = found.iter().any(|typed| typed.word.is_whole());
        missing.is_empty()
            || has_whole && fit_as_initials(&missing, &mut name)
            || self.is_written_as_one(&name)
    }

    /// `De Firmian` is also written `DeFirmian`.
    fn is_written_as_one(&self, name: &[Own<'_>]) -> bool {
        let joined = Word(self.words.iter().map(|typed| &*typed.word.0).collect());
        !self.typed.contains([',', '.']) && name.iter().any(|own| own.word == joined)
    }
}

impl Typed {
    fn take_from(&self, name: &mut [Own<'_>]) -> bool {
        if self.word.is_spaceless() {
            let unspaced = String::from_iter(name.iter().map(|own| &*own.word.0));
            return unspaced.contains(&self.word.0);
        }
        let fits = |own: &Word| *own == self.word || self.is_start && own.starts_with(&self.word);
        take(name, |_, own| fits(own)) || self.word.is_whole() && self.take_run(name)
    }

    /// Neighbouring words may spell it, as those of `O'Kelly` spell `okelly`.
    fn take_run(&self, name: &mut [Own<'_>]) -> bool {
        let run_from = |first: usize| {
            let mut run = Word(String::new());
            for (last, own) in name.iter().enumerate().skip(first) {
                run.0 += &own.word.0;
                if own.is_taken || !self.word.starts_with(&run) {
                    break;
                } else if run == self.word {
                    return Some(first..=last);
                } else if own.gap.contains([',', '.']) {
                    break;
                }
            }
            None
        };
        let run = (0..name.len()).find_map(run_from);
        run.map(|run| name[run].iter_mut().for_each(|own| own.is_taken = true))
            .is_some()
    }
}

/// Whether the typed words that the name lacks are initials of its other words, or the reverse.
fn fit_as_initials(missing: &[&Typed], name: &mut [Own<'_>]) -> bool {
    let initials = initials(name);
    let (short, long): (Vec<&Word>, Vec<&Word>) =
        (missing.iter().map(|typed| &typed.word)).partition(|word| word.is_initial());
    let is_shortened = |typed: &&Word| take(name, |at, own| initials[at] && typed.starts_with(own));
    if !long.iter().all(is_shortened) {
        return false;
    }
    // Databases often leave out all but the first initial.
    let is_cut_short = !long.is_empty() && name.iter().all(|own| own.is_taken);
    is_cut_short || (short.iter()).all(|typed| take(name, |_, own| own.starts_with(typed)))
}

/// Which words of the name may stand for a longer one.
fn initials(name: &[Own<'_>]) -> Vec<bool> {
    let given = (name.iter().position(|own| own.gap.contains(','))).map(|comma| comma + 1);
    let has_other_name = name.iter().any(|own| own.word.is_whole() && !own.is_taken);
    let first_whole = (given.unwrap_or(0)..name.len()).find(|&at| name[at].word.is_whole());
    let stands_for_more = |(at, own): (usize, &Own<'_>)| {
        let is_last = at + 1 == name.len();
        // The Week in Chess tells namesakes apart by a second letter: `Polgar,Ju`.
        let is_twic = is_last && given == Some(at) && name[at - 1].gap == ",";
        // `Carlsen, Tor M` is no Magnus, but `Vachier Lagrave M` is Maxime.
        let is_middle = has_other_name
            && first_whole.is_some_and(|whole| whole < at)
            && (given.is_some() || !is_last);
        own.word.is_initial() && !is_middle
            || is_twic && own.word.is_whole() && own.word.0.len() == 2
    };
    name.iter().enumerate().map(stands_for_more).collect()
}

/// Takes the first free word that fits, so that no word serves twice.
fn take(name: &mut [Own<'_>], fits: impl Fn(usize, &Word) -> bool) -> bool {
    let mut words = name.iter_mut().enumerate();
    let found = words.find(|(at, own)| !own.is_taken && fits(*at, &own.word));
    found.map(|(_, own)| own.is_taken = true).is_some()
}

/// A bit for each letter, the same in either case.
fn letters_of(text: &str) -> u32 {
    text.bytes()
        .fold(0, |letters, byte| letters | 1 << (byte % 32))
}

impl PartialEq for Player {
    fn eq(&self, other: &Player) -> bool {
        self.typed == other.typed
    }
}

impl Eq for Player {}

impl FromStr for Player {
    type Err = Infallible;

    fn from_str(typed: &str) -> Result<Player, Infallible> {
        Ok(Player::new(typed))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_glance_at_the_letters_turns_down_no_name_that_matches() {
        let parts = ["a", "B", "ü", "ue", "U", "1", " ", ",", "*", "'"];
        let mut random = fastrand::Rng::with_seed(1);
        let mut text = |most| {
            let parts = (0..random.usize(1..=most)).map(|_| random.choice(parts).unwrap());
            String::from_iter(parts)
        };
        let mut found = 0;
        for _ in 0..20_000 {
            let (player, name) = (Player::new(&text(4)), text(7));
            if !player.words.is_empty() {
                assert_eq!(player.matches(&name), player.has_words_of(&name));
                found += u32::from(player.matches(&name));
            }
        }
        assert!(found > 500, "{found}");
    }
}
