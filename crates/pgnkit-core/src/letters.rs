//! The letters that each language gives the pieces.

use std::{fmt, str::FromStr};

use shakmaty::Role;

/// One language's piece letters. It parses from, and prints as, a code such as `de`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters(&'static Language);

#[derive(Debug, PartialEq, Eq)]
struct Language {
    code: &'static str,
    name: &'static str,
    /// Knight, bishop, rook, queen, king.
    letters: [&'static str; 5],
    /// What people type for them on a Latin keyboard.
    stand_ins: &'static [(&'static str, Role)],
}

const fn language(code: &'static str, name: &'static str, letters: [&'static str; 5]) -> Language {
    Language {
        code,
        name,
        letters,
        stand_ins: &[],
    }
}

static LANGUAGES: [Language; 13] = [
    Language {
        stand_ins: &[("P", Role::Pawn)],
        ..language("en", "English", ["N", "B", "R", "Q", "K"])
    },
    language("de", "German", ["S", "L", "T", "D", "K"]),
    language("fr", "French", ["C", "F", "T", "D", "R"]),
    language("es", "Spanish", ["C", "A", "T", "D", "R"]),
    language("it", "Italian", ["C", "A", "T", "D", "R"]),
    language("nl", "Dutch", ["P", "L", "T", "D", "K"]),
    language("no", "Norwegian", ["S", "L", "T", "D", "K"]),
    language("sv", "Swedish", ["S", "L", "T", "D", "K"]),
    language("da", "Danish", ["S", "L", "T", "D", "K"]),
    language("pl", "Polish", ["S", "G", "W", "H", "K"]),
    language("cs", "Czech", ["J", "S", "V", "D", "K"]),
    Language {
        stand_ins: &[("S", Role::King)],
        ..language("tr", "Turkish", ["A", "F", "K", "V", "Ş"])
    },
    Language {
        stand_ins: &[
            ("K", Role::Knight),
            ("C", Role::Bishop),
            ("Kp", Role::King),
            ("Кp", Role::King),
            ("Kр", Role::King),
        ],
        ..language("ru", "Russian", ["К", "С", "Л", "Ф", "Кр"])
    },
];

impl Letters {
    /// `N`, `B`, `R`, `Q` and `K`, as the PGN standard has them.
    pub const ENGLISH: Letters = Letters(&LANGUAGES[0]);

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Letters> {
        LANGUAGES.iter().map(Letters)
    }

    /// The language's two-letter code.
    pub fn code(self) -> &'static str {
        self.0.code
    }

    /// The letter printed for a piece; none for a pawn.
    pub fn letter(self, role: Role) -> &'static str {
        match role {
            Role::Pawn => "",
            piece => self.0.letters[piece as usize - Role::Knight as usize],
        }
    }

    /// A move that is written in these letters or in figurines, with each piece as `spell` gives it.
    ///
    /// ```
    /// use pgnkit_core::Letters;
    ///
    /// let german: Letters = "de".parse()?;
    /// assert_eq!(Letters::ENGLISH.respell("Nxe8", |role| german.letter(role)), "Sxe8");
    /// # Ok::<(), String>(())
    /// ```
    pub fn respell<T: fmt::Display>(self, mut written: &str, spell: impl Fn(Role) -> T) -> String {
        let mut text = String::new();
        while let Some(first) = written.chars().next() {
            let piece = self.leading_piece(written);
            match piece {
                Some((role, _)) => text.push_str(&spell(role).to_string()),
                None => text.push(first),
            }
            written = &written[piece.map_or(first.len_utf8(), |(_, length)| length)..];
        }
        text
    }

    /// The piece whose letter or figurine a text begins with, and the length of that.
    pub(crate) fn leading_piece(self, text: &str) -> Option<(Role, usize)> {
        let first = text
            .chars()
            .next()
            .filter(|c| !c.is_ascii() || c.is_ascii_uppercase())?;
        // The king comes first, since Russian's Кр begins with its К.
        let mut pieces = Role::ALL[1..]
            .iter()
            .rev()
            .map(|&role| (role, self.letter(role)));
        match pieces.find(|(_, letter)| text.starts_with(letter)) {
            Some((role, letter)) => Some((role, letter.len())),
            None => figurine(text)
                .filter(|&role| role != Role::Pawn)
                .zip(Some(first.len_utf8())),
        }
    }

    #[inline]
    pub(crate) fn is_english(self) -> bool {
        self.code() == "en"
    }

    pub(crate) fn language(self) -> &'static str {
        self.0.name
    }

    /// The piece that a letter or figurine stands for.
    pub(crate) fn role(self, letter: &str) -> Option<Role> {
        let stand_in = || self.0.stand_ins.iter().find(|(typed, _)| *typed == letter);
        Role::ALL
            .into_iter()
            .find(|&role| self.letter(role) == letter)
            .or_else(|| stand_in().map(|&(_, role)| role))
            .or_else(|| figurine(letter))
    }
}

fn figurine(letter: &str) -> Option<Role> {
    Some(match letter.chars().next()? {
        '♙' | '♟' => Role::Pawn,
        '♘' | '♞' => Role::Knight,
        '♗' | '♝' => Role::Bishop,
        '♖' | '♜' => Role::Rook,
        '♕' | '♛' => Role::Queen,
        '♔' | '♚' => Role::King,
        _ => return None,
    })
}

impl Default for Letters {
    fn default() -> Letters {
        Letters::ENGLISH
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Letters {
    type Err = String;

    fn from_str(code: &str) -> Result<Letters, String> {
        Letters::all()
            .find(|letters| letters.code().eq_ignore_ascii_case(code))
            .ok_or_else(|| {
                let codes: Vec<&str> = Letters::all().map(Letters::code).collect();
                format!("the languages are {}", codes.join(", "))
            })
    }
}
