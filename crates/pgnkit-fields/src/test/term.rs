//! One alternative of a test, such as `blitz` or `1800..2200`.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use pgnkit_core::{Ending, GameResult, Judgement, Nag, Sign, TimeControl, Variant};

use super::scale::{Bound, SPEEDS, Scale};
use crate::{Field, Kind, nearest, variant_key};

const ENDINGS: [&str; 5] = [
    Ending::Checkmate.as_str(),
    Ending::Stalemate.as_str(),
    Ending::Insufficient.as_str(),
    Ending::Repetition.as_str(),
    Ending::Fifty.as_str(),
];

/// `Variant` tags that say more than which rules apply, and so do not stand for all such games.
const NARROWER_VARIANTS: [&str; 5] = [
    "From Position",
    "Setup Position",
    "Odds",
    "Suicide",
    "Giveaway",
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Term {
    Text(String),
    /// Words that a list must have.
    Words(String),
    /// From one text to another, each compared as far as it goes.
    TextRange(String, String),
    /// The value must stand in one of these ways to each bound.
    Ordered(Vec<(Bound, &'static [Ordering])>),
    Control(TimeControl),
}

impl Term {
    /// What follows `=` or a `|`.
    pub(super) fn equal(field: &Field, typed: &str) -> Result<Term, String> {
        let range = typed.split_once("..").filter(|_| !typed.contains("..."));
        if let Some((first, last)) = range {
            return Term::range(field, first.trim(), last.trim(), typed);
        }
        let one_of = |values: &[&str]| {
            let meant = nearest(typed, values.iter().copied())
                .filter(|meant| meant.eq_ignore_ascii_case(typed));
            meant
                .map(|meant| Term::Text(meant.into()))
                .ok_or_else(|| no_such_value(field, typed, values))
        };
        let text = || Term::Text(typed.into());
        match field.name() {
            _ if typed.is_empty() => Ok(text()),
            "speed" => one_of(&SPEEDS),
            "ending" => one_of(&ENDINGS),
            "judgement" => one_of(&Judgement::ALL.map(Judgement::as_str)),
            "turn" => one_of(&["w", "b"]),
            "Themes" | "OpeningTags" => Ok(Term::Words(typed.into())),
            // The signs are printed ones, such as `±` for `+/-`.
            "signs" => Ok(Term::Words(match Nag::from_sign(typed).map(Nag::sign) {
                Some(Sign::Before(sign) | Sign::Verdict(sign) | Sign::After(sign)) => sign.into(),
                _ => typed.into(),
            })),
            "eco" => Ok(Term::Text(typed.to_uppercase())),
            "result" | "Result" => match GameResult::read(typed) {
                Some(result) => Ok(Term::Text(result.as_str().into())),
                None if field.tag().is_some() => Ok(text()),
                None => one_of(&["1-0", "0-1", "1/2-1/2", "*"]),
            },
            "Variant"
                if NARROWER_VARIANTS
                    .iter()
                    .any(|name| name.eq_ignore_ascii_case(typed)) =>
            {
                Ok(text())
            }
            "variant" | "Variant" => match Variant::from_name(typed) {
                Some(variant) => Ok(Term::Text(variant_key(variant).into())),
                None if field.tag().is_some() => Ok(text()),
                None => one_of(&Variant::ALL.map(variant_key)),
            },
            // `180+2` asks for that increment too, where `180` asks only for the base.
            "TimeControl" if typed.parse::<f64>().is_err() => {
                Ok(TimeControl::read(typed).map_or_else(text, Term::Control))
            }
            _ => match bound(field, typed) {
                Some(bound) => Ok(Term::Ordered(vec![(bound, &[Equal])])),
                None if is_always_ordered(field) => Err(off_scale(field, typed)),
                None => Ok(text()),
            },
        }
    }

    /// What follows `<`, `<=`, `>` or `>=`.
    pub(super) fn ordered(
        field: &Field,
        typed: &str,
        wanted: &'static [Ordering],
    ) -> Result<Term, String> {
        let bound = bound(field, typed).ok_or_else(|| off_scale(field, typed))?;
        Ok(Term::Ordered(vec![(bound, wanted)]))
    }

    fn range(field: &Field, first: &str, last: &str, typed: &str) -> Result<Term, String> {
        let backwards = || format!("the range runs backwards: write {last}..{first}");
        let ends: [(&str, &'static [Ordering]); 2] =
            [(first, &[Equal, Greater]), (last, &[Equal, Less])];
        let given = ends.into_iter().filter(|(end, _)| !end.is_empty());
        let bounds: Option<Vec<_>> = given
            .map(|(end, wanted)| Some((bound(field, end)?, wanted)))
            .collect();
        match bounds {
            Some(bounds) if !bounds.is_empty() => match bounds[0].0.place_of(last) {
                Some(Less) => Err(backwards()),
                _ => Ok(Term::Ordered(bounds)),
            },
            _ if is_always_ordered(field) => Err(off_scale(field, typed)),
            _ if field.name().eq_ignore_ascii_case("eco") => {
                let (first, last) = (first.to_uppercase(), last.to_uppercase());
                let is_forwards = is_at_most(&first, &last);
                is_forwards
                    .then_some(Term::TextRange(first, last))
                    .ok_or_else(backwards)
            }
            _ if first.is_empty() || last.is_empty() => Ok(Term::Text(typed.into())),
            _ => Ok(Term::TextRange(first.into(), last.into())),
        }
    }

    pub(super) fn holds(&self, value: &str) -> bool {
        match self {
            Term::Text(text) => value == text,
            Term::Words(typed) => typed.split_whitespace().all(|typed| {
                (value.split([' ', ','])).any(|word| word.eq_ignore_ascii_case(typed))
            }),
            Term::TextRange(first, last) => {
                value.contains(char::is_alphanumeric)
                    && value >= first.as_str()
                    && is_at_most(value, last)
            }
            Term::Ordered(bounds) => bounds.iter().all(|(bound, wanted)| {
                bound
                    .place_of(value)
                    .is_some_and(|place| wanted.contains(&place))
            }),
            Term::Control(control) => TimeControl::read(value).as_ref() == Some(control),
        }
    }
}

/// `B99a` is within a range that ends at `B99`.
fn is_at_most(value: &str, last: &str) -> bool {
    value <= last || value.starts_with(last)
}

fn bound(field: &Field, typed: &str) -> Option<Bound> {
    match field.name() {
        "speed" => Scale::Speed.bound(typed),
        "TimeControl" => Scale::BaseSeconds.bound(typed),
        "Round" => Scale::Parts.bound(typed),
        _ if field.is_date() => Scale::Date.bound(typed),
        _ if field.is_rating() => Scale::Rating.bound(typed),
        _ if field.tag().is_some() => Scale::Number
            .bound(typed)
            .or_else(|| Scale::Parts.bound(typed)),
        _ => Scale::Number.bound(typed).filter(|_| is_number(field)),
    }
}

fn is_number(field: &Field) -> bool {
    matches!(field.kind(), Kind::Integer | Kind::Float)
}

/// A tag may hold anything, but these fields never hold other text.
fn is_always_ordered(field: &Field) -> bool {
    field.tag().is_none() && (is_number(field) || matches!(field.name(), "date" | "speed"))
}

fn off_scale(field: &Field, typed: &str) -> String {
    match field.name() {
        "speed" => no_such_value(field, typed, &SPEEDS),
        _ if field.is_date() => {
            format!("\"{typed}\" is no date; write one such as 2024, 2024-03 or 2024-03-09")
        }
        name if is_number(field) => {
            format!("{name} is a number, and \"{typed}\" is not")
        }
        _ => format!(
            "< and > compare numbers and dates, and \"{typed}\" is neither; for text, use =, ~ or \
             a range such as \"eco=B20..B99\""
        ),
    }
}

fn no_such_value(field: &Field, typed: &str, values: &[&str]) -> String {
    format!(
        "{field} is never \"{typed}\"; its values are {}",
        values.join(", ")
    )
}
