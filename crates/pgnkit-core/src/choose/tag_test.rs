//! One `--where` test on a tag.

use std::{cmp::Ordering, str::FromStr};

use crate::{Tags, names, read::read_result};

/// A test on a tag, parsed from text such as `WhiteElo>=2500`.
#[derive(Clone, Debug, PartialEq)]
pub struct TagTest {
    tag: String,
    operator: Operator,
    operand: String,
    scale: Scale,
    /// The operand as numbers, most significant first; empty if it is only text.
    quantity: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Equal,
    NotEqual,
    Contains,
    Lacks,
    Order(&'static [Ordering]),
}

/// Longer spellings come before their prefixes.
const OPERATORS: [(&str, Operator); 9] = [
    ("!=", Operator::NotEqual),
    ("!~", Operator::Lacks),
    ("<=", Operator::Order(&[Ordering::Less, Ordering::Equal])),
    (">=", Operator::Order(&[Ordering::Greater, Ordering::Equal])),
    ("==", Operator::Equal),
    ("=", Operator::Equal),
    ("~", Operator::Contains),
    ("<", Operator::Order(&[Ordering::Less])),
    (">", Operator::Order(&[Ordering::Greater])),
];

/// How a value is read as numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Scale {
    Number,
    /// Dates, times of day and rounds, compared part by part as far as the operand goes.
    Parts,
    BaseSeconds,
}

impl Scale {
    fn of(tag: &str, operand: &str) -> Scale {
        if tag == "TimeControl" {
            Scale::BaseSeconds
        } else if tag == "Round" || tag.ends_with("Date") || number(operand).is_none() {
            Scale::Parts
        } else {
            Scale::Number
        }
    }

    /// An unknown part, such as the `??` of a date, is `None`.
    fn read(self, value: &str) -> impl Iterator<Item = Option<f64>> {
        let value = match self {
            // `40/7200:3600` and `180+2` start with 7200 and 180 seconds.
            Scale::BaseSeconds => {
                let base = value.split([':', '+']).next().unwrap_or(value);
                base.rsplit(['/', '*']).next().unwrap_or(base)
            }
            Scale::Number | Scale::Parts => value,
        };
        let separates = move |c| self == Scale::Parts && matches!(c, '.' | '-' | '/' | ':');
        value.split(separates).map(number)
    }
}

fn number(text: &str) -> Option<f64> {
    text.trim()
        .parse()
        .ok()
        .filter(|value: &f64| value.is_finite())
}

impl TagTest {
    pub(crate) fn tag(&self) -> &str {
        &self.tag
    }

    pub(crate) fn passes(&self, tags: &Tags<'_>) -> bool {
        let Some(value) = tags.get(&self.tag) else {
            return matches!(self.operator, Operator::NotEqual | Operator::Lacks);
        };
        match self.operator {
            Operator::Equal => self.equals(value),
            Operator::NotEqual => !self.equals(value),
            Operator::Contains => names::contains(value, &self.operand),
            Operator::Lacks => !names::contains(value, &self.operand),
            Operator::Order(wanted) => self.compare(value).is_some_and(|is| wanted.contains(&is)),
        }
    }

    fn equals(&self, value: &str) -> bool {
        if value.trim() == self.operand {
            return true;
        }
        match self.scale {
            _ if self.tag == "Result" => {
                read_result(value).is_some_and(|found| Some(found) == read_result(&self.operand))
            }
            // `180+2` asks for that increment too, where `180` asks only for the base.
            Scale::BaseSeconds if number(&self.operand).is_none() => false,
            _ => !self.quantity.is_empty() && self.compare(value) == Some(Ordering::Equal),
        }
    }

    /// `None` if the value is no number, or an unknown part of it would decide.
    fn compare(&self, value: &str) -> Option<Ordering> {
        let mut parts = self.scale.read(value);
        for wanted in &self.quantity {
            match parts.next()??.partial_cmp(wanted)? {
                Ordering::Equal => {}
                decided => return Some(decided),
            }
        }
        Some(Ordering::Equal)
    }
}

impl FromStr for TagTest {
    type Err = String;

    fn from_str(test: &str) -> Result<TagTest, String> {
        let test = test.trim();
        let name_end = test.find(|c: char| !c.is_alphanumeric() && c != '_');
        let (tag, rest) = test.split_at(name_end.unwrap_or(test.len()));
        let spelled = |&(spelling, operator): &(&str, Operator)| {
            Some((operator, rest.trim_start().strip_prefix(spelling)?.trim()))
        };
        let Some((operator, operand)) = OPERATORS.iter().find_map(spelled) else {
            return Err(format!(
                "the test has no operator. Put it in quotes, as in --where \"{tag}>=2500\", or \
                 the shell takes > and < for itself"
            ));
        };
        if tag.is_empty() {
            return Err("the test must start with a tag's name, as in \"WhiteElo>=2500\"".into());
        }
        if matches!(operator, Operator::Equal) && operand.starts_with(['>', '<']) {
            return Err("write >= or <=, with the = last".into());
        }
        let scale = Scale::of(tag, operand);
        let quantity: Vec<f64> = scale
            .read(operand)
            .collect::<Option<_>>()
            .unwrap_or_default();
        if quantity.is_empty() && matches!(operator, Operator::Order(_)) {
            return Err(format!(
                "< and > compare numbers and dates, and \"{operand}\" is neither; use = or ~ for text"
            ));
        }
        Ok(TagTest {
            tag: tag.to_owned(),
            operator,
            operand: operand.to_owned(),
            scale,
            quantity,
        })
    }
}
