//! How the values of a tag or field are put in order.

use std::cmp::Ordering;

use pgnkit_core::{Date, Speed, Tags, TimeControl};

pub(crate) const SPEEDS: [&str; 6] = [
    Speed::UltraBullet.as_str(),
    Speed::Bullet.as_str(),
    Speed::Blitz.as_str(),
    Speed::Rapid.as_str(),
    Speed::Classical.as_str(),
    Speed::Correspondence.as_str(),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scale {
    Number,
    Rating,
    /// Rounds and times of day.
    Parts,
    Date,
    BaseSeconds,
    Speed,
}

/// Numbers, the most significant first. An unknown one is `None`.
type Numbers = [Option<f64>; 4];

/// An operand on a scale. Values are compared with it as far as it goes.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Bound {
    scale: Scale,
    numbers: Numbers,
}

impl Scale {
    /// `None` if the text is not wholly a value on this scale.
    pub(super) fn bound(self, text: &str) -> Option<Bound> {
        // Zero is no rating, but `WhiteElo>0` is a fair test.
        let scale = if self == Scale::Rating {
            Scale::Number
        } else {
            self
        };
        let numbers = scale.read(text).filter(|_| !text.contains('?'))?;
        let is_whole =
            self != Scale::Parts || parts(text).count() == numbers.iter().flatten().count();
        (is_whole && numbers[0].is_some()).then_some(Bound {
            scale: self,
            numbers,
        })
    }

    fn read(self, text: &str) -> Option<Numbers> {
        let only = match self {
            Scale::Number => number(text)?,
            Scale::Rating => Tags::rating_value(text)?.into(),
            Scale::BaseSeconds if text == "0" => 0.0,
            Scale::BaseSeconds => TimeControl::read(text)?.base()?.as_secs_f64(),
            Scale::Speed => SPEEDS
                .iter()
                .position(|speed| speed.eq_ignore_ascii_case(text))?
                as f64,
            Scale::Parts => {
                let mut parts = parts(text);
                return Some(std::array::from_fn(|_| number(parts.next()?)));
            }
            Scale::Date => {
                let date = Date::read(text).ok()??;
                let (month, day) = (date.month().map(f64::from), date.day().map(f64::from));
                return Some([Some(date.year().into()), month, day, None]);
            }
        };
        Some([Some(only), None, None, None])
    }
}

impl Bound {
    /// How a value compares with this; `None` if it is off the scale, or an unknown part decides.
    pub(super) fn place_of(&self, value: &str) -> Option<Ordering> {
        let wanted = self.numbers.iter().flatten();
        for (found, wanted) in self.scale.read(value)?.into_iter().zip(wanted) {
            match found?.partial_cmp(wanted)? {
                Ordering::Equal => {}
                decided => return Some(decided),
            }
        }
        Some(Ordering::Equal)
    }
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(['.', '-', '/', ':'])
}

pub(crate) fn number(text: &str) -> Option<f64> {
    text.trim()
        .parse()
        .ok()
        .filter(|value: &f64| value.is_finite())
}
