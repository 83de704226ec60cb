//! Numeric annotation glyphs, and the signs that people type and print for them.

use std::fmt;

use crate::grammar::as_typed;

/// A numeric annotation glyph: 1 is `!`, 2 is `?`, and so on. It prints as `$1`.
///
/// ```
/// use pgnkit_core::{Nag, Sign};
///
/// assert_eq!(Nag::from_sign("+/-"), Some(Nag(16)));
/// assert_eq!(Nag(16).sign(), Sign::After("±"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Nag(pub u8);

/// How a [`Nag`] is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Part of the move, as in `e4!`.
    Verdict(&'static str),
    /// In front of the move, as `⌓` for "better is".
    Before(&'static str),
    /// After the move, as `±`.
    After(&'static str),
    /// It asks for a diagram.
    Diagram,
    /// `$0` says nothing.
    Nothing,
    /// It has no sign.
    Unknown,
}

/// The signs of one move, each once, in their places around it.
///
/// ```
/// use pgnkit_core::{Nag, Signs};
///
/// let signs = Signs::of([16, 1, 142, 1].map(Nag));
/// assert_eq!(signs.around("12.Nf3"), "⌓ 12.Nf3! ±");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signs {
    before: Vec<&'static str>,
    verdict: Option<&'static str>,
    after: Vec<&'static str>,
    unknown: Vec<Nag>,
}

impl Signs {
    /// The signs of these NAGs.
    pub fn of(nags: impl IntoIterator<Item = Nag>) -> Signs {
        fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
            if !list.contains(&item) {
                list.push(item);
            }
        }
        let mut signs = Signs::default();
        for nag in nags {
            match nag.sign() {
                Sign::Before(sign) => add(&mut signs.before, sign),
                Sign::Verdict(sign) if *signs.verdict.get_or_insert(sign) == sign => {}
                Sign::Verdict(sign) | Sign::After(sign) => add(&mut signs.after, sign),
                Sign::Unknown => add(&mut signs.unknown, nag),
                Sign::Diagram | Sign::Nothing => {}
            }
        }
        signs
    }

    /// Those in front of the move and its number, such as `⌓`.
    pub fn before(&self) -> &[&'static str] {
        &self.before
    }

    /// The first of `!`, `?` and their kin, which touches the move.
    pub fn verdict(&self) -> Option<&'static str> {
        self.verdict
    }

    /// Those that follow after a space, such as `±`, with any further verdict.
    pub fn after(&self) -> &[&'static str] {
        &self.after
    }

    /// The NAGs that have no sign.
    pub fn unknown(&self) -> &[Nag] {
        &self.unknown
    }

    /// A move, in whatever spelling, with the signs around it.
    pub fn around(&self, spelt: &str) -> String {
        let judged = format!("{spelt}{}", self.verdict.unwrap_or_default());
        [&self.before[..], &[&judged], &self.after]
            .concat()
            .join(" ")
    }
}

/// What people type, where it is not the printed sign, or where that serves several numbers.
const TYPED: [(&str, u8); 21] = [
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("+/=", 14),
    ("+=", 14),
    ("=/+", 15),
    ("=+", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("+--", 20),
    ("--+", 21),
    ("⊙", 22),
    ("⟳", 32),
    ("=/∞", 44),
    ("=∞", 44),
    ("⇆", 132),
    ("⇄", 132),
    ("⊕", 138),
    ("TN", 146),
    ("D", 201),
];

/// No sign has more characters.
const LONGEST_SIGN: usize = 3;

impl Nag {
    /// How it is printed.
    pub fn sign(self) -> Sign {
        let from = |first: u8, signs: &[&'static str]| signs[usize::from(self.0 - first)];
        match self.0 {
            0 => Sign::Nothing,
            1..=6 => Sign::Verdict(from(1, &["!", "?", "!!", "??", "!?", "?!"])),
            9 => Sign::Verdict("??"),
            7 | 8 => Sign::After("□"),
            10..=12 => Sign::After("="),
            13..=21 => Sign::After(from(13, &["∞", "⩲", "⩱", "±", "∓", "+−", "−+", "+−", "−+"])),
            22 | 23 => Sign::After("⨀"),
            24..=29 | 238 => Sign::After("○"),
            30..=35 => Sign::After("⟳"),
            36..=39 => Sign::After("↑"),
            40 | 41 => Sign::After("→"),
            42..=47 => Sign::After("=∞"),
            130..=135 => Sign::After("⇆"),
            136..=139 => Sign::After("⊕"),
            140..=145 => Sign::Before(from(140, &["∆", "∇", "⌓", "≤", "=", "RR"])),
            146 => Sign::After("N"),
            201 | 220 | 221 => Sign::Diagram,
            239..=245 => Sign::After(from(239, &["⇔", "⇗", "⊞", "⟫", "⟪", "×", "⊥"])),
            _ => Sign::Unknown,
        }
    }

    /// `!`, `?`, `!!`, `??`, `!?` or `?!`, if it is one of those.
    pub fn verdict(self) -> Option<&'static str> {
        match self.sign() {
            Sign::Verdict(sign) => Some(sign),
            _ => None,
        }
    }

    /// The NAG that a typed or printed sign stands for.
    pub fn from_sign(sign: &str) -> Option<Nag> {
        let sign = as_typed(sign);
        let is_printed = |nag: &Nag| match nag.sign() {
            Sign::Verdict(printed) | Sign::Before(printed) | Sign::After(printed) => {
                let with_minus = |c| if c == '−' { '-' } else { c };
                printed.chars().map(with_minus).eq(sign.chars())
            }
            Sign::Diagram | Sign::Nothing | Sign::Unknown => false,
        };
        let typed = TYPED.iter().find(|(typed, _)| *typed == sign);
        (typed.map(|&(_, number)| Nag(number))).or_else(|| (1..=u8::MAX).map(Nag).find(is_printed))
    }

    /// The longest sign that the text starts with, and its length.
    pub(crate) fn leading(text: &str) -> Option<(Nag, usize)> {
        let ends = |chars| {
            text.char_indices()
                .nth(chars)
                .map_or(text.len(), |(at, _)| at)
        };
        let mut lens = (1..=LONGEST_SIGN).rev().map(ends);
        lens.find_map(|len| Some((Nag::from_sign(&text[..len])?, len)))
    }
}

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}
