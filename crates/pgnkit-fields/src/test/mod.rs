//! One test of `--where` or `--at`.

mod scale;
mod term;

use std::{
    borrow::Cow,
    cmp::Ordering::{self, Equal, Greater, Less},
    fmt,
    str::FromStr,
};

use pgnkit_core::names;

pub(crate) use self::scale::{SPEEDS, number};
use self::term::Term;
use crate::{Field, GameValues, Opening};

/// A test on a tag or on a field of a game, parsed from text such as `WhiteElo>=2500`.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    typed: String,
    field: Field,
    /// The field that says what this tag means, if one does.
    meaning: Option<Field>,
    /// The operand and each of its alternatives, as they were typed.
    spellings: Vec<String>,
    check: Check,
    is_negated: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Check {
    EqualsAny(Vec<Term>),
    Contains,
    /// The value has one of these as whole words, or one of those anywhere.
    Mentions(Vec<String>, Vec<String>),
    Compares(Term),
}

#[derive(Clone, Copy)]
enum Operator {
    Equals,
    Contains,
    Compares(&'static [Ordering]),
}

/// Longer spellings come before their prefixes.
const OPERATORS: [(&str, Operator); 9] = [
    ("!=", Operator::Equals),
    ("!~", Operator::Contains),
    ("<=", Operator::Compares(&[Less, Equal])),
    (">=", Operator::Compares(&[Greater, Equal])),
    ("==", Operator::Equals),
    ("=", Operator::Equals),
    ("~", Operator::Contains),
    ("<", Operator::Compares(&[Less])),
    (">", Operator::Compares(&[Greater])),
];

impl Test {
    /// The field whose value decides.
    pub fn field(&self) -> &Field {
        self.meaning.as_ref().unwrap_or(&self.field)
    }

    /// Whether it was typed with a tag's name.
    pub fn is_on_tag(&self) -> bool {
        self.field.tag().is_some()
    }

    /// What follows the operator.
    pub fn operand(&self) -> &str {
        &self.spellings[0]
    }

    /// Whether it holds for a game.
    pub fn passes(&self, values: &GameValues<'_>) -> bool {
        let as_written = self.meaning.as_ref().and_then(|_| values.text(&self.field));
        self.passes_with(values.text(self.field()), as_written.as_deref())
    }

    pub(crate) fn passes_with(
        &self,
        value: Option<Cow<'_, str>>,
        as_written: Option<&str>,
    ) -> bool {
        // A missing field is empty, but a missing tag equals nothing.
        let value = value.or(self.field.tag().is_none().then_some(Cow::Borrowed("")));
        let holds = value
            .is_some_and(|value| self.is_spelt(value.trim()) || self.is_meant(value.trim()))
            || as_written.is_some_and(|value| self.is_spelt(value.trim()));
        holds != self.is_negated
    }

    fn is_spelt(&self, value: &str) -> bool {
        self.spellings.iter().any(|typed| match self.check {
            Check::EqualsAny(_) => value == typed,
            Check::Contains => names::contains(value, typed),
            Check::Mentions(..) | Check::Compares(_) => false,
        })
    }

