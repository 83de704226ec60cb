//! Whether two databases mean one player.

use super::Word;
use crate::Tags;

/// The value of a `White` or `Black` tag, to compare with another.
///
/// ```
/// use pgnkit_core::names::Name;
///
/// let is_same = |one, other| Name::new(one).is_same_player(&Name::new(other));
/// assert!(is_same("Holm,B", "Ben Holm"));
/// assert!(!is_same("Lund, Anna", "Berg, Anna") && !is_same("Engine 16", "Engine 17"));
/// ```
#[derive(Clone, Debug)]
pub struct Name {
    words: Vec<Word>,
    /// What [`whole_words`](Self::whole_words) gives, each followed by a line break.
    canonical: String,
}

/// Pairing words off takes time by their square, and no real name has more.
const MOST_WORDS: usize = 32;

impl Name {
    /// Reads a name. An empty one, `?` and `-` are unknown.
    pub fn new(name: &str) -> Name {
        let known = Tags::known_value(name);
        let mut words = Word::all_of(known.unwrap_or_default());
        if words.is_empty() || words.len() > MOST_WORDS {
            words = Vec::from_iter(known.map(|name| Word(super::key(name))));
        }
        let has_whole = words.iter().any(Word::is_whole);
        let telling = words.iter().filter(|word| word.is_whole() || !has_whole);
        Name {
            canonical: telling.map(|word| word.canonical() + "\n").collect(),
            words,
        }
    }

    /// Whether it says anything of who played.
    pub fn is_known(&self) -> bool {
        !self.words.is_empty()
    }

    /// Whether each word of one is a word of the other or its initial, in any order, and one of
    /// them is whole; or they have the same words; or both are unknown. A number has no initial.
    pub fn is_same_player(&self, other: &Name) -> bool {
        self.is_short_for(other) || other.is_short_for(self)
    }

    /// Its words without initials and numbers, unless it has no others. They are spelt so that
    /// two known names of one player always share one.
    pub fn whole_words(&self) -> impl Iterator<Item = &str> + Clone {
        self.canonical.lines()
    }

    /// All its words in a fixed order, if none is an initial. Two such names of equal length are
    /// one player only if these are equal.
    pub fn spelt_out(&self) -> Option<Vec<String>> {
        let spelt = self
            .words
            .iter()
            .map(|word| (!word.is_initial()).then(|| word.canonical()));
        let mut spelt = spelt.collect::<Option<Vec<_>>>()?;
        spelt.sort();
        Some(spelt)
    }

    fn is_short_for(&self, longer: &Name) -> bool {
        let mut unpaired = Vec::from_iter(&longer.words);
        let mut pair = |fits: &dyn Fn(&Word) -> bool| {
            let found = unpaired.iter().position(|word| fits(word));
            found.map(|at| unpaired.swap_remove(at)).is_some()
        };
        let (equal, others): (Vec<&Word>, Vec<&Word>) =
            (self.words.iter()).partition(|&own| pair(&|word| word == own));
        if !equal.iter().any(|word| word.is_whole()) {
            return others.is_empty() && equal.len() == longer.words.len();
        }
        (others.into_iter()).all(|own| own.is_initial() && pair(&|word| word.starts_with(own)))
    }
}
