//! One word of a name, in any of its spellings.

use super::{UMLAUT, fold_but_umlauts};

/// A run of letters or of digits. Two are equal whatever their case and accents, and `ü` equals
/// both `u` and `ue`, though those two differ.
///
/// ```
/// use pgnkit_core::names::Word;
///
/// assert_eq!(Word::all_of("Grünfeld2"), Word::all_of("GRUENFELD, 2"));
/// assert_ne!(Word::all_of("Michal"), Word::all_of("Michael"));
/// ```
#[derive(Clone, Debug)]
pub struct Word(pub(super) String);

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Digits,
    Spaced,
    /// Chinese, Japanese, Korean names, Thai and their neighbours, which do not part words.
    Spaceless,
}

impl Script {
    fn of(letter: char) -> Option<Script> {
        match letter {
            UMLAUT => Some(Script::Spaced),
            '\u{e00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3099}'..='\u{309a}' => {
                Some(Script::Spaceless)
            }
            _ if letter.is_numeric() => Some(Script::Digits),
            _ if !letter.is_alphabetic() => None,
            '\u{1100}'..='\u{11ff}' | '\u{3005}'..='\u{d7ff}' | '\u{20000}'.. => {
                Some(Script::Spaceless)
            }
            _ => Some(Script::Spaced),
        }
    }
}

impl Word {
    /// The words of a text, in order.
    pub fn all_of(text: &str) -> Vec<Word> {
        let folded = fold_but_umlauts(text);
        parted(&folded).map(|(word, _)| word).collect()
    }

    /// One letter of an alphabet, and so neither a digit nor a Chinese name.
    pub(super) fn is_initial(&self) -> bool {
        let mut letters = self.spelt(None);
        letters.next().is_some_and(char::is_lowercase) && letters.next().is_none()
    }

    pub(super) fn is_number(&self) -> bool {
        self.script() == Some(Script::Digits)
    }

    /// Whether it says enough for the initials beside it to be believed.
    pub(super) fn is_whole(&self) -> bool {
        !self.is_initial() && !self.is_number()
    }

    pub(super) fn is_spaceless(&self) -> bool {
        self.script() == Some(Script::Spaceless)
    }

    pub(super) fn starts_with(&self, start: &Word) -> bool {
        [None, Some('e')].into_iter().any(|umlaut| {
            let mut own = self.spelt(umlaut);
            start.spelt(umlaut).all(|letter| own.next() == Some(letter))
        })
    }

    /// A spelling that all equal words share, and a few others too.
    pub(super) fn canonical(&self) -> String {
        let mut canonical = String::with_capacity(self.0.len());
        for letter in self.spelt(None) {
            if letter != 'e' || !canonical.ends_with(['a', 'o', 'u']) {
                canonical.push(letter);
            }
        }
        canonical
    }

    /// Its letters, with this or nothing for each umlaut.
    pub(super) fn spelt(&self, umlaut: Option<char>) -> impl Iterator<Item = char> {
        (self.0.chars()).filter_map(move |letter| match letter {
            UMLAUT => umlaut,
            _ => Some(letter),
        })
    }

    fn script(&self) -> Option<Script> {
        self.0.chars().next().and_then(Script::of)
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Word) -> bool {
        ([None, Some('e')].into_iter()).any(|umlaut| self.spelt(umlaut).eq(other.spelt(umlaut)))
    }
}

/// Each word of a folded text, with what stands between it and the next.
pub(super) fn parted(folded: &str) -> impl Iterator<Item = (Word, &str)> {
    let run_of = |text: &str, script| text.find(|c| Script::of(c) != script).unwrap_or(text.len());
    let mut rest = &folded[run_of(folded, None)..];
    std::iter::from_fn(move || {
        let (word, after) = rest.split_at(run_of(rest, Script::of(rest.chars().next()?)));
        let gap;
        (gap, rest) = after.split_at(run_of(after, None));
        Some((Word(word.into()), gap))
    })
}