    fn is_meant(&self, value: &str) -> bool {
        match &self.check {
            Check::EqualsAny(terms) => terms.iter().any(|term| term.holds(value)),
            Check::Contains => false,
            Check::Mentions(whole, parts) => {
                whole.iter().any(|words| has_words(value, words))
                    || parts.iter().any(|part| names::contains(value, part))
            }
            Check::Compares(term) => term.holds(value),
        }
    }
}

/// A bar with a space beside it is text, as in the broadcast name `Round 5 | Open`.
fn alternatives(operand: &str) -> impl Iterator<Item = &str> {
    let bars = operand.match_indices('|').map(|(at, _)| at);
    let bars =
        bars.filter(|&at| !operand[..at].ends_with(' ') && !operand[at + 1..].starts_with(' '));
    let mut start = 0;
    bars.chain([operand.len()])
        .map(move |end| &operand[std::mem::replace(&mut start, end + 1)..end])
}

/// Whether an opening's name has this text, with no letter before or after it. A countergambit is
/// a gambit.
fn has_words(name: &str, text: &str) -> bool {
    if !names::contains(name, text) {
        return false;
    }
    let (name, text) = (names::fold(name), names::fold(text));
    [name.replace('\'', ""), name].iter().any(|name| {
        name.match_indices(&text).any(|(at, _)| {
            let (before, after) = (&name[..at], &name[at + text.len()..]);
            (!before.ends_with(char::is_alphabetic) || before.ends_with("counter"))
                && !after.starts_with(char::is_alphabetic)
        })
    })
}

/// `opening~kan` means the Kan and not the Pelikan, but `opening~najd` can only be part of a word.
fn mentions_of_opening(spellings: &[String]) -> Check {
    let (whole, parts) = spellings.iter().cloned().partition(|text| {
        let mut names = Opening::all();
        names.any(|opening| has_words(opening.name, text))
    });
    Check::Mentions(whole, parts)
}

/// The table of openings has `Defense` and `Center`.
fn american(typed: &str) -> Option<String> {
    let respelt = typed.replace("efence", "efense").replace("entre", "enter");
    (respelt != typed).then_some(respelt)
}

impl FromStr for Test {
    type Err = String;

    fn from_str(typed: &str) -> Result<Test, String> {
        Test::read(typed, "--where", |name| {
            Field::of_game(name).map_err(|error| match name.parse::<Field>() {
                Ok(_) => format!("{name} is a field of a position, and --where chooses games; to choose positions, use --at"),
                Err(_) => error,
            })
        })
    }
}

impl Test {
    pub(crate) fn read(
        typed: &str,
        option: &str,
        read_field: fn(&str) -> Result<Field, String>,
    ) -> Result<Test, String> {
        let typed = typed.trim();
        let name_end = typed.find(|c: char| !c.is_alphanumeric() && !"_-.".contains(c));
        let (name, rest) = typed.split_at(name_end.unwrap_or(typed.len()));
        let rest = rest.trim_start();
        let Some(&(spelling, operator)) = OPERATORS.iter().find(|(sign, _)| rest.starts_with(sign))
        else {
            return Err(format!(
                "the test has no operator. Put it in quotes, as in {option} \"{name}>=2500\", or \
                 the shell takes > and < for itself"
            ));
        };
        let operand = rest[spelling.len()..].trim();
        if name.is_empty() {
            return Err("the test must start with a tag or field, as in \"WhiteElo>=2500\"".into());
        }
        if spelling == "=" && operand.starts_with(['>', '<']) {
            return Err("write >= or <=, with the = last".into());
        }
        let field = read_field(name)?;
        let mut check = match operator {
            Operator::Equals => {
                let terms = alternatives(operand).map(|typed| Term::equal(&field, typed));
                Check::EqualsAny(terms.collect::<Result<_, _>>()?)
            }
            Operator::Contains => Check::Contains,
            Operator::Compares(wanted) => Check::Compares(Term::ordered(&field, operand, wanted)?),
        };
        let parts = alternatives(operand).filter(|part| !part.is_empty() && *part != operand);
        let mut spellings = Vec::from_iter([operand].into_iter().chain(parts).map(String::from));
        if name == "opening" {
            spellings.extend(Vec::from_iter(
                spellings.iter().filter_map(|typed| american(typed)),
            ));
            if check == Check::Contains {
                check = mentions_of_opening(&spellings);
            }
        }
        let has_meaning = matches!(name, "Result" | "Variant" | "Date");
        Ok(Test {
            typed: typed.to_owned(),
            field,
            meaning: has_meaning
                .then(|| name.to_lowercase().parse())
                .transpose()?,
            spellings,
            check,
            is_negated: spelling.starts_with('!'),
        })
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}
